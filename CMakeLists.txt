# For add_subdirectory, FetchContent and ESP-IDF's components/. Gives the target coingame::coingame.
cmake_minimum_required(VERSION 3.16)

# ESP-IDF first reads a component's file as a script, which this call ends.
set(is_component FALSE)
if(COMMAND idf_component_register AND COMPONENT_DIR STREQUAL CMAKE_CURRENT_LIST_DIR)
    set(is_component TRUE)
    idf_component_register()
endif()

file(STRINGS Cargo.toml version REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(coingame VERSION ${version} LANGUAGES NONE)
include(packaging/coingame-import.cmake)
include(packaging/choose.cmake)

# A project in C++ alone has set up no C compiler, so turning C on would find this machine's.
coingame_languages(languages)
if(NOT languages)
    enable_language(C)
endif()

# The settings. Making a cache entry would delete a variable that the parent has just set.
string(COMPARE EQUAL "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_SOURCE_DIR}" top_level)
option(COINGAME_INSTALL "Install the library, its headers and its package files" ${top_level})
option(COINGAME_TRAYS "Include trays; a firmware that has none is smaller without" ON)
if(NOT DEFINED COINGAME_RUST_TARGET)
    set(COINGAME_RUST_TARGET "" CACHE STRING "The Rust target; empty to go by the toolchain")
endif()
if(NOT DEFINED COINGAME_AVR_MCU)
    set(COINGAME_AVR_MCU "" CACHE STRING "The chip for avr-none; empty to go by the toolchain")
endif()

# Rust, and its target.
set(rust_folders "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
find_program(COINGAME_CARGO cargo PATHS ${rust_folders} NO_CMAKE_FIND_ROOT_PATH)
find_program(COINGAME_RUSTC rustc PATHS ${rust_folders} NO_CMAKE_FIND_ROOT_PATH)
if(NOT COINGAME_CARGO OR NOT COINGAME_RUSTC)
    message(FATAL_ERROR "coingame: Rust is not installed, or not on the PATH; https://rustup.rs installs it")
endif()
# rustup picks a toolchain by the folder, so this asks where the build will run.
execute_process(COMMAND ${COINGAME_RUSTC} -vV WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
    OUTPUT_VARIABLE about ERROR_VARIABLE errors)
if(NOT about MATCHES "host: ([^\r\n]+).*release: ([0-9.]+)")
    message(FATAL_ERROR "coingame: ${COINGAME_RUSTC} did not give its version. It said:\n${errors}")
endif()
set(host ${CMAKE_MATCH_1})
set(found_rust ${CMAKE_MATCH_2})
file(STRINGS Cargo.toml needed_rust REGEX "^rust-version = ")
string(REGEX MATCH "[0-9.]+" needed_rust "${needed_rust}")
if(found_rust VERSION_LESS needed_rust)
    message(FATAL_ERROR "coingame: this is Rust ${found_rust}, and ${needed_rust} or later is needed")
endif()
if(COINGAME_RUST_TARGET)
    set(rust_target ${COINGAME_RUST_TARGET})
else()
    coingame_choose(rust_target HOST ${host} RUSTC ${COINGAME_RUSTC})
endif()
message(STATUS "coingame: building for ${rust_target}")

# What the build tool is told. A COINGAME_FOUND_ variable counts only where the user has named nothing.
set(tool_arguments ${rust_target})
set(environment RUSTC=${COINGAME_RUSTC}
    CARGO_TARGET_DIR=${CMAKE_CURRENT_BINARY_DIR}/cargo COINGAME_OUT=${CMAKE_CURRENT_BINARY_DIR})
if(COINGAME_TRAYS)
    list(APPEND environment COINGAME_TRAYS=1)
else()
    list(APPEND environment COINGAME_TRAYS=0)
endif()
foreach(variable COINGAME_LD COINGAME_OBJCOPY COINGAME_AS COINGAME_AVR_MCU)
    if(NOT ${variable})
        set(${variable} "$ENV{${variable}}")
    endif()
    if(${variable})
        list(APPEND environment ${variable}=${${variable}})
    endif()
endforeach()
if(rust_target MATCHES "-none" AND CMAKE_CROSSCOMPILING AND CMAKE_LINKER AND CMAKE_OBJCOPY)
    list(APPEND environment COINGAME_FOUND_LD=${CMAKE_LINKER} COINGAME_FOUND_OBJCOPY=${CMAKE_OBJCOPY})
endif()
if(rust_target MATCHES "^xtensa" AND "${CMAKE_C_COMPILER};${CMAKE_CXX_COMPILER}" MATCHES "([^;]*-elf-)g(cc|\\+\\+)")
    list(APPEND environment COINGAME_FOUND_AS=${CMAKE_MATCH_1}as)
endif()
if(rust_target STREQUAL "avr-none" AND NOT COINGAME_AVR_MCU)
    coingame_avr_chip(chip)
    list(APPEND environment COINGAME_FOUND_AVR_MCU=${chip})
endif()
if(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET)
    list(APPEND environment MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
endif()

# The tool lays down the same tree as for `make install`. That tree can be moved, so it all lies under
# the prefix.
if(COINGAME_INSTALL)
    set(libdir lib)
    if(CMAKE_INSTALL_LIBDIR)
        get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/." ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
        get_filename_component(libdir "${CMAKE_INSTALL_LIBDIR}" ABSOLUTE BASE_DIR "${prefix}")
        file(RELATIVE_PATH libdir "${prefix}" "${libdir}")
    endif()
    if(libdir MATCHES "^\\.\\.")
        message(WARNING "coingame: CMAKE_INSTALL_LIBDIR is outside the prefix, so the library goes to lib")
        set(libdir lib)
    endif()
    list(APPEND tool_arguments --install=${CMAKE_CURRENT_BINARY_DIR}/tree --libdir=${libdir})
    install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/tree/ DESTINATION .)
endif()

# The archive.
set(archive libcoingame.a)
if(rust_target MATCHES "-(msvc|uefi)$")
    set(archive coingame.lib)
endif()
configure_file(packaging/build.cmake.in build.cmake @ONLY)
add_custom_target(coingame_archive ALL
    COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_BINARY_DIR}/build.cmake
    BYPRODUCTS ${CMAKE_CURRENT_BINARY_DIR}/${archive}
    VERBATIM)

coingame_import(ARCHIVE ${CMAKE_CURRENT_BINARY_DIR}/${archive} INCLUDE ${CMAKE_CURRENT_SOURCE_DIR}/include
    TARGETS ${rust_target})
set_property(TARGET coingame::coingame PROPERTY IMPORTED_GLOBAL TRUE)
add_dependencies(coingame::coingame coingame_archive)
if(NOT COINGAME_RUST_TARGET)
    coingame_check_later(TARGET ${rust_target})
endif()
if(is_component)
    target_link_libraries(${COMPONENT_LIB} INTERFACE coingame::coingame)
endif()
