"""Reads what one run of the benchmark left in criterion's folder."""

import json
from pathlib import Path

# Median nanoseconds a row, by shape, solver and row length.
Times = dict[tuple[str, str, int], float]


def load(folder: Path) -> Times:
    times: Times = {}
    for path in folder.glob("*/*/*/new/estimates.json"):
        shape, solver, length = path.relative_to(folder).parts[:3]
        times[shape, solver, int(length)] = json.loads(path.read_text())["median"]["point_estimate"]
    if not times:
        raise SystemExit(f"no results in {folder}: run `make bench`")
    return times
