//! The natives of the dlti dialect.

use super::Table;

pub(super) const TABLES: &[Table] = &[];
