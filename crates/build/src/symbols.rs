//! Reads and edits the finished object in place, which needs no binutils.

use anyhow::{Context, Result};
use object::read::coff::{CoffFile, ImageSymbol};
use object::read::elf::ElfFile32;
use object::{Endian, Endianness, File, Object, ObjectSection, ObjectSymbol};
use object::{elf, macho, pe};
use wasmparser::{KnownCustom, Linking, Parser, Payload, SymbolFlags, SymbolInfo};

pub const CLASSIC_PAIR: [&str; 2] = ["coinGame", "coinGameDP"];

/// The name as C has it: some systems put an underscore in front.
pub fn c_name(symbol: &str) -> &str {
    symbol.strip_prefix('_').unwrap_or(symbol)
}

/// The global functions of a WebAssembly object, each with the place of its flags.
fn wasm_globals(object: &[u8]) -> Result<Vec<(&str, usize)>> {
    let mut globals = Vec::new();
    for payload in Parser::new(0).parse_all(object) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Linking(subsections) = section.as_known() else { continue };
        for subsection in subsections {
            let Linking::SymbolTable(table) = subsection? else { continue };
            for entry in table.into_iter_with_offsets() {
                if let (at, SymbolInfo::Func { flags, name: Some(name), .. }) = entry?
                    && !flags.intersects(SymbolFlags::BINDING_LOCAL | SymbolFlags::UNDEFINED)
                {
                    globals.push((name, at + 1));
                }
            }
        }
    }
    Ok(globals)
}

/// The symbols that an object defines for others; none if it is no object.
pub fn globals(object: &[u8]) -> Vec<&str> {
    match File::parse(object) {
        Ok(file) => file
            .symbols()
            .filter(|symbol| symbol.is_global() && !symbol.is_undefined())
            .filter_map(|symbol| symbol.name().ok())
            .collect(),
        Err(_) => wasm_globals(object).into_iter().flatten().map(|(name, _)| name).collect(),
    }
}

/// Where a field that was parsed in place lies in `object`.
fn place<T>(object: &[u8], field: &T) -> usize {
    std::ptr::from_ref(field).addr() - object.as_ptr().addr()
}

/// A copy of a COFF object, in which only the symbols that `keep` accepts are global.
fn narrowed(object: &[u8], file: &CoffFile, keep: impl Fn(&str) -> bool) -> Result<Vec<u8>> {
    let mut copy = object.to_vec();
    for symbol in file.symbols() {
        let raw = symbol.coff_symbol();
        if symbol.is_global() && !symbol.is_undefined() && !keep(c_name(symbol.name()?)) {
            copy[place(object, &raw.storage_class)] = pe::IMAGE_SYM_CLASS_STATIC;
        } else if raw.has_aux_section() {
            // A constant that is no longer global cannot be merged with its like in other objects.
            let selection = &file.coff_symbol_table().aux_section(symbol.index())?.selection;
            if *selection == pe::IMAGE_COMDAT_SELECT_ANY {
                copy[place(object, selection)] = pe::IMAGE_COMDAT_SELECT_NODUPLICATES;
            }
        }
    }
    Ok(copy)
}

/// The members of the archive, in which a program's own `coinGame` or `coinGameDP` wins over ours.
/// Stable Rust cannot mark a function as weak.
pub fn yield_classic_pair(object: Vec<u8>) -> Result<Vec<Vec<u8>>> {
    let mut weakened = object.clone();
    let classic = |name: &str| CLASSIC_PAIR.contains(&c_name(name));
    macro_rules! pair_in {
        ($file:expr) => {
            $file.symbols().filter(|symbol| symbol.is_global() && symbol.name().is_ok_and(classic))
        };
    }
    let weak_function = elf::STB_WEAK << 4 | elf::STT_FUNC;
    match File::parse(&*object) {
        Ok(File::Elf32(file)) => pair_in!(file)
            .for_each(|s| weakened[place(&object, &s.elf_symbol().st_info)] = weak_function),
        Ok(File::Elf64(file)) => pair_in!(file)
            .for_each(|s| weakened[place(&object, &s.elf_symbol().st_info)] = weak_function),
        Ok(File::MachO64(file)) => pair_in!(file).for_each(|s| {
            weakened[place(&object, &s.macho_symbol().n_desc)] |= macho::N_WEAK_DEF as u8;
        }),
        // Windows's linkers disagree about weak symbols. But none of them loads a member that it
        // does not need, so each of the pair gets a copy of the object to itself.
        Ok(File::Coff(file)) => {
            let rest = narrowed(&object, &file, |name| name.starts_with("coingame_"));
            let pair = CLASSIC_PAIR.map(|one| narrowed(&object, &file, |name| name == one));
            return [rest].into_iter().chain(pair).collect();
        }
        Ok(_) => (),
        Err(_) => {
            for (_, at) in wasm_globals(&object)?.into_iter().filter(|(name, _)| classic(name)) {
                weakened[at] |= SymbolFlags::BINDING_WEAK.bits() as u8;
            }
        }
    }
    Ok(vec![weakened])
}

/// A copy of a 32-bit ELF object, in which these sections have another type.
pub fn retyped(object: &[u8], names: &[&str], to: u32) -> Result<Vec<u8>> {
    let (file, mut copy) = (ElfFile32::<Endianness>::parse(object)?, object.to_vec());
    for section in names.iter().filter_map(|name| file.section_by_name(name)) {
        let at = place(object, &section.elf_section_header().sh_type);
        copy[at..at + 4].copy_from_slice(&file.endian().write_u32(to));
    }
    Ok(copy)
}

/// A copy of a 32-bit ELF object, in which the sections whose names start so are aligned to 4 bytes.
pub fn word_aligned(object: &[u8], start: &str) -> Result<Vec<u8>> {
    let (file, mut copy) = (ElfFile32::<Endianness>::parse(object)?, object.to_vec());
    for section in file.sections().filter(|s| s.name().is_ok_and(|name| name.starts_with(start))) {
        let at = place(object, &section.elf_section_header().sh_addralign);
        copy[at..at + 4].copy_from_slice(&file.endian().write_u32(4));
    }
    Ok(copy)
}

/// A device's C objects have no stack note, and linkers warn if only some objects have one.
pub fn without_stack_note(object: Vec<u8>) -> Result<Vec<u8>> {
    let File::Elf32(_) = File::parse(&*object)? else { return Ok(object) };
    // The type SHT_NULL marks a section's header as unused.
    retyped(&object, &[".note.GNU-stack"], elf::SHT_NULL)
}

/// No float crosses the interface, so this sets `Tag_ABI_VFP_args` (28) to "compatible with both" (3).
/// A soft object lacks that tag, and gives up its `Tag_ABI_FP_number_model` (23) for the room.
pub fn suit_every_float_abi(object: &mut [u8]) -> Result<()> {
    let file = File::parse(&*object)?;
    let tags = file.section_by_name(".ARM.attributes").map_or(Ok(&[][..]), |tags| tags.data())?;
    // No tag is 1 or 3, so a value and the next tag cannot be taken for these.
    let find = |wanted: [u8; 2]| tags.windows(2).find(|&pair| pair == wanted);
    let pair = find([28, 1]).or(find([23, 3])).context("the object does not name its float ABI")?;
    let at = place(object, &pair[0]);
    object[at..at + 2].copy_from_slice(&[28, 3]);
    Ok(())
}
