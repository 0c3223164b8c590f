//! The natives of the arith dialect.

use super::Table;

pub(super) const TABLES: &[Table] = &[];
