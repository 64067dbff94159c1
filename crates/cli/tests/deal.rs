//! What `deal` writes.

mod support;

use support::{output, refuses, run};

/// The lengths and coins of each game's rows, as `--json` gives them.
fn games(json: &str) -> Vec<(Vec<u64>, Vec<i64>)> {
    let game = |line: &str| {
        let game: serde_json::Value = line.parse().unwrap();
        let coins: Vec<i64> = serde_json::from_value(game["coins"].clone()).unwrap();
        (serde_json::from_value(game["counts"].clone()).unwrap_or(vec![coins.len() as u64]), coins)
    };
    json.lines().map(game).collect()
}

fn check_read_back(game: &str, counts: &[u64], rows: usize, format: &str, values: &str) {
    let list = Vec::from_iter(counts.iter().map(u64::to_string)).join(",");
    let count = counts.iter().sum::<u64>() as usize;
    let flags = format!("--game {game} --count {list} --rows {rows} {values} --seed 7");
    let several_trays = game == "tray" && rows > 1;
    if several_trays && ["counted", "cases"].contains(&format) {
        return refuses(&format!("deal {flags} --format {format}"), "", 2, "where a tray ends");
    }
    let bare = output(&format!("deal {flags}"), "").replace(['[', ']'], "");
    let coins = Vec::from_iter(bare.split_whitespace().map(|coin| coin.parse::<i64>().unwrap()));
    let dealt = (0..rows).map(|nth| (counts.to_vec(), coins[nth * count..][..count].to_vec()));
    let dealt = Vec::from_iter(dealt);

    let text = output(&format!("deal {flags} --format {format}"), "");
    let format = if several_trays { "trays" } else { format };
    let solve = format!("solve --json --game {game}");
    assert_eq!(
        games(&output(&format!("{solve} --format {format}"), &text)),
        dealt,
        "{flags} {text:?}"
    );

    // With no format, solve may ask for one.
    let guess = run(&solve, &text);
    let asks =
        guess.err.contains(&format!("--format {format}")) && (guess.code == 1 || several_trays);
    assert!(
        asks || games(&guess.out) == dealt,
        "{flags} --format {format}: {text:?} {}",
        guess.err
    );
}

#[test]
fn solve_reads_back_whatever_deal_writes() {
    let row = (0..4).map(|count| vec![count]);
    let trays =
        row.clone().chain((0..9).map(|n| vec![n / 3, n % 3])).chain([vec![1, 1, 1], vec![3, 0, 2]]);
    let shapes = row.flat_map(|counts| [("ends", counts.clone()), ("front", counts)]);
    for (game, counts) in shapes.chain(trays.map(|counts| ("tray", counts))) {
        for format in
            ["rows", "counted", "cases", "trays"].into_iter().take(3 + usize::from(game == "tray"))
        {
            // Coins that look like counts are the hardest to read.
            for values in ["--low 0 --high 2", "--low 1 --high 1", "--low -200 --high 999"] {
                (1..4).for_each(|rows| check_read_back(game, &counts, rows, format, values));
            }
        }
    }
}

#[test]
fn a_search_that_went_on_tells_the_seed_that_deals_it_at_once() {
    // The seeds also pin how long a search is.
    for (request, seed, next) in [
        ("--count 20 --traps 9", 4, "15180185650246819498"),
        ("--count 999 --kind greedy-trap", 5, "12813705803430424223"),
    ] {
        let retried = run(&format!("deal {request} --seed {seed}"), "");
        assert_eq!(retried.err.split_whitespace().last(), Some(next));
        let at_once = run(&format!("deal {request} --seed {next}"), "");
        assert_eq!((at_once.out, &*at_once.err), (retried.out, ""));
    }
}

#[test]
fn the_note_of_a_search_that_went_on_names_its_game() {
    let request = "deal --count 999 --kind greedy-trap";
    let dealt = run(&format!("{request} --rows 7 --seed 2"), "");
    let rows = Vec::from_iter(dealt.out.lines());
    assert!((1..rows.len()).contains(&dealt.err.lines().count()), "{}", dealt.err);
    for note in dealt.err.lines() {
        let numbers = Vec::from_iter(note.split(' ').filter_map(|word| word.parse::<u64>().ok()));
        let [game, seed] = numbers[..] else { panic!("{note}") };
        assert_eq!(output(&format!("{request} --seed {seed}"), "").trim(), rows[game as usize - 1]);
    }
}

#[test]
fn a_tray_can_have_a_trap_on_every_other_coin() {
    let tray = output("deal --game tray --count 2,3 --open left --traps 2 --seed 1", "");
    assert!(output("explain --game tray --open left", &tray).contains("2 traps"));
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
