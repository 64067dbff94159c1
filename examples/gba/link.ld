/* A Game Boy Advance cartridge. Code runs from ROM; data and the stack are in the fast RAM. */
MEMORY {
    ROM (rx)   : ORIGIN = 0x08000000, LENGTH = 32M
    IWRAM (rw) : ORIGIN = 0x03000000, LENGTH = 0x7F00
}

ENTRY(header)

SECTIONS {
    .text : { KEEP(*(.header)) *(.text* .glue_7* .v4_bx) *(.rodata*) . = ALIGN(4); } > ROM
    .data : { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > IWRAM AT > ROM
    .bss  : { *(.bss* COMMON) . = ALIGN(4); bss_end = .; } > IWRAM
    /DISCARD/ : { *(.ARM.exidx*) }

    data_image = LOADADDR(.data);
    stack_top = ORIGIN(IWRAM) + LENGTH(IWRAM);
}
