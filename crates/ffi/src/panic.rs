//! The handler that `no_std` requires. No export reaches it, as the `panic-proof` feature shows.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    halt()
}

// Cargo's own archive carries Rust's `fmod` and its like, whose unwind tables name this routine of
// std's. Nothing unwinds through them, so the name only has to exist. It is weak, so that a real
// one wins.
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64"),
    not(feature = "no-runtime")
))]
core::arch::global_asm!(
    ".pushsection .text.rust_eh_personality,\"ax\"",
    ".weak rust_eh_personality",
    ".hidden rust_eh_personality",
    "rust_eh_personality: ret",
    ".popsection",
);

#[cfg(feature = "panic-proof")]
unsafe extern "C" {
    /// Defined nowhere, so a link fails unless the handler is dead code.
    #[link_name = "coingame_can_panic"]
    safe fn halt() -> !;
}

#[cfg(not(feature = "panic-proof"))]
fn halt() -> ! {
    #[cfg(any(unix, windows))]
    // SAFETY: `abort` has no preconditions.
    unsafe {
        libc::abort()
    }
    #[cfg(not(any(unix, windows)))]
    loop {
        core::hint::spin_loop();
    }
}
