//! Lays down the tree that `make install`, CMake's install and a tarball all hold.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::cargo::checkout;
use crate::target::Target;
use crate::update;

/// Each file of the checkout and its folder in the tree. A name that ends in `.in` is a template.
const FILES: [(&str, &str); 9] = [
    ("include/coingame.h", "include"),
    ("include/coingame.hpp", "include"),
    ("LICENSE-APACHE", "share/doc/coingame"),
    ("LICENSE-MIT", "share/doc/coingame"),
    ("packaging/coingame.pc.in", "lib/pkgconfig"),
    ("packaging/coingame-config.cmake.in", "lib/cmake/coingame"),
    ("packaging/coingame-config-version.cmake.in", "lib/cmake/coingame"),
    ("packaging/coingame-platform.cmake", "lib/cmake/coingame"),
    ("packaging/coingame-rules.cmake", "lib/cmake/coingame"),
];

pub fn tree(prefix: &Path, targets: &[Target], archive: &[u8]) -> Result<()> {
    let read = |file| fs::read_to_string(checkout().join(file));
    let (target, rule) = (&targets[0], read("packaging/link-flags.txt")?);
    let rule = rule.lines().last().and_then(|rule| rule.split_once(' '));
    let names = Vec::from_iter(targets.iter().map(|target| &*target.name)).join(";");
    let family = target.chip.as_ref().map(|chip| format!("-{}", chip.family_number));
    let values = [
        ("@VERSION@", env!("CARGO_PKG_VERSION")),
        ("@ARCHIVE@", target.archive_name()),
        ("@RUST_TARGET@", &names),
        ("@FITTED@", &(names.clone() + &family.unwrap_or_default())),
        ("@LINK_FLAGS@", rule.filter(|rule| names.contains(rule.0)).unwrap_or_default().1),
    ];
    for (file, folder) in FILES {
        let name = file.rsplit('/').next().unwrap_or(file).trim_end_matches(".in");
        let text = values.iter().fold(read(file)?, |text, (mark, value)| text.replace(mark, value));
        update(prefix.join(folder).join(name), text.as_bytes())?;
    }
    update(prefix.join("lib").join(target.archive_name()), archive).map(drop)
}
