# shellcheck shell=bash
# Links the C test program for other systems, and runs it wherever something here can.
. tests/support/lib.sh
. tests/support/platforms.sh
export CARGO_TERM_QUIET=true
program=$scratch/program.exe

"$CARGO_TARGET_DIR/tests/c-tests" >"$scratch/host"
transcript_passes "$scratch/host" || fail "the host"

build() {
    "${link[@]}" -std=c99 -O1 "${strict[@]}" -Iinclude -Itests/c \
        -I"$CARGO_TARGET_DIR/tests/vectors" "$@" -o "$program"
}
output() { timeout 120 "${run[@]}" "$program" </dev/null | tr -d '\r'; }
globals() { llvm-nm --extern-only --defined-only "$1" | awk 'NF == 3 { sub(/^_/, "", $3); print $3 }' | sort; }
c_tests=(tests/c/check.c tests/c/suites/*.c tests/c/host.c)

# One server for every run, and gone afterwards.
mkdir -p "$WINEPREFIX"
wineserver --persistent
trap 'wineserver --kill; rm -rf "$scratch"' EXIT
wineboot --init >/dev/null 2>&1

for target in aarch64-unknown-linux-gnu armv7-unknown-linux-gnueabihf x86_64-unknown-linux-musl \
    x86_64-pc-windows-{gnu,msvc} wasm32-{unknown-unknown,wasip1} {aarch64,x86_64}-apple-darwin; do
    use_platform "$target"
    archive=$(scripts/build-lib.sh "$target")
    prints "$target: the only globals are the header's functions" "$(header_functions)" globals "$archive"
    build "${c_tests[@]}" "$archive"
    if [[ ${run[*]} ]]; then
        prints "$target agrees with the host (under ${run[0]})" "$(cat "$scratch/host")" output
    else
        pass "$target links (not run)"
    fi
    for own in -DBOTH -DONLY_ONE; do
        build "$own" tests/host/guest/own_classic.c "$archive"
        [[ -z ${run[*]} ]] || output || fail "$target: the library's classic pair won"
    done
    pass "$target: a program may keep its own classic pair"
done

for target in i686-pc-windows-msvc wasm32-unknown-emscripten; do
    prints "$target: the only globals are the header's functions (not linked)" "$(header_functions)" \
        globals "$(scripts/build-lib.sh "$target")"
done

shared=$(make -s shared)
prints "the shared library, through ctypes" "0 22 11" python3 tests/packaging/hosts/load.py "$shared"
prints "it exports just the header's functions" "$(header_functions)" \
    llvm-nm --dynamic --defined-only --just-symbol-name "$shared"
[[ $(readelf -d "$shared") == *"soname: [libcoingame.so]"* ]] || fail "the shared library has no soname"

target=x86_64-pc-windows-gnu
use_platform $target
dll=$(make -s shared TARGET=$target)
llvm-readobj --coff-exports "$dll" >"$scratch/exports"
prints "the DLL exports just the header's functions" "$(header_functions)" sed -n 's/^ *Name: //p' "$scratch/exports"
cp "$dll" "$scratch"
build "${c_tests[@]}" "${dll%/*}/libcoingame.dll.a"
prints "the DLL agrees with the host (under wine)" "$(cat "$scratch/host")" output

cargo build --locked -p coingame-cli --target $target
cp "$CARGO_TARGET_DIR/$target/debug/coingame.exe" "$scratch/command.exe"
"${link[@]}" "${strict[@]}" -shared tests/packaging/hosts/prng.c -o "$scratch/bcryptprimitives.dll"
printf 'coins\r\n8\r\n15\r\n3\r\n7\r\n' >"$scratch/row.csv"
prints "the command solves a CRLF file (under wine)" "22 11" \
    wine "$scratch/command.exe" solve --print totals --file "$scratch/row.csv"
