//! What each command prints.

mod support;

use serde_json::{Value, json};
use support::{output, refuses, run};

/// Each `$ coingame ...` in the manual prints the lines below it.
#[test]
fn the_manual_shows_true_output() {
    for page in [include_str!("../../../README.md"), include_str!("../../../docs/cli.md")] {
        let examples: Vec<_> = page.split("\n$ coingame ").skip(1).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (args, shown) = example.split("\n```").next().unwrap().split_once('\n').unwrap();
            assert_eq!(output(args, ""), format!("{shown}\n"), "{args}");
        }
    }
}

#[test]
fn the_known_answers_are_printed() {
    for line in include_str!("../../../tests/vectors/known-answers.tsv").lines().skip(1) {
        let row: Vec<_> = line.split('\t').collect();
        let args =
            format!("solve --game {} --max-take {} [{}] --print totals", row[0], row[1], row[2]);
        assert_eq!(output(&args, ""), format!("{} {}\n", row[3], row[4]));
    }
}

#[test]
fn each_print_is_one_bare_line_a_row() {
    let print = |what| output(&format!("solve --print {what}"), "3 5 1 2\n1 3 1\n2 2\n");
    assert_eq!(print("first"), "7\n2\n2\n");
    assert_eq!(print("second"), "4\n3\n2\n");
    assert_eq!(print("margin"), "3\n-1\n0\n");
    assert_eq!(print("winner"), "first\nsecond\ndraw\n");
}

#[test]
fn plain_words_cover_every_outcome() {
    assert_eq!(
        output("solve", "[[1, 3, 1], [2, 2], []]"),
        "Row 1: The second player wins, 3 to 2. Best move: take the 1 from the left.\n\
         Row 2: A draw, 2 each. Best move: take the 2 from the left.\n\
         Row 3: A draw, 0 each. There is no move.\n"
    );
}

#[test]
fn negative_coins_work_as_arguments() {
    for coins in ["-1 -2 3", "-1,-2,3", "-1, -2, 3"] {
        assert_eq!(output(&format!("solve {coins} --print totals"), ""), "1 -1\n");
    }
}

#[test]
fn json_is_one_object_a_row() {
    let out = output("solve --json --game front", "[[1, 2, 2], []]");
    let rows: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let line = json!([
        {"player": "first", "index": 0, "count": 2},
        {"player": "second", "index": 2, "count": 1},
    ]);
    let expected = json!({"game": "front", "max_take": 2, "coins": [1, 2, 2], "first": 3,
        "second": 2, "margin": 1, "winner": "first", "line": line});
    assert_eq!((&rows[0], &rows[1]["line"], rows.len()), (&expected, &json!([]), 2));
}

#[test]
fn bad_flags_are_usage_errors() {
    refuses("solve --max-take 3 1 2", "", 2, "--game front");
    refuses("solve --game front --max-take 33 1", "", 2, "1..=32");
    refuses("solve --json --print first 1", "", 2, "--json");
    refuses("solve --file a 1", "", 2, "--file");
    refuses("last-coin 5 --max-take 0", "", 2, "--max-take");
    refuses("last-coin -5", "", 2, "'-5'");
}

#[test]
fn last_coin_covers_losses_and_huge_piles() {
    assert_eq!(
        output("last-coin 6", ""),
        "The second player wins. Every move loses; take 1 coin.\n"
    );
    assert_eq!(output("last-coin 0", ""), "The second player wins. There is no move.\n");
    assert!(output("last-coin 18446744073709551615 --max-take 9", "").ends_with("take 5 coins.\n"));
}

#[test]
fn explain_fits_80_columns() {
    let values = ["", "--low -999 --high 9999", "--low -2147483648 --high -2000000000"];
    for (count, values) in
        [0, 1, 2, 7, 16, 17, 25, 1000].into_iter().flat_map(|n| values.map(|v| (n, v)))
    {
        let row = output(&format!("deal --count {count} --seed 1 {values}"), "");
        for game in ["", "--game front --max-take 32"] {
            let out = output(&format!("explain {game}"), &row);
            assert!(out.lines().all(|line| line.len() <= 80), "{out}");
            assert!(out.lines().count() > count / 32 && out.is_ascii() && !out.contains('\x1b'));
        }
    }
    refuses("explain", &"1 ".repeat(1001), 1, "up to 1000 coins");
}

#[test]
fn a_long_row_is_cut_away_from_the_move() {
    let out = output(&format!("explain {} 9", "1 ".repeat(59)), "");
    let moves: Vec<_> = out.lines().skip(1).take(2).collect();
    assert!(moves[0].starts_with("  first  ... 1 1") && moves[0].contains("1 [9]"), "{out}");
    assert!(moves[1].starts_with("  second [1] 1 1") && moves[1].contains("1 ..."), "{out}");
}

#[test]
fn solve_reads_deals_back() {
    for (deal, game, winner) in [
        ("--count 1", "", "first"),
        ("--count 0", "", "draw"),
        ("--count 3 --low 100 --high 999 --kind first-wins", "", "first"),
        ("--count 9 --low -5 --kind second-wins", "", "second"),
        ("--count 12 --kind greedy-trap", "--game front --max-take 3", "first"),
    ] {
        let rows = output(&format!("deal {deal} {game} --rows 3 --seed 7"), "");
        assert_eq!(
            output(&format!("solve {game} --print winner"), &rows),
            format!("{winner}\n").repeat(3)
        );
    }
}

#[test]
fn a_deal_without_a_seed_tells_its_seed() {
    let first = run("deal --count 30", "");
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(output(&format!("deal --count 30 --seed {seed}"), ""), first.out);
    assert_ne!(output("deal --count 30", ""), first.out);
}

#[test]
fn a_hopeless_deal_says_why() {
    refuses("deal --count 4 --kind second-wins", "", 1, "even row");
    refuses("deal --count 2 --kind greedy-trap", "", 1, "no such row");
    refuses("deal --count 4 --low 5 --high 4", "", 1, "--low 5 is above --high 4");
    refuses("deal --count 18446744073709551615 --rows 2", "", 1, "at most");
}
