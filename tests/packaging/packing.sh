# shellcheck shell=bash
# The same source packs to the same bytes, and the Arduino zip holds the chips that it should.
. tests/support/lib.sh
. tests/support/consumers.sh
export COINGAME_URL=https://example.org/coingame
unset SOURCE_DATE_EPOCH

# pack CHECKOUT FOLDER: copies there a sample of what `make release` packs.
pack() {
    mkdir "$2"
    for request in dist "dist TARGET="{thumbv6m-none-eabi,xtensa-esp8266-none-elf,x86_64-pc-windows-gnu} "arduino CHIPS=cortex-m0plus" web; do
        # shellcheck disable=SC2086 # a list of arguments
        file=$(make -s -C "$1" $request)
        cp -p "$file" "$2"
    done
}
committed=$(git -C "$checkout" log -1 --format=%ct)
pack "$checkout" first
(
    # Another builder has other folders, modes, dates and habits.
    umask 077
    git clone -q repository elsewhere
    GIT_COMMITTER_DATE="@$committed" git -C elsewhere -c user.name=test -c user.email=test@example.invalid commit -q --amend --no-edit
    mkdir crates && cp -R "${CARGO_HOME:-$HOME/.cargo}/registry" crates
    CARGO_HOME=$scratch/crates CARGO_TARGET_DIR=$scratch/elsewhere/target TZ=JST-9 CDPATH=. pack elsewhere second
)
prints "two builders pack the same bytes" "" diff -r first second
prints "which anyone may read" "" find second -type f ! -perm 644

usual=$'-rw-r--r-- 0/0\ndrwxr-xr-x 0/0'
modes_and_owners() { tar -tvzf "$1" | cut -d ' ' -f 1,2 | LC_ALL=C sort -u; }
for tarball in second/*.tar.gz; do prints "$tarball has the usual modes, and no user's name" "$usual" modes_and_owners "$tarball"; done
modes_in_zip() { zipinfo "$1" | grep -oE '^[-d]r\S+' | LC_ALL=C sort -u; }
prints "the zip has those modes too" "${usual// 0\/0/}" modes_in_zip second/*.zip

mkdir upgraded
tar -xzf first/*"$("$checkout/scripts/host.sh")".tar.gz -C upgraded --strip-components=1
printf 'example: example.c lib/libcoingame.a\n\techo linked\n' >upgraded/Makefile
touch -d "@$((committed - 1))" upgraded/example
prints "a program that is older than the release is linked again" linked make -s -C upgraded

# dates SOURCE: those of the files that it packs.
dates() {
    rm -rf dated && mkdir -p dated/tree && touch dated/tree/file
    file=$("$1/scripts/pack.sh" dated/tree dated.tar.gz) && tar -xzf "$file" -C dated && stat -c %Y dated/tree/file
}
prints "the files have the commit's date" "$committed" dates "$checkout"
SOURCE_DATE_EPOCH=1234567890 prints "or SOURCE_DATE_EPOCH" 1234567890 dates "$checkout"
SOURCE_DATE_EPOCH=today refuses "if that is a number" "not a number of seconds" dates "$checkout"
rm -rf elsewhere/.git
before=$(date +%s)
(($(dates elsewhere) >= before)) || fail "with neither, the files are older than the packing"

# macOS's tar is bsdtar.
mkdir mac gnu bsd
ln -s "$(command -v bsdtar)" mac/tar
tarball=$(PATH=$scratch/mac:$PATH make -s -C "$checkout" dist TARGET=thumbv6m-none-eabi)
prints "bsdtar gives the same modes and owners" "$usual" modes_and_owners "$tarball"
tar -xzf "$tarball" -C bsd && tar -xzf first/*thumbv6m*.tar.gz -C gnu
prints "and the same files" "" diff -r gnu bsd
ln -sf "$(command -v busybox)" mac/tar
PATH=$scratch/mac:$PATH CARGO_TARGET_DIR=$scratch/unused refuses "BusyBox's tar is refused" "GNU tar or bsdtar" make -s -C "$checkout" dist
[[ ! -e unused ]] || fail "that came after the build"

cd "$checkout"
chips() { zipinfo -1 "$(make -s arduino "$@")" | sed -n 's|^coingame/src/\(.*\)/libcoingame.a|\1|p' | xargs; }
prints "the zip holds the chips that are named" "atmega328p cortex-m4" chips CHIPS="cortex-m4 atmega328p"
refuses "an unknown chip is refused" "no chip 'uno'" make -s arduino CHIPS=uno

# From here on, only the RISC-V chips have their tools.
mkdir "$scratch/tools"
ln -s /usr/bin/* "$scratch/tools"
rm "$scratch"/tools/{avr-*,arm-none-eabi-*,xtensa-*,clang-22}
PATH=$scratch/tools:$(dirname "$(command -v cargo)")
prints "chips whose tools are missing are left out" "esp32c2 esp32c3 esp32c5 esp32c6 esp32c61 esp32h2 esp32p4" chips 2>"$scratch/said"
for words in "avr-gcc is missing" "xtensa-lx106-elf-as is missing" "arm-none-eabi-ld is missing" "lacks atmega168 .* esp8266 .* cortex-m33"; do
    grep -q "$words" "$scratch/said" || fail "no '$words' in: $(cat "$scratch/said")"
done
rm "$CARGO_TARGET_DIR"/dist/*.zip
refuses "but not one that is named" "avr-gcc is missing" make -s arduino CHIPS="esp32c3 atmega328p"
refuses "nor in a release" "avr-gcc is missing" make -s release CHIPS=esp32c3
prints "which packs no zip" "" find "$CARGO_TARGET_DIR/dist" -name '*.zip'
