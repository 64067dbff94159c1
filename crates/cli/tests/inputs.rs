//! Files as people save them.

mod support;

use support::{Run, coingame, feed, output, refuses, run};

/// Undoes the escapes of `inputs.tsv`, which are JSON's.
fn unescape(text: &str) -> String {
    serde_json::from_str(&format!("\"{}\"", text.replace('"', "\\\""))).unwrap()
}

/// The flags that a refusal offers, each set as a shell would pass it.
fn offers(refusal: &str) -> impl Iterator<Item = Vec<String>> {
    let listed = refusal.lines().skip(1).filter_map(|line| Some(line.split_once("  plays ")?.0));
    let named = refusal.split_once("to play it, give ").map(|(_, flag)| flag);
    listed.chain(named).map(|flags| shlex::split(flags).unwrap())
}

/// A line of `inputs.tsv` expects totals, perhaps `noting` some words; `error: ` and some phrases; or
/// `asks, then ` and the totals that one of the offered flags gives.
#[test]
fn each_listed_form_is_read_or_refused() {
    let forms: Vec<_> = include_str!("inputs.tsv").lines().skip(1).collect();
    assert!(forms.len() > 50);
    let is_right = |form: &&str| {
        let [_, content, expected, ref flags @ ..] = form.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{form}")
        };
        let solve = |more: Vec<String>| {
            let mut command = coingame(&format!("solve --print totals {}", flags.concat()));
            feed(command.args(more), &unescape(content))
        };
        let gives = |run: &Run, totals: &str| {
            run.code == 0 && run.out == totals.replace(" | ", "\n") + "\n"
        };
        let run = solve(Vec::new());
        let (expected, note) = expected.split_once(", noting ").unwrap_or((expected, ""));
        let is_refused = (run.code, &*run.out) == (1, "");
        let right = if let Some(phrases) = expected.strip_prefix("error: ") {
            is_refused && phrases.split(" & ").all(|phrase| run.err.contains(phrase))
        } else if let Some(totals) = expected.strip_prefix("asks, then ") {
            is_refused && offers(&run.err).any(|flags| gives(&solve(flags), totals))
        } else {
            gives(&run, expected) && run.err.contains(note) && run.err.lines().count() <= 1
        };
        if !right {
            println!("{form}\n    gave {:?} {:?}", run.out, run.err);
        }
        right
    };
    assert_eq!(forms.iter().copied().filter(is_right).count(), forms.len());
}

#[test]
fn a_refusal_offers_only_the_flags_that_suit_it() {
    let offered =
        |input| Vec::from_iter(offers(&run("solve", input).err).map(|flags| flags.join(" ")));
    let columns =
        |names: &str| Vec::from_iter(names.split(' ').map(|name| format!("--column {name}")));
    assert_eq!(
        offered("No,Ann,C1,C2,Sum\n1,x,8,15,23\n2,y,3,7,10\n"),
        columns("No C1 C2 Sum 3-5 3-4")
    );
    assert_eq!(offered("Ann,8,15\nBob,3,7\n"), columns("2 3 2-3"));
    assert_eq!(offered("a,a,b\x1bc\n1,8,15\n")[..3], columns("1 2 3"));
    assert_eq!(offered("ID Value\n7 8\n4 15\n").last().unwrap(), "--format rows");
    assert_eq!(
        offered("a = [1, 2]\nx = f([3, 4])"),
        ["--column a", "--column x --format rows", "--format rows"]
    );
    assert!(!run("solve", "range(1, 9)").err.contains("--"));
}

