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
mkdir bin && ln -s "$(command -v clang)" bin/clang-cl && PATH=$scratch/bin:$checkout/tests/devices/xtensa:$PATH

# configure SYSTEM COMPILER FLAGS CMAKE_FLAGS...: the system "native" is no cross build.
configure() {
    local system=()
    [[ $1 == native ]] || system=(-DCMAKE_SYSTEM_NAME="$1")
    rm -rf build
    cmake -S fitting -B build -G Ninja -DROUTE="$scratch/subdirectory.cmake" \
        "${system[@]}" -DCMAKE_C_COMPILER="$2" -DCMAKE_C_FLAGS="$3" \
        -DCMAKE_C_COMPILER_WORKS=ON -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY "${@:4}" >log 2>errors
}

# chooses TARGET_OR_WORDS_OF_A_REFUSAL ARGUMENTS_OF_CONFIGURE...
chooses() {
    if [[ $1 == *-* ]]; then
        configure "${@:2}" || fail "${*:2}: $(cat errors)"
        grep -qx -e "-- coingame: building for $1" log || fail "${*:2}: expected $1 in: $(cat log)"
    else
        ! configure "${@:2}" || fail "${*:2} is not refused: $(cat log)"
        [[ $(tr -s '\n ' ' ' <errors) == *"coingame: "*"$1"* ]] || fail "${*:2}: expected '$1' in: $(cat errors)"
    fi
}

# rustc_for HOST INSTALLED_TARGET...: makes bin/other-rustc answer as that Rust would.
rustc_for() {
    rm -rf sysroot
    for target; do mkdir -p "sysroot/lib/rustlib/$target"; done
    # shellcheck disable=SC2016 # for the script
    printf '#!/bin/sh\ncase $1 in -vV) echo host: %s && echo release: 1.89.0 ;; *) echo %s ;; esac\n' \
        "$1" "$scratch/sysroot" >bin/other-rustc
    chmod +x bin/other-rustc
}
other_rust=-DCOINGAME_RUSTC=$scratch/bin/other-rustc

