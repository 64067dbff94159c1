#!/bin/sh
# Builds the WebAssembly module and writes the page as one file, whose path it prints.
set -eu
unset CDPATH
here=$(cd "$(dirname "$0")" && pwd)
out=${CARGO_TARGET_DIR:-$here/../../target}

COINGAME_OUT=$out/web COINGAME_TRAYS=1 "$here/../../scripts/build-lib.sh" --shared wasm32-unknown-unknown >/dev/null

# A page that is opened from disk cannot import, so the scripts are joined into one.
script() {
    (cd "$here" && sed 's/^export //; /^import /d' coingame.js rows.js words.js greed.js level.js draw.js screen.js steps.js page.js)
}

while IFS= read -r line; do
    case $line in
        @style) cat "$here/style.css" ;;
        @module) base64 <"$out/web/coingame.wasm" ;;
        @script) script ;;
        *) printf '%s\n' "$line" ;;
    esac
done <"$here/index.html" >"$out/web/index.html"
chmod 644 "$out/web/index.html"
echo "$out/web/index.html"
