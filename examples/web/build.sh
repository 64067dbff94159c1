#!/bin/sh
# Builds the WebAssembly module and writes the page as one file, whose path it prints.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
out=${CARGO_TARGET_DIR:-$here/../../target}
target=wasm32-unknown-unknown

if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
    echo "The page needs Rust's WebAssembly target: rustup target add $target" >&2
    exit 1
fi
cargo rustc --locked --manifest-path "$here/../../Cargo.toml" --package coingame-ffi \
    --crate-type cdylib --target $target --profile device --target-dir "$out" -- -Cstrip=symbols
mkdir -p "$out/web"
cp "$out/$target/device/coingame.wasm" "$out/web/"

# A page that is opened from disk cannot import, so the scripts are joined into one.
while IFS= read -r line; do
    case $line in
        @style) cat "$here/style.css" ;;
        @module) base64 <"$out/web/coingame.wasm" ;;
        @script) (cd "$here" && sed '/^import /d; s/^export //' coingame.js level.js draw.js page.js) ;;
        *) printf '%s\n' "$line" ;;
    esac
done <"$here/index.html" >"$out/web/index.html"
echo "$out/web/index.html"
