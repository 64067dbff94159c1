//! What `deal` writes.

mod support;

use support::{output, refuses, run};

#[test]
fn solve_reads_deals_back_in_every_format() {
    for (deal, game, winner) in [
        ("--count 1", "", "first"),
        ("--count 0", "", "draw"),
        ("--count 3 --low 100 --high 999 --kind first-wins", "", "first"),
        ("--count 9 --low -5 --kind second-wins", "", "second"),
        ("--count 12 --kind greedy-trap", "--game front --max-take 3", "first"),
        ("--count 12 --traps 2", "--game front", "first"),
    ] {
        for format in ["rows", "counted", "cases"] {
            let rows =
                output(&format!("deal {deal} {game} --rows 3 --seed 7 --format {format}"), "");
            // With one number on every line, only the flag tells counts from a column.
            let flag = if rows.contains([' ', '[']) { "auto" } else { format };
            let winners = output(&format!("solve {game} --print winner --format {flag}"), &rows);
            assert_eq!(winners, format!("{winner}\n").repeat(3), "{rows}");
        }
    }
}

#[test]
fn the_pinned_puzzles_are_dealt() {
    for line in include_str!("../../../tests/vectors/puzzles.tsv").lines().skip(1) {
        let [game, max_take, rows, traps, low, high, seed, _, coins] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let (counts, sides): (Vec<_>, Vec<_>) =
            rows.split(' ').map(|row| row.split_at(row.len() - 1)).unzip();
        let sides = sides.join(",").replace('L', "left").replace('R', "right").replace('B', "both");
        let open = if game == "tray" { format!("--open {sides}") } else { String::new() };
        let shape =
            format!("--game {game} --max-take {max_take} --count {} {open}", counts.join(","));
        let dealt = output(
            &format!("deal {shape} --traps {traps} --low {low} --high {high} --seed {seed}"),
            "",
        );
        assert!(dealt.replace(['[', ']'], "").split_whitespace().eq(coins.split(' ')), "{line}");
        assert_eq!(dealt.lines().count(), counts.len());
    }
}

#[test]
fn a_miss_is_retried() {
    let rows = output("deal --count 999 --rows 30 --kind greedy-trap --seed 1", "");
    assert_eq!(output("solve --print winner", &rows), "first\n".repeat(30));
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
    refuses("deal --count 30000000 --kind second-wins", "", 1, "even row");
    refuses("deal --count 999999 --kind greedy-trap --low 4 --high 4", "", 1, "one value");
    refuses("deal --count 1000000 --kind first-wins --low 4 --high 4", "", 1, "one value");
    refuses("deal --count 999999 --kind greedy-trap --game front --max-take 1", "", 1, "no choice");
    refuses("deal --count 2 --kind greedy-trap", "", 1, "no such row");
    refuses("deal --count 10 --traps 6", "", 1, "10 coins cannot hold 6 traps");
    refuses("deal --count 65 --traps 1", "", 1, "up to 64 coins");
    refuses("deal --count 4 --low 5 --high 4", "", 1, "--low 5 is above --high 4");
    refuses("deal --count 18446744073709551615 --rows 2", "", 1, "at most");
    refuses("deal --count 4,4 --game ends", "", 2, "--game tray");
    refuses("deal --count 4,4 --kind first-wins", "", 2, "--traps");
    for elsewhere in ["--count 1", "--count 2 --game front"] {
        let run = run(&format!("deal {elsewhere} --kind second-wins"), "");
        assert!(run.code == 1 && !run.err.contains("even row"), "{}", run.err);
    }
}
