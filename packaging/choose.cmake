# Sets RUST_TARGET, unless it is set, to the first of these targets that fits the toolchain.
set(linux x86_64:gnu x86_64:gnux32 i686:gnu aarch64:gnu armv7:gnueabihf arm:gnueabihf armv7:gnueabi arm:gnueabi
    armv5te:gnueabi)
set(cortex_m 8m.main-none-eabihf 8m.main-none-eabi 8m.base-none-eabi 7em-none-eabihf 7em-none-eabi 7m-none-eabi
    6m-none-eabi)
set(riscv 64gc 64imac 32imafc 32imac 32imc 32ima 32im 32i 32emc 32em 32e)
list(TRANSFORM linux REPLACE ":" -unknown-linux-)
list(TRANSFORM cortex_m PREPEND thumbv)
list(TRANSFORM riscv REPLACE "(.+)" "riscv\\1-unknown-none-elf")
set(targets ${host} ${linux} ${cortex_m} ${riscv} avr-none mipsel-sony-psp-eabi
    x86_64-linux-android i686-linux-android aarch64-linux-android armv7-linux-androideabi
    x86_64-pc-windows-msvc i686-pc-windows-msvc aarch64-pc-windows-msvc
    x86_64-pc-windows-gnu i686-pc-windows-gnu aarch64-pc-windows-gnullvm
    x86_64-apple-darwin aarch64-apple-darwin wasm32-unknown-emscripten wasm32-wasip1)
# No macro tells the two C libraries apart, and either archive works with both.
execute_process(COMMAND ${CMAKE_C_COMPILER} -dumpmachine OUTPUT_VARIABLE machine ERROR_QUIET)
if("${machine} ${CMAKE_C_COMPILER_TARGET} ${CMAKE_C_FLAGS}" MATCHES "-musl")
    list(TRANSFORM targets REPLACE linux-gnu linux-musl)
endif()
coingame_fit("${targets}" ON)

if(NOT RUST_TARGET AND fitting MATCHES "-darwin;")
    set(RUST_TARGET ${fitting})
elseif(NOT RUST_TARGET AND fitting)
    list(GET fitting 0 RUST_TARGET)
    # On ARM Linux, an older target that is installed comes before a newer one that is not.
    execute_process(COMMAND ${COINGAME_RUSTC} --print sysroot OUTPUT_VARIABLE sysroot OUTPUT_STRIP_TRAILING_WHITESPACE)
    string(REPLACE armv7-unknown arm-unknown older ${RUST_TARGET})
    if(EXISTS "${sysroot}/lib/rustlib/${older}" AND NOT EXISTS "${sysroot}/lib/rustlib/${RUST_TARGET}")
        set(RUST_TARGET ${older})
    endif()
elseif(NOT RUST_TARGET AND said MATCHES "coingame: Rust has no[^\n]*")
    message(FATAL_ERROR "${CMAKE_MATCH_0}")
elseif(NOT RUST_TARGET)
    message(FATAL_ERROR "coingame: the compiler's macros do not show which Rust target fits. Name the core in "
        "CMAKE_C_FLAGS, or set COINGAME_RUST_TARGET, for example to thumbv6m-none-eabi.")
endif()
