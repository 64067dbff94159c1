#!/bin/sh
# Installs, on Debian, the cross compilers, emulators and build tools that the tests beyond
# `make test` use, and what Rust needs to build for them.
set -eu

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    build-essential cmake ninja-build pkgconf clang libclang-rt-dev lld \
    qemu-system-arm qemu-system-misc qemu-user \
    gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-dev \
    gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf \
    gcc-avr avr-libc simavr libmgba-dev binutils-powerpc-linux-gnu \
    git python3-venv shellcheck time

rustup target add thumbv6m-none-eabi thumbv7em-none-eabihf riscv32imac-unknown-none-elf \
    powerpc-unknown-linux-gnu || echo "rustup has not added the targets, so core will be built from source"

# The GBA and AVR always need core's source. Where rustup cannot fetch it, conda-forge has it too.
rustlib=$(rustc --print sysroot)/lib/rustlib
if [ ! -d "$rustlib/src/rust/library/core" ] && ! rustup component add rust-src; then
    download=$(mktemp -d)
    micromamba create -y -q -p "$download/env" -c conda-forge --no-deps \
        "rust-src=$(rustc -V | cut -d ' ' -f 2)"
    cp -RL "$download/env/lib/rustlib/src" "$rustlib/"
    rm -rf "$download"
fi
