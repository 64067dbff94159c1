# Which platform a toolchain builds for, in the words of Rust's target names.
cmake_policy(VERSION 3.16)
include("${CMAKE_CURRENT_LIST_DIR}/coingame-core.cmake")

# Reduces a target name, a compiler's or Rust's, to its family of processors and its system. Either
# is empty where the name does not say.
function(coingame_split_target name processor system)
    string(TOLOWER "${name}" name)
    set(families
        "x86_64=x86_64|amd64|x64" "i686=i[3-6]86|x86" "aarch64=aarch64|arm64" "arm=arm|thumb"
        "riscv=riscv" "powerpc=powerpc|ppc" "wasm32=wasm32" "avr=avr" "mips=mips|psp")
    set(systems "android=android" "linux=linux" "windows-msvc=msvc" "windows-gnu=mingw|windows-gnu"
        "darwin=darwin|macos" "wasm=emscripten|wasi|wasm32")
    _coingame_first_match(${processor} "${name}" "^" ${families})
    _coingame_first_match(${system} "${name}" "" ${systems})
    set(${processor} "${${processor}}" PARENT_SCOPE)
    set(${system} "${${system}}" PARENT_SCOPE)
endfunction()

# Each further argument is RESULT=PATTERN.
function(_coingame_first_match result text anchor)
    set(${result} "" PARENT_SCOPE)
    foreach(entry ${ARGN})
        string(REGEX MATCH "^([^=]+)=(.*)" entry "${entry}")
        set(answer "${CMAKE_MATCH_1}")
        if(text MATCHES "${anchor}(${CMAKE_MATCH_2})")
            set(${result} "${answer}" PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# The name of what the project's compiler builds for. The compiler is asked, as toolchain files
# often leave CMAKE_SYSTEM_PROCESSOR out, and flags can change the answer.
function(coingame_compiler_target result)
    set(language C)
    if(NOT CMAKE_C_COMPILER_LOADED)
        set(language CXX)
    endif()
    set(name "")
    if(MSVC)
        set(name "${CMAKE_${language}_COMPILER_ARCHITECTURE_ID}-windows-msvc")
    elseif(EMSCRIPTEN OR CMAKE_SYSTEM_NAME STREQUAL "Emscripten")
        set(name wasm32-emscripten)
    elseif(APPLE AND CMAKE_OSX_ARCHITECTURES)
        list(GET CMAKE_OSX_ARCHITECTURES 0 name)
        string(APPEND name -apple-darwin)
    elseif(CMAKE_${language}_COMPILER_TARGET AND CMAKE_${language}_COMPILER_ID MATCHES "Clang")
        set(name "${CMAKE_${language}_COMPILER_TARGET}")
    elseif(CMAKE_${language}_COMPILER_LOADED)
        _coingame_compiler(compiler)
        execute_process(COMMAND ${compiler} -dumpmachine
            OUTPUT_VARIABLE name OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    endif()
    if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND NOT name MATCHES "x32")
        string(REGEX REPLACE "^x86_64" i686 name "${name}")
    endif()
    set(${result} "${name}" PARENT_SCOPE)
endfunction()

# The Rust target for the toolchain, or several for a universal build; empty where it is not plain.
function(coingame_rust_targets result host)
    coingame_compiler_target(name)
    coingame_split_target("${name}" cpu os)
    coingame_split_target("${host}" host_cpu host_os)
    coingame_core_target(targets)
    if(targets)
        # The macros have said it all.
    elseif(CMAKE_SYSTEM_NAME STREQUAL "Darwin" AND CMAKE_OSX_ARCHITECTURES)
        list(TRANSFORM CMAKE_OSX_ARCHITECTURES APPEND -apple-darwin OUTPUT_VARIABLE targets)
        list(TRANSFORM targets REPLACE "^arm64-" "aarch64-")
    elseif(CMAKE_SYSTEM_NAME MATCHES "^(Generic|iOS|tvOS|watchOS|visionOS)" AND NOT os STREQUAL "wasm")
        # The processor alone does not say which ABI the program has.
    elseif(NOT CMAKE_CROSSCOMPILING
           AND (NOT name OR (cpu STREQUAL host_cpu AND (os STREQUAL host_os OR NOT host_os))))
        set(targets ${host})
    elseif(name MATCHES "emscripten")
        set(targets wasm32-unknown-emscripten)
    elseif(name MATCHES "^wasm32.*wasi")
        set(targets wasm32-wasip1)
    elseif(cpu MATCHES "^(x86_64|i686|aarch64|arm)$" AND os STREQUAL "linux")
        string(REGEX MATCH "(gnu|musl)(eabihf|eabi|x32)?" abi "${name}-gnu")
        if(cpu STREQUAL "arm" AND "${name} ${CMAKE_SYSTEM_PROCESSOR}" MATCHES "armv[78]")
            set(cpu armv7)
        endif()
        set(targets ${cpu}-unknown-linux-${abi})
    elseif(cpu MATCHES "^(x86_64|i686|aarch64)$" AND os MATCHES "^windows")
        string(REPLACE "aarch64-pc-windows-gnu" "aarch64-pc-windows-gnullvm" targets ${cpu}-pc-${os})
    elseif(cpu MATCHES "^(x86_64|aarch64)$" AND os STREQUAL "darwin")
        set(targets ${cpu}-apple-darwin)
    endif()
    set(${result} "${targets}" PARENT_SCOPE)
endfunction()

# Why an archive for these Rust targets, and on AVR this chip, does not suit the toolchain; nothing if
# it does.
function(coingame_objection result targets chip)
    coingame_compiler_target(name)
    coingame_split_target("${name}" cpu os)
    set(objection "this build is for ${name}")
    foreach(target ${targets})
        coingame_split_target("${target}" its_cpu its_os)
        # Firmware may be built with a compiler, or from an archive, that is meant for Linux.
        if((NOT cpu OR cpu STREQUAL its_cpu)
           AND (NOT os OR os STREQUAL its_os OR CMAKE_SYSTEM_NAME MATCHES "^Generic"))
            coingame_core_objection(objection "${target}" "${chip}")
        endif()
    endforeach()
    set(${result} "${objection}" PARENT_SCOPE)
endfunction()
