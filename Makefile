# `make run` and `make test` need only Rust, make and a C/C++ compiler.

# Unlike bash, zsh and sh leave the ~ of PREFIX=~/.local as it is.
from_home = $(if $(filter ~%,$(firstword $1)),$(call home_for,$1),$1)
home_for = $(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(patsubst ~%,%,$1),$(error write $1 without the ~))

# Make names its jobserver even to commands that cannot reach it, and Cargo would warn of that.
unexport MAKEFLAGS MFLAGS
# Only TARGET names a target. The examples and the tests run here.
unexport CARGO_BUILD_TARGET

CARGO_TARGET_DIR ?= target
override CARGO_TARGET_DIR := $(call from_home,$(CARGO_TARGET_DIR))
export CARGO_TARGET_DIR
export CC CXX
OUT := $(CARGO_TARGET_DIR)
LIB := $(OUT)/libcoingame.a
ifdef MCU
export COINGAME_AVR_MCU := $(MCU)
endif
ifdef TRAYS
export COINGAME_TRAYS := $(TRAYS)
endif

PREFIX ?= /usr/local
CFLAGS ?= -O2
CXXFLAGS ?= -O2
STRICT := -Wall -Wextra -pedantic -Werror -Iinclude
SANITIZE := -g -fsanitize=address,undefined -fno-sanitize-recover=all

