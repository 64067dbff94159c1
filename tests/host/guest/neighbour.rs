//! Another Rust static library, which can panic. `--cfg bare` builds it without std.
#![cfg_attr(bare, no_std)]

#[cfg(bare)]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn neighbour(index: usize) -> i32 {
    #[cfg(not(bare))]
    assert!(std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(index))).is_err());
    [10, 20, 30][index]
}
