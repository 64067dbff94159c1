# shellcheck shell=bash disable=SC2154
# Builds and runs programs for the emulated boards. Source it after tests/support/lib.sh.

# The boards whose footprint is measured, and the rest.
measured=(cortex-m0 cortex-m4f riscv32 gba avr mega powerpc)
others=(pico2 esp32c3 rv32e playstation psp ds 3ds switch)
# shellcheck disable=SC2034 # for the scripts that source this file
read -ra boards <<<"${BOARDS:-${measured[*]} ${others[*]}}"
sources=tests/devices/boards

# use_board NAME builds the board's $archive, and sets:
#   target    the Rust target
#   compile   the C compiler, with its flags and the board's own sources
#   run       the command that runs an ELF file, and prints the program's output and nothing else
#   clock     what board_read_clock counts, if the board has a clock
#   split     if set, the test suites run as one program each
# With `measuring` set, a board may have more room than the real one.
# shellcheck disable=SC2034
use_board() {
    clock='' split=''
    local mips=(--target=mipsel-unknown-linux-gnu -march=mips2 -mno-abicalls -fno-pic -G0)
    case $1 in
        cortex-m0)
            # The textbook program's table alone fills the real 16 KB.
            cortex_m thumbv6m-none-eabi microbit 16 -mcpu=cortex-m0 ${measuring:+"-Wl,--defsym=stack_top=0x20010000"}
            run+=(${measuring:+-global nrf51-soc.sram-size=65536})
            ;;
        cortex-m4f)
            cortex_m thumbv7em-none-eabihf mps2-an386 25 -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16 \
                -Wl,--defsym=stack_top=0x20010000
            ;;
        pico2)
            cortex_m thumbv8m.main-none-eabihf mps2-an505 20 -mcpu=cortex-m33 -mfloat-abi=hard
            sed -i 's/0x00000000/0x10000000/; s/0x20000000/0x38000000/' "$scratch/link.ld"
            ;;
        riscv32) riscv riscv32imac -march=rv32imac -mabi=ilp32 ;;
        esp32c3) riscv riscv32imc -march=rv32imc -mabi=ilp32 ;;
        rv32e) riscv riscv32emc -march=rv32emac -mabi=ilp32e ;;
        # Every function together is more than an ATmega328P holds, so a larger chip of its family is measured.
        avr) if [[ ${measuring:-} ]]; then avr atmega644p; else avr atmega328p; fi && split=yes ;;
        mega) avr atmega2560 && split=yes ;; # its return addresses take three bytes
        gba) gba ;;
        powerpc) user_mode powerpc-unknown-linux-gnu ppc 750 clang --target=powerpc-unknown-linux-gnu -mcpu=750 ;;
        playstation) user_mode mipsel-sony-psx mipsel 24Kf clang "${mips[@]}" -msoft-float ;;
        psp) user_mode mipsel-sony-psp mipsel 24Kf clang "${mips[@]}" -msingle-float ;;
        ds) user_mode armv5te-none-eabi arm arm946 arm-none-eabi-gcc -mcpu=arm946e-s -marm ;;
        3ds) user_mode armv6k-nintendo-3ds arm arm11mpcore arm-none-eabi-gcc -march=armv6k -mfloat-abi=hard -mfpu=vfp -marm ;;
        switch) user_mode aarch64-nintendo-switch-freestanding aarch64 cortex-a57 clang --target=aarch64-linux-gnu ;;
        *) fail "there is no board called $1" ;;
    esac
    archive=$(CARGO_TERM_QUIET=true scripts/build-lib.sh "$target")
}

# cortex_m TARGET MACHINE MHZ FLAGS...
cortex_m() {
    target=$1 clock=instructions run=(qemu arm -M "$2" -icount shift=6)
    cp examples/cortex-m/link.ld "$scratch"
    compile=(arm-none-eabi-gcc -std=c99 -mthumb "-DCLOCK_MHZ=$3" "${@:4}" -nostartfiles -T "$scratch/link.ld"
        -Iexamples/cortex-m examples/cortex-m/startup.c "$sources/cortex-m.c")
}

# riscv CORE FLAGS...
riscv() {
    target=$1-unknown-none-elf clock=instructions run=(qemu riscv32 -M virt -bios none -icount shift=0)
    compile=(riscv64-unknown-elf-gcc -std=c99 "${@:2}" --specs=picolibc.specs --oslib=semihost --crt0=semihost
        "-Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=1M"
        "-Wl,--defsym=__ram=0x80100000,--defsym=__ram_size=64K" "$sources/riscv.c")
}

avr() {
    export COINGAME_AVR_MCU=$1
    target=avr-none clock=cycles run=(simavr_output)
    compile=(avr-gcc -std=gnu99 "-mmcu=$1" -DROM=__flash -mcall-prologues "$sources/avr.c")
}

# simavr shows each line from the UART in green, with a dot for the newline.
simavr_output() {
    limited simavr -m "$COINGAME_AVR_MCU" -f 16000000 "$1" 2>&1 | sed -n 's/.*\x1b\[32m\(.*\)\.$/\1/p'
}

# shellcheck disable=SC2034
gba() {
    target=thumbv4t-none-eabi clock=cycles run=(mgba_output) emulator=$scratch/emulator
    compile=(arm-none-eabi-gcc -std=c99 -mcpu=arm7tdmi -mthumb -nostartfiles -T examples/gba/link.ld
        examples/gba/start.s "$sources/gba.c")
    "$CC" -std=gnu11 "${strict[@]}" -Iexamples/gba "$sources/gba_emulator.c" -lmgba -o "$emulator"
}

mgba_output() {
    arm-none-eabi-objcopy -O binary "$1" "$1.gba"
    limited "$emulator" "$1.gba"
}

# user_mode TARGET QEMU CPU COMPILER FLAGS...: only the processor is emulated, and Linux does the output.
user_mode() {
    target=$1 run=(limited "qemu-$2" -cpu "$3")
    compile=("${@:4}" -std=c99 -nostartfiles "$sources/user_mode.c")
    [[ $4 != clang ]] || compile+=(-ffreestanding -nostdlib -static -fuse-ld=lld)
}

# firmware OUTPUT SOURCES_AND_FLAGS...
firmware() {
    "${compile[@]}" -Os "${strict[@]}" -ffunction-sections -fdata-sections -Wl,--gc-sections,--fatal-warnings \
        -Iinclude -Itests/c -I"$CARGO_TARGET_DIR/tests/vectors" \
        "${@:2}" "$archive" -o "$1"
}

limited() { timeout 60 "$@" </dev/null; }

emulate() { "${run[@]}" "$1"; }

# qemu SYSTEM FLAGS... ELF: runs a system emulator with semihosting on standard output.
qemu() {
    limited "qemu-system-$1" -display none -monitor none -serial none -chardev stdio,id=out \
        -semihosting-config enable=on,chardev=out "${@:2:$#-2}" -kernel "${!#}"
}
