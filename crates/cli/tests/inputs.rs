//! Files as people save them.

mod support;

use support::{output, refuses, run};

/// Undoes the escapes of `inputs.tsv`, which are JSON's.
fn unescape(text: &str) -> String {
    serde_json::from_str(&format!("\"{}\"", text.replace('"', "\\\""))).unwrap()
}

#[test]
fn each_listed_form_is_read_or_refused() {
    let forms: Vec<_> = include_str!("inputs.tsv").lines().skip(1).collect();
    assert!(forms.len() > 50);
    for form in forms {
        let [name, content, expected] = form.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{form}")
        };
        let (args, content) = ("solve --print totals", unescape(content));
        match expected.strip_prefix("error: ") {
            Some(phrases) => refuses(args, &content, 1, phrases),
            None => {
                assert_eq!(output(args, &content), expected.replace(" | ", "\n") + "\n", "{name}")
            }
        }
    }
}

#[test]
fn a_format_settles_what_auto_refuses() {
    let totals = |format, input| output(&format!("solve --print totals --format {format}"), input);
    assert_eq!(totals("column", "coins\n3\n5\n1\n2\n"), "7 4\n");
    assert_eq!(totals("counted", "3\n5\n1\n2\n"), "6 2\n");
    assert_eq!(totals("rows", "3\n5\n"), "3 0\n5 0\n");
    assert_eq!(totals("rows", "1,500\n"), "500 1\n");
    assert_eq!(totals("cases", "2\n0 0\n"), "0 0\n0 0\n");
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
    assert_eq!(run("solve", "# a comment\n\n3 5 1 2\n").err, "");
    assert_eq!(run("solve --format counted", "2\n4 5\n").err, "");
}

#[test]
fn an_error_names_the_file() {
    refuses("solve --file Cargo.toml", "", 1, "Cargo.toml, line");
    refuses("solve --file absent.txt", "", 1, "absent.txt");
    refuses("solve --file -", "3 x", 1, "standard input, line 1");
    refuses("solve Cargo.toml", "", 1, "use --file");
}