EXAMPLES := $(addprefix $(OUT)/,$(basename $(wildcard examples/*.c examples/*.cpp)))
VECTORS := $(patsubst %.tsv,$(OUT)/%.inc,$(wildcard tests/vectors/*.tsv))
C_TESTS := $(wildcard tests/c/*.c tests/c/suites/*.c)
C_TEST_HEADERS := $(wildcard tests/c/*.h) include/coingame.h $(VECTORS)

# Each script is a target, so `make tests/host/cpp.sh` builds what it tests and runs it alone.
SCRIPTS := $(wildcard tests/host/*.sh tests/devices/*.sh tests/packaging/*.sh) tests/quick.sh proof/check.sh

.PHONY: all help run play test lib shared install dist arduino test-integration test-targets release \
    proof mutants web test-web footprint bench bench-cli plot header clean FORCE $(SCRIPTS)
.DELETE_ON_ERROR:
.SECONDARY: $(VECTORS)

all: $(LIB) ## build target/libcoingame.a

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1 /p' Makefile | awk '{ printf "%-17s", $$1; $$1 = ""; print }'

run: $(EXAMPLES) ## run the examples
	$(OUT)/examples/coin_game
	$(OUT)/examples/coin_game_dp
	$(OUT)/examples/best_line
	$(OUT)/examples/coins_in_a_line
	$(OUT)/examples/monopoly < examples/monopoly.txt
	$(OUT)/examples/tray
	$(OUT)/examples/duel

play: $(OUT)/examples/play ## play a game in the terminal
	@$<

test: tests/quick.sh ## run the tests that need only Rust, make and a C/C++ compiler

lib: ## build the archive for TARGET; MCU names an AVR chip, and TRAYS=0 leaves trays out
	scripts/build-lib.sh $(TARGET)

shared: ## build the shared library
	scripts/build-lib.sh --shared $(TARGET)

install: ## install the archive, headers and package files under PREFIX
	scripts/install.sh "$(call from_home,$(DESTDIR))$(call from_home,$(PREFIX))" $(TARGET)

dist: ## pack the same files as a tarball
	scripts/dist.sh $(TARGET)

arduino: ## pack the Arduino library; CHIPS="atmega328p esp32" picks chips
	scripts/arduino.sh $(CHIPS)

web: ## write the web page and its WebAssembly module
	examples/web/build.sh

RELEASE_TARGETS := x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu \
    x86_64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin wasm32-unknown-unknown \
    thumbv6m-none-eabi thumbv7em-none-eabihf thumbv8m.main-none-eabihf riscv32imc-unknown-none-elf \
    riscv32imafc-unknown-none-elf thumbv4t-none-eabi armv5te-none-eabi armv6k-nintendo-3ds \
    mipsel-sony-psp mipsel-sony-psp-eabi avr-none aarch64-nintendo-switch-freestanding \
    xtensa-esp32-none-elf xtensa-esp8266-none-elf
release: web ## pack the tarballs, the Arduino zip and the web page
	scripts/arduino.sh all
	set -e; for target in $(RELEASE_TARGETS); do scripts/dist.sh $$target; done

# These five need the tools that scripts/install-tools.sh installs.
test-targets: $(addprefix tests/devices/,targets.sh linkers.sh registers.sh firmware.sh avr.sh xtensa.sh arduino.sh) ## test on emulated boards and other systems; BOARDS="gba avr" picks boards
test-targets: $(addprefix tests/packaging/,hosts.sh tarballs.sh packing.sh fitting.sh toolchains.sh esp-idf.sh neighbours.sh causes.sh)

test-integration: $(addprefix tests/packaging/,integration.sh released.sh reader.sh installing.sh sudo.sh settings.sh ci.sh) ## test other projects' builds, and earlier releases' programs

footprint: tests/devices/footprint.sh ## measure flash, stack and time on emulated boards

proof: proof/check.sh ## check the proof with Coq

mutants: ## plant FAULTS random faults in CRATE (core, ffi or cli); needs cargo-mutants and cargo-nextest
	scripts/mutants.sh $(or $(CRATE),core) $(or $(FAULTS),60)

test-web: web tests/web/node_modules ## play the web page in Chromium and Firefox
	PAGE=$(abspath $(OUT)/web/index.html) node --test --test-reporter=spec tests/web/*.test.js

bench: ## time the library against other programs; needs Python 3
	bench/run.sh

bench-cli: ## time the command on large files; needs Python 3 and GNU time
	cargo build --locked --release -p coingame-cli
	python3 bench/cli.py $(OUT)/release/coingame

plot: ## redraw the plot from the last `make bench`; needs matplotlib
	python3 bench/plot.py $(OUT)/criterion docs/performance.png

header: ## regenerate include/coingame.h
	COINGAME_WRITE_HEADER=1 cargo test --locked -p coingame-ffi --test header

clean: ## remove all that was built
	cargo clean

$(SCRIPTS):
	bash $@
$(wildcard tests/host/*.sh) tests/packaging/released.sh: all
tests/host/examples.sh tests/packaging/released.sh: $(EXAMPLES)
tests/host/c.sh tests/devices/targets.sh tests/packaging/hosts.sh: $(OUT)/tests/c-tests
tests/host/c.sh: $(OUT)/tests/c-tests-sanitized

tests/web/node_modules: tests/web/package-lock.json
	npm --prefix tests/web ci --silent
	touch $@

# Cargo knows best whether the library is fresh.
$(LIB): FORCE
	COINGAME_OUT=$(OUT) scripts/build-lib.sh

$(OUT)/examples/%: examples/%.c include/coingame.h $(LIB)
	@mkdir -p $(@D)
	$(CC) -std=c99 $(STRICT) $(CFLAGS) $< $(LIB) -o $@

$(OUT)/examples/%: examples/%.cpp include/coingame.h include/coingame.hpp $(LIB)
	@mkdir -p $(@D)
	$(CXX) -std=c++17 $(STRICT) $(CXXFLAGS) $< $(LIB) -o $@

$(OUT)/tests/vectors/%.inc: tests/vectors/%.tsv tests/c/vectors.awk
	@mkdir -p $(@D)
	awk -f tests/c/vectors.awk $< > $@

$(OUT)/tests/c-tests $(OUT)/tests/c-tests-sanitized: $(C_TESTS) $(C_TEST_HEADERS) $(LIB)
	$(CC) -std=c99 $(STRICT) $(CFLAGS) $(if $(filter %-sanitized,$@),$(SANITIZE)) \
	    -Itests/c -I$(OUT)/tests/vectors $(C_TESTS) $(LIB) -o $@
