//! The natives of the dlti dialect.

mod entries;
mod layouts;

pub use layouts::index_width;

use super::Table;

pub(super) const TABLES: &[Table] = &[entries::NATIVES, layouts::NATIVES];
