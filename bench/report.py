"""Prints one benchmark run as Markdown tables of ratios. Usage: report.py CRITERION_FOLDER"""

import sys
from pathlib import Path

from results import Key, Times, load, ratio

MILLION = 1_000_000
SHAPES = ("rising", "falling", "valley", "mirrored", "peak", "constant", "alternating", "worst")

# The row's name, its length, and the solvers whose times are divided.
RANDOM_ROWS = (
    ("16 coins, against the fusion stack", 16, "fusion", "solve"),
    ("64 coins, against the fusion stack", 64, "fusion", "solve"),
    ("1,000 coins, against the fusion stack", 1000, "fusion", "solve"),
    ("1,000,000 coins, against the fusion stack", MILLION, "fusion", "solve"),
    ("1,000 coins, against the textbook program", 1000, "textbook", "solve"),
    ("`coinGameDP` on 256 coins, against the textbook program", 256, "textbook", "dp"),
)
OTHER_GAMES = (
    ("front, `max_take` 2", "small", MILLION, "array2", "front2"),
    ("front, `max_take` 3", "small", MILLION, "array3", "front3"),
    ("tray, 1,000 rows of 1,000", "tray1000", 1000, "usual", "solve"),
    ("tray, 250,000 rows of 4", "tray4", 250_000, "usual", "solve"),
    ("tray, 1,000,000 rows of 1", "tray1", MILLION, "usual", "solve"),
)


def speed(times: Times, shape: str, length: int, theirs: str, ours: str) -> str:
    value = ratio(times, (shape, theirs, length), (shape, ours, length))
    return f"{value:,.0f}" if value >= 100 else f"{value:.2f}" if value < 2 else f"{value:.1f}"


def table(heading: list[str], rows: list[list[str]]) -> None:
    print(f"| {' | '.join(heading)} |\n|---|{'--:|' * (len(heading) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |")
    print()


def main(paths: dict[str, Times]) -> None:
    default, kinds = paths["default"], {"small": "small", "i32": "large"}
    table(
        ["Random rows", *(f"{path}, {kind}" for path in paths for kind in kinds.values())],
        [
            [row[0], *(speed(times, s, *row[1:]) for times in paths.values() for s in kinds)]
            for row in RANDOM_ROWS
        ],
    )
    table(
        ["1,000,000 coins", *SHAPES],
        [
            [path, *(speed(times, shape, MILLION, "fusion", "solve") for shape in SHAPES)]
            for path, times in paths.items()
        ],
    )
    table(["1,000,000 coins", "Speed"], [[row[0], speed(default, *row[1:])] for row in OTHER_GAMES])

    # The fusion stack is the same in every run, so dividing by it takes out the machine's mood.
    def against_fusion(times: Times, key: Key) -> float:
        return ratio(times, (key[0], "fusion", key[2]), key)

    keys = [key for key in default if key[1] in ("solve", "dp") and not key[0].startswith("tray")]
    least, path, key = min(
        (against_fusion(default, key) / against_fusion(times, key), path, key)
        for path, times in paths.items()
        for key in keys
        if path != "default"
    )
    print(f"At worst the default has {least:.2f} times the speed of {path}, on {key}.")


if __name__ == "__main__":
    main(load(Path(sys.argv[1])))
