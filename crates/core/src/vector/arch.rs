//! A processor with no vector path of its own. On x86-64, `x86` takes this module's place.

use super::lanes::Kernel;
use crate::Score;

#[allow(clippy::extra_unused_type_parameters)]
pub(super) fn best<K: Kernel>(_: &[i32]) -> Option<Score> {
    None
}

#[cfg(test)]
pub(super) fn paths<K: Kernel>() -> [super::tests::Path; 0] {
    []
}
