//! Lowering: one driver, which replaces ops as a table says, and the natives that tables name.
//!
//! The driver visits each op once and undoes nothing, so a lowering either replaces its op or changes nothing.
//! Types agree between any two steps: where a value has one type and a use needs the other, a
//! `builtin.unrealized_conversion_cast` joins them, and the casts that nothing needs in the end are erased.

mod arith;
mod asserts;
mod c_interface;
mod calls;
mod casts;
mod choices;
mod direct;
mod driver;
mod emit;
mod expansions;
mod extents;
mod functions;
mod globals;
mod gpu;
mod index;
mod kernel_parameters;
mod library;
mod loops;
mod math;
pub(crate) mod memref_ops;
pub mod memrefs;
mod narrow_floats;
mod reconcile;
mod signatures;
mod symbols;
mod table;
mod types;
pub(crate) mod vector_ops;

pub use driver::{Lowering, Options};
pub use table::{LoweringTable, TableSpec};

use crate::Result;
use crate::ir::{Op, Value};
use crate::natives::{Entry, Table};
use crate::rewrite::Values;

pub(crate) const TABLES: &[Table] = &[
    arith::NATIVES,
    asserts::NATIVES,
    calls::NATIVES,
    choices::NATIVES,
    expansions::NATIVES,
    functions::NATIVES,
    gpu::IDS,
    gpu::KERNELS,
    gpu::MESSAGES,
    gpu::OUTLINING,
    gpu::SINKING,
    gpu::REDUCTIONS,
    gpu::SHUFFLES,
    index::NATIVES,
    kernel_parameters::NATIVES,
    loops::NATIVES,
    math::NATIVES,
    narrow_floats::NATIVES,
    reconcile::NATIVES,
];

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
    /// It keeps types, and the ops that it makes are lowered in their turn.
    Expands,
    /// It keeps types and splits its block. Such ops go before all others, and from the end of each block,
    /// so that no op moves twice.
    Splits,
}

impl Entry {
    pub const fn converts(run: LowerFn) -> Self {
        Self::Lower(Lower { style: Style::Converts, run })
    }

    pub const fn expands(run: LowerFn) -> Self {
        Self::Lower(Lower { style: Style::Expands, run })
    }

    pub const fn splits(run: LowerFn) -> Self {
        Self::Lower(Lower { style: Style::Splits, run })
    }
}

/// The outcome for an op with one result.
pub fn one(value: Value) -> Outcome {
    Ok(Some(Values::from_slice(&[value])))
}

/// A part that every valid op of its kind has.
pub fn present<T>(part: Option<T>) -> Result<T> {
    part.ok_or_else(|| {
        crate::Diagnostic::unplaced("it is not valid, so it cannot be lowered; verify it to see why")
    })
}

/// The operands of an op that takes exactly `N`.
pub fn exactly<const N: usize>(operands: &[Value]) -> Result<[Value; N]> {
    present(operands.try_into().ok())
}
