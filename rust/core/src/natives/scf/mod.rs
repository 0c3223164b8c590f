//! The natives of the scf dialect.

use super::Table;

pub(super) const TABLES: &[Table] = &[];
