"""Prints one benchmark run as Markdown tables of ratios. Usage: report.py CRITERION_FOLDER"""

import sys
from pathlib import Path

from results import Times, load

MILLION = 1_000_000
RANDOM = ("small", "i32")
SHAPES = ("rising", "falling", "valley", "mirrored", "peak", "constant", "alternating", "worst")

# What is compared, the row length, the two solvers whose times are divided, and the target.
TARGETS = (
    ("speed against the fusion stack", 16, "fusion", "solve", ">=", 3),
    ("speed against the fusion stack", 64, "fusion", "solve", ">=", 3),
    ("speed against the fusion stack", 1000, "fusion", "solve", ">=", 4),
    ("speed against the fusion stack", MILLION, "fusion", "solve", ">=", 15),
    ("time against the vectorised sum", MILLION, "solve", "sum", "<=", 4),
    ("speed against the textbook program", 1000, "textbook", "solve", ">=", 400),
    ("`coinGameDP`: speed against the textbook program", 256, "textbook", "dp", ">=", 15),
    ("front, `max_take` 2: speed against the array DP", MILLION, "array2", "front2", ">=", 1),
    ("front, `max_take` 3: speed against the array DP", MILLION, "array3", "front3", ">=", 1),
    ("front, `max_take` 32: time against `max_take` 2", MILLION, "front32", "front2", "<=", 4),
)


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.2f}" if value < 2 else f"{value:.1f}"


def judged(value: float, relation: str, target: float) -> str:
    met = value >= target if relation == ">=" else value <= target
    return figure(value) + ("" if met else " **miss**")


def table(heading: list[str], rows: list[list[str]]) -> None:
    print(f"| {' | '.join(heading)} |\n|---|{'--:|' * (len(heading) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |")
    print()


def print_targets(times: Times) -> None:
    rows = []
    for label, n, above, below, relation, target in TARGETS:
        ratios = [judged(times[s, above, n] / times[s, below, n], relation, target) for s in RANDOM]
        rows.append([label, f"{n:,}", f"{relation} {target}", *ratios])
    table(["Random rows", "Coins", "Target", "1 to 1,000", "All of `i32`"], rows)


def print_shapes(times: Times) -> None:
    rows = []
    for shape in RANDOM + SHAPES:
        speed = {
            n: times[shape, "fusion", n] / times[shape, "solve", n] for n in (16, 64, 1000, MILLION)
        }
        longest = times[shape, "solve", MILLION]
        rows.append(
            [
                {"small": "random, 1 to 1,000", "i32": "random, all of `i32`"}.get(shape, shape),
                *(figure(speed[n]) for n in (16, 64, 1000)),
                judged(speed[MILLION], ">=", 1),
                figure(longest / MILLION),
                judged(longest / times[shape, "solve", MILLION // 10], "<=", 12),
            ]
        )
    lengths = ["16", "64", "1,000", "1,000,000"]
    table(["Speed against the fusion stack", *lengths, "ns a coin", "Growth"], rows)


if __name__ == "__main__":
    results = load(Path(sys.argv[1]))
    print_targets(results)
    print_shapes(results)
