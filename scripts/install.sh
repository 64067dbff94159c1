#!/bin/sh
# Builds the library and lays it down with its headers, package files and licences.
# Usage: install.sh FOLDER [RUST_TARGET]
set -eu
umask 022

root=$(cd "$(dirname "$0")/.." && pwd)
prefix=$1
target=${2:-$("$root/scripts/host.sh")}
archive=$("$root/scripts/build-lib.sh" "$target")
version=$("$root/scripts/version.sh")

chip='' flags=''
case $target in
    avr-none) chip=${COINGAME_AVR_MCU:-atmega328p} ;;
    arm*-none-* | thumb*-none-*) flags=" -Wl,-z,noexecstack" ;; # see coingame_add_link_options
esac

# fill TEMPLATE FOLDER
fill() {
    sed -e "s/@VERSION@/$version/" -e "s/@ARCHIVE@/${archive##*[/\\]}/" -e "s/@RUST_TARGET@/$target/" \
        -e "s/@AVR_MCU@/$chip/" -e "s/@LINK_FLAGS@/$flags/" "$root/packaging/$1.in" >"$2/$1"
}

mkdir -p "$prefix/include" "$prefix/lib/pkgconfig" "$prefix/lib/cmake/coingame" \
    "$prefix/share/doc/coingame"
install -m 644 "$root/include/coingame.h" "$root/include/coingame.hpp" "$prefix/include"
install -m 644 "$archive" "$prefix/lib"
install -m 644 "$root/LICENSE-APACHE" "$root/LICENSE-MIT" "$prefix/share/doc/coingame"
install -m 644 "$root"/packaging/*.cmake "$prefix/lib/cmake/coingame"
fill coingame.pc "$prefix/lib/pkgconfig"
fill coingame-config.cmake "$prefix/lib/cmake/coingame"
fill coingame-config-version.cmake "$prefix/lib/cmake/coingame"
