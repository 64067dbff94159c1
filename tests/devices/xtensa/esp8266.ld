/* The ESP8266's three memories, and the rule by which its Arduino core shares a library out among them. */
SECTIONS {
    .ram 0x3FFE8000 : { *(.data* .rodata* .bss*) }
    .flash 0x40201010 : { *.c.o(.literal* .text*) }
    .instruction_ram 0x40100000 : { *(.literal* .text*) }
}
