//! The natives of the cf dialect.

use super::Table;

pub(super) const TABLES: &[Table] = &[];
