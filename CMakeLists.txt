# For add_subdirectory and FetchContent. Gives the target coingame::coingame.
cmake_minimum_required(VERSION 3.16)

file(STRINGS Cargo.toml VERSION REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" VERSION "${VERSION}")
project(coingame VERSION ${VERSION} LANGUAGES C)
include(packaging/coingame-platform.cmake)

string(COMPARE EQUAL "${PROJECT_SOURCE_DIR}" "${CMAKE_SOURCE_DIR}" top_level)
option(COINGAME_INSTALL "Install the library, its headers and its package files" ${top_level})
option(COINGAME_TRAYS "Include trays; a firmware that has none is smaller without" ON)
# Making a cache entry would delete a variable that the parent has just set.
if(NOT DEFINED COINGAME_RUST_TARGET)
    set(COINGAME_RUST_TARGET "" CACHE STRING "The Rust target; empty to go by the toolchain")
endif()
if(NOT DEFINED COINGAME_AVR_MCU)
    set(COINGAME_AVR_MCU "" CACHE STRING "The chip for avr-none; empty to go by the toolchain")
endif()

foreach(tool cargo rustc)
    string(TOUPPER COINGAME_${tool} variable)
    find_program(${variable} ${tool} NO_CMAKE_FIND_ROOT_PATH
        PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
    if(NOT ${variable})
        message(FATAL_ERROR "coingame: Rust is not installed, or not on the PATH; https://rustup.rs installs it")
    endif()
endforeach()
execute_process(COMMAND ${COINGAME_RUSTC} --print host-tuple
    OUTPUT_VARIABLE host OUTPUT_STRIP_TRAILING_WHITESPACE)

set(RUST_TARGET ${COINGAME_RUST_TARGET})
include(packaging/choose.cmake)
message(STATUS "coingame: building for ${RUST_TARGET}")

# RUSTFLAGS are meant for the target, so they are overruled for the build tool, which runs here.
set(environment CARGO_ENCODED_RUSTFLAGS=-Cdebuginfo=0 RUSTC=${COINGAME_RUSTC}
    COINGAME_TRAYS=$<BOOL:${COINGAME_TRAYS}>
    CARGO_TARGET_DIR=${PROJECT_BINARY_DIR}/cargo COINGAME_OUT=${PROJECT_BINARY_DIR})
# A bare-metal toolchain's binutils need not be on the path, or have the usual names. What is found
# here counts only where the user has named nothing, in CMake or in the environment.
if(RUST_TARGET MATCHES "-none" AND CMAKE_CROSSCOMPILING AND CMAKE_LINKER AND CMAKE_OBJCOPY)
    list(APPEND environment COINGAME_FOUND_LD=${CMAKE_LINKER} COINGAME_FOUND_OBJCOPY=${CMAKE_OBJCOPY})
endif()
if(said MATCHES "coingame: chip ([a-z0-9]+)")
    list(APPEND environment COINGAME_FOUND_AVR_MCU=${CMAKE_MATCH_1})
endif()
foreach(variable COINGAME_LD COINGAME_OBJCOPY COINGAME_AVR_MCU)
    if(NOT ${variable})
        set(${variable} "$ENV{${variable}}")
    endif()
    if(${variable})
        list(APPEND environment ${variable}=${${variable}})
    endif()
endforeach()
if(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET)
    list(APPEND environment MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
endif()

set(ARCHIVE libcoingame.a)
if(RUST_TARGET MATCHES "-(msvc|uefi)$")
    set(ARCHIVE coingame.lib)
endif()

# Where a Cargo config has `core` built from source, the build tool needs `std` built too.
execute_process(COMMAND ${COINGAME_CARGO} -Zunstable-options config get unstable.build-std
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} RESULT_VARIABLE is_unset OUTPUT_QUIET ERROR_QUIET)
set(options -- ${RUST_TARGET})
if(NOT is_unset)
    list(PREPEND options -Zbuild-std=std,panic_abort -Zbuild-std-features=panic-unwind)
endif()
if(COINGAME_INSTALL)
    list(APPEND options --install=${PROJECT_BINARY_DIR}/tree)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/tree/ DESTINATION .)
endif()

# Runs on every build, as Cargo knows best what is stale. An unchanged archive relinks nothing.
add_custom_target(coingame_archive ALL
    COMMAND ${CMAKE_COMMAND} -E env ${environment}
        ${COINGAME_CARGO} run --locked --quiet --package coingame-build --target ${host}
        --manifest-path ${PROJECT_SOURCE_DIR}/Cargo.toml --target-dir ${PROJECT_BINARY_DIR}/cargo/tool ${options}
    BYPRODUCTS ${PROJECT_BINARY_DIR}/${ARCHIVE}
    VERBATIM)

file(STRINGS packaging/link-flags.txt link_flags REGEX "^-")
string(REGEX MATCH "^([^ ]+) (.*)" link_flags "${link_flags}")
set(link_flags "${CMAKE_MATCH_2}")
if(NOT RUST_TARGET MATCHES "${CMAKE_MATCH_1}")
    set(link_flags "")
endif()
coingame_import(${PROJECT_BINARY_DIR}/${ARCHIVE} ${PROJECT_SOURCE_DIR}/include "${link_flags}" GLOBAL)
add_dependencies(coingame::coingame coingame_archive)
