//! The natives of the nvvm dialect.

mod mma;

use super::Table;

pub(super) const TABLES: &[Table] = &[mma::NATIVES];
