//! The natives of the dlti dialect.

mod entries;
mod layouts;

pub use layouts::index_width;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[entries::NATIVES, layouts::NATIVES];
