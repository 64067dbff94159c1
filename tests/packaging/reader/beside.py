"""Files that have other numbers beside the coins, under made-up names."""

import json
from random import Random

from files import NAMES, File, Rows, joined


def word(random: Random) -> str:
    syllables = (random.choice("bdfgklmprvz") + random.choice("aeiou") for _ in range(3))
    return random.choice([str.lower, str.title])("".join(syllables))


def noise(random: Random, length: int) -> list[int]:
    """Numbers that count, or that do not."""
    return random.choice([list(range(1, length + 1)), random.sample(range(100, 999), length)])


def sheet(random: Random, columns: list[list[object]], others: int) -> str:
    """The columns, each under its name, with other numbers and perhaps names on either side."""
    length = len(columns[0]) - 1
    extras = [[word(random), *noise(random, length)] for _ in range(others)]
    for extra in extras + random.choice([[], [[word(random), *NAMES[:length]]]]):
        columns = random.choice([[extra, *columns], [*columns, extra]])
    between, line = random.choice(
        [(",", "%s"), (";", "%s"), ("\t", "%s"), (", ", "%s"), (" | ", "| %s |")]
    )
    return "\n".join(line % between.join(map(str, cells)) for cells in zip(*columns, strict=True))


def column(random: Random, rows: Rows) -> File:
    name = random.choice(["coins", "Coin", word(random), f"{word(random)} {word(random)}"])
    return sheet(random, [[name, *rows[0]]], random.randint(1, 2)), rows[:1], []


def columns(random: Random, rows: Rows) -> File:
    stem, rows = word(random), [row[:3] for row in rows]
    names = random.choice([["A", "B", "C"], [f"{stem} {place}" for place in (1, 2, 3)]])
    coins = [list(cells) for cells in zip(names, *rows, strict=True)]
    return sheet(random, coins, random.randint(1, 2)), rows, []


def headless(random: Random, rows: Rows) -> File:
    between = random.choice([",", ";", "\t"])
    lines = [between.join([NAMES[i], joined(row, between)]) for i, row in enumerate(rows)]
    return "\n".join(lines), rows, []


def fields(random: Random, rows: Rows) -> File:
    name, other = random.choice(["coins", "Coins", word(random)]), word(random)
    records = [{name: row, other: noise(random, 2)} for row in rows]
    nested = {other: noise(random, 2), word(random): [{name: row} for row in rows]}
    if random.random() < 0.25:
        ids = noise(random, len(rows[0]))
        singles = [{other: i, name: coin} for i, coin in zip(ids, rows[0], strict=True)]
        return json.dumps(singles), rows[:1], []
    texts = [json.dumps(records), json.dumps(nested), "\n".join(map(json.dumps, records))]
    return random.choice(texts), rows, []


def statements(random: Random, rows: Rows) -> File:
    form = random.choice(
        ["%s = [%s]", "int %s[] = {%s};", "%s <- c(%s)", "let %s: Vec<i32> = vec![%s];"]
        + ["%s: %s", "%s = %s", "%s: [%s]", "%s:\n[%s]", "Input: %s = [%s]"]
    )
    name = random.choice(["coins", "COINS", word(random)])
    lines = [form % (name, joined(row)) for row in rows]
    lines.insert(random.randint(0, len(lines)), form % (word(random), joined(noise(random, 3))))
    return "\n".join(lines), rows, []


def generate(random: Random) -> File:
    rows = [random.sample(range(4, 99), random.randint(3, 6)) for _ in range(random.randint(1, 3))]
    writer = random.choice([column, column, columns, columns, headless, fields, statements])
    text, rows, flags = writer(random, rows)
    titles = ["", "# a comment\n"] + ["Round one\n\n"] * (writer not in (headless, fields))
    return (random.choice(titles) if writer is not fields else "") + text + "\n", rows, flags
