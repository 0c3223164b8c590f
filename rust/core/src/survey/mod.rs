//! Looking at whole modules without changing them: what is in one, and how two differ.

mod aligning;
mod counts;
mod diff;
mod hunks;

pub use counts::{Symbol, count_ops, symbol_graph};
pub use diff::diff_prints;
pub use hunks::diff_lines;
