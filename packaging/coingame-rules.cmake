# What an archive needs of a compiler, as conditions on the macros that the compiler predefines.
cmake_policy(VERSION 3.16...3.31)

# coingame_look_up(<result> TARGET <Rust target> TABLE <pattern> <condition> ...)
# Gives the condition of the first pattern that matches the target, or 1 if none does.
function(coingame_look_up result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET" "TABLE")
    while(arg_TABLE)
        list(POP_FRONT arg_TABLE pattern condition)
        if(arg_TARGET MATCHES "${pattern}")
            set(${result} "${condition}" PARENT_SCOPE)
            return()
        endif()
    endwhile()
    set(${result} 1 PARENT_SCOPE)
endfunction()

# coingame_needs(<result> TARGET <Rust target> [AVR_FAMILY <number>] [ONLY <rule>...] [EXCEPT <rule>...])
# Gives a list of pairs: a condition, and what to say of the archive where it does not hold.
function(coingame_needs result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;AVR_FAMILY" "ONLY;EXCEPT")
    set(cortex_m "__ARM_ARCH_PROFILE == 'M'")
    # Firmware is sometimes built with a compiler that is meant for Linux.
    set(bare "!(__APPLE__ || _WIN32 || __wasm__)")
    if(NOT CMAKE_SYSTEM_NAME MATCHES "^Generic")
        string(APPEND bare " && (!(__unix__ || __linux__) || ${cortex_m})")
    endif()

    # The last row of the first two tables is for names that they do not know. Such an archive is
    # refused only by a compiler that they do know.
    set(processor_objection "is for another processor")
    set(processor_table
        "^x86_64"               "__x86_64__ || _M_X64"
        "^i[3-6]86"             "__i386__ || _M_IX86"
        "^(aarch64|arm64)"      "__aarch64__ || _M_ARM64"
        "^(arm|thumb)"          "__arm__"
        "^avr"                  "__AVR__"
        "^loongarch"            "__loongarch__"
        "^m68k"                 "__m68k__"
        "^mips"                 "__mips__"
        "^msp430"               "__MSP430__"
        "^powerpc"              "__powerpc__"
        "^riscv"                "__riscv"
        "^s390x"                "__s390x__"
        "^sparc"                "__sparc__"
        "^wasm"                 "__wasm__"
        "^xtensa"               "__xtensa__"
        "."                     "!(__x86_64__ || __i386__ || __aarch64__ || __arm__ || __AVR__ || __mips__ \
                                   || __powerpc__ || __riscv || __wasm__ || __xtensa__ || _MSC_VER)")

    set(system_objection "is for another system")
    set(system_table
        "^wasm"                 "__wasm__"
        "-android"              "__ANDROID__"
        "-linux-"               "(__linux__ && !__ANDROID__) || (${bare})"
        "-none|-espidf"         "${bare}"
        "-sony-|-nintendo-"     "${bare}"
        "-windows-msvc"         "_MSC_VER"
        "-windows-gnu"          "__MINGW32__"
        "-cygwin"               "__CYGWIN__"
        "-darwin"               "__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__"
        "-apple-"               "__APPLE__ && !__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__"
        "-freebsd"              "__FreeBSD__"
        "-netbsd"               "__NetBSD__"
        "-openbsd"              "__OpenBSD__"
        "-dragonfly"            "__DragonFly__"
        "-illumos|-solaris"     "__sun__"
        "-haiku"                "__HAIKU__"
        "."                     "(${bare}) || !(__linux__ || _WIN32 || __CYGWIN__ || __APPLE__ || __wasm__ \
                                   || __FreeBSD__ || __NetBSD__ || __OpenBSD__ || __DragonFly__ || __sun__)")

    set(pointer_objection "has another size of pointer")
    set(pointer_table
        "^[^-]*64.*(x32|ilp32)$"    "__SIZEOF_POINTER__ == 4"
        "^([^-]*64|s390x|sparcv9)"  "__SIZEOF_POINTER__ == 8 || _WIN64"
        "."                         "__SIZEOF_POINTER__ != 8 && !_WIN64")

    set(byte_order_objection "has another byte order")
    set(byte_order_table
        "^[^-]*(el|le)-"                                    "__BYTE_ORDER__ != 4321"
        "^(armeb|aarch64_be|m68k|mips|powerpc|s390x|sparc)" "__BYTE_ORDER__ == 4321"
        "."                                                 "__BYTE_ORDER__ != 4321")

    set(instructions_objection "has instructions that this core lacks")
    set(instructions_table
        "^thumbv8m\\.main"      "${cortex_m} && __ARM_ARCH >= 8 && __ARM_ARCH_ISA_THUMB == 2"
        "^thumbv8m\\.base"      "${cortex_m} && __ARM_ARCH >= 8"
        "^thumbv7em"            "${cortex_m} && __ARM_FEATURE_DSP"
        "^thumbv7m"             "${cortex_m} && __ARM_ARCH_ISA_THUMB == 2"
        "^thumbv6m"             "${cortex_m}"
        "^(arm|armeb|thumb)v8"  "!(${cortex_m}) && __ARM_ARCH >= 8"
        "^(arm|armeb|thumb)v7"  "!(${cortex_m}) && __ARM_ARCH >= 7"
        "^(arm|thumb)v6|^arm-"  "!(${cortex_m}) && __ARM_ARCH >= 6"
        "^(arm|thumb)v5"        "!(${cortex_m}) && __ARM_ARCH >= 5"
        "^(arm|thumb)v4"        "!(${cortex_m})"
        "^riscv(32|64)(imac|imafc|gc)"  "__riscv_mul && __riscv_atomic && __riscv_compressed"
        "^riscv(32|64)ima"              "__riscv_mul && __riscv_atomic"
        "^riscv(32|64)(imc|emc)"        "__riscv_mul && __riscv_compressed"
        "^riscv(32|64)(im|em)"          "__riscv_mul"
        "-psp"                  "__mips >= 2 && !_MIPS_ARCH_MIPS1"
        "^mips.*-linux"         "__mips >= 32")

    set(family_objection "is for another family of chips")
    set(family_table "")
    if(arg_AVR_FAMILY)
        set(family_table "^avr" "__AVR_ARCH__ == ${arg_AVR_FAMILY}")
    endif()

    set(convention_objection "has another calling convention")
    set(convention_table
        "-psp-eabi"             "__mips_eabi"
        "^mips"                 "!__mips_eabi"
        "^riscv32e"             "__riscv_abi_rve"
        "^riscv"                "!__riscv_abi_rve"
        "^xtensa-esp8266"       "__XTENSA_CALL0_ABI__"
        "^xtensa"               "__XTENSA_WINDOWED_ABI__")

    # A Cortex-M archive suits every float ABI.
    set(floats_objection "has another float ABI")
    set(floats_table
        "^thumbv(6m|7m|7em|8m)" "1"
        "eabihf$|-3ds$"         "__ARM_PCS_VFP"
        "^(arm|thumb).*eabi$"   "!__ARM_PCS_VFP"
        "^riscv(32|64)gc"       "__riscv_float_abi_double"
        "^riscv32imafc"         "__riscv_float_abi_single"
        "^riscv(32|64)(i|e)"    "__riscv_float_abi_soft"
        "-psx"                  "__mips_soft_float"
        "-psp"                  "__mips_hard_float")

    set(rules processor system pointer byte_order instructions family convention floats)
    if(arg_ONLY)
        set(rules ${arg_ONLY})
    endif()
    set(needs "")
    foreach(rule IN LISTS rules)
        if(NOT rule IN_LIST arg_EXCEPT)
            coingame_look_up(condition TARGET ${arg_TARGET} TABLE ${${rule}_table})
            list(APPEND needs "${condition}" "${arg_TARGET} ${${rule}_objection}")
        endif()
    endforeach()
    set(${result} "${needs}" PARENT_SCOPE)
endfunction()
