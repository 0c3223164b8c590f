//! The natives of the nvvm dialect.

mod mma;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[mma::NATIVES];
