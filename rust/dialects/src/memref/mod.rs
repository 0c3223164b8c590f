//! The natives of the memref dialect.

mod bodies;
mod globals;
mod lowered_globals;
mod patterns;
mod refining;
mod syntax;
pub mod views;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[
    bodies::NATIVES,
    globals::NATIVES,
    lowered_globals::NATIVES,
    patterns::NATIVES,
    refining::NATIVES,
    syntax::NATIVES,
    views::NATIVES,
];
