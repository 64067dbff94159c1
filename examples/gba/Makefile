# First run `make lib TARGET=thumbv4t-none-eabi` in the coingame checkout.
COINGAME ?= ../..
LIB ?= $(COINGAME)/target/dist/thumbv4t-none-eabi/libcoingame.a

coingame.gba: coingame.elf
	arm-none-eabi-objcopy -O binary $< $@

coingame.elf: start.s main.c levels.h screen.c screen.h font.h link.ld $(LIB)
	arm-none-eabi-gcc -mcpu=arm7tdmi -mthumb -O2 -std=c99 -Wall -Wextra -pedantic -Werror \
	    -I$(COINGAME)/include -nostartfiles -T link.ld -Wl,--gc-sections \
	    start.s main.c screen.c $(LIB) -o $@
