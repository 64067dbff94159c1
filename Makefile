# `make run` and `make test` need only Rust, make and a C/C++ compiler.

export CARGO_TARGET_DIR ?= target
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
C_TESTS := $(wildcard tests/c/*.c tests/c/suites/*.c) tests/boards/host/board.c
C_TEST_HEADERS := $(wildcard tests/c/*.h) tests/boards/board.h include/coingame.h $(VECTORS)

.PHONY: all run play test lib shared install dist arduino test-integration test-targets release proof web test-web footprint bench bench-cli plot header clean FORCE
.DELETE_ON_ERROR:
.SECONDARY: $(VECTORS)

all: $(LIB) $(OUT)/release/libcoingame.a

run: $(EXAMPLES)
	$(OUT)/examples/coin_game
	$(OUT)/examples/coin_game_dp
	$(OUT)/examples/best_line
	$(OUT)/examples/coins_in_a_line
	$(OUT)/examples/monopoly < examples/monopoly.txt
	$(OUT)/examples/tray
	$(OUT)/examples/duel

play: $(OUT)/examples/play
	@$<

test: all $(EXAMPLES) $(OUT)/tests/c-tests $(OUT)/tests/c-tests-sanitized
	@rm -f $(OUT)/skipped
	cargo test --locked --workspace
	tests/paths.sh
	tests/c.sh
	tests/cpp.sh
	tests/abi.sh
	tests/examples.sh
	tests/no-panic.sh
	tests/guest.sh
	@echo; echo 'All tests passed.'; cat $(OUT)/skipped 2>/dev/null || echo 'None was skipped.'

lib:
	scripts/build-lib.sh $(TARGET)

shared:
	scripts/build-lib.sh --shared $(TARGET)

install:
	scripts/install.sh "$(DESTDIR)$(PREFIX)" $(TARGET)

dist:
	scripts/dist.sh $(TARGET)

arduino:
	scripts/arduino.sh

web:
	examples/web/build.sh

# Needs Node.js and Chromium.
test-web: web tests/web/node_modules
	PAGE=$(abspath $(OUT)/web/index.html) node --test --test-reporter=spec tests/web/page.test.js

# What a release offers for download.
RELEASE_TARGETS := x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu \
    x86_64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin wasm32-unknown-unknown \
    thumbv6m-none-eabi thumbv7em-none-eabihf riscv32imc-unknown-none-elf thumbv4t-none-eabi
release: arduino web
	set -e; for target in $(RELEASE_TARGETS); do scripts/dist.sh $$target; done

# These three need the tools that scripts/install-tools.sh installs. BOARDS="gba avr" picks boards.
test-targets: $(OUT)/tests/c-tests
	tests/targets.sh
	tests/hosts.sh
	tests/firmware.sh
	tests/avr.sh
	tests/arduino.sh
	tests/x86.sh

test-integration:
	tests/integration.sh
	tests/toolchains.sh
	tests/released.sh

# Needs Coq.
proof:
	proof/check.sh

footprint:
	tests/footprint.sh

# Needs Python 3 as well.
bench:
	bench/run.sh

# Needs GNU time.
bench-cli:
	cargo build --locked --release -p coingame-cli
	bench/cli.sh $(OUT)/release/coingame

# Redraws the plot from the last `make bench`. Needs matplotlib.
plot:
	python3 bench/plot.py $(OUT)/criterion docs/performance.png

header:
	COINGAME_WRITE_HEADER=1 cargo test --locked -p coingame-ffi --test header

clean:
	cargo clean

tests/web/node_modules: tests/web/package-lock.json
	npm --prefix tests/web ci --silent
	touch $@

# Cargo knows best whether the library is fresh.
$(LIB): FORCE
	COINGAME_OUT=$(OUT) scripts/build-lib.sh

# Cargo's own archive, which also holds Rust's runtime routines.
$(OUT)/release/libcoingame.a: $(LIB) FORCE
	cargo build --locked --release -p coingame-ffi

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
	    -Itests/c -Itests/boards -I$(OUT)/tests/vectors $(C_TESTS) $(LIB) -o $@
