//! Mutable IR: ops, blocks, regions, values and their uses.
//!
//! Everything lives in the one [`Store`] of a context and is named by a 32-bit id. Moving something only
//! relinks it, so its id survives. Erasing it bumps a generation number, so that a holder of the id can tell.
//! No id inside the store ever dangles: a use whose value is erased is left with an orphan value instead.

mod adopt;
mod blueprint;
mod build;
mod clone;
mod dominance;
mod erase;
pub mod flow;
mod kinds;
mod layout;
mod loan;
mod operands;
mod origins;
mod pool;
mod references;
mod renumber;
mod runs;
mod signatures;
pub(crate) mod source;
mod store;
mod surroundings;
mod symbols;
mod uses;
mod view;
mod walk;

pub(crate) use adopt::Shift;
pub use blueprint::Blueprint;
pub use clone::Mapping;
pub use dominance::Dominance;
pub use kinds::OpInfo;
pub(crate) use kinds::{Kinds, unknown_dialect};
pub(crate) use loan::Loan;
pub use operands::{Exit, Jump};
pub(crate) use origins::Origin;
pub use pool::Span;
pub(crate) use runs::{Resume, Sharing, Sibling};
pub(crate) use signatures::BySignature;
pub use source::SharedText;
pub use store::{Argument, Definition, Journal, NewOp, OpData, Store};
pub use symbols::SymbolTables;
pub use view::OpRef;
pub use walk::{Step, Walk};

pub use crate::schema::FieldKey;

pub type Values = smallvec::SmallVec<[Value; 4]>;

/// What one result of a folded op turned out to be.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Folded {
    Value(Value),
    Attr(crate::intern::Attr),
}

/// One for each result.
pub type Folds = smallvec::SmallVec<[Folded; 2]>;

crate::id::ids! {
    Op;
    Block;
    Region;
    /// An op's result or a block's argument.
    Value;
    /// One operand of one op.
    Use;
    /// The name of an op, with what is known about ops of that name.
    OpKind;
}
