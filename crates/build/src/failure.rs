//! The failures that end a build in a way of their own.

use std::error::Error;
use std::fmt;

/// Something that the target needs is not installed. `scripts/arduino.sh` may then leave the chip out.
#[derive(Debug)]
pub struct Missing(pub String);

/// Cargo has said what is wrong, and there is nothing to add.
#[derive(Debug)]
pub struct CargoFailed;

impl fmt::Display for Missing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl fmt::Display for CargoFailed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Cargo failed")
    }
}

impl Error for Missing {}
impl Error for CargoFailed {}
