//! This crate is tested from C. `make test` runs those suites itself; `make mutants` can only run
//! Rust tests, so it comes this way.

use std::process::Command;

#[test]
#[ignore = "`make test` runs the C suites directly"]
fn the_c_suites_pass() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let suites = ["tests/host/c.sh", "tests/host/abi.sh"];
    assert!(Command::new("make").args(["-C", root]).args(suites).status().unwrap().success());
}
