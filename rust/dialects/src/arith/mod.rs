//! The natives of the arith dialect.

mod constants;
mod shapes;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[constants::NATIVES, shapes::NATIVES];
