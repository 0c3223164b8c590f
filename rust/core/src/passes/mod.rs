//! Whole passes, and the text of pipelines. A pass is a native like any other, found by its name; the host
//! declares its options and decides when it runs.
//!
//! The passes here name no op: they go by the traits and rules in each definition.

mod calls;
mod cse;
mod debug_info;
mod hoist;
mod inline;
pub mod pipeline;
mod run;
mod sccp;
mod sharing;
mod symbols;

pub use inline::Inliner;
pub use run::Run;
pub use sharing::LocalPass;

use crate::ir::Op;
use crate::{Context, Result};

crate::schema::natives::kinds! {
    /// A whole pass over what is in an op. The op itself stays.
    Pass(fn(&mut Context, Op, &mut Run) -> Result) is "pass";
}

crate::natives! {
    "cse" => Pass(cse::run);
    "loop-invariant-code-motion" => Pass(hoist::run);
    "sccp" => Pass(sccp::run);
    "strip-debuginfo" => Pass(debug_info::strip);
    "symbol-dce" => Pass(symbols::run);
}
