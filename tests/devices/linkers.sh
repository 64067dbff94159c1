# shellcheck shell=bash
# What a linker reads in an archive besides its code: which ABIs it takes, and which it refuses.
. tests/support/lib.sh
export CARGO_TERM_QUIET=true

# link LINKER COMPILER FLAGS...: links a program that uses every function of $archive.
link() {
    "${@:2}" -ffreestanding -Iinclude -Itests/c "$(header_functions | using)" -c tests/devices/footprint/flash.c -o "$scratch/all.o"
    # shellcheck disable=SC2086 # a linker and its flags
    $1 --fatal-warnings --entry=program "$scratch/all.o" "$archive" -o "$scratch/all.elf"
}

# Every FPU instruction starts with a v, and no other does.
fpu_instructions() { arm-none-eabi-objdump -d "$1" | awk -F '\t' '$3 ~ /^v/ { found++ } END { print found + 0 }'; }
echo 'float twice(float x) { return x + x; }' | arm-none-eabi-gcc -O2 -mcpu=cortex-m4 -mfloat-abi=hard -xc -c - -o "$scratch/float.o"
prints "the check finds an FPU instruction" 1 fpu_instructions "$scratch/float.o"

targets=$(rustc --print target-list | grep -E '^thumbv.*m(\.main|\.base)?-none-eabi')
for target in $targets; do
    archive=$(scripts/build-lib.sh "$target")
    prints "$target has no FPU instruction" 0 fpu_instructions "$archive"
    [[ $target == thumbv8m* ]] && core=m33 || core=m7
    for floats in soft softfp hard; do
        for linker in arm-none-eabi-ld ld.lld; do
            link $linker arm-none-eabi-gcc "-mcpu=cortex-$core" -mfloat-abi=$floats
        done
    done
    pass "$target links with soft, softfp and hard floats, by GNU ld and lld (not run)"
done

split_addresses() { readelf -rW "$(scripts/build-lib.sh "$1")" | awk '/R_ARM_THM_MOV[WT]/ { found = 1 } END { print found ? "some" : "none" }'; }
prints "the check finds movw and movt" some split_addresses thumbv7em-none-eabihf
prints "the Playdate's archive has none to relocate" none split_addresses thumbv6m-none-eabi

riscv() { link "riscv64-unknown-elf-ld -m elf32lriscv --no-warn-rwx-segments" riscv64-unknown-elf-gcc "-march=$1" "-mabi=$2"; }
while read -r core isa abi other_isa other_abi objection; do
    archive=$(scripts/build-lib.sh "riscv32$core-unknown-none-elf")
    readelf -A "$archive" >"$scratch/attributes"
    prints "riscv32$core names no extension for a linker to stumble on" "" sed -n /Tag_/p "$scratch/attributes"
    riscv "$isa" "$abi"
    refuses "riscv32$core links with $abi, and not with $other_abi" "$objection" riscv "$other_isa" "$other_abi"
done <<END
imc rv32imc ilp32 rv32imafc ilp32f can't link soft-float modules with single-float modules
imac rv32imac ilp32 rv32emac ilp32e can't link RVE with other target
emc rv32emac ilp32e rv32imac ilp32 can't link RVE with other target
END
