# First run `make lib TARGET=thumbv6m-none-eabi` in the coingame checkout.
# With an unpacked tarball instead: make COINGAME=<tree> LIB=<tree>/lib/libcoingame.a
COINGAME ?= ../..
LIB ?= $(COINGAME)/target/dist/thumbv6m-none-eabi/libcoingame.a

firmware.elf: main.c startup.c semihosting.h link.ld $(LIB)
	arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -Os -std=c99 -Wall -Wextra -pedantic -Werror \
	    -I$(COINGAME)/include -nostartfiles -T link.ld -Wl,--gc-sections \
	    main.c startup.c $(LIB) -o $@

.PHONY: run
run: firmware.elf
	qemu-system-arm -M microbit -nographic -semihosting -kernel $<
