# shellcheck shell=bash
# Whatever the environment says, the build gives an archive that links, or says why it cannot.
. tests/support/lib.sh
export CARGO_TERM_QUIET=true COINGAME_OUT=$scratch
archive=$scratch/libcoingame.a

# holds VARIABLE=VALUE...
holds() {
    rm -f "$archive"
    env "$@" make -s lib >/dev/null
    "$CC" -Iinclude tests/packaging/consumers/main.c "$archive" -o "$scratch/app"
    prints "the archive links with $*" 22 "$scratch/app"
}
holds "RUSTFLAGS=-Clto=thin -Ccodegen-units=16 -Cpanic=unwind"
holds CARGO_PROFILE_RELEASE_{LTO=thin,CODEGEN_UNITS=16,PANIC=unwind}
holds CARGO_NET_OFFLINE=true
holds CARGO_ENCODED_RUSTFLAGS=$'-Clto=thin\x1f--remap-path-prefix=a b=c' RUSTFLAGS=--not-a-flag
holds CARGO_ENCODED_RUSTFLAGS= RUSTFLAGS=--not-a-flag

# A program keeps its marks only if every object has them, which Debian's start-up files do not.
marks() {
    "$CC" -fcf-protection -nostartfiles -Wl,--entry=main -Iinclude tests/packaging/consumers/main.c "$archive" -o "$scratch/app" &&
        readelf -n "$scratch/app" | sed -n 's/.*x86 feature: //p'
}
prints "the usual archive takes away the marks of -fcf-protection" "" marks
read -ra recipe <<<"$(grep -o 'RUSTC_BOOTSTRAP=1 RUSTFLAGS=\S*' docs/integrating.md)"
holds "${recipe[@]}"
prints "the manual's recipe keeps them" "IBT, SHSTK" marks
env "${recipe[@]}" make -s install PREFIX="$scratch/marked"
archive=$scratch/marked/lib/libcoingame.a prints "and so does an install with its variables" "IBT, SHSTK" marks

CARGO_BUILD_TARGET=thumbv6m-none-eabi make -s >/dev/null
"$CC" -Iinclude tests/packaging/consumers/main.c "$CARGO_TARGET_DIR/libcoingame.a" -o "$scratch/app"
prints "make builds for this machine, whatever CARGO_BUILD_TARGET says" 22 "$scratch/app"

# Cargo reads a config from the folder that it runs in.
mkdir "$scratch/.cargo"
with_config() { echo "$1" >"$scratch/.cargo/config.toml" && env -C "$scratch" "$PWD/scripts/build-lib.sh" "${@:2}"; }
with_config 'profile.release.lto = "thin"' >/dev/null
pass "a config's profile is overruled"
for target in "" wasm32-unknown-unknown x86_64-apple-darwin; do
    refuses "a config's rustflags are named${target:+ for $target}" "rustflags of a Cargo config" \
        with_config 'build.rustflags = ["-Clto=thin"]' $target
done

# Firmware projects have this. It counts only on a nightly toolchain, which the variable stands in for.
RUSTC_BOOTSTRAP=1 with_config $'[unstable]\nbuild-std = ["core"]\n[build]\ntarget = "thumbv6m-none-eabi"' thumbv6m-none-eabi >/dev/null
prints "make builds under a config with build-std" "$(header_functions)" exports "$archive"
mkdir "$scratch/cmake" && ln -s "$CARGO_TARGET_DIR" "$scratch/cmake/cargo"
RUSTC_BOOTSTRAP=1 cmake -S . -B "$scratch/cmake" -DCOINGAME_RUST_TARGET=thumbv6m-none-eabi >/dev/null
RUSTC_BOOTSTRAP=1 cmake --build "$scratch/cmake" >/dev/null
prints "so does CMake" "$(header_functions)" exports "$scratch/cmake/libcoingame.a"

position_independent() {
    make -s lib TARGET=thumbv7em-none-eabihf >/dev/null
    arm-none-eabi-gcc -mcpu=cortex-m7 -mfloat-abi=hard -fPIC -pie -nostdlib -Iinclude -Itests/c \
        -Wl,--entry=program,--fatal-warnings,-z,text "$(header_functions | using)" tests/devices/footprint/flash.c \
        "$archive" -o "$scratch/pic.elf"
}
refuses "the usual archive is not position-independent" -fPIC position_independent
RUSTFLAGS=-Crelocation-model=pic position_independent
pass "position-independent firmware links (not run)"
cp "$archive" "$scratch/pic.a"

export CARGO_ENCODED_RUSTFLAGS=-Crelocation-model=pic RUSTFLAGS=--not-a-flag
make -s lib TARGET=thumbv7em-none-eabihf >/dev/null
prints "make takes CARGO_ENCODED_RUSTFLAGS, ahead of RUSTFLAGS" "" cmp "$scratch/pic.a" "$archive"
rm "$scratch/.cargo/config.toml"
cmake -S . -B "$scratch/cmake" -DCOINGAME_RUST_TARGET=thumbv7em-none-eabihf >/dev/null
cmake --build "$scratch/cmake" >/dev/null
prints "so does CMake" "" cmp "$scratch/pic.a" "$scratch/cmake/libcoingame.a"
CARGO_ENCODED_RUSTFLAGS='' cmake --build "$scratch/cmake" >/dev/null
pass "and an empty one too"
