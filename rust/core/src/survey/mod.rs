//! Looking at whole modules without changing them: what is in one, and how two differ.

mod counts;
mod diff;

pub use counts::{Symbol, count_ops, symbol_graph};
pub use diff::diff_prints;
