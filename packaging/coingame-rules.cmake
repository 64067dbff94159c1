# What an archive needs of a compiler. Each rule is an objection, and then pairs of a pattern for Rust's
# target and a condition on the compiler's macros. The first pattern that matches counts, and <1> stands
# for its first group. An AVR archive's target ends in its family, as in avr-none-5.
function(_coingame_rule objection)
    while(ARGN)
        list(POP_FRONT ARGN pattern condition)
        if(target MATCHES "${pattern}")
            string(REPLACE "<1>" "${CMAKE_MATCH_1}" condition "${condition}")
            set(test "${test}#elif !(${condition})\n#error coingame: ${target} ${objection}.\n" PARENT_SCOPE)
            return()
        endif()
    endwhile()
endfunction()

# The start of an #if that stops with the first objection to the target.
function(_coingame_rules result target choosing hidden)
    set(test "#if 0\n")
    string(REGEX MATCH "^Generic" generic "${CMAKE_SYSTEM_NAME}")
    string(LENGTH "${generic}" generic)
    set(cortex_m "__ARM_ARCH_PROFILE == 'M'")
    # Firmware is sometimes built with a compiler that is meant for Linux.
    set(bare "!(__APPLE__ || _WIN32 || __wasm__) && (!(__unix__ || __linux__) || ${generic} || ${cortex_m})")

    _coingame_rule("is for another processor"
        "^x86_64"             "__x86_64__ || _M_X64"
        "^i[3-6]86"           "__i386__ || _M_IX86"
        "^(aarch64|arm64)"    "__aarch64__ || _M_ARM64"
        "^(arm|thumb)"        "__arm__"
        "^riscv"              "__riscv"
        "^avr"                "__AVR__"
        "^msp430"             "__MSP430__"
        "^(mips|[a-z]+)"      "__<1>__")
    _coingame_rule("is for another system"
        "^wasm"               "__wasm__"
        "-android"            "__ANDROID__"
        "-linux-"             "(__linux__ && !__ANDROID__) || (${bare})"
        "-none|-sony-|-nintendo-" "${bare}"
        "-windows-msvc"       "_MSC_VER"
        "-windows-gnu"        "__MINGW32__"
        "-darwin"             "__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__"
        "-apple-"             "__APPLE__ && !__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__"
        "-freebsd"            "__FreeBSD__"
        "-netbsd"             "__NetBSD__"
        "-openbsd"            "__OpenBSD__"
        "-dragonfly"          "__DragonFly__"
        "-illumos|-solaris"   "__sun__"
        "-haiku"              "__HAIKU__"
        "."                   "0")
    _coingame_rule("has another size of pointer"
        "^[^-]*64.*(x32|ilp32)$" "__SIZEOF_POINTER__ == 4"
        "^[^-]*(64|s390x)"    "__SIZEOF_POINTER__ == 8 || _WIN64"
        "."                   "__SIZEOF_POINTER__ != 8 && !_WIN64")
    _coingame_rule("has another byte order"
        "^[^-]*(el|le)-"      "__BYTE_ORDER__ != 4321"
        "^(armeb|aarch64_be|mips|powerpc|s390x|sparc)" "__BYTE_ORDER__ == 4321"
        "."                   "__BYTE_ORDER__ != 4321")
    _coingame_rule("has instructions that this core lacks"
        "^thumbv7em"          "${cortex_m} && __ARM_FEATURE_DSP"
        "^thumbv([78])m(.main|-)" "${cortex_m} && __ARM_ARCH >= <1> && __ARM_ARCH_ISA_THUMB == 2"
        "^thumbv([68])m"      "${cortex_m} && __ARM_ARCH >= <1>"
        "^[armthube]+v([4-8])" "!(${cortex_m}) && __ARM_ARCH >= <1>"
        "^arm-"               "!(${cortex_m}) && __ARM_ARCH >= 6"
        "^riscv..(ima.?|g)c"  "__riscv_mul && __riscv_atomic && __riscv_compressed"
        "^riscv..ima"         "__riscv_mul && __riscv_atomic"
        "^riscv...mc"         "__riscv_mul && __riscv_compressed"
        "^riscv...m"          "__riscv_mul"
        "-psp"                "__mips >= 2 && !_MIPS_ARCH_MIPS1"
        "^mips.*-linux"       "__mips >= 32")
    _coingame_rule("is for another family of chips"
        "^avr-none-([0-9]+)"  "__AVR_ARCH__ == <1>")
    _coingame_rule("has another calling convention"
        "-psp-eabi"           "__mips_eabi"
        "^mips"               "!__mips_eabi"
        "^riscv32e"           "__riscv_abi_rve"
        "^riscv"              "!__riscv_abi_rve")
    _coingame_rule("has another float ABI"
        "^thumbv..?m"         "1"
        "eabihf$|-3ds$"       "__ARM_PCS_VFP"
        "^(armv|arm-|armeb|thumb)" "!__ARM_PCS_VFP"
        "^riscv..g"           "__riscv_float_abi_double"
        "^riscv..imaf"        "__riscv_float_abi_single"
        "^riscv"              "__riscv_float_abi_soft"
        "-psx"                "__mips_soft_float"
        "-psp"                "__mips_hard_float")

    # Of the archives that fit, CMake builds only the one that is meant for the toolchain.
    if(choosing)
        _coingame_rule("is not the one to build"
            "^thumb.*hf$"     "__ARM_PCS_VFP"
            "^riscv.*-none"   "!${hidden}"
            "^avr"            "defined __AVR_DEVICE_NAME__"
            "-linux-"         "__linux__ && !${generic}"
            "-emscripten"     "__EMSCRIPTEN__"
            "-wasip1"         "__wasi__")
    endif()
    set(${result} "${test}" PARENT_SCOPE)
endfunction()
