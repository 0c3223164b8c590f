//! Making the ops that another op becomes.
//!
//! Rules and LLVM forms state them as *terms*, and lowerings call builders. A rule holds for any types, so its
//! terms are built at each match. What a form or a lowering builds holds for one signature: it is built once,
//! on a stage, and read off that as a *recipe*, which is replayed for every op with that signature.

mod forms;
mod numbers;
mod recipe;
mod replay;
mod signatures;
mod stage;
mod terms;
mod updates;

pub use forms::{Forms, lower_forms};
pub(crate) use numbers::Element;
pub use recipe::{Head, Recipe, Sharing, Symbol};
pub use replay::Replay;
pub use signatures::{Signatures, distinct_signatures};
pub use stage::Bridge;
pub(crate) use terms::Slots;
