"""Prints the time and memory that `solve` takes on large files. Usage: cli.py COMMAND"""

import os
import subprocess
import sys
import tempfile
import time

SIZE = 40_000_000

# What comes first, what is repeated up to SIZE, and what comes last.
SHAPES = {
    "a row with commas": ("", "1,", "1"),
    "a row of decimals": ("", "1.0 ", ""),
    "short rows": ("", "1 2\n", ""),
    "short rows with commas": ("", "1,2,3\n", ""),
    "a quoted column": ("", '"7"\r\n', ""),
    "a column of signed digits": ("", "+7\n", ""),
    "labelled rows": ("", "a: 1 2\n", ""),
    "a contest file": ("2\n", "1 2\n2\n", "1 2\n"),
    "a table": ("name,coin\n", "A,7\n", ""),
    "a table of coins alone": ("a,b\n", "7,7\n", "7,7,7\n"),
    "many columns over short lines": ("n" + ",a" * 100_000 + "\nA" + ",7" * 100_000, "\nA,7", ""),
    "a header of commas": ("a", ",", "\n1"),
    "titles": ("", "a\n", "1 2"),
    "one long title": ("", "a ", "\n1 2"),
    "empty cells": ("", '""\n', "coins\n1\n5\n2"),
    "blank lines": ("", "\n", "1 2"),
    "comments": ("", "#a\n", "1 2"),
    "error cells": ("", "#NV ", ""),
    "a list": ("[", "1, ", "1]"),
    "a list over many lines": ("[", "1,\n", "1]"),
    "short lists": ("", "[1;2] ", ""),
    "empty lists": ("", "[]", ""),
    "calls": ("", "f(1,2)", ""),
    "chained lists": ("", "(1,2).", ""),
    "keys named game": ("", "{game:1,coins:[8,15,3,7]},", ""),
    "open brackets": ("", "[", ""),
    "R's output": ("", "[1] 7\n", ""),
    "a JSON list": ('{"coins":[', "1,", "1]}"),
    "JSON lines": ("", '{"coins":[1,2]}\n', ""),
    "JSON records": ("[", '{"coins":1},', '{"coins":1}]'),
    "JSON of short lists": ('{"a":' * 90 + "[", "[1],", "[1]]" + "}" * 90),
    "a long value under game": ('{"coins":[1,2],"game":[', "1,", "1]}"),
    "nested JSON": ("", '{"a":', ""),
    "full-width text": ("", "７，", "７"),
}


def run(*command: str) -> tuple[float, float, bool]:
    """The seconds, the peak memory in MB, and whether it succeeded."""
    start, null = time.perf_counter(), subprocess.DEVNULL
    with tempfile.NamedTemporaryFile("r") as report:
        timed = ["time", "-q", "-f", "%M", "-o", report.name, *command]
        done = subprocess.run(
            timed, stdout=null, stderr=null, env={**os.environ, "LC_ALL": "C"}, check=False
        )
        return time.perf_counter() - start, int(report.read()) / 1000, done.returncode == 0


def main(coingame: str, path: str) -> None:
    def save(text: str) -> None:
        with open(path, "w", encoding="utf-8", newline="") as file:
            file.write(text)

    solve = (coingame, "solve", "--print", "totals", "--file", path)
    print("| Ten million coins | Seconds | Time against `wc -w` | MB |\n|---|--:|--:|--:|")
    for high in (9, 1000, 2**31 - 1):
        deal = [coingame, "deal", "--count", "10000000", "--seed", "1", "--high", str(high)]
        row = subprocess.run(deal, check=True, capture_output=True, text=True).stdout
        for form, text in (("row", row), ("column", row.replace(" ", "\n"))):
            save(text)
            pairs = [(run(*solve), run("wc", "-w", path)) for _ in range(5)]
            (seconds, memory, _), (wc, _, _) = map(min, zip(*pairs, strict=True))
            name = f"a {form} from 1 to {high:,}"
            print(f"| {name} | {seconds:.2f} | {seconds / wc:.2f} | {memory:.0f} |")

    print("\n| 40 MB of | Seconds | MB | |\n|---|--:|--:|---|")
    for name, (first, repeated, last) in SHAPES.items():
        save(first + repeated * ((SIZE - len(first + last)) // len(repeated.encode())) + last)
        seconds, memory, succeeded = run(*solve)
        print(f"| {name} | {seconds:.2f} | {memory:.0f} | {'read' if succeeded else 'refused'} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], f"{folder}/coins.txt")
