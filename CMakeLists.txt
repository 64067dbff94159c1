# For add_subdirectory and FetchContent. Gives the target coingame::coingame.
cmake_minimum_required(VERSION 3.16)

file(STRINGS Cargo.toml version REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(coingame VERSION ${version} LANGUAGES C)

set(COINGAME_RUST_TARGET "" CACHE STRING "The Rust target to build for; empty for the host")
if(CMAKE_CROSSCOMPILING AND NOT COINGAME_RUST_TARGET)
    message(FATAL_ERROR
        "coingame: to cross-compile, set COINGAME_RUST_TARGET, for example to thumbv6m-none-eabi")
endif()

find_program(COINGAME_SH sh)
if(NOT COINGAME_SH)
    message(FATAL_ERROR "coingame: the build needs a POSIX sh, such as the one in Git for Windows")
endif()

set(environment CARGO_TARGET_DIR=${PROJECT_BINARY_DIR}/cargo COINGAME_OUT=${PROJECT_BINARY_DIR})
# A toolchain's binutils need not be on the path, or have the usual names.
if(CMAKE_CROSSCOMPILING AND CMAKE_LINKER AND CMAKE_OBJCOPY AND CMAKE_AR)
    list(APPEND environment
        COINGAME_LD=${CMAKE_LINKER} COINGAME_OBJCOPY=${CMAKE_OBJCOPY} COINGAME_AR=${CMAKE_AR})
endif()

if(MSVC)
    set(archive ${PROJECT_BINARY_DIR}/coingame.lib)
else()
    set(archive ${PROJECT_BINARY_DIR}/libcoingame.a)
endif()

# Runs on every build, as Cargo knows best what is stale. An unchanged archive relinks nothing.
add_custom_target(coingame_archive
    COMMAND ${CMAKE_COMMAND} -E env ${environment}
        ${COINGAME_SH} ${PROJECT_SOURCE_DIR}/scripts/build-lib.sh ${COINGAME_RUST_TARGET}
    BYPRODUCTS ${archive}
    VERBATIM)

add_library(coingame::coingame STATIC IMPORTED GLOBAL)
set_target_properties(coingame::coingame PROPERTIES
    IMPORTED_LOCATION ${archive}
    INTERFACE_INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/include)
add_dependencies(coingame::coingame coingame_archive)
