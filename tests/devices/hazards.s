# hazards.py must find each function whose name starts with bad_, and no other.
    .set noreorder
bad_load_used_next:
    lw $2, 0($4)
    addu $3, $5, $2
bad_load_stored_next:
    lbu $2, 0($4)
    sw $2, 0($5)
bad_load_in_a_delay_slot:
    jr $ra
    lw $2, 0($4)
load_that_waits:
    lw $2, 0($4)
    nop
    addu $3, $5, $2
bad_multiply_next:
    mflo $2
    mult $4, $5
    nop
bad_divide_second:
    mfhi $2
    nop
    divu $0, $4, $5
bad_multiply_in_a_delay_slot:
    mflo $2
    jr $ra
    multu $4, $5
bad_multiply_past_a_branch:
    beqz $4, 1f
    mflo $2
    nop
    nop
1:  nop
    mult $4, $5
bad_read_before_a_return:
    jr $ra
    mflo $2
multiply_that_is_jumped_over:
    b 1f
    mflo $2
    mult $4, $5
1:  nop
    nop
multiply_that_waits:
    mflo $2
    nop
    nop
    mult $4, $5
