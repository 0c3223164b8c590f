//! Whole passes, and the text of pipelines. A pass is a native like any other, found by its name; the host
//! declares its options and decides when it runs.

mod debug_info;
pub mod pipeline;
mod run;

pub use run::{Run, Setting};

use crate::natives::{Entry, Table};

pub const NATIVES: Table = &[("strip-debuginfo", Entry::Pass(debug_info::strip))];
