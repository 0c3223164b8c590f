//! The natives of the nvvm dialect.

use super::Table;

pub(super) const TABLES: &[Table] = &[];
