//! Makes the PSP's o32 object, which is all that Rust can build, callable under its SDK's EABI32.
//!
//! EABI32 passes eight words of arguments in registers 4 to 11. o32 passes the last four on the stack,
//! above 16 bytes that the callee may overwrite. So every export gets a shim that makes such a frame.
//! Calls the other way, to `memcpy` and `memset`, are the same under both.

use anyhow::Result;
use object::build::elf::{Builder, Relocation, SectionData};
use object::elf;

const SHIM: [u32; 10] = [
    0x27BD_FFD8, // addiu sp, sp, -40
    0xAFBF_0024, // sw    ra, 36(sp)
    0xAFA8_0010, // sw    $8, 16(sp)
    0xAFA9_0014, // sw    $9, 20(sp)
    0xAFAA_0018, // sw    $10, 24(sp)
    0x0C00_0000, // jal   the o32 function
    0xAFAB_001C, // sw    $11, 28(sp), in the delay slot
    0x8FBF_0024, // lw    ra, 36(sp)
    0x03E0_0008, // jr    ra
    0x27BD_0028, // addiu sp, sp, 40, in the delay slot
];
const CALL_AT: u64 = 20;

/// The sections that speak of o32.
const DROPPED: [&str; 6] =
    [".mdebug.abi32", ".MIPS.abiflags", ".reginfo", ".pdr", ".rel.pdr", ".note.GNU-stack"];

pub fn to_eabi(object: &[u8]) -> Result<Vec<u8>> {
    // The builder refuses sections of types that it does not know.
    let object = crate::symbols::retyped(object, &DROPPED, elf::SHT_PROGBITS)?;
    let mut file = Builder::read32(&*object)?;
    file.header.e_flags = file.header.e_flags & !elf::EF_MIPS_ABI | elf::EF_MIPS_ABI_EABI32;
    for section in &mut file.sections {
        section.delete = DROPPED.iter().any(|name| name.as_bytes() == &*section.name);
    }
    let table = file.sections.iter().find(|s| s.sh_type == elf::SHT_SYMTAB).map(|s| s.id());
    // LLVM keeps the sections' names among the symbols', and the builder keeps them apart.
    let names = file.sections.add();
    (names.name, names.sh_type) = (".shstrtab".into(), elf::SHT_STRTAB);
    names.data = SectionData::SectionString;

    let exports =
        file.symbols.iter().filter(|s| s.st_bind() == elf::STB_GLOBAL && s.section.is_some());
    for export in Vec::from_iter(exports.map(|symbol| symbol.id())) {
        let inner = file.symbols.get_mut(export);
        let name = inner.name.to_vec();
        inner.name.to_mut().extend(b".o32");
        inner.set_st_info(elf::STB_LOCAL, elf::STT_FUNC);

        // A section of its own, so that --gc-sections drops it with its function.
        let code = file.sections.add();
        code.name = [b".text.eabi.", &*name].concat().into();
        (code.sh_type, code.sh_addralign) = (elf::SHT_PROGBITS, 4);
        code.sh_flags = (elf::SHF_ALLOC | elf::SHF_EXECINSTR).into();
        code.data = SectionData::Data(SHIM.map(u32::to_le_bytes).concat().into());
        let code = Some(code.id());

        let call = file.sections.add();
        call.name = [b".rel.text.eabi.", &*name].concat().into();
        (call.sh_type, call.sh_addralign, call.sh_entsize) = (elf::SHT_REL, 4, 8);
        (call.sh_link_section, call.sh_info_section) = (table, code);
        call.data = SectionData::Relocation(vec![Relocation {
            r_offset: CALL_AT,
            symbol: Some(export),
            r_type: elf::R_MIPS_26,
            r_addend: 0,
        }]);

        let shim = file.symbols.add();
        (shim.name, shim.section, shim.st_size) = (name.into(), code, size_of_val(&SHIM) as u64);
        shim.set_st_info(elf::STB_GLOBAL, elf::STT_FUNC);
    }
    let mut bytes = Vec::new();
    file.write(&mut bytes)?;
    Ok(bytes)
}
