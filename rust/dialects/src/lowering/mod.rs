//! Lowering: one driver, which replaces ops as a table says, and what the native lowerings of dialects share.
//!
//! The driver undoes nothing, so a lowering either replaces its op or changes nothing.
//! Types agree between any two steps: where a value has one type and a use needs the other, a
//! `builtin.unrealized_conversion_cast` joins them, and the casts that nothing needs in the end are erased.

pub(crate) mod casts;
mod direct;
mod driver;
pub(crate) mod emit;
pub(crate) mod memrefs;
pub(crate) mod signatures;
mod symbols;
mod table;
mod traced;
pub(crate) mod types;

pub use driver::{Lowering, Options};
pub use table::{LoweringTable, Rule};
pub use traced::{Traced, Tracer};

pub(crate) use traced::NATIVES;

pub use crate::llvm::types::is_compatible as is_llvm_type;

use nvvmcore::Result;
use nvvmcore::ir::{Op, Value};
use nvvmcore::natives::Kind;
use nvvmcore::rewrite::Values;

/// What stands for each result of an op, or `None` if the op stays and nothing has changed.
pub type Outcome = Result<Option<Values>>;

/// Makes what an op becomes, given its operands. New ops go before it, and the driver erases it.
pub type LowerFn = fn(&mut Lowering, Op, &[Value]) -> Outcome;

/// A native lowering.
pub struct Lower {
    pub style: Style,
    pub run: LowerFn,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// It gets its operands in their LLVM types, and gives its results in theirs.
    Converts,
    /// It gets its operands as they are.
    Expands,
    /// It keeps types and splits its block. Such ops go before all others, and from the end of each block,
    /// so that no op moves twice.
    Splits,
}

impl Lower {
    pub const fn converts(run: LowerFn) -> Self {
        Self { style: Style::Converts, run }
    }

    pub const fn expands(run: LowerFn) -> Self {
        Self { style: Style::Expands, run }
    }

    pub const fn splits(run: LowerFn) -> Self {
        Self { style: Style::Splits, run }
    }
}

impl Kind for Lower {
    const WORDS: &'static str = "lowering";
}

/// The outcome for an op with one result.
pub fn one(value: Value) -> Outcome {
    Ok(Some(Values::from_slice(&[value])))
}

/// A part that every valid op of its kind has.
pub fn present<T>(part: Option<T>) -> Result<T> {
    part.ok_or_else(|| {
        nvvmcore::Diagnostic::unplaced("it is not valid, so it cannot be lowered; verify it to see why")
    })
}

/// The operands of an op that takes exactly `N`.
pub fn exactly<const N: usize>(operands: &[Value]) -> Result<[Value; N]> {
    present(operands.try_into().ok())
}
