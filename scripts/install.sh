#!/bin/sh
# Builds the library and lays it down with its headers, package files and licences.
# Usage: install.sh FOLDER [RUST_TARGET]
umask 022
exec "$(dirname "$0")/build-lib.sh" "--install=$1" "${2:-}" >/dev/null
