# shellcheck shell=bash disable=SC2034,SC2154
# Sets up users' projects outside the checkout, with the CMake lines of docs/integrating.md, and a
# fresh git repository of the working tree for them to build. Source it after tests/support/lib.sh.
. tests/support/boards.sh
export CARGO_TERM_QUIET=true
checkout=$PWD
version=$(scripts/version.sh)

repository=$scratch/repository
mkdir "$repository"
git ls-files -z --cached --others --exclude-standard | tar -c --null -T - | tar -x -C "$repository"
git -C "$repository" init -q -b main
git -C "$repository" add -A
git -C "$repository" -c user.name=test -c user.email=test@example.invalid commit -qm "Snapshot"

cp -r tests/packaging/consumers/* "$scratch"
cp examples/cortex-m/*.{c,h,ld} "$scratch/firmware"
route=0
for name in subdirectory fetch package; do
    route=$((route + 1))
    code_block docs/integrating.md cmake $route |
        sed "s|path/to/coingame|$repository|; s|<repository>|file://$repository|" >"$scratch/$name.cmake"
done
cd "$scratch" || exit

# cmake_build PROJECT ROUTE FOLDER FLAGS...
cmake_build() {
    cmake -S "$1" -B "$3" -DROUTE="$scratch/$2.cmake" "${@:4}" >/dev/null
    cmake --build "$3" >/dev/null
}
# share_cargo FOLDER...: these builds keep Cargo's files with the checkout's, which spares them building
# the tool and `core` again. A script whose edited source builds must set another CARGO_TARGET_DIR.
share_cargo() {
    for folder; do
        mkdir -p "$folder/coingame" "$CARGO_TARGET_DIR"
        ln -sfn "$CARGO_TARGET_DIR" "$folder/coingame/cargo"
    done
}
rebuild() { cmake --build "$1" >/dev/null; }
# The last line that the firmware of examples/cortex-m prints.
emulate_m0() { last_line qemu arm -M microbit "$1"; }
won="The hints win."
