//! The natives of the arith dialect.

mod constants;
mod shapes;

use super::Table;

pub(super) const TABLES: &[Table] = &[constants::NATIVES, shapes::NATIVES];
