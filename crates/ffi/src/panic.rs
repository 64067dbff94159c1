//! The handler that `no_std` requires. No export reaches it, as the `panic-proof` feature shows.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    halt()
}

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
