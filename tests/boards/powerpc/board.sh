# shellcheck shell=bash disable=SC2034
target=powerpc-unknown-linux-gnu
compile=(clang -std=c99 --target=powerpc-unknown-linux-gnu -mcpu=750 -ffreestanding -nostdlib
    -static -fuse-ld=lld tests/boards/powerpc/board.c)

emulate() { limited qemu-ppc -cpu 750 "$1"; }
