//! Pipes, terminals and input without end.
#![cfg(unix)]

mod support;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use nix::pty::openpty;
use support::{coingame, refuses};

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for args in ["solve", "solve --json", "explain", "deal --count 9 --rows 99999 --seed 1"] {
        let mut child = coingame(args).spawn().unwrap();
        drop(child.stdout.take());
        _ = child.stdin.take().unwrap().write_all("8 5 1 2\n".repeat(9999).as_bytes());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args}");
    }
}

#[test]
fn endless_input_is_refused() {
    let mut child = coingame("solve").spawn().unwrap();
    let (mut input, coins) = (child.stdin.take().unwrap(), "1 ".repeat(1 << 20));
    assert!((0..300).any(|_| input.write_all(coins.as_bytes()).is_err()));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("limit of 512 MiB"));
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/sparse.txt");
    File::create(path).unwrap().set_len((512 << 20) + 1).unwrap();
    let output = coingame("solve --file").arg(path).output().unwrap();
    std::fs::remove_file(path).unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("limit of 512 MiB"));
    refuses("solve --file /dev/zero", "", 1, "limit of 512 MiB");
}

#[test]
fn a_terminal_with_no_input_gets_the_usage() {
    let terminal = openpty(None, None).unwrap();
    let output = coingame("solve").stdin(terminal.slave).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("coingame solve 3 5 1 2"));
}

#[test]
fn a_long_deal_shows_progress_on_a_terminal() {
    let terminal = openpty(None, None).unwrap();
    let mut deal = coingame("deal --count 9999999 --kind greedy-trap --seed 1");
    let mut child = deal.stderr(terminal.slave).spawn().unwrap();
    drop(deal);
    let mut lines = BufReader::new(File::from(terminal.master)).split(b'\r');
    let shown = String::from_utf8(lines.next().unwrap().unwrap()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(shown.starts_with("coingame: dealing 1 of 1, try 1 of 1"), "{shown}");
}

#[test]
fn a_long_deal_shows_progress_in_a_log() {
    let mut deal = coingame("deal --count 9999999 --kind greedy-trap --seed 1");
    let mut child = deal.stderr(Stdio::piped()).spawn().unwrap();
    let shown = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(shown.starts_with("coingame: dealing 1 of 1, try 1 of 1"), "{shown}");
}

#[test]
fn colour_follows_the_terminal_and_no_color() {
    let first_line = |command: &mut Command| {
        let terminal = openpty(None, None).unwrap();
        assert!(command.stdout(terminal.slave).status().unwrap().success());
        BufReader::new(File::from(terminal.master)).lines().next().unwrap().unwrap()
    };
    assert!(first_line(&mut coingame("explain 3 5")).contains('\x1b'));
    assert_eq!(first_line(coingame("explain 3 5").env("NO_COLOR", "1")), "Best play");
}
