"""Prints the MIPS functions that break a rule of the PlayStation's R3000. Usage: hazards.py ARCHIVE

QEMU models neither rule. A loaded value is not ready for the next instruction. And the two
instructions after mflo or mfhi must not write those registers, as a multiply does.
"""

import re
import subprocess
import sys
from typing import NamedTuple

LOADS = {"lb", "lbu", "lh", "lhu", "lw", "lwl", "lwr"}
WRITE_THE_PRODUCT = {"mult", "multu", "div", "divu", "mthi", "mtlo"}
# These read their first operand, as branches do. Other instructions write it.
READ_THE_FIRST = {"sb", "sh", "sw", "swl", "swr"} | WRITE_THE_PRODUCT


class Instruction(NamedTuple):
    op: str
    registers: list[str]
    # Where it branches to, unless only a register or the linker knows.
    target: int | None

    def is_branch(self) -> bool:
        return self.op[0] in "bj" and self.op != "break"

    def reads(self) -> list[str]:
        return self.registers[0 if self.op in READ_THE_FIRST or self.is_branch() else 1 :]


# A function's instructions, by their addresses.
Code = dict[int, Instruction]


def next_places(code: Code, at: int | None) -> list[int | None]:
    """What may run after the instruction at that address. None is code that cannot be seen."""
    if at is None or at not in code:
        return [None]
    branch = code.get(at - 4)
    if not (branch and branch.is_branch()):
        return [at + 4]
    is_sure = branch.op == "b" or branch.op[0] == "j"
    return [branch.target] if is_sure else [branch.target, at + 4]


def is_hazard(code: Code, at: int) -> bool:
    def after(places: list[int | None]) -> list[Instruction | None]:
        return [None if place is None else code.get(place) for place in places]

    first, second = code[at], next_places(code, at)
    if first.op in LOADS:
        return any(not then or first.registers[0] in then.reads() for then in after(second))
    third = [place for before in second for place in next_places(code, before)]
    is_unsafe = (not then or then.op in WRITE_THE_PRODUCT for then in after(second + third))
    return first.op in {"mflo", "mfhi"} and any(is_unsafe)


def parsed(body: str) -> Code:
    code = {}
    for at, op, operands, relocation in re.findall(r"(\w+):\s+(\w+)(.*)\n(.*R_MIPS.*)?", body):
        target = None if relocation else re.search(r"(\w+) <", operands)
        registers = re.findall(
            r"\b(?:zero|at|[vatsk]\d|[gsf]p|ra)\b", re.sub(r"\w+ <.*", "", operands)
        )
        code[int(at, 16)] = Instruction(op, registers, int(target[1], 16) if target else None)
    return code


def main(path: str) -> None:
    command = ["mipsel-linux-gnu-objdump", "-drz", "--no-show-raw-insn", path]
    listing = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    functions = re.findall(r"^\w+ <(.+)>:\n((?:.+\n)+)", listing, re.MULTILINE)
    if not functions:
        raise SystemExit(f"{path} has no code")
    for name, body in functions:
        code = parsed(body)
        if any(is_hazard(code, at) for at in code):
            print(name)


if __name__ == "__main__":
    main(sys.argv[1])
