//! Shows on standard error that long work goes on.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Runs `work`, and meanwhile shows `status` and the time so far. A terminal gets one line that is
/// rewritten, and a log a new one now and then.
pub fn showing<T>(status: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    let terminal = io::stderr().is_terminal();
    let (tick, end) = if terminal { (500, '\r') } else { (3000, '\n') };
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let (start, mut width) = (Instant::now(), 0);
            while done.recv_timeout(Duration::from_millis(tick)) == Err(RecvTimeoutError::Timeout) {
                let text = format!("coingame: {}, {} s", status(), start.elapsed().as_secs());
                width = text.len().max(width);
                _ = write!(io::stderr(), "{text:width$}{end}");
            }
            if terminal && width > 0 {
                _ = write!(io::stderr(), "{:width$}\r", "");
            }
        });
        work()
    })
}