sed '/^#/d; /^$/d; s/\*/unknown/g' "$checkout/tests/packaging/fitting.txt" >rows
while IFS='|' read -r toolchain built trees; do
    read -r system compiler flags <<<"$toolchain"
    read -r built <<<"$built"
    read -ra trees <<<"$trees"
    for tree in "${trees[@]%:*}"; do [[ -d trees/$tree ]] || copy_tree "$tree"; done
    [[ $system == *:* ]] && host=${system#*:} || host=x86_64-unknown-linux-gnu
    rustc_for "$host"
    chooses "$built" "${system%:*}" "$compiler" "$flags" "$other_rust" -DTREES="$(printf '%s;' "${trees[@]%:*}")"
    for tree in "${trees[@]}"; do
        [[ $tree == *:* ]] && verdict="${tree%:*} 0 .*coingame: .*${tree#*:}" || verdict="$tree 1"
        grep -q "tree $verdict" log || fail "$toolchain: expected $tree in: $(cat log)"
    done
    pass "CMake for ${toolchain% }"
done <rows

# makes_do INSTALLED_TARGET ARGUMENTS_OF_CONFIGURE...
makes_do() {
    rustc_for x86_64-unknown-linux-gnu "$1"
    chooses "$@" "$other_rust"
    pass "CMake makes do with $1, which is installed"
}
makes_do arm-unknown-linux-gnueabihf Linux arm-linux-gnueabihf-gcc ""
makes_do thumbv8m.main-none-eabihf Generic arm-none-eabi-gcc "-mcpu=cortex-m33 -mfloat-abi=softfp"
makes_do thumbv8m.main-none-eabi Generic arm-none-eabi-gcc "-mcpu=cortex-m33 -mfloat-abi=hard"

echo 'set(CMAKE_HOST_SYSTEM_PROCESSOR armv7l)' >pi.cmake
configure native arm-linux-gnueabihf-gcc "-marm -march=armv6+fp" -DCMAKE_PROJECT_INCLUDE="$scratch/pi.cmake" \
    -DTREES=armv7-unknown-linux-gnueabihf
prints "Raspberry Pi OS takes the tree for its machine" 1 grep -c "tree armv7.* 1" log

mkdir "a b" && echo -mcpu=cortex-m3 >"a b/flags"
chooses thumbv7m-none-eabi Generic arm-none-eabi-gcc "@\"$scratch/a b/flags\""
pass "CMake reads a file of flags in a folder with a space"

printf '#!/bin/sh\nexec riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32 "$@"\n' >bin/rv32imc-gcc && chmod +x bin/rv32imc-gcc
chooses riscv32imc-unknown-none-elf Generic rv32imc-gcc ""
pass "CMake goes by a RISC-V compiler's own default"
printf '#!/bin/sh\n' >bin/idle-cargo && chmod +x bin/idle-cargo
# compiles_for CORE: the target's own flags name that core, and Cargo is spared the build.
compiles_for() {
    cat subdirectory.cmake - >own-core.cmake <<<"target_compile_options(app PRIVATE -march=$1 --specs=picolibc.specs)"
    configure Generic rv32imc-gcc "" -DROUTE="$scratch/own-core.cmake" -DCOINGAME_CARGO="$scratch/bin/idle-cargo" &&
        ninja -C build "$scratch/main.c^" >&2
}
compiles_for rv32imac 2>built || fail "a core that has the default's instructions: $(cat errors built)"
refuses "and checks that choice as each target compiles" "has instructions that this core lacks" compiles_for rv32i

chooses x86_64-unknown-redox Linux cc --not-a-flag -DCOINGAME_RUST_TARGET=x86_64-unknown-redox
[[ ! -e build/CMakeFiles/coingame.c ]] || fail "the compiler was asked, though the target is named"
pass "a named target is taken with no question"

# As many firmware projects have it. CMake reads this file again for any try_compile, without -DMCU.
cat >forced.cmake <<'END'
set(CMAKE_C_COMPILER_FORCED ON)
if(NOT MCU)
    message(FATAL_ERROR "give -DMCU")
endif()
add_compile_options(${MCU})
END
forced=-DCMAKE_TOOLCHAIN_FILE=$scratch/forced.cmake
chooses thumbv7m-none-eabi Generic arm-none-eabi-gcc "" "$forced" -DMCU=-mcpu=cortex-m3 -DTREES=thumbv6m-none-eabi
grep -q "tree thumbv6m-none-eabi 1" log || fail "a forced compiler gets no tree: $(cat log)"
chooses avr-none Generic avr-gcc "" "$forced" -DMCU=-mmcu=atmega2560 -DCOINGAME_RUST_TARGET=avr-none
grep -q AVR_MCU=atmega2560 build/coingame/build.cmake || fail "a forced compiler's chip is not found"
pass "CMake with a toolchain file that forces its compiler and needs a variable"

echo '.thumb' | tee firmware/plain.s >firmware/preprocessed.S
# hidden FLAGS CMAKE_FLAGS...: builds firmware that names its core only in its target's own flags.
hidden() {
    rm -rf build
    cat package.cmake - >hidden.cmake <<<"target_compile_options(app PRIVATE \$<\$<COMPILE_LANGUAGE:C>:$1>)
        enable_language(ASM)
        target_sources(app PRIVATE plain.s preprocessed.S)"
    cmake -S firmware -B build -DROUTE="$scratch/hidden.cmake" -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=arm-none-eabi-gcc \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_PREFIX_PATH="$scratch/trees/thumbv6m-none-eabi" "${@:2}" >/dev/null &&
        cmake --build build --target main.c.obj plain.s.obj preprocessed.S.obj >/dev/null
}
hidden -mcpu=cortex-m3
pass "a core that only the target names gets its tree, and its assembly files are left alone"
refuses "and is checked as it compiles" "has instructions that this core lacks" hidden -mcpu=arm7tdmi
refuses "find_package says how to overrule it" "set COINGAME_RUST_TARGET to thumbv6m" hidden -g -DCMAKE_C_FLAGS=-mcpu=arm7tdmi
hidden -mcpu=cortex-m3 -DCMAKE_C_FLAGS=-mcpu=arm7tdmi -DCOINGAME_RUST_TARGET=thumbv6m-none-eabi
pass "COINGAME_RUST_TARGET overrules the check"
