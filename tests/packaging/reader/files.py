"""Small files as people and their tools write them, each with the rows that it holds."""

import json
from collections.abc import Callable
from random import Random
from typing import Any

Pick = Callable[[list[Any]], Any]
Rows = list[list[int]]
# The text, its rows, and the flags to read it with.
File = tuple[str, Rows, list[str]]

ROW_LITERALS = """\
[%s]|{%s}|(%s)|[ %s ]|{ %s }|[%s,]|c(%s)|vec![%s]|&[%s]|np.array([%s])|\
np.array([%s], dtype=np.int64)|torch.tensor([%s])|pd.Series([%s])|list([%s])|tuple([%s])|\
deque([%s])|list(map(int, [%s]))|[%s].copy()|[%s][:]|[%s].freeze|[%s].dup|[%s].to_vec()|\
[%s].into()|[%s].map(Number)|[%s] as const|[%s].slice()|Object.freeze([%s])|new Int32Array([%s])|\
Int32Array.of(%s)|Array.from([%s])|Array(%s)|ArrayBuffer(%s)|ListBuffer(%s)|Vector(%s)|\
mutableListOf(%s)|intArrayOf(%s)|Arrays.asList(%s)|List.of(%s)|IntStream.of(%s).boxed()|\
ImmutableList.copyOf(%s)|new int[] {%s}|new List<int> { %s }|std::vector<int>{%s}|[]int{%s}|\
[...]int{%s}|array(%s)|@(%s)|#[%s]|<[%s]>|ARRAY[%s]|Row(%s)|makeRow(%s)|int32([%s])|\
np.asarray([%s]).astype(int)|[%s]'|[%s].T|(/ %s /)|\
Seq(%s)|immutable.Seq(%s)|Sample([%s])|Tile(%s)|SAMPLE(%s)|Range([%s])|take([%s])|seq([%s])|\
game.fill([%s])|Choice{%s}""".split("|")
STATEMENTS = """%s|a = %s|\
a=%s|coins = %s;|const coins = %s;|let a: number[] = %s;|val a = %s|a <- %s|a<-%s|a := %s|\
$coins = %s;|my @a = %s;|local a = %s|int a[] = %s;|static const int *a = %s;|auto &a = %s;|\
COINS = %s|self.coins = %s|return %s;|solve(%s)|print(solve(%s))|assert solve(%s) == 22|\
assert solve(%s) - 1 > 0|expect(best(%s)).toBe(22);|>>> a = %s|a = /* the row */ %s;|solve(*%s)|\
coins: %s|- coins: %s|for (const coin of %s) draw(coin);""".split("|")
COMMENTS = """|\
 # first try| // first try| /* first try */|/* one */| /** 2nd */| -- first try| -- 2|\
 % first try| % note| (* one *)| ; one| ' one| ! one| <!-- one -->| #first| #= one =#| {- one -}|\
 /* a * b */| // [sic]| # 2 * n + 1| /* game: tray */""".split("|")
PROSE = """Take the row %s and solve it.|\
Take the row %s.Then solve it.|Take %s.then solve it|Is %s a win?|%s is a win.|Row 1: %s|\
Row 1 - %s|Row = %s - the hard one|A = %s -> first wins|A = %s => first wins|%s - first wins|- %s|\
* %s|+ %s|1) Solve %s|1. Solve %s|> Solve %s|For n = 4, take %s / see below|\
Solve %s + explain why|Try %s* (see the note)|In C++ %s is a row|The *first* %s of many|\
Score=%s %% of the best|**Input:** arr = %s|Input: %s, k = two|<li>%s</li>|<td>%s</td>|\
The row (as before, %s) is hard|Sort out %s first|See %s. Sort it out later.|\
Example %s: first wins|The coins are %s.Take the larger end.|See %s.Sort.|For n = 4, take %s first|\
coins=%s&skill=hard""".split("|")
MARKS = [
    "%s",
    "**%s**",
    "*%s*",
    "_%s_",
    "__%s__",
    "`%s`",
    "***%s***",
    '"%s"',
    "$%s$",
    "~%s~",
    "**row %s**",
    "*row %s*",
]
ABOVE = [
    "",
    "",
    "",
    "# coins\n",
    "// coins\n",
    "#coins\n",
    "Round one\n",
    "Round 2\n\n",
    "\ufeff",
    "\n",
    "#, one, two\n",
    "# Game: Tray of coins\n",
    "// game: front\n",
    "Game: Western Front\n",
    "/*\n * Game: Tray\n */\n",
    'game: "Front, back and sides"\n',
]
BELOW = ["\n", "\n", "", "\n\n", "\n# done\n", "\n#done, at last\n"]
FILTERS = """Filter(f, c(%s))|head(c(%s), 2)|np.roll([%s], 1)|=TAKE({%s},,2)|=UNIQUE({%s})|\
=SUM(%s)""".split("|")
GAMES = ["the front game", "GameType.FRONT", "Tray of rows", "kFront", "front_3"]
NAMED = """game=GAME n=5 coins=[%s]|Game: GAME\n%s|{"game": "GAME", "coins": [%s]}|\
game,coins\nGAME,"[%s]"|{"game": "front", "levels": [{"max_take": 3, "coins": [%s]}]}|\
{"game": "tray", "rows": [{"open": "left", "coins": [%s]}]}""".split("|")
NAMES = ["Ann", "Bob Lee", "Cy", "Di", "Éa", "Flo", "Gus"]


