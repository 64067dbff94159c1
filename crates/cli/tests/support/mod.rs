//! Runs the command.
#![allow(dead_code)]

use std::io::Write;
use std::process::{Command, Stdio};

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn coingame(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coingame"));
    command.args(args.split_whitespace()).env("TERM", "xterm");
    command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(args: &str, input: &str) -> Run {
    feed(&mut coingame(args), input)
}

pub fn feed(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    // The command may have no use for its input.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
pub fn output(args: &str, input: &str) -> String {
    let run = run(args, input);
    assert_eq!(run.code, 0, "{args} on {input:?}: {}", run.err);
    run.out
}

/// The command fails with `code`, prints no result, and says each of the `phrases`, parted by ` & `.
#[track_caller]
pub fn refuses(args: &str, input: &str, code: i32, phrases: &str) {
    let run = run(args, input);
    assert_eq!((run.code, &*run.out), (code, ""), "{args} on {input:?}");
    for phrase in phrases.split(" & ") {
        assert!(run.err.contains(phrase), "no {phrase:?} in {:?}", run.err);
    }
}
