//! The natives of the llvm dialect.

mod aggregates;
mod function;
mod type_syntax;
pub mod types;

use super::Table;

pub(super) const TABLES: &[Table] =
    &[types::NATIVES, type_syntax::NATIVES, aggregates::NATIVES, function::NATIVES];
