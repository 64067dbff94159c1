"""Reads what one run of the benchmark left in criterion's folder."""

import json
import math
from pathlib import Path

# Nanoseconds a row in the fastest sample, by shape, solver and row length.
Times = dict[tuple[str, str, int], float]


def load_path(folder: Path) -> Times:
    times: Times = {}
    for path in folder.glob("*/*/*/new/sample.json"):
        shape, solver, length_and_round = path.relative_to(folder).parts[:3]
        key = shape, solver, int(length_and_round.split("-")[0])
        sample = json.loads(path.read_text())
        each = (time / rows for time, rows in zip(sample["times"], sample["iters"], strict=True))
        times[key] = min(times.get(key, math.inf), *each)
    return times


def load(folder: Path) -> dict[str, Times]:
    """The times of each path that was run, the default first."""
    paths = {name: load_path(folder / name) for name in ("default", "AVX2", "portable")}
    if not any(paths.values()):
        raise SystemExit(f"no results in {folder}: run `make bench`")
    return {name: times for name, times in paths.items() if times}
