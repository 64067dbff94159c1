"""Today's command misreads no file, and refuses none that a release read, but for known breaks.

Usage: compare.py FILES TODAYS_COMMAND RELEASED_COMMAND...
"""

import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

from files import Rows, generate

count, today, *releases = sys.argv[1:]

# The refusals that CHANGELOG.md lists, each with the flags that it gives as the way out.
BREAKS = {
    "is named where it cannot be applied": ["--game", "ends"],
    "(--format counted); say which": ["--format", "counted"],
    "counts the lines; for one column": ["--format", "rows"],
}


def read(command: str, text: str, flags: list[str]) -> tuple[Rows, str]:
    """The rows, of which a refusal has none, and what the command said."""
    run = subprocess.run(
        [command, "solve", "--json", *flags], input=text.encode(), capture_output=True, check=False
    )
    if command == today and run.returncode not in (0, 1):
        raise SystemExit(f"{command} failed on {text!r}: {run.stderr.decode()}")
    return [json.loads(line)["coins"] for line in run.stdout.splitlines()], run.stderr.decode()


def judge(text: str, rows: Rows, flags: list[str]) -> tuple[str, str]:
    """The verdict on a file, and any complaint."""
    found, said = read(today, text, flags)
    more: list[str] = []
    for refusal, way_out in BREAKS.items():
        if rows and not found and refusal in said and way_out[0] not in flags:
            # Only the flag for the game is the same for every file. The others suit one reading.
            retried = read(today, text, flags + more + way_out)
            if retried[0] == rows or way_out[0] == "--game":
                (found, said), more = retried, more + way_out
    if found == rows:
        return " ".join(["right", *more]), ""
    case = f"{text!r} {' '.join(flags + more)}"
    if found:
        return "misread", f"{case} holds {rows}, but gave {found}"
    for release in releases:
        if read(release, text, flags)[0] == rows:
            return "broken", f"{release} read {case}, but today: {said}"
    return "refused", ""


with ThreadPoolExecutor(4) as pool:
    results = list(pool.map(lambda seed: judge(*generate(Random(seed))), range(int(count))))
verdicts = Counter(verdict for verdict, _ in results)
complaints = [f"seed {seed}: {text}" for seed, (_, text) in enumerate(results) if text]
print(*complaints, *(f"{n} {verdict}" for verdict, n in verdicts.most_common()), sep="\n")
# A generator whose files nothing can read would show nothing.
sys.exit(bool(complaints) or 2 * verdicts["right"] < int(count))
