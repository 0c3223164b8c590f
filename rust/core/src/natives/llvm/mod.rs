//! The natives of the llvm dialect.

mod aggregates;
mod addresses;
mod bundles;
mod calls;
mod constants;
mod control_flow;
mod exceptions;
mod globals;
mod keywords;
mod linking;
mod attribute_syntax;
mod function;
mod type_syntax;
pub mod types;

use super::Table;

pub(super) const TABLES: &[Table] =
    &[types::NATIVES, type_syntax::NATIVES, attribute_syntax::NATIVES, aggregates::NATIVES, function::NATIVES, addresses::NATIVES, bundles::NATIVES, calls::NATIVES, constants::NATIVES, control_flow::NATIVES, exceptions::NATIVES, globals::NATIVES, keywords::NATIVES, linking::NATIVES];
