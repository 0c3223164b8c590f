//! The natives of the memref dialect.

mod bodies;
mod globals;
mod lowered_globals;
mod patterns;
mod syntax;
pub mod views;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[
    bodies::NATIVES,
    globals::NATIVES,
    lowered_globals::NATIVES,
    patterns::NATIVES,
    syntax::NATIVES,
    views::NATIVES,
];
