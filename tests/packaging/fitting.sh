# shellcheck shell=bash
# For each toolchain in fitting.txt, which archive CMake builds and which trees it takes.
. tests/support/lib.sh
. tests/support/consumers.sh

install_tree() { make -s -C "$checkout" install PREFIX="$scratch/trees/$1" TARGET="${2:-$1}" "${@:3}" 2>/dev/null; }
install_tree thumbv6m-none-eabi
install_tree uno avr-none
install_tree mega avr-none MCU=atmega2560

# find_package reads no archive, so the other trees are copies that have another target's name.
copy_tree() {
    cp -r trees/thumbv6m-none-eabi "trees/$1"
    sed -i "s/thumbv6m-none-eabi/$1/g" "trees/$1"/lib/cmake/coingame/coingame-config*
}
mkdir bin && ln -s "$(command -v clang)" bin/clang-cl && PATH=$scratch/bin:$PATH

while IFS='|' read -r toolchain built trees; do
    read -r system compiler flags <<<"$toolchain"
    read -r built <<<"$built"
    read -ra trees <<<"$trees"
    for tree in "${trees[@]%:*}"; do [[ -d trees/$tree ]] || copy_tree "$tree"; done
    rm -rf build
    cmake -S fitting -B build -G Ninja -DROUTE="$scratch/subdirectory.cmake" -DTREES="$(printf '%s;' "${trees[@]%:*}")" \
        -DCMAKE_SYSTEM_NAME="$system" -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS="$flags" \
        -DCMAKE_C_COMPILER_WORKS=ON -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY >log 2>&1 || true
    [[ $built == *-* ]] && said="building for $built$" || said="coingame: .*$built"
    grep -q "$said" <(sed -z 's/\n  / /g' log) || fail "$toolchain: expected '$built' in: $(cat log)"
    for tree in "${trees[@]}"; do
        [[ $tree == *:* ]] && verdict="${tree%:*} 0 .*${tree#*:}" || verdict="$tree 1"
        grep -q "tree $verdict" log || fail "$toolchain: expected $tree in: $(cat log)"
    done
    pass "CMake for ${toolchain% }"
done < <(sed '/^#/d; /^$/d; s/\*/unknown/g' "$checkout/tests/packaging/fitting.txt")

# This Rust has the ARMv6 target, and not the ARMv7 one.
mkdir -p sysroot/lib/rustlib/arm-unknown-linux-gnueabihf
printf '#!/bin/sh\nexec rustc --sysroot %s "$@"\n' "$scratch/sysroot" >bin/older-rustc && chmod +x bin/older-rustc
cmake -S cmake -B older -DROUTE="$scratch/subdirectory.cmake" -DCMAKE_SYSTEM_NAME=Linux \
    -DCMAKE_C_COMPILER=arm-linux-gnueabihf-gcc -DCOINGAME_RUSTC="$scratch/bin/older-rustc" >log
prints "ARM Linux makes do with an older target that is installed" arm-unknown-linux-gnueabihf sed -n 's/.*building for //p' log

# hidden FLAGS CMAKE_FLAGS...: builds firmware that names its core only in its target's own flags.
hidden() {
    rm -rf build
    { cat package.cmake && echo "target_compile_options(app PRIVATE $1)"; } >hidden.cmake
    cmake -S firmware -B build -DROUTE="$scratch/hidden.cmake" -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=arm-none-eabi-gcc \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_PREFIX_PATH="$scratch/trees/thumbv6m-none-eabi" "${@:2}" >/dev/null &&
        cmake --build build --target main.c.obj >/dev/null
}
hidden -mcpu=cortex-m3
pass "a core that only the target names gets its tree"
refuses "and is checked as it compiles" "has instructions that this core lacks" hidden -mcpu=arm7tdmi
refuses "find_package says how to overrule it" "set COINGAME_RUST_TARGET to thumbv6m" hidden -g -DCMAKE_C_FLAGS=-mcpu=arm7tdmi
hidden -mcpu=cortex-m3 -DCMAKE_C_FLAGS=-mcpu=arm7tdmi -DCOINGAME_RUST_TARGET=thumbv6m-none-eabi
pass "COINGAME_RUST_TARGET overrules the check"