def joined(row: list[int], between: str = ", ") -> str:
    return between.join(map(str, row))


def code(pick: Pick, rows: Rows) -> File:
    style, statement = pick(ROW_LITERALS), pick(STATEMENTS)
    lines = [
        statement % (style % joined(row, pick([", ", ", ", ","]))) + pick(COMMENTS) for row in rows
    ]
    return "\n".join(lines), rows, []


def computed(pick: Pick, rows: Rows) -> File:
    """Code that works on a list. It holds no rows, so the right reading is a refusal."""
    row = pick(["[%s]", "np.array([%s])", "c(%s)"]) % joined(rows[0])
    operator = pick(["", " "]) + pick(["*", "+", "-", "/", "^"]) + pick(["", " "])
    operands = [row, pick(["2", "k", "offset", "[3, 7]"])]
    return pick(["a = ", "a=", "a <- "]) + operator.join(operands[:: pick([1, -1])]), [], []


def filtered(pick: Pick, rows: Rows) -> File:
    """The same, by a function."""
    call = pick(FILTERS) % joined(rows[0])
    return call if "=" in call else pick(["%s", "a = %s", "a <- %s"]) % call, [], []


def named(pick: Pick, rows: Rows) -> File:
    """A game or a rule that cannot be applied, so again the right reading is a refusal."""
    return pick(NAMED).replace("GAME", pick(GAMES)) % joined(rows[0]), [], []


def matrix(pick: Pick, rows: Rows) -> File:
    (start, end), gap = pick(["[]", "{}"]), pick([" ", "\n  ", " /* next */ ", " # next\n"])
    inner = [start + joined(row) + end + pick(["", "", " /* one */"]) for row in rows]
    return (
        pick(["a = %s", "int a[][9] = %s;", "%s", "np.array(%s)"])
        % (start + f",{gap}".join(inner) + end),
        rows,
        [],
    )


def prose(pick: Pick, rows: Rows) -> File:
    literal = pick(["[%s]", "[%s]", "{%s}", "(%s)"])
    return (
        "\n".join(pick(PROSE) % (pick(MARKS) % (literal % joined(row))) for row in rows),
        rows,
        [],
    )


def bare(pick: Pick, rows: Rows) -> File:
    between, line = (
        pick([" ", "  ", ",", ", ", ";", "\t", " | "]),
        pick(["%s", "%s", " %s", "Coins: %s", "%s # one", "%s;"]),
    )
    return (
        "\n".join(line % joined(row, between) for row in rows),
        rows,
        pick([[], [], ["--format", "rows"]]),
    )


def contest(pick: Pick, rows: Rows) -> File:
    layout, after_count = pick(["counted", "cases"]), pick(["\n", "\n", " ", " # coins\n"])
    cases = [f"{len(row)}{after_count}{joined(row, pick([' ', ' ', chr(10)]))}" for row in rows]
    lines = [str(len(rows)), *cases] if layout == "cases" else cases + pick([[], ["0"]])
    text, flags = pick(["\n", "\n\n"]).join(lines), pick([[], ["--format", layout]])
    # With no final 0 and no flag, the manual makes these two a row a line and a column.
    is_rows = after_count == " " and all("\n" not in case for case in cases)
    is_column = len(rows) > 1 and " " not in "".join(cases).replace(" # coins", "")
    if lines == cases and (is_rows or is_column):
        flags = ["--format", layout]
    return text, rows, flags


