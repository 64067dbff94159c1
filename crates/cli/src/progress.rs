//! A line on the terminal that shows that long work goes on.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(500);

/// Runs `work`. Meanwhile, if standard error is a terminal, it shows `status` and the time so far.
pub fn showing<T>(status: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let (start, mut width) = (Instant::now(), 0);
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let text = format!("coingame: {}, {} s", status(), start.elapsed().as_secs());
                width = text.len().max(width);
                _ = write!(io::stderr(), "\r{text:width$}");
            }
            if width > 0 {
                _ = write!(io::stderr(), "\r{:width$}\r", "");
            }
        });
        work()
    })
}
