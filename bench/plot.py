"""Plots time a coin against row length. Usage: plot.py CRITERION_FOLDER PICTURE"""

import sys
from pathlib import Path

from matplotlib.figure import Figure
from results import Times, load

# Each solver's label, colour and line.
CURVES = {
    "textbook": ("textbook program", "#999999", ":"),
    "fusion": ("fusion stack", "#d55e00", "--"),
    "solve": ("coingame_solve", "#0072b2", "-"),
    "sum": ("vectorised sum (the limit)", "#009e73", "-."),
}


def plot(times: Times) -> Figure:
    figure = Figure(figsize=(7.5, 4.2), layout="constrained")
    axes = figure.subplots()
    for solver, (label, colour, line) in CURVES.items():
        lengths = sorted(n for shape, name, n in times if (shape, name) == ("small", solver))
        each = [times["small", solver, n] / n for n in lengths]
        axes.loglog(lengths, each, line, color=colour, marker=".", label=label)
    axes.set(xlabel="coins in the row", ylabel="nanoseconds a coin")
    axes.set_title("Ends, on random coins of 1 to 1,000")
    axes.grid(alpha=0.3)
    axes.legend()
    return figure


if __name__ == "__main__":
    plot(load(Path(sys.argv[1]))).savefig(sys.argv[2], dpi=110)
