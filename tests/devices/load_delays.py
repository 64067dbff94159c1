"""Prints the MIPS functions that may use a loaded value too soon. Usage: load_delays.py ARCHIVE

On the PlayStation's R3000, a loaded value is not ready for the next instruction. QEMU does not
model that. A load in a branch's delay slot counts too, as what follows it is elsewhere.
"""

import re
import subprocess
import sys
from itertools import pairwise

LOADS = {"lb", "lbu", "lh", "lhu", "lw", "lwl", "lwr"}
# These read their first operand, as branches do. Other instructions write it.
READ_THE_FIRST = {"sb", "sh", "sw", "swl", "swr", "mult", "multu", "div", "divu", "mthi", "mtlo"}

# An operation, and the registers that it names.
Instruction = tuple[str, list[str]]


def is_branch(op: str) -> bool:
    return op[0] in "bj" and op != "break"


def is_hazard(first: Instruction, second: Instruction) -> bool:
    (op, registers), (next_op, named) = first, second
    if is_branch(op):
        return next_op in LOADS
    read = named if next_op in READ_THE_FIRST or is_branch(next_op) else named[1:]
    return op in LOADS and registers[0] in read


def main(path: str) -> None:
    command = ["llvm-objdump", "--disassemble", "--disassemble-zeroes", "--no-show-raw-insn", path]
    listing = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    functions = re.findall(r"^\w+ <(.+)>:\n((?:.+\n)+)", listing, re.MULTILINE)
    if not functions:
        raise SystemExit(f"{path} has no code")
    for name, body in functions:
        lines = re.findall(r":\s+(\w+)(.*)", body)
        code = [(op, re.findall(r"\$\w+", operands)) for op, operands in lines]
        if any(is_hazard(first, second) for first, second in pairwise(code)):
            print(name)


if __name__ == "__main__":
    main(sys.argv[1])
