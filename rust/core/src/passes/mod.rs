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
mod symbols;

pub use calls::Insight;
pub use inline::Inliner;
pub use run::Run;

use crate::natives::{Entry, Table};

pub const NATIVES: Table = &[
    ("cse", Entry::Pass(cse::run)),
    ("loop-invariant-code-motion", Entry::Pass(hoist::run)),
    ("sccp", Entry::Pass(sccp::run)),
    ("strip-debuginfo", Entry::Pass(debug_info::strip)),
    ("symbol-dce", Entry::Pass(symbols::run)),
];
