# shellcheck shell=bash
# No archive touches a register that its platform keeps for the program's globals, its threads or its kernel.
. tests/support/lib.sh
export CARGO_TERM_QUIET=true

# uses TOOL_PREFIX REGISTERS FILE: how many of the file's instructions name one of those registers.
uses() {
    "$1-objdump" --disassemble --no-show-raw-insn --no-addresses "$3" | sed 's/<.*>//' |
        awk -v registers="[ ,(\t]($2)([ ,)]|$)" '
            /^\t/ { instructions++; found += $0 ~ registers }
            END { print instructions ? found : "no code" }'
}

# leaves TOOL_PREFIX REGISTERS TWO_OFFENDING_INSTRUCTIONS RUST_TARGET...
leaves() {
    "$1-as" -o "$scratch/offender.o" <<<"$3"
    prints "the check finds '$3'" 2 uses "$1" "$2" "$scratch/offender.o"
    for target in "${@:4}"; do
        archive=$(scripts/build-lib.sh "$target")
        prints "$target leaves $2 alone" 0 uses "$1" "$2" "$archive"
    done
}

# shellcheck disable=SC2016 # MIPS writes its registers so
leaves mipsel-linux-gnu 'gp|k0|k1' 'move $gp, $4; lw $k0, 0($4)' mipsel-sony-psp mipsel-sony-psp-eabi mipsel-sony-psx
leaves riscv64-unknown-elf 'gp|tp' 'mv gp, a0; lw tp, 0(a0)' riscv32{imac,imafc,imc,emc}-unknown-none-elf
leaves powerpc-linux-gnu 'r2|r13' 'mr 2, 3; li 13, 1' powerpc-unknown-linux-gnu
