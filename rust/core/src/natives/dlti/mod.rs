//! The natives of the dlti dialect.

mod entries;
mod layouts;

use super::Table;

pub(super) const TABLES: &[Table] = &[entries::NATIVES, layouts::NATIVES];
