//! What each command prints.

mod support;

use serde_json::{Value, json};
use support::{output, refuses, run};

#[test]
fn the_manual_shows_a_true_refusal() {
    let example = include_str!("../../../docs/cli.md").split_once("$ printf '").unwrap().1;
    let (input, rest) = example.split_once("' | coingame solve\n").unwrap();
    let refusal = run("solve", &input.replace("\\n", "\n")).err;
    assert_eq!(refusal, rest.split_once("```").unwrap().0);
}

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
        "Row 1: The second player wins, 3 to 2. Best moves: take the 1 from the left or the 1 from the right.\n\
         Row 2: A draw, 2 each. Best moves: take the 2 from the left or the 2 from the right.\n\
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
fn last_loses_is_the_game_of_21() {
    let says = |pile: u32| output(&format!("last-coin {pile} --max-take 3 --last-loses"), "");
    // The mover wins if some move leaves a pile that loses. Leaving none is the loss itself.
    let mut wins = vec![true];
    for pile in 1..=22 {
        let take = (1..=pile.min(3)).find(|take| !wins[(pile - take) as usize]);
        wins.push(take.is_some());
        let expected = take
            .map_or("second player wins. Every move loses; take 1 ".into(), |take| {
                format!("first player wins. Best move: take {take} ")
            });
        assert!(says(pile).contains(&expected), "{pile}");
    }
    assert_eq!(says(0), "The first player wins. There is no move.\n");
}

#[test]
fn the_rows_of_the_input_are_one_tray() {
    let rows = "1 2\n3 7 4\n9\n";
    assert_eq!(output("solve --game tray --open right,both,left --print totals", rows), "17 9\n");
    assert_eq!(output("solve --game tray --open left --print totals", "5 9\n4 1"), "9 10\n");
    assert_eq!(output("solve --game tray --print totals", "5 9\n4 1"), "13 6\n");
    assert!(
        output("solve --game tray", &"2 1\n".repeat(17))
            .contains("A best move: take the 2 from the left of row 1.")
    );
    refuses("solve --game tray --open left,right", rows, 1, "2 values for 3 rows");
    refuses("solve --open left", rows, 2, "--game tray");
    refuses("solve --game tray --max-take 2", rows, 2, "--game front");
}

#[test]
fn the_printed_line_is_a_best_game_that_explain_reads() {
    for game in ["", "--game front --max-take 12", "--game tray --open left,both,right"] {
        let rows = if game.contains("tray") {
            "1 9 2\n8 3 7 4\n5 6"
        } else {
            "1 3 17 5 9 -8 2 2 6 4 1 3 9 -30 2"
        };
        let line = output(&format!("solve --print line {game}"), rows);
        let marked = output(&format!("explain {game} --moves {line}"), rows);
        assert!(!marked.contains("costs") && !marked.contains("Coins are left"), "{marked}");
    }
}

#[test]
fn play_against_greed_is_for_ends_of_a_stated_length() {
    assert_eq!(
        output("solve --against greedy", "[[1, 5, 2, 9], []]"),
        "Row 1: The first player wins, 14 to 3. A best move: take the 9 from the right.\n\
         Row 2: A draw, 0 each. There is no move.\n"
    );
    refuses(
        "solve --against greedy",
        &("5 5\n".to_owned() + &"1 ".repeat(50_001)),
        1,
        "50000 coins",
    );
    refuses("solve --against greedy", r#"{"game":"front","coins":[1]}"#, 1, "for the game ends");
    for flags in ["--game front", "--print line", "--json"] {
        refuses(&format!("solve --against greedy {flags}"), "1 2", 2, "--against");
    }
}

#[test]
fn a_stack_is_taken_from_its_open_end() {
    for side in ["left", "right"] {
        let said = output(&format!("solve --game tray --open {side} [] [5]"), "");
        assert!(said.contains(&format!("the 5 from the {side} of row 2.")), "{said}");
    }
}
