//! Rewriting: patterns, folding, and the drivers that apply them.
//!
//! A pattern edits the store directly. The store keeps a journal of the ops that edits touch, and a driver
//! reads that to know what to look at again, so it makes no difference who does the editing. A driver stops
//! at a pattern that the host must run, and is resumed with the answer: the host runs it with no lock held.

mod constants;
mod effects;
mod fold;
mod greedy;
mod patterns;
mod regions;
mod rewriter;
mod walk;
mod worklist;

pub use constants::Constants;
pub(crate) use greedy::Spare;
pub use greedy::{Greedy, GreedyConfig, Strictness};
pub use patterns::{Action, Definers, Driver, Pattern, PatternSet, Progress};
pub use regions::{RegionLevel, erase_abandoned, simplify_regions};
pub use rewriter::{ConstantMaker, Rewrite, Rewriter};
pub use walk::WalkOnce;

pub use crate::ir::{Folded, Folds, Values};
