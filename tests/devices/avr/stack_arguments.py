"""Finds AVR functions that take an argument on the stack, and prints their names.

Chips with more than 128 KB of flash push a return address of three bytes where LLVM assumes two,
so it reads such an argument one byte off.

Usage: stack_arguments.py code ARCHIVE, or stack_arguments.py header HEADER
"""

import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

REGISTER_BYTES = 18
# Each argument takes an even number of bytes. An unknown type is an error.
SIZES = {"void": 0, "int": 2, "size_t": 2, "uint32_t": 4, "coingame_status": 4, "uint64_t": 8}


def reads_above_its_frame(instructions: Iterable[tuple[str, str]]) -> bool:
    """LLVM points Y (r28, r29) below the frame, so that the frame is Y+1 to Y+size."""
    framed, size, moved = False, None, 0
    for op, operands in instructions:
        number = re.search(r"0x[0-9A-Fa-f]+", operands)
        if op == "in" and operands.startswith("r28"):
            framed = True
        elif not framed:
            continue
        elif op in ("adiw", "sbiw", "subi") and operands.startswith("r28"):
            moved += int(number[0], 16) * (1 if op == "adiw" else -1)
        elif op == "sbci" and operands.startswith("r29"):
            moved -= 256 * int(number[0], 16)
        elif op == "out" and operands == "0x3d, r28":
            # The prologue's write of the stack pointer, or an epilogue's.
            size, moved = (-moved if size is None else size), 0
        elif place := op in ("ld", "ldd") and re.search(r"Y(?:\+(\d+))?", operands):
            offset = (moved + int(place[1] or 0) + 0x8000) % 0x10000 - 0x8000
            if offset > (size or 0):
                return True
    return False


def in_code(archive: str) -> Iterator[str]:
    listing = subprocess.check_output(
        ["avr-objdump", "-d", "--no-show-raw-insn", archive], text=True
    )
    functions = re.findall(
        r"^Disassembly of section \.text\.?(.*):\n((?:(?!Disa).*\n)*)", listing, re.M
    )
    assert functions, "no code was found"
    for name, body in functions:
        lines = re.findall(r"^ +[0-9a-f]+:\t(\w+)\t?([^;\n]*)", body, re.M)
        if reads_above_its_frame((op, operands.strip()) for op, operands in lines):
            yield name


def in_header(header: str) -> Iterator[str]:
    functions = re.findall(r"^\w[^(\n]*[ *](coin\w+)\(([^)]*)\);", Path(header).read_text(), re.M)
    assert functions, "no function was found"
    for name, parameters in functions:
        sizes = (2 if "*" in each else SIZES[each.split()[0]] for each in parameters.split(","))
        if sum(sizes) > REGISTER_BYTES:
            yield name


if __name__ == "__main__":
    for function in {"code": in_code, "header": in_header}[sys.argv[1]](sys.argv[2]):
        print(function)
