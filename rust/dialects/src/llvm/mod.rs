//! The natives of the llvm dialect.

mod addresses;
mod aggregates;
mod attribute_syntax;
mod bundles;
mod calls;
mod constants;
mod control_flow;
mod effects;
mod exceptions;
mod folds;
mod function;
mod globals;
mod keywords;
mod linking;
mod patterns;
mod type_syntax;
pub mod types;

pub use aggregates::DYNAMIC_INDEX;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[
    types::NATIVES,
    type_syntax::NATIVES,
    attribute_syntax::NATIVES,
    aggregates::NATIVES,
    function::NATIVES,
    addresses::NATIVES,
    bundles::NATIVES,
    calls::NATIVES,
    constants::NATIVES,
    control_flow::NATIVES,
    effects::NATIVES,
    exceptions::NATIVES,
    folds::NATIVES,
    globals::NATIVES,
    keywords::NATIVES,
    linking::NATIVES,
    patterns::NATIVES,
];
