# shellcheck shell=bash
# LLVM's Xtensa code is experimental, and Debian's QEMU has no ESP32, so these archives get their own checks.
. tests/support/lib.sh
. tests/support/boards.sh
export CARGO_TERM_QUIET=true

patience=600 # The ESP32's games take a minute on an idle machine.
games=(-DONLY=random_games tests/c/check.c tests/devices/xtensa/random_games.c)
host=$(scripts/build-lib.sh)
"$CC" -std=c99 -O2 "${strict[@]}" -Iinclude -Itests/c "${games[@]}" tests/c/host.c "$host" -o "$scratch/games"
"$scratch/games" >"$scratch/host"
transcript_passes "$scratch/host" || fail "the host: $(cat "$scratch/host")"

needs() { xtensa-lx106-elf-nm --undefined-only --just-symbols "$1" | LC_ALL=C sort; }
literals_alignments() { readelf -SW "$1" | awk '/ \.literal/ { print $NF }' | sort -u; }

for board in esp32 esp8266; do
    use_board $board
    firmware "$scratch/games.elf" "${games[@]}"
    prints "$board: 3,000 random games, deals and puzzles are the host's (emulated)" "$(<"$scratch/host")" \
        emulate "$scratch/games.elf"
    prints "$board: it needs only what the chip has in ROM" $'__muldi3\nmemcpy\nmemset' needs "$archive"
    prints "$board: its literals are aligned" 4 literals_alignments "$archive"
done

# The instructions of Xtensa's base, and of the options that ESP-IDF's core-isa.h gives the ESP32, S2 and S3 alike.
base='add|addi|addmi|addx[248]|sub|subx[248]|neg|abs|and|or|xor|extui|movi|mov(eq|ne|lt|ge)z|nop|l(8u|16[su]|32)i|l32r'
base+='|s(8|16|32)i|s(ll|rl|ra)i?|src|ss[lr]|ssai|j|jx|b(eq|ne|lt|ge)(i|z|u|ui)?|bb[cs]i?|b(any|none|all|nall)'
options='entry|retw|callx?8|(add|addi|beqz|bnez|l32i|mov|movi|nop|retw|s32i)\.n|mull|(min|max)u?|sext|nsau?'
other_instructions() {
    llvm-objdump-22 --disassemble --no-show-raw-insn --mcpu=esp32 --section-headers "$1" |
        awk -F '\t' -v shared="^($base|$options)\$" '
            /^Disassembly of section/ { is_code = /\.text/ }
            is_code && /^ +[0-9a-f]+:/ { instructions++; if ($2 !~ shared) print $2 }
            END { if (!instructions) print "no code" }' | sort -u
}
use_board esp32
prints "esp32: it has only instructions that the ESP32, S2 and S3 share" "" other_instructions "$archive"
clang-22 --target=xtensa-none-elf -mcpu=esp32 -c -xassembler - -o "$scratch/other.o" <<<$'add.s f0, f1, f2\ns32c1i a2, a3, 0'
prints "the check finds two that the S2 lacks" $'add.s\ns32c1i' other_instructions "$scratch/other.o"
for chip in s2 s3; do
    cmp "$archive" "$(scripts/build-lib.sh "xtensa-esp32$chip-none-elf")" || fail "the $chip's archive differs"
done
pass "the S2 and the S3 get the same archive"

# memories ARCHIVE: where a firmware with every function has the library's code and constants. Only
# whole words can be read from flash, so no constant may lie there.
memories() {
    xtensa-lx106-elf-ld -T tests/devices/xtensa/esp8266.ld --whole-archive "$1" --defsym={__muldi3,memcpy,memset}=0x40000000 \
        -Map "$scratch/map" -o "$scratch/placed.elf"
    awk '/^\./ { memory = $1 } /^ \.(text|literal|rodata)\./ { split($1, name, "."); print name[2], memory }' "$scratch/map" | sort -u
}
use_board esp8266
prints "esp8266: its code is in flash, and its constants in RAM" $'literal .flash\nrodata .ram\ntext .flash' memories "$archive"

mkdir "$scratch/bin"
printf '#!/bin/sh\necho "the SDK assembles" >&2 && false\n' >"$scratch/bin/xtensa-esp32s3-elf-as" && chmod +x "$scratch/bin"/*
PATH=$scratch/bin:$PATH refuses "an SDK's assembler comes first" "the SDK assembles" make -s lib TARGET=xtensa-esp32-none-elf
COINGAME_AS=absent-as refuses "a missing assembler" "apt-get install clang-22" make -s lib TARGET=xtensa-esp32-none-elf
