"""Whatever a released command read rightly, today's reads the same.

Usage: compare.py FILES TODAYS_COMMAND RELEASED_COMMAND...
"""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

from files import Rows, generate

count, today, *releases = sys.argv[1:]


def read(command: str, text: str, flags: list[str]) -> tuple[Rows, str]:
    run = subprocess.run(
        [command, "solve", "--json", *flags], input=text.encode(), capture_output=True, check=False
    )
    return [json.loads(line)["coins"] for line in run.stdout.splitlines()], run.stderr.decode()


def judge(seed: int) -> tuple[bool, str | None]:
    """Whether today's command reads the file rightly, and a complaint if only a release does."""
    text, rows, flags = generate(Random(seed))
    found, said = read(today, text, flags)
    if found == rows:
        return True, None
    release = next((command for command in releases if read(command, text, flags)[0] == rows), None)
    return (
        False,
        release and f"{release} read {text!r} {' '.join(flags)}, but today: {found} {said}",
    )


with ThreadPoolExecutor(4) as pool:
    verdicts = list(pool.map(judge, range(int(count))))
complaints = [complaint for _, complaint in verdicts if complaint]
right = sum(is_right for is_right, _ in verdicts)
print(
    *complaints,
    f"{right} of {count} files are read rightly, and {len(complaints)} only by a release",
    sep="\n",
)
# A generator whose files nothing can read would show nothing.
sys.exit(bool(complaints) or 2 * right < int(count))
