# shellcheck shell=bash disable=SC2154
# Builds and runs programs for the emulated boards. Source it after tests/support/lib.sh.

# The boards whose footprint is measured, and the rest.
measured=(cortex-m0 cortex-m4f riscv32 gba avr mega powerpc esp32 esp8266)
others=(pico pico2 stm32 playdate esp32c3 esp32p4 rv32e playstation psp psp-o32 ds 3ds switch)
# shellcheck disable=SC2034 # for the scripts that source this file
read -ra boards <<<"${BOARDS:-${measured[*]} ${others[*]}}"
sources=tests/devices/boards

# use_board NAME builds the board's $archive, and sets:
#   target    the Rust target
#   sdk       the C compiler, with the flags that docs/embedded.md gives for the machine
#   compile   the same, with the board's own flags and sources
#   run       the command that runs an ELF file, and prints the program's output and nothing else
#   clock     what board_read_clock counts, if the board has a clock
#   split     if set, the test suites run as one program each
# With `measuring` set, a board may have more room than the real one.
# shellcheck disable=SC2034
use_board() {
    clock='' split=''
    # The macro keeps GCC's limits.h from asking for a C library's.
    local mips=(-mno-abicalls -fno-pic -ffreestanding -D_LIBC_LIMITS_H_)
    case $1 in
        cortex-m0)
            # The textbook program's table alone fills the real 16 KB.
            cortex_m Cortex-M0 microbit 16 ${measuring:+"-Wl,--defsym=stack_top=0x20010000"}
            run+=(${measuring:+-global nrf51-soc.sram-size=65536})
            ;;
        cortex-m4f) cortex_m "Uno R4" mps2-an386 25 -Wl,--defsym=stack_top=0x20010000 ;;
        pico) cortex_m Pico microbit 16 ;;
        pico2)
            cortex_m "Pico 2" mps2-an505 20
            sed -i 's/0x00000000/0x10000000/; s/0x20000000/0x38000000/' "$scratch/link.ld"
            ;;
        stm32)
            cortex_m STM32F4 netduinoplus2 168
            sed -i 's/0x00000000/0x08000000/' "$scratch/link.ld"
            ;;
        playdate) cortex_m Playdate mps2-an500 25 ;;
        riscv32) riscv "RISC-V 32" ;;
        esp32c3) riscv ESP32-C3 ;;
        esp32p4) riscv ESP32-P4 ;;
        rv32e) riscv RV32E ;;
        # Every function together is more than an ATmega328P holds, so a larger chip of its family is measured.
        avr) avr Uno ${measuring:+atmega644p} ;;
        mega) avr Mega ;; # its return addresses take three bytes
        gba) gba ;;
        powerpc) user_mode "PowerPC 750" ppc 750 clang --target=powerpc-unknown-linux-gnu -ffreestanding ;;
        playstation) user_mode "PlayStation, experimental" mipsel 24Kf mipsel-linux-gnu-gcc "${mips[@]}" -mfp32 ;;
        psp) user_mode PSP mipsel 24Kf mipsel-linux-gnu-gcc "${mips[@]}" -mfp32 ;;
        # Its row has -G0, since Clang itself crashes on some of the tests' C with -G8.
        psp-o32) user_mode "PSP, in the o32 calling convention" mipsel 24Kf clang --target=mipsel-linux-gnu "${mips[@]}" ;;
        ds) user_mode DS arm arm946 arm-none-eabi-gcc ;;
        3ds) user_mode 3DS arm arm11mpcore arm-none-eabi-gcc -mfpu=vfp ;;
        switch) user_mode Switch aarch64 cortex-a57 clang --target=aarch64-linux-gnu -ffreestanding ;;
        # Debian's QEMU has no ESP32, but this core has the archive's instructions too.
        esp32) xtensa "ESP32, S2 and S3, experimental" de212 "$PWD/tests/devices/xtensa/esp32-cc" ;;
        esp8266)
            xtensa "ESP8266, experimental" lx106 xtensa-lx106-elf-gcc
            run+=(-xtensa-abi-call0)
            ;;
        *) fail "there is no board called $1" ;;
    esac
    archive=$(CARGO_TERM_QUIET=true scripts/build-lib.sh "$target")
}

