//! The released flags, and the exact output of `--print`, `--json` and `deal`. Add to
//! `released.tsv`, but never change a line.

mod support;

use std::collections::BTreeSet;

use support::{output, run};

const PINS: &str = include_str!("released.tsv");

#[test]
fn each_pinned_command_gives_its_output() {
    for pin in PINS.lines().skip(1) {
        let [_, args, input, expected] = pin.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{pin}")
        };
        let run = run(args, &input.replace("\\n", "\n"));
        assert_eq!(run.code, 0, "{pin}: {}", run.err);
        // Prose may change.
        assert!(
            expected == "prose" || run.out == expected.replace("\\n", "\n") + "\n",
            "{pin}: {}",
            run.out
        );
    }
}

#[test]
fn every_flag_and_value_is_pinned() {
    for command in ["solve", "explain", "deal", "last-coin"] {
        let pins = PINS
            .lines()
            .filter_map(|pin| pin.split('\t').nth(1))
            .filter(|args| args.starts_with(command));
        let pinned: BTreeSet<_> = pins.flat_map(|args| args.split([' ', ','])).collect();
        let help = output(&format!("{command} --help"), "");
        let listed =
            help.lines().map(str::trim_start).filter_map(|line| match line.strip_prefix("- ") {
                // `explain` shares its values with `solve`.
                Some(value) => value.split(':').next().filter(|_| command != "explain"),
                None => line.split(' ').next().filter(|word| word.starts_with("--")),
            });
        let listed = Vec::from_iter(listed);
        assert!(
            !listed.is_empty() && listed.iter().all(|word| pinned.contains(word)),
            "{listed:?}"
        );
    }
}
