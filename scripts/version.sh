#!/bin/sh
# Prints the version, which stands only in Cargo.toml.
sed -n 's/^version = "\(.*\)"/\1/p' "$(dirname "$0")/../Cargo.toml"