def table(pick: Pick, rows: Rows) -> File:
    between, quote = pick([",", ",", ";", "\t", " | ", "  "]), pick(["%s", "%s", '"%s"'])
    first, label = pick(
        [(name, NAMES.__getitem__) for name in ["name", "# name", "#name", "full\nname"]]
        + [(name, str) for name in ["", "#", "# ", "id", "#id", "No."]]
        + [("rank", "#{}".format)]
    )
    records = [[quote % first, quote % "value"]] + [
        [quote % label(i), str(coin)] for i, coin in enumerate(rows[0])
    ]
    if "\n" in first:
        records[0][0] = f'"{first}"'
    order, extra = pick([1, 1, -1]), pick([[], [], ["note"]])
    lines = [between.join(record[::order] + extra) for record in records]
    lines.insert(
        2,
        pick(
            [
                None,
                None,
                None,
                "",
                "# checked",
                "# checked, twice",
                "#checked; twice, or\tmore",
                "// ok",
            ]
        ),
    )
    flags = pick([[], ["--column", "value"], ["--column", "2" if order == 1 else "1"]])
    return "\n".join(line for line in lines if line is not None), rows[:1], flags


def sparse_table(pick: Pick, rows: Rows) -> File:
    """Some names are missing, and some seats look like comments."""
    between, line = pick(
        [(between, "%s") for between in [",", ";", "\t", "|", " | "]]
        + [(" | ", "| %s |"), (" | ", " %s"), ("|", "|%s|")]
    )
    order = pick([[0, 1, 2], [0, 2, 1], [1, 2], [0, 2, 3]])
    records = [["name", pick(["seat", "#"]), "coin", "weight"]] + [
        [pick([name, name, ""]), pick(["A", "# 2", "#3", "// 4"]), str(coin), "5"]
        for name, coin in zip(NAMES, rows[0], strict=False)
    ]
    lines = [line % between.join(record[place] for place in order) for record in records]
    if line != "%s":
        lines.insert(1, line % pick([between, "-+-"]).join(["---"] * len(order)))
    return "\n".join(lines), rows[:1], ["--column", "coin"]


def wide_table(pick: Pick, rows: Rows) -> File:
    rows = [row[:3] for row in rows]
    between, header = (
        pick([",", ";", "\t", " "]),
        pick(["a b c", "c1 c2 c3", "#a b c", "left middle right"]),
    )
    return (
        "\n".join([header.replace(" ", between)] + [joined(row, between) for row in rows]),
        rows,
        [],
    )


def objects(pick: Pick, rows: Rows) -> File:
    fields, flags = pick(
        [
            ({}, []),
            ({"name": "level [1]", "id": 3}, []),
            (
                {
                    "game": pick(["ends", "Ends", "pots of gold", "Western Front", 3, None]),
                    "max_take": pick([1, "1", None]),
                },
                [],
            ),
            (
                {"game": "front", "max_take": pick([3, "3", None, 99, [], 3.0])},
                ["--game", "front", "--max-take", "3"],
            ),
            ({"game": "front", "max_take": pick([2, "two", 0])}, ["--game", "ends"]),
            (
                {"game": "tray", "open": pick(["up", 1, None]), "counts": pick([None, "all"])},
                ["--game", "ends"],
            ),
        ]
    )
    key, layout = (
        pick(["coins", "coins", "piles"]),
        pick([{}, {"indent": 2}, {"separators": (",", "\t: ")}]),
    )
    texts = [json.dumps(pick([fields | {key: row}, {key: row} | fields]), **layout) for row in rows]
    text = pick(["\n".join(texts), "[" + ",\n".join(texts) + "]"])
    return (
        pick(["%s", "%s", "%s", "```json\n%s\n```", "%s // saved", "const levels = %s;"]) % text,
        rows,
        flags,
    )


def generate(random: Random) -> File:
    pick, least = random.choice, random.choice([1, 1, -20])
    rows = [
        [random.randint(least, 99) for _ in range(random.randint(3, 6))]
        for _ in range(pick([1, 1, 2, 3]))
    ]
    writer = pick(
        [code, code, code, computed, matrix, prose, prose, bare, contest]
        + [table, table, sparse_table, wide_table, objects, filtered, named]
    )
    text, rows, flags = writer(pick, rows)
    return (pick(ABOVE) + text + pick(BELOW)).replace("\n", pick(["\n", "\n", "\r\n"])), rows, flags
