//! The natives of the func dialect.

use super::Table;

pub(super) const TABLES: &[Table] = &[];
