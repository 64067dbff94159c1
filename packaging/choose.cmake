# Chooses the Rust target that fits the project's toolchain.
cmake_policy(VERSION 3.16...3.31)

# coingame_case(<result> TARGET <Rust target> [EXCEPT <rule>...])
# Gives the condition under which this archive is the one to build. It must fit, and be meant for the
# toolchain too.
function(coingame_case result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET" "EXCEPT")
    set(linux "__linux__")
    if(CMAKE_SYSTEM_NAME MATCHES "^Generic")
        set(linux 0)
    endif()
    coingame_look_up(case TARGET ${arg_TARGET} TABLE
        "^thumb.*hf$"   "__ARM_PCS_VFP"
        "^avr"          "defined __AVR_DEVICE_NAME__"
        "-linux-"       "${linux}"
        "-emscripten"   "__EMSCRIPTEN__"
        "-wasip1"       "__wasi__")
    coingame_needs(needs TARGET ${arg_TARGET} EXCEPT ${arg_EXCEPT})
    while(needs)
        list(POP_FRONT needs condition objection)
        string(APPEND case " && (${condition})")
    endwhile()
    set(${result} "${case}" PARENT_SCOPE)
endfunction()

# coingame_candidates(<result> HOST <Rust target>)
# Gives the targets to choose from, with the better of any two that fit first.
function(coingame_candidates result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HOST" "")
    set(targets
        ${arg_HOST}
        x86_64-unknown-linux-gnu x86_64-unknown-linux-gnux32 i686-unknown-linux-gnu aarch64-unknown-linux-gnu
        armv7-unknown-linux-gnueabihf arm-unknown-linux-gnueabihf
        armv7-unknown-linux-gnueabi arm-unknown-linux-gnueabi armv5te-unknown-linux-gnueabi
        x86_64-linux-android i686-linux-android aarch64-linux-android armv7-linux-androideabi
        x86_64-pc-windows-msvc i686-pc-windows-msvc aarch64-pc-windows-msvc
        x86_64-pc-windows-gnu i686-pc-windows-gnu aarch64-pc-windows-gnullvm
        x86_64-apple-darwin aarch64-apple-darwin
        wasm32-unknown-emscripten wasm32-wasip1
        thumbv8m.main-none-eabihf thumbv8m.main-none-eabi thumbv8m.base-none-eabi
        thumbv7em-none-eabihf thumbv7em-none-eabi thumbv7m-none-eabi thumbv6m-none-eabi
        riscv32imafc-unknown-none-elf riscv32imac-unknown-none-elf riscv32imc-unknown-none-elf
        riscv32ima-unknown-none-elf riscv32im-unknown-none-elf riscv32i-unknown-none-elf
        riscv32emc-unknown-none-elf riscv32em-unknown-none-elf riscv32e-unknown-none-elf
        xtensa-esp32-none-elf xtensa-esp8266-none-elf avr-none mipsel-sony-psp-eabi)

    # The usual compiler for 32-bit RISC-V firmware builds for 64 bits until a flag names the core.
    coingame_core_is_hidden(core_is_hidden)
    if(NOT core_is_hidden)
        list(APPEND targets riscv64gc-unknown-none-elf riscv64imac-unknown-none-elf)
    endif()

    # No macro tells musl from glibc, and either archive works with both.
    coingame_languages(languages)
    list(GET languages 0 language)
    coingame_command(command LANGUAGE ${language})
    execute_process(COMMAND ${command} -dumpmachine OUTPUT_VARIABLE machine ERROR_QUIET)
    if(machine MATCHES "-linux-musl")
        list(TRANSFORM targets REPLACE "-linux-gnu" "-linux-musl")
    endif()
    set(${result} ${targets} PARENT_SCOPE)
endfunction()

# coingame_prefer_installed(<result> TARGET <Rust target> RUSTC <program>)
# Gives the target, unless it is not installed and another that serves as well is.
function(coingame_prefer_installed result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;RUSTC" "")
    set(other ${arg_TARGET})
    if(arg_TARGET MATCHES "^armv7-(unknown-linux-.*)")
        set(other arm-${CMAKE_MATCH_1})
    elseif(arg_TARGET MATCHES "^(thumb.*-none-eabi)hf$")
        set(other ${CMAKE_MATCH_1})
    elseif(arg_TARGET MATCHES "^thumb.*-none-eabi$")
        set(other ${arg_TARGET}hf)
    endif()
    execute_process(COMMAND ${arg_RUSTC} --print sysroot WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
        OUTPUT_VARIABLE sysroot OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(EXISTS "${sysroot}/lib/rustlib/${other}" AND NOT EXISTS "${sysroot}/lib/rustlib/${arg_TARGET}")
        set(${result} ${other} PARENT_SCOPE)
    else()
        set(${result} ${arg_TARGET} PARENT_SCOPE)
    endif()
endfunction()

# coingame_choose(<result> HOST <Rust target> RUSTC <program>)
# Gives the Rust target, or one for each processor of a universal build. Stops if it cannot tell.
function(coingame_choose result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HOST;RUSTC" "")
    set(cases "")
    if(NOT CMAKE_CROSSCOMPILING)
        # This machine runs Rust's host code, even if its compiler keeps to an older core.
        coingame_case(case TARGET ${arg_HOST} EXCEPT instructions)
        list(APPEND cases "${case}" ${arg_HOST})
    endif()
    coingame_candidates(candidates HOST ${arg_HOST})
    foreach(target IN LISTS candidates)
        coingame_case(case TARGET ${target})
        list(APPEND cases "${case}" ${target})
    endforeach()
    list(APPEND cases "__riscv_xlen == 64 ? __riscv_float_abi_single : __riscv_float_abi_double" no_such_abi)

    set(targets "")
    coingame_architectures(architectures)
    foreach(architecture IN LISTS architectures)
        coingame_ask(target ARCHITECTURE ${architecture} ERRORS errors CASES ${cases} OTHERWISE unknown)
        if(target STREQUAL "" AND NOT CMAKE_CROSSCOMPILING)
            set(target ${arg_HOST})
        elseif(target STREQUAL "")
            message(FATAL_ERROR "coingame: the compiler did not show what it builds for. Mend its flags, or set "
                "COINGAME_RUST_TARGET. It said:\n${errors}")
        elseif(target STREQUAL "no_such_abi")
            message(FATAL_ERROR "coingame: Rust has no bare-metal target for the RISC-V ABIs lp64f and ilp32d.")
        elseif(target STREQUAL "unknown")
            message(FATAL_ERROR "coingame: the compiler's macros do not show which Rust target fits. Name the "
                "core in CMAKE_C_FLAGS, or set COINGAME_RUST_TARGET, for example to thumbv6m-none-eabi.")
        endif()
        coingame_prefer_installed(target TARGET ${target} RUSTC ${arg_RUSTC})
        list(APPEND targets ${target})
    endforeach()
    list(REMOVE_DUPLICATES targets)
    set(${result} ${targets} PARENT_SCOPE)
endfunction()

# Gives the AVR chip that the project's flags name, or nothing.
function(coingame_avr_chip result)
    coingame_languages(languages)
    list(GET languages 0 language)
    coingame_preprocess(LANGUAGE ${language} SOURCE "\n" ERRORS errors MACROS macros)
    if(macros MATCHES "__AVR_DEVICE_NAME__ ([a-z0-9]+)")
        set(${result} ${CMAKE_MATCH_1} PARENT_SCOPE)
    else()
        set(${result} "" PARENT_SCOPE)
    endif()
endfunction()
