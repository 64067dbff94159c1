# shellcheck shell=bash disable=SC2034,SC2154
# C toolchains for other operating systems and processors. Source it after tests/support/lib.sh.
#
# `use_platform TARGET` sets `link`, the compiler with what it needs to link a program, and `run`,
# the command that runs one here. That is empty if nothing can.

export WINEPREFIX=$CARGO_TARGET_DIR/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="

# With no Windows SDK, these stand in for its import libraries. Prints the flags that link them.
windows_runtime() {
    local names=(putchar exit memcpy memmove memset memcmp)
    printf '%s\n' "LIBRARY msvcrt.dll" EXPORTS "${names[@]}" >"$scratch/msvcrt.def"
    printf '%s\n' "LIBRARY ntdll.dll" EXPORTS __chkstk >"$scratch/ntdll.def"
    for dll in msvcrt ntdll; do
        llvm-dlltool -m i386:x86-64 -d "$scratch/$dll.def" -l "$scratch/$dll.lib"
        echo "$scratch/$dll.lib"
    done
    printf '%s\n' -nostdlib -fuse-ld=lld -Wl,/entry:start,/subsystem:console
}

use_platform() {
    local freestanding=(-ffreestanding -fno-stack-protector -isystem "$hosts/include")
    run=()
    case $1 in
        aarch64-unknown-linux-gnu) link=(aarch64-linux-gnu-gcc -static) run=(qemu-aarch64) ;;
        armv7-unknown-linux-gnueabihf) link=(arm-linux-gnueabihf-gcc -static) run=(qemu-arm) ;;
        x86_64-unknown-linux-musl) link=(musl-gcc -static) run=(env) ;;
        x86_64-pc-windows-gnu) link=(x86_64-w64-mingw32-gcc) run=(wine) ;;
        x86_64-pc-windows-msvc)
            windows_runtime >"$scratch/runtime"
            mapfile -t link <"$scratch/runtime"
            link=(clang "--target=$1" "${freestanding[@]}" "$hosts/start.c" "${link[@]}") run=(wine)
            ;;
        wasm32-*) link=(clang --target=wasm32-wasi --sysroot=/usr) run=(node --no-warnings "$hosts/wasi.mjs") ;;
        *-apple-darwin)
            link=(clang "--target=${1/darwin/macos11}" "${freestanding[@]}" -nostdlib -fuse-ld=lld
                -mlinker-version=609 "$hosts/libSystem.tbd")
            ;;
        *) fail "no toolchain for $1" ;;
    esac
}
hosts=$PWD/tests/packaging/hosts
