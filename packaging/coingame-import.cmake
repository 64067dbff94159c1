# Judges an archive, and makes it the target coingame::coingame.
cmake_policy(VERSION 3.16...3.31)
include("${CMAKE_CURRENT_LIST_DIR}/coingame-compiler.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/coingame-rules.cmake")

# coingame_verdict(<result> TARGET <Rust target> AVR_FAMILY <number> ARCHITECTURE <name>)
# Gives "fits", or why the archive does not fit the toolchain.
function(coingame_verdict result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;AVR_FAMILY;ARCHITECTURE" "")
    coingame_core_is_hidden(core_is_hidden)
    set(rules "")
    if(core_is_hidden AND arg_TARGET MATCHES "^(arm|thumb|riscv|avr)")
        # These compilers serve many cores, so the rest is left to coingame_check_later.
        set(rules ONLY processor system)
    elseif(NOT CMAKE_CROSSCOMPILING AND arg_TARGET MATCHES "^armv7"
           AND CMAKE_HOST_SYSTEM_PROCESSOR MATCHES "^(armv7|armv8|aarch64)")
        # Raspberry Pi OS compiles for ARMv6, whatever the machine can run.
        set(rules EXCEPT instructions)
    endif()
    coingame_needs(needs TARGET ${arg_TARGET} AVR_FAMILY "${arg_AVR_FAMILY}" ${rules})

    set(cases "")
    while(needs)
        list(POP_FRONT needs condition objection)
        list(APPEND cases "!(${condition})" "${objection}.")
    endwhile()
    coingame_ask(verdict ARCHITECTURE ${arg_ARCHITECTURE} ERRORS errors CASES ${cases} OTHERWISE fits)
    if(verdict STREQUAL "" AND CMAKE_CROSSCOMPILING)
        string(REGEX REPLACE "[\n;]+" " " errors "${errors}")
        set(verdict "the compiler did not show what it builds for. It said: ${errors}")
    elseif(verdict STREQUAL "")
        set(verdict fits)
    endif()
    set(${result} "${verdict}" PARENT_SCOPE)
endfunction()

# coingame_objection(<result> TARGETS <Rust target>... AVR_FAMILY <number>)
# Gives why an installed archive does not fit the toolchain, or nothing if it does. A universal archive
# has several targets, and each processor of the build needs one of them.
function(coingame_objection result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "AVR_FAMILY" "TARGETS")
    coingame_architectures(architectures)
    foreach(architecture IN LISTS architectures)
        set(verdicts "")
        foreach(target IN LISTS arg_TARGETS)
            coingame_verdict(verdict TARGET ${target} AVR_FAMILY "${arg_AVR_FAMILY}" ARCHITECTURE ${architecture})
            list(APPEND verdicts "${verdict}")
        endforeach()
        if(NOT "fits" IN_LIST verdicts)
            set(${result} "${verdict}" PARENT_SCOPE)
            return()
        endif()
    endforeach()
    set(${result} "" PARENT_SCOPE)
endfunction()

# coingame_import(ARCHIVE <file> INCLUDE <folder> TARGETS <Rust target>...)
function(coingame_import)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "ARCHIVE;INCLUDE" "TARGETS")
    add_library(coingame::coingame STATIC IMPORTED)
    set_target_properties(coingame::coingame PROPERTIES
        IMPORTED_LOCATION "${arg_ARCHIVE}" INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE}")
    # GNU ld warns if only some ARM objects have a stack note. Clang's have one, and GCC's have none,
    # like the archive's. This flag settles what the note would.
    if(arg_TARGETS MATCHES "-none-eabi")
        set_property(TARGET coingame::coingame PROPERTY INTERFACE_LINK_OPTIONS
            "$<$<OR:$<C_COMPILER_ID:Clang>,$<CXX_COMPILER_ID:Clang>>:-Wl,-z,noexecstack>")
    endif()
endfunction()

# coingame_check_later(TARGET <Rust target> [AVR_FAMILY <number>])
# Where the core is hidden, has each C or C++ file that uses the library check that the archive fits.
function(coingame_check_later)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "TARGET;AVR_FAMILY" "")
    coingame_core_is_hidden(core_is_hidden)
    if(NOT core_is_hidden)
        return()
    endif()
    coingame_needs(needs TARGET ${arg_TARGET} AVR_FAMILY "${arg_AVR_FAMILY}")
    set(source "#pragma GCC system_header\n#if 0\n")
    while(needs)
        list(POP_FRONT needs condition objection)
        string(APPEND source "#elif !(${condition})\n#error coingame: ${objection}.\n")
    endwhile()
    set(file "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/coingame-fits.h")
    file(GENERATE OUTPUT "${file}" CONTENT "${source}#endif\n")
    set_property(TARGET coingame::coingame PROPERTY INTERFACE_COMPILE_OPTIONS
        "$<$<COMPILE_LANGUAGE:C,CXX>:-include${file}>")
endfunction()