#[test]
fn a_column_is_picked_by_name_or_number() {
    let table = "Position\tValue\n1\t8\n2\t15\n3\t3\n4\t7\n";
    let totals = |flags, input| output(&format!("solve --print totals {flags}"), input);
    for flags in ["--column Value", "--column value", "--column 2", "--column 2 --format column"] {
        assert_eq!(totals(flags, table), "22 11\n");
    }
    assert_eq!(totals("--format rows", table), "8 1\n15 2\n3 3\n7 4\n");
    assert_eq!(totals("--column 2", "Ann,8\nBob,15\n"), "15 8\n");
    assert_eq!(totals("--column 1", "3\n5\n1\n2\n"), "7 4\n");
    assert_eq!(totals("--column coins", "coins\n3\n5\n1\n2\n"), "7 4\n");
    assert_eq!(totals("--column b", r#"{"a": [1, 2], "b": [8, 15]}"#), "15 8\n");
    assert_eq!(totals("--column b", r#"[{"a": 1, "b": 8}, {"a": 2, "b": 15}]"#), "15 8\n");
    refuses("solve --column 3", table, 1, "no column '3' & --column Position & --column Value");
    refuses("solve --column a", "a,a\n1,2\n", 1, "several columns");
    refuses("solve --column a", "1,2\n", 1, "no header");
    refuses("solve --column c", r#"{"a": [1, 2]}"#, 1, "field 'c'");
}

#[test]
fn a_byte_order_mark_changes_nothing_beside_a_bad_byte() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("marked.csv");
    for mark in [&b""[..], b"\xEF\xBB\xBF"] {
        std::fs::write(&path, [mark, b"coin,name\n8,Zo\xEB\n15,Al\n"].concat()).unwrap();
        let mut command = coingame("solve --print totals --column coin --file");
        assert_eq!(command.arg(&path).output().unwrap().stdout, b"15 8\n");
    }
}

#[test]
fn the_commands_own_json_is_read_back() {
    let mut all = String::new();
    for game in ["", "--game front --max-take 3", "--game tray --open right,both,left"] {
        let json = output(&format!("solve --json {game}"), "[[1, 2], [], [3, 7, 4]]");
        assert_eq!(output(&format!("solve --json {game}"), &json), json);
        all += &json.repeat(2);
    }
    assert_eq!(output("solve --json", &all), all);
}

#[test]
fn whatever_is_skipped_or_guessed_is_named() {
    for (input, phrases) in [
        ("8\n15\n\n3\n7\n\n", "blank line 3\n"),
        ("Report\nRound one\n8 15\n", "'Report', 'Round one'"),
        ("#coins\n8 15\n", "'#coins'"),
        ("Coins: 8 15\n", "'Coins:'"),
        (
            "Title\n,name,value\n0,A,8\n\n1,B,15\n2,C,\n",
            "'Title' & column 1, 'name' & blank line 4 & from line 6",
        ),
        ("n = 2\na = [1, 5]\n", "the lists & 'n = 2'"),
        (r#"{"name": "x", "coins": [1]}"#, "'name'"),
        ("2 1 5\n2 3 4\n", "give --format counted"),
        ("2 1 5\n0\n", "final 0"),
        ("1\n5\n1\n7\n", "give --format counted"),
        ("0 8\n1 15\n2 3\n", "--column"),
        ("\t8\t15\n", "indentation"),
        ("size = [8, 6]\ncoins = [1, 5]\n", "skipped 'size'"),
        ("Coins: 8 15\nScore: 15 8\n", "skipped 'Score'"),
    ] {
        let run = run("solve", input);
        assert_eq!((run.code, run.err.lines().count()), (0, 1), "{input:?}");
        assert!(phrases.split(" & ").all(|phrase| run.err.contains(phrase)), "{}", run.err);
    }
    assert_eq!(run("solve", "[[1, 2],\n [3]]").err, "");
}

#[test]
fn a_format_settles_what_auto_refuses() {
    let totals = |format, input| output(&format!("solve --print totals --format {format}"), input);
    assert_eq!(totals("column", "coins\n3\n5\n1\n2\n"), "7 4\n");
    assert_eq!(totals("counted", "3\n5\n1\n2\n"), "6 2\n");
    assert_eq!(totals("rows", "3\n5\n"), "3 0\n5 0\n");
    assert_eq!(totals("rows", "1,500\n"), "500 1\n");
    assert_eq!(totals("cases", "2\n0 0\n"), "0 0\n0 0\n");
    assert_eq!(totals("counted", "2 1 5\n2 3 4\n"), "5 1\n4 3\n");
    assert_eq!(totals("counted", "0\n"), "0 0\n");
}

#[test]
fn a_format_is_enforced() {
    refuses("solve --format column", "1\n2 3\n", 1, "line 2 & '3'");
    refuses("solve --format counted", "-1\n2\n", 1, "line 1 & '-1' cannot be a count");
    refuses("solve --format cases", "1\n1 5\n9\n", 1, "line 3 & '9' comes after the last case");
    refuses("solve --format cases", "2\n1 5\n", 1, "2 cases were announced and 1 follows");
    refuses("solve --format rows", "1,000 2,000", 1, "'1000'");
}

#[test]
fn dropped_counts_and_headings_are_told_in_one_line() {
    let told = run("solve", "Round one\n4\n4 5 1 3\n").err;
    assert_eq!(told.lines().count(), 1);
    assert!(told.contains("heading 'Round one'") && told.contains("4, as the count"), "{told}");
    assert!(run("solve", "1\n2\n4 5\n").err.contains("read 1 case"));
    assert_eq!(run("solve", "# a comment\n\n4 5 1 2\n").err, "");
    assert_eq!(run("solve --format counted", "2\n4 5\n").err, "");
}

#[test]
fn an_error_names_the_file() {
    refuses("solve --file Cargo.toml", "", 1, "Cargo.toml, line");
    refuses("solve --file absent.txt", "", 1, "absent.txt");
    refuses("solve --file -", "3 x", 1, "standard input, line 1");
    refuses("solve Cargo.toml", "", 1, "use --file");
}

#[test]
fn what_deal_writes_of_several_trays_is_read_back() {
    for counts in ["3,2", "1,0,2"] {
        let trays = output(&format!("deal --count {counts} --rows 3 --seed 1"), "");
        let each = trays.split("\n\n").map(|tray| output("solve --json --game tray", tray));
        assert_eq!(output("solve --json --format trays", &trays), each.collect::<String>());
    }
    refuses("solve --format trays --game ends", "1 2", 2, "--game tray");
}

#[test]
fn each_limit_is_kept_on_both_sides() {
    let nested = |open: &str, close: &str, depth| open.repeat(depth) + "[5]" + &close.repeat(depth);
    for (open, close) in [("[", "]"), (r#"{"a":"#, "}")] {
        assert_eq!(output("solve --print first", &nested(open, close, 99)), "5\n");
        refuses("solve", &nested(open, close, 100), 1, "limit of 100");
    }
    let wide = |columns: usize| "5".to_owned() + &",".repeat(columns - 1);
    assert_eq!(output("solve --print first --column 1", &wide(1_000_000)), "5\n");
    refuses("solve --column 1", &wide(1_000_001), 1, "limit of 1000000 columns");
    let titled = |bytes| "a".repeat(bytes) + "\n5";
    assert_eq!(output("solve --print first", &titled(4 << 20)), "5\n");
    refuses("solve", &titled((4 << 20) + 1), 1, "limit of 4 MiB");
}

/// In quadratic time, each of these would take many minutes.
#[test]
fn a_line_of_very_many_lists_is_read() {
    for list in ["[1;2] ", "c(1,2)", "(1,2).", "a=[1,2] ", "{game:1,coins:[1,2]},"] {
        let firsts = output("solve --print first --format rows", &list.repeat(100_000));
        assert_eq!(firsts, "2\n".repeat(100_000));
    }
}

#[test]
fn very_many_lines_of_words_are_read() {
    assert_eq!(
        output("solve --print first", &("x,abc\",def,\"\n".repeat(30_000) + "8 15\n")),
        "15\n"
    );
    // These are more than the limit on headings.
    let table = ("Alice".repeat(20) + ",8\n").repeat(50_000);
    assert_eq!(output("solve --print first --column 2", &table), "200000\n");
}

#[test]
fn a_bad_argument_is_shown_as_text() {
    for args in ["solve --game \x1b[2J", "deal --format \x1b[2J", "solve --\x1b[2J", "\x1b[2J"] {
        let said = coingame(args).env("CLICOLOR_FORCE", "1").output().unwrap().stderr;
        let said = String::from_utf8(said).unwrap();
        assert!(said.contains(r"\u{1b}[2J") && !said.contains("\x1b[2J"), "{said:?}");
    }
}
