"""Today's command misreads no file. One that a release read is read, or a named flag reads it.

Usage: compare.py FILES TODAYS_COMMAND RELEASED_COMMAND...
"""

import json
import re
import shlex
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import beside
import files
from files import File, Rows

count, today, *releases = sys.argv[1:]

# The refusals that CHANGELOG.md lists, for files that a release read rightly.
BREAKS = [
    "is named where it cannot be applied",
    "(--format counted); say which",
    "counts the lines",
    "which are the coins",
    "a column has no name",
    "does not hold plain numbers",
    "part of a call, a calculation or a sentence",
    "may be a total",
]
# No flag helps with this one.
REWRITE = "may be a call's arguments"


def read(command: str, text: str, flags: list[str]) -> tuple[Rows, str]:
    """The rows, of which a refusal has none, and what the command said."""
    run = subprocess.run(
        [command, "solve", "--json", *flags], input=text.encode(), capture_output=True, check=False
    )
    if command == today and run.returncode not in (0, 1):
        raise SystemExit(f"{command} failed on {text!r} {flags}: {run.stderr.decode()}")
    return [json.loads(line)["coins"] for line in run.stdout.splitlines()], run.stderr.decode()


def offers(said: str) -> list[list[str]]:
    listed = re.findall(r"^  (--.*?) +plays ", said, re.MULTILINE)
    return [shlex.split(flags) for flags in listed or re.findall(r"--format \w+", said)]


def judge(file: File, needs_a_way: bool) -> tuple[str, str]:
    """The verdict on a file, and any complaint."""
    text, rows, flags = file
    found, said = read(today, text, flags)
    if rows and BREAKS[0] in said and "--game" not in flags:
        flags = [*flags, "--game", "ends"]
        found, said = read(today, text, flags)
    case = f"{text!r} {' '.join(flags)}"
    if found == rows:
        return "right", ""
    if found:
        return "misread", f"{case} holds {rows}, but gave {found}"
    ways = [way for way in offers(said) if way[0] not in flags]
    has_a_way = any(read(today, text, flags + way)[0] == rows for way in ways)
    if has_a_way and any(refusal in said for refusal in BREAKS):
        return "right with a flag that it names", ""
    if needs_a_way and not has_a_way:
        return "stuck", f"no flag that it names reads {case}: {said}"
    if REWRITE not in said and any(read(old, text, flags)[0] == rows for old in releases):
        return "broken", f"a release read {case}, but today: {said}"
    return "refused", ""


def trial(seed: int) -> tuple[str, str]:
    is_beside = seed % 4 == 0
    return judge((beside if is_beside else files).generate(Random(seed)), is_beside)


with ThreadPoolExecutor(4) as pool:
    results = list(pool.map(trial, range(int(count))))
verdicts = Counter(verdict for verdict, _ in results)
complaints = [f"seed {seed}: {text}" for seed, (_, text) in enumerate(results) if text]
print(*complaints, *(f"{n} {verdict}" for verdict, n in verdicts.most_common()), sep="\n")
# A generator whose files nothing can read would show nothing.
sys.exit(bool(complaints) or 2 * verdicts["right"] < int(count))
