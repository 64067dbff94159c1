//! Lays down the tree that `make install`, CMake's install and a tarball all hold.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::folders::checkout;
use crate::target::Target;
use crate::update;

/// Each file of the checkout and its folder in the tree. A name that ends in `.in` is a template.
const FILES: [(&str, &str); 10] = [
    ("include/coingame.h", "include"),
    ("include/coingame.hpp", "include"),
    ("LICENSE-APACHE", "share/doc/coingame"),
    ("LICENSE-MIT", "share/doc/coingame"),
    ("packaging/coingame.pc.in", "@LIBDIR@/pkgconfig"),
    ("packaging/coingame-config.cmake.in", "@LIBDIR@/cmake/coingame"),
    ("packaging/coingame-config-version.cmake.in", "@LIBDIR@/cmake/coingame"),
    ("packaging/coingame-compiler.cmake", "@LIBDIR@/cmake/coingame"),
    ("packaging/coingame-import.cmake", "@LIBDIR@/cmake/coingame"),
    ("packaging/coingame-rules.cmake", "@LIBDIR@/cmake/coingame"),
];

/// `libdir` is the archive's folder, relative to `prefix`.
pub fn tree(prefix: &Path, libdir: &str, targets: &[Target], archive: &[u8]) -> Result<()> {
    let target = &targets[0];
    let names = Vec::from_iter(targets.iter().map(|target| &*target.name)).join(";");
    let family = target.chip.as_ref().map(|chip| chip.family_number.to_string());
    let way_up = vec![".."; Path::new(libdir).components().count()].join("/");
    // `coingame_import` in CMake gives the reason for this flag.
    let link_flags = if target.name.contains("-none-eabi") { "-Wl,-z,noexecstack" } else { "" };
    let values = [
        ("@VERSION@", env!("CARGO_PKG_VERSION")),
        ("@ARCHIVE@", target.archive_name()),
        ("@RUST_TARGET@", &names),
        ("@AVR_FAMILY@", &family.unwrap_or_default()),
        ("@LIBDIR@", libdir),
        ("@PREFIX_FROM_LIBDIR@", &way_up),
        ("@LINK_FLAGS@", link_flags),
    ];
    let filled = |text| values.iter().fold(text, |text: String, (mark, v)| text.replace(mark, v));
    for (file, folder) in FILES {
        let name = file.rsplit('/').next().unwrap_or(file).trim_end_matches(".in");
        let text = filled(fs::read_to_string(checkout().join(file))?);
        update(prefix.join(filled(folder.into())).join(name), text.as_bytes())?;
    }
    update(prefix.join(libdir).join(target.archive_name()), archive).map(drop)
}
