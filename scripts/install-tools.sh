#!/bin/sh
# Installs, on Debian, the cross compilers, emulators and build tools that the tests beyond
# `make test` use, and what Rust needs to build for them.
set -eu

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    build-essential cmake meson ninja-build pkgconf clang libclang-rt-dev lld \
    qemu-system-arm qemu-system-misc qemu-user \
    gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-dev \
    gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf \
    gcc-avr avr-libc simavr libsimavr-dev libelf-dev libmgba-dev \
    arduino-builder arduino-core-avr zip unzip libarchive-tools busybox \
    llvm gcc-mingw-w64-x86-64 wine wine64 musl-tools wasi-libc libclang-rt-dev-wasm32 \
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-arm-linux-gnueabihf libc6-dev-armhf-cross \
    gcc-arm-linux-gnueabi gcc-mipsel-linux-gnu binutils-powerpc-linux-gnu \
    gcc-xtensa-lx106 clang-22 llvm-22 valgrind \
    coq chromium-headless-shell firefox-esr fonts-dejavu-core git python3-venv shellcheck time procps

# The page's tests are pinned to tools that run on Debian 12's Node.js 18.
if ! { command -v node && command -v npm; } >/dev/null; then
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends nodejs npm
fi

rustup target add thumbv6m-none-eabi thumbv7m-none-eabi thumbv7em-none-eabi thumbv7em-none-eabihf \
    thumbv8m.main-none-eabi thumbv8m.main-none-eabihf riscv32imac-unknown-none-elf \
    riscv32imc-unknown-none-elf riscv32imafc-unknown-none-elf powerpc-unknown-linux-gnu \
    aarch64-unknown-linux-gnu armv7-unknown-linux-gnueabihf x86_64-unknown-linux-musl \
    x86_64-pc-windows-gnu x86_64-pc-windows-msvc i686-pc-windows-msvc \
    aarch64-apple-darwin x86_64-apple-darwin wasm32-unknown-unknown wasm32-unknown-emscripten \
    wasm32-wasip1 || echo "rustup has not added the targets, so core will be built from source"

# The consoles and AVR always need core's source. Where rustup cannot fetch it, conda-forge has it too.
rustlib=$(rustc --print sysroot)/lib/rustlib
if [ ! -d "$rustlib/src/rust/library/core" ] && ! rustup component add rust-src; then
    download=$(mktemp -d)
    micromamba create -y -q -p "$download/env" -c conda-forge --no-deps \
        "rust-src=$(rustc -V | cut -d ' ' -f 2)"
    cp -RL "$download/env/lib/rustlib/src" "$rustlib/"
    rm -rf "$download"
fi
