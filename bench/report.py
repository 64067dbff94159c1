"""Prints one benchmark run as Markdown tables of ratios. Usage: report.py CRITERION_FOLDER"""

import sys
from pathlib import Path

from results import Times, load

MILLION = 1_000_000
SHAPES = ("rising", "falling", "valley", "mirrored", "peak", "constant", "alternating", "worst")
FUSION = "speed against the fusion stack"
TEXTBOOK = "speed against the textbook program"

# What is compared, the row length, the two solvers whose times are divided, and the targets on
# small coins for AVX-512, AVX2 and the portable path. The targets for a time are ceilings.
RANDOM_ROWS = (
    (FUSION, 16, "fusion", "solve", (3, 3, 1.5)),
    (FUSION, 64, "fusion", "solve", (3, 5, 2)),
    (FUSION, 1000, "fusion", "solve", (4, 5, 3)),
    (FUSION, MILLION, "fusion", "solve", (15, 12, 4)),
    ("time against the vectorised sum", MILLION, "solve", "sum", (4, 2, None)),
    (TEXTBOOK, 1000, "textbook", "solve", (400, None, None)),
    (f"`coinGameDP`: {TEXTBOOK}", 256, "textbook", "dp", (15, 15, 4)),
)
PATHS = ("AVX-512", "AVX2", "portable")


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.2f}" if value < 2 else f"{value:.1f}"


def judged(value: float, label: str, target: float | None) -> str:
    if target is None:
        return figure(value)
    met = value >= target if "speed" in label else value <= target
    return f"{figure(value)} ({target}{'' if met else ', **miss**'})"


def table(heading: list[str], rows: list[list[str]]) -> None:
    print(f"| {' | '.join(heading)} |\n|---|{'--:|' * (len(heading) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |")
    print()


def print_random_rows(paths: dict[str, Times]) -> None:
    rows = []
    for label, n, above, below, targets in RANDOM_ROWS:
        row = [label, f"{n:,}"]
        for path, times in paths.items():
            small, large = (times[s, above, n] / times[s, below, n] for s in ("small", "i32"))
            row += [judged(small, label, targets[PATHS.index(path)]), figure(large)]
        rows.append(row)
    columns = [f"{path}, {coins}" for path in paths for coins in ("small", "large")]
    table(["Random rows of ends", "Coins", *columns], rows)


def print_shapes(paths: dict[str, Times]) -> None:
    rows = []
    for shape in SHAPES:
        row = [shape]
        for times in paths.values():
            longest = times[shape, "solve", MILLION]
            row.append(judged(times[shape, "fusion", MILLION] / longest, FUSION, 1))
            row.append(judged(longest / times[shape, "solve", MILLION // 10], "time", 12))
        rows.append(row)
    columns = [f"{path}, {what}" for path in paths for what in ("speed", "growth")]
    table(["1,000,000 coins", *columns], rows)


def print_other_games(times: Times) -> None:
    def front(above: str, below: str) -> float:
        return times["small", above, MILLION] / times["small", below, MILLION]

    def tray(length: int, rows: int, above: str, fewer: int) -> float:
        shape = f"tray{length}"
        return times[shape, above, rows] / times[shape, "solve", rows // fewer]

    usual = "speed against the usual program"
    ratios = (
        ("front, `max_take` 2: speed against the array DP", front("array2", "front2"), 1),
        ("front, `max_take` 3: speed against the array DP", front("array3", "front3"), 1),
        ("front, `max_take` 32: time against `max_take` 2", front("front32", "front2"), 4),
        (f"tray, 1,000 rows of 1,000: {usual}", tray(1000, 1000, "usual", 1), 2),
        (f"tray, 250,000 rows of 4: {usual}", tray(4, 250_000, "usual", 1), 0.5),
        (
            "tray, rows of 1,000: time against a tenth of the rows",
            tray(1000, 1000, "solve", 10),
            15,
        ),
        ("tray, rows of 4: time against a tenth of the rows", tray(4, 250_000, "solve", 10), 15),
    )
    rows = [[label, judged(ratio, label, target)] for label, ratio, target in ratios]
    table(["1,000,000 small coins", "Every path"], rows)


if __name__ == "__main__":
    results = load(Path(sys.argv[1]))
    print_random_rows(results)
    print_shapes(results)
    print_other_games(next(iter(results.values())))
