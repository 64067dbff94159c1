//! What `explain` draws.

mod support;

use support::{output, refuses};

#[track_caller]
fn shows(args: &str, phrases: &[&str]) {
    let out = output(&format!("explain {args}"), "");
    assert!(phrases.iter().all(|phrase| out.contains(phrase)), "{out}");
}

#[test]
fn it_fits_80_columns() {
    let values = ["", "--low -999 --high 9999", "--low -2147483648 --high -2000000000"];
    let fits = |flags: &str, rows: &str, moves: usize| {
        let out = output(&format!("explain {flags}"), rows);
        assert!(out.lines().all(|line| line.len() <= 80), "{out}");
        assert!(out.lines().count() > moves && out.is_ascii() && !out.contains('\x1b'));
    };
    for values in values {
        let deal = |count: &str| output(&format!("deal --count {count} --seed 1 {values}"), "");
        for count in [0, 1, 2, 7, 16, 17, 25, 1000] {
            fits("", &deal(&count.to_string()), count);
            fits("--game front --max-take 32", &deal(&count.to_string()), count / 32);
        }
        fits("--game tray", &deal("4,0,4"), 8);
        fits("--game tray --open right", &deal(&["15"; 16].join(",")), 240);
    }
    refuses("explain", &"1 ".repeat(1001), 1, "up to 1000 coins");
    refuses("explain --game tray", &"5 1\n".repeat(17), 1, "16 rows");
}

#[test]
fn a_long_row_is_cut_away_from_the_move() {
    let out = output(&format!("explain {} 9", "1 ".repeat(59)), "");
    let moves: Vec<_> = out.lines().skip(1).take(2).collect();
    assert!(moves[0].starts_with("  first  ... 1 1") && moves[0].contains("1 [9]"), "{out}");
    assert!(moves[1].starts_with("  second [1] 1 1") && moves[1].contains("1 ..."), "{out}");
}

#[test]
fn traps_are_counted_and_marked() {
    shows("3 5 1 2", &["1 trap in one game", "3  5  1 [2]  2:0  trap, move 1"]);
    shows("9 1", &["0 traps"]);
    shows("1 3 1", &["No traps"]);
    let tray = output("deal --count 4,4,4 --traps 3 --seed 1", "");
    assert_eq!(output("explain --game tray", &tray).matches("trap, move").count(), 3);
}

#[test]
fn only_an_even_row_of_ends_has_odd_and_even_sums() {
    shows("3 5 1 2", &["odd places sum to 4, and the even places to 7", "at least 7"]);
    for args in ["3 5 1", "--game front 3 5 1 2", "--game tray 3 5 1 2"] {
        assert!(!output(&format!("explain {args}"), "").contains("odd places"));
    }
}

#[test]
fn a_played_game_is_marked() {
    shows("3 5 1 2 --moves rlll", &["No move changed", "first player wins, 7 to 4"]);
    shows(
        "3 5 1 2 --moves left",
        &["costs 2 !", "lost the win on move 1", "Coins are left", "6 to 5"],
    );
    shows("2 2 1 1 --moves R", &["best"]);
    shows("1 2 3 2 --moves R,R,L", &["first player lost the draw on move 3"]);
    for moves in ["1,2", "12"] {
        shows(&format!("--game front 1 2 2 --moves {moves}"), &["costs 2 !", "[2  2]", "4 to 1"]);
    }
    shows(
        "--game tray --open right,both,left [1,2] [3,7,4] [9] --moves 4,5",
        &["costs 4 !", "|[9]"],
    );
}

#[test]
fn an_illegal_move_is_named() {
    refuses("explain 3 5 --moves LX", "", 1, "move 2, 'X' & L or R");
    refuses("explain 3 5 --moves LRL", "", 1, "move 3, 'L' & no coins are left");
    refuses("explain --game front 3 5 1 --moves 2,2", "", 1, "move 2, '2' & the count 1");
    refuses("explain --game tray [3,5,1] [2] --moves 1", "", 1, "move 1, '1' & 0, 2 or 3");
    refuses("explain --moves L", "8 5\n1 2", 1, "one game");
}
