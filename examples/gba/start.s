@ The cartridge header, and the way from there to main.
    .section .header, "ax"
    .arm
    .global header
header:
    b start
    .space 156                  @ the logo, which a header fixer fills in
    .ascii "COINGAME\0\0\0\0"   @ title
    .space 6                    @ game and maker codes
    .byte 0x96                  @ fixed
    .space 13                   @ version and checksum, also left to the fixer

start:
    ldr sp, =stack_top
    ldr r0, =0x04000204         @ WAITCNT: the usual cartridge timing, with prefetch
    ldr r1, =0x4317
    strh r1, [r0]

    ldr r0, =data_image         @ copy the data, and zero the bss that follows it
    ldr r1, =data_start
    ldr r2, =data_end
    ldr r3, =bss_end
1:  cmp r1, r2
    ldrlo r4, [r0], #4
    movhs r4, #0
    cmp r1, r3
    strlo r4, [r1], #4
    blo 1b

    ldr r0, =main
    bx r0
