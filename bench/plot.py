"""Plots time a coin against row length. Usage: plot.py CRITERION_FOLDER PICTURE"""

import sys
from pathlib import Path
from statistics import median

from matplotlib.figure import Figure
from results import Times, load

# Each solver's label, colour and line.
CURVES = {
    "textbook": ("textbook program", "#999999", ":"),
    "fusion": ("fusion stack", "#d55e00", "--"),
    "sum": ("vectorised sum (the limit)", "#009e73", "-."),
}


def curve(times: Times, solver: str) -> tuple[list[int], list[float]]:
    lengths = sorted(n for shape, name, n in times if (shape, name) == ("small", solver))
    return lengths, [median(times["small", solver, n].values()) / n for n in lengths]


def plot(paths: dict[str, Times]) -> Figure:
    figure = Figure(figsize=(7.5, 4.2), layout="constrained")
    axes = figure.subplots()
    for solver, (label, colour, line) in CURVES.items():
        points = curve(next(iter(paths.values())), solver)
        axes.loglog(*points, line, color=colour, marker=".", label=label)
    for (path, times), colour in zip(
        paths.items(), ("#0072b2", "#56b4e9", "#cc79a7"), strict=False
    ):
        axes.loglog(*curve(times, "solve"), color=colour, marker=".", label=f"coingame, {path}")
    axes.set(xlabel="coins in the row", ylabel="nanoseconds a coin")
    axes.set_title("Ends, on random coins of 1 to 1,000")
    axes.grid(alpha=0.3)
    axes.legend()
    return figure


if __name__ == "__main__":
    plot(load(Path(sys.argv[1]))).savefig(sys.argv[2], dpi=110)
