//! Reads Cargo's archive, and writes ours.

use std::io::{self, Cursor};

use anyhow::{Context, Result, bail};
use ar_archive_writer::{
    ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember, ObjectReader, write_archive_to_stream,
};
use object::Endianness;
use object::macho::{FAT_MAGIC, MachHeader64};
use object::read::archive::ArchiveFile;
use object::read::macho::MachHeader;

use crate::check::LIKELY_CAUSE;
use crate::target::Target;
use crate::{symbols, xtensa};

/// The member with the library's code, which link-time optimisation has made a single object.
pub fn own_object(archive: &[u8]) -> Result<Vec<u8>> {
    for member in ArchiveFile::parse(archive)?.members() {
        let object = member?.data(archive)?;
        if symbols::globals(object).iter().any(|name| name.ends_with("coingame_version")) {
            return Ok(object.to_vec());
        }
    }
    bail!("Cargo's archive has no object with the library's functions. {LIKELY_CAUSE}")
}

/// The default reader cannot index WebAssembly.
static READER: ObjectReader = ObjectReader {
    get_symbols: |object, add| {
        symbols::globals(object).iter().try_for_each(|name| add(name.as_bytes()))?;
        io::Result::Ok(true)
    },
    ..DEFAULT_OBJECT_READER
};

pub fn write(target: &Target, objects: &[Vec<u8>]) -> Result<Vec<u8>> {
    let kind = match () {
        () if target.is_apple() => ArchiveKind::Darwin,
        () if target.is_msvc() => ArchiveKind::Coff,
        () => ArchiveKind::Gnu,
    };
    let chip = target.chip.as_ref().map(|chip| format!("-{}", chip.name)).unwrap_or_default();
    let ending = if target.name == xtensa::ESP8266 { xtensa::MEMBER_ENDING } else { ".o" };
    let members = objects.iter().enumerate().map(|(place, object)| {
        let number = if place > 0 { format!("-{place}") } else { String::new() };
        NewArchiveMember::new(object, &READER, format!("coingame{chip}{number}{ending}"))
    });
    let mut archive = Cursor::new(Vec::new());
    write_archive_to_stream(&mut archive, &Vec::from_iter(members), kind, false, None)?;
    Ok(archive.into_inner())
}

/// Joins Apple archives as `lipo` would: a table of processors and places, then the archives.
pub fn universal(archives: &[Vec<u8>]) -> Result<Vec<u8>> {
    const ALIGN_BITS: u32 = 3;
    let mut table = vec![FAT_MAGIC, archives.len() as u32];
    let mut bytes = vec![0; size_of::<u32>() * (2 + 5 * archives.len())];
    for archive in archives {
        let object = own_object(archive)?;
        let header = MachHeader64::<Endianness>::parse(&*object, 0).context("not 64-bit Mach-O")?;
        let order = header.endian()?;
        bytes.resize(bytes.len().next_multiple_of(1 << ALIGN_BITS), 0);
        table.extend([header.cputype(order), header.cpusubtype(order)]);
        table.extend([bytes.len() as u32, archive.len() as u32, ALIGN_BITS]);
        bytes.extend(archive);
    }
    bytes.splice(..size_of_val(&*table), table.iter().flat_map(|word| word.to_be_bytes()));
    Ok(bytes)
}
