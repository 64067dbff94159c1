"""Reads what one run of the benchmark left in criterion's folder."""

import json
from pathlib import Path
from statistics import median

# A shape, a solver and a row length.
Key = tuple[str, str, int]
# The nanoseconds a row in each round, by the round's number.
Times = dict[Key, dict[int, float]]


def ratio(times: Times, over: Key, under: Key) -> float:
    """The median over the rounds. Two times of one round met an equally busy machine."""
    return median(times[over][nth] / time for nth, time in times[under].items())


def load_path(folder: Path) -> Times:
    times: Times = {}
    for path in folder.glob("*/*/*/new/sample.json"):
        shape, solver, length_and_round = path.relative_to(folder).parts[:3]
        length, nth = map(int, length_and_round.split("-"))
        sample = json.loads(path.read_text())
        each = (time / rows for time, rows in zip(sample["times"], sample["iters"], strict=True))
        times.setdefault((shape, solver, length), {})[nth] = median(each)
    return times


def load(folder: Path) -> dict[str, Times]:
    """The times of each path that was run, the default first."""
    paths = {name: load_path(folder / name) for name in ("default", "AVX2", "portable")}
    if not any(paths.values()):
        raise SystemExit(f"no results in {folder}: run `make bench`")
    return {name: times for name, times in paths.items() if times}
