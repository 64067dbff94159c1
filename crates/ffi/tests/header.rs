//! Generates `include/coingame.h`, and fails if the committed one differs.

use std::path::Path;
use std::{env, fs};

fn generate(crate_dir: &Path) -> String {
    let config = cbindgen::Config::from_file(crate_dir.join("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config);
    let mut header = Vec::new();
    builder.with_src(crate_dir.join("src/lib.rs")).generate().unwrap().write(&mut header);

    let number = [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ]
    .iter()
    .fold(0, |number, part| number * 1000 + part.parse::<u32>().unwrap());
    let classic = "defined(COINGAME_HAS_CLASSIC)";
    String::from_utf8(header)
        .unwrap()
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@VERSION_NUMBER@", &number.to_string())
        // Rust needs a condition for each of two pointer widths where C needs one.
        .replace(&format!("({classic} || {classic})"), classic)
}

#[test]
fn the_committed_header_is_the_generated_one() {
    let crate_dir = Path::new(env!("CARGO_MANIFEST_DIR"));
    let path = crate_dir.join("../../include/coingame.h");
    let generated = generate(crate_dir);
    if env::var_os("COINGAME_WRITE_HEADER").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap();
    assert!(committed.lines().eq(generated.lines()), "coingame.h is stale: run `make header`");
}
