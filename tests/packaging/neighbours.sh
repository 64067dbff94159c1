# shellcheck shell=bash
# No other build changes a build's result, whether it was killed or runs at the same time.
. tests/support/lib.sh
export CARGO_TERM_QUIET=true
every=$(header_functions) without_trays=$(header_functions | grep -v tray)
xtensa="xtensa-esp8266-none-elf"

# The build tool calls rustc through this. Once the library is compiled, it runs $AFTERWARDS, in which
# $build is the process of the tool.
cat >"$scratch/wrapper" <<'END'
#!/bin/sh
"$@" || exit
case " $* " in *" --crate-name coingame "*)
    build=$(ps -o ppid= -p $PPID)
    eval "${AFTERWARDS:-}"
esac
END
chmod +x "$scratch/wrapper"

# built NAME MAKE_ARGUMENTS...: the functions of an archive that is built into a folder of that name.
built() { exports "$(COINGAME_OUT=$scratch/$1 make -s lib "${@:2}")"; }

# rustc's --emit would split this name.
ln -s "$CARGO_TARGET_DIR" "$scratch/one,two"
CARGO_TARGET_DIR=$scratch/one,two prints "Xtensa builds in a folder with a comma" "$every" built comma TARGET=$xtensa

for target in $xtensa mipsel-sony-psx; do
    prints "$target builds" "$every" built first TARGET="$target"
    # shellcheck disable=SC2016 # for the wrapper
    if RUSTC_WRAPPER=$scratch/wrapper AFTERWARDS='kill -9 $build' make -s lib TARGET="$target" TRAYS=0 2>/dev/null; then
        fail "$target: the build was not killed"
    fi
    prints "$target: a killed build without trays spoils nothing" "$every" built second TARGET="$target"
    cmp "$scratch"/{first,second}/libcoingame.a || fail "$target: the two builds differ"
done

# This Cargo starts a build with trays as soon as it has finished, and gives it time to finish too.
cat >"$scratch/cargo" <<END
#!/bin/sh
cargo "\$@" || exit
COINGAME_TRAYS=1 CARGO=cargo COINGAME_OUT=$scratch/beside "$(build_tool)" >/dev/null 2>"$scratch/said" &
sleep 5
END
chmod +x "$scratch/cargo"
built fresh >/dev/null
CARGO=$scratch/cargo COINGAME_TRAYS=0 COINGAME_OUT=$scratch/small "$(build_tool)" >/dev/null
prints "a build without trays gains none from one beside it" "$without_trays" exports "$scratch/small/libcoingame.a"
grep -q "waiting for another build" "$scratch/said" || fail "the other build does not say that it waits"

printf '#include <errno.h>\nint flock(int file, int how) { (void)file, (void)how, errno = ENOTSUP; return -1; }\n' |
    "$CC" "${strict[@]}" -shared -fPIC -xc - -o "$scratch/no-locks.so"
LD_PRELOAD=$scratch/no-locks.so prints "a file system with no locks builds" "$every" built unlocked

# The tool takes the checkout from this variable.
mkdir "$scratch/copy"
cp -R Cargo.* crates include "$scratch/copy"
echo 'uint32_t coingame_absent(void);' >>"$scratch/copy/include/coingame.h"
CARGO_MANIFEST_DIR=$scratch/copy/crates/build CARGO_TARGET_DIR=$scratch/copy/target \
    refuses "an archive that lacks a function" "would lack coingame_absent" "$(build_tool)"
[[ ! -e $scratch/copy/target/dist ]] || fail "that archive was written"