# from_manual MACHINE COMPILER FLAGS...: sets `target` and `sdk`. The flags make the compiler like the SDK's.
from_manual() {
    local row flags
    row=$(grep -F "| $1 |" docs/embedded.md | grep -F '`-m') || fail "the manual has no machine called $1"
    IFS='`' read -r _ flags _ target _ <<<"$row"
    # Debian's compiler does not know the PSP's core.
    read -ra flags <<<"${flags/allegrex/mips2}"
    target=${target%% *} sdk=("${@:2}" "${flags[@]}")
}

# cortex_m MACHINE QEMU_MACHINE MHZ FLAGS...
cortex_m() {
    from_manual "$1" arm-none-eabi-gcc
    clock=instructions run=(qemu arm -M "$2" -icount shift=6)
    cp examples/cortex-m/link.ld "$scratch"
    compile=("${sdk[@]}" -std=c99 "-DCLOCK_MHZ=$3" "${@:4}" -nostartfiles -T "$scratch/link.ld"
        -Iexamples/cortex-m examples/cortex-m/startup.c "$sources/cortex-m.c")
}

riscv() {
    from_manual "$1" riscv64-unknown-elf-gcc --specs=picolibc.specs
    clock=instructions run=(qemu riscv32 -M virt -bios none -icount shift=0)
    compile=("${sdk[@]}" -std=c99 --oslib=semihost --crt0=semihost
        "-Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=1M"
        "-Wl,--defsym=__ram=0x80100000,--defsym=__ram_size=64K" "$sources/riscv.c")
}

# avr MACHINE [OTHER_CHIP]
# shellcheck disable=SC2034
avr() {
    from_manual "$1" avr-gcc
    export COINGAME_AVR_MCU=${2:-${sdk[1]#-mmcu=}}
    clock=cycles run=(simavr_output) split=yes
    compile=(avr-gcc -std=gnu99 "-mmcu=$COINGAME_AVR_MCU" -DROM=__flash -mcall-prologues "$sources/avr.c")
}

# simavr shows each line from the UART in green, with a dot for the newline.
simavr_output() {
    limited simavr -m "$COINGAME_AVR_MCU" -f 16000000 "$1" 2>&1 | sed -n 's/.*\x1b\[32m\(.*\)\.$/\1/p'
}

# shellcheck disable=SC2034
gba() {
    from_manual GBA arm-none-eabi-gcc
    clock=cycles run=(mgba_output) emulator=$scratch/emulator
    compile=("${sdk[@]}" -std=c99 -nostartfiles -T examples/gba/link.ld examples/gba/start.s "$sources/gba.c")
    "$CC" -std=gnu11 "${strict[@]}" -Iexamples/gba "$sources/gba_emulator.c" -lmgba -o "$emulator"
}

mgba_output() {
    arm-none-eabi-objcopy -O binary "$1" "$1.gba"
    limited "$emulator" "$1.gba"
}

# user_mode MACHINE QEMU CPU COMPILER FLAGS...: only the processor is emulated, and Linux does the output.
user_mode() {
    from_manual "$1" "${@:4}"
    run=(limited "qemu-$2" -cpu "$3")
    compile=("${sdk[@]}" -std=c99 -nostartfiles "$sources/user_mode.c")
    [[ $4 == arm-* ]] || compile+=(-nostdlib -static)
    [[ $4 != clang ]] || compile+=(-fuse-ld=lld)
}

# xtensa MACHINE CPU COMPILER
xtensa() {
    user_mode "$1" xtensa "$2" "$3" -ffreestanding
    compile+=(tests/devices/xtensa/rom.c)
}

# firmware OUTPUT SOURCES_AND_FLAGS...
firmware() {
    "${compile[@]}" -Os "${strict[@]}" -ffunction-sections -fdata-sections -Wl,--gc-sections,--fatal-warnings \
        -Iinclude -Itests/c -I"$CARGO_TARGET_DIR/tests/vectors" \
        "${@:2}" "$archive" -o "$1"
}

# Stops a command that hangs, after $patience seconds.
limited() { timeout "${patience:-60}" "$@" </dev/null; }

emulate() { "${run[@]}" "$1"; }

# qemu SYSTEM FLAGS... ELF: runs a system emulator with semihosting on standard output.
qemu() {
    limited "qemu-system-$1" -display none -monitor none -serial none -chardev stdio,id=out \
        -semihosting-config enable=on,chardev=out "${@:2:$#-2}" -kernel "${!#}"
}
