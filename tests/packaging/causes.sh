# shellcheck shell=bash
# A build that fails ends with its true cause, and gives no advice for another.
. tests/support/lib.sh
. tests/support/consumers.sh

# ends_with_cargo NAME COMMAND...: but for the lines in which make and CMake say that they stop.
ends_with_cargo() {
    ! "${@:2}" >/dev/null 2>errors || fail "$1 succeeded"
    grep -vE '^(g?make|CMake Error|$)|the library was not built$' errors | tail -n 1 >last
    grep -q 'could not compile' last || fail "$1 ends with: $(cat last)"
    pass "$1 ends with Cargo's error"
}
echo 'not Rust' >>repository/crates/ffi/src/lib.rs
share_cargo broken
ends_with_cargo "make install" make -s -C repository install PREFIX="$scratch/root"
ends_with_cargo "a build for Xtensa" make -s -C repository lib TARGET=xtensa-esp32-none-elf
ends_with_cargo "make arduino" make -s -C repository arduino
ends_with_cargo "CMake's build" cmake_build cmake subdirectory broken

# Like rustup's, this rustc is an old one in a folder that pins it. That one has no `--print host-tuple`.
mkdir bin pinned
cat >bin/rustc <<END
#!/bin/sh
case \$PWD in $scratch/pinned*) ;; *) exec $(command -v rustc) "\$@" ;; esac
[ "\$1" = -vV ] && printf 'rustc 1.70.0\nhost: x86_64-unknown-linux-gnu\nrelease: 1.70.0\n'
END
chmod +x bin/rustc
PATH=$scratch/bin:$PATH
too_old="Rust 1.70.0, and 1.89 or later is needed"
refuses "CMake names a Rust that is too old" "$too_old" cmake_build cmake subdirectory pinned/build
refuses "so does make" "$too_old" env -C pinned ../repository/scripts/build-lib.sh

printf '#!/bin/sh\necho "no such toolchain" >&2 && false\n' >bin/rustc
refuses "CMake shows why rustc does not run" "no such toolchain" cmake_build cmake subdirectory unset
refuses "so does make" "no such toolchain" make -s -C repository
prints "and stops there" 2 grep -c "" "$scratch/stderr"
