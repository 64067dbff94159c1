# What load_delays.py must find, and one function that it must not.
    .set noreorder
used_next:
    lw $2, 0($4)
    addu $3, $5, $2
stored_next:
    lbu $2, 0($4)
    sw $2, 0($5)
in_delay_slot:
    jr $ra
    lw $2, 0($4)
waits:
    lw $2, 0($4)
    nop
    addu $3, $5, $2
