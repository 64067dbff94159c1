name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD"
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@latest
      - run: .ci/run

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - run: make test

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked --workspace
      - run: cmake -S tests/packaging/consumers/ctest -B build
      - run: cmake --build build --config Release
      - run: ctest --test-dir build -C Release --output-on-failure

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, macos, windows]
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD"
      - run: scripts/install-tools.sh
      - run: make release
        env:
          COINGAME_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: softprops/action-gh-release@v3
        with:
          fail_on_unmatched_files: true
          files: |
            target/dist/*.tar.gz
            target/dist/*.zip
            target/web/index.html
