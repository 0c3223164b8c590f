//! Constant evaluation, for the ops of any dialect: a definition names the operation that it performs.
//!
//! What would become poison or undefined is left as it is.

mod casts;
mod choices;
mod floats;
mod functions;
mod indices;
pub mod integers;
pub mod lanes;
pub mod poison;

use nvvmcore::Result;
use nvvmcore::intern::Attr;
use nvvmcore::ir::Value;
use nvvmcore::natives::Table;
use nvvmcore::rewrite::{Folded, Folds};

pub(super) const TABLES: &[Table] = &[
    casts::NATIVES,
    choices::NATIVES,
    floats::NATIVES,
    functions::NATIVES,
    indices::NATIVES,
    integers::NATIVES,
    poison::NATIVES,
];

const UNARY: &str = "in: _; out: _";
const BINARY: &str = "in: _ _; out: _";
const TERNARY: &str = "in: _ _ _; out: _";
/// Its first attribute is the predicate.
const COMPARISON: &str = "attrs: _ ..; in: _ _; out: _";

pub type Operands<'a> = &'a [Option<Attr>];
pub type Outcome = Result<Option<Folds>>;

/// The outcome of a fold whose one result is a constant, or is not known.
#[inline]
pub fn constant(attr: Option<Attr>) -> Outcome {
    Ok(attr.map(|attr| Folds::from_slice(&[Folded::Attr(attr)])))
}

/// The outcome of a fold whose one result is another value, or is not known.
#[inline]
pub fn value(value: Option<Value>) -> Outcome {
    Ok(value.map(|value| Folds::from_slice(&[Folded::Value(value)])))
}

/// The fold of an op that gives one number for each lane: see [`lanes::map`].
macro_rules! each {
    ($number:ty, $rule:expr) => {
        nvvmcore::natives::Fold(|ctx, op, operands| {
            use $crate::folds::{constant, lanes};
            constant(lanes::map::<$number, _, _>(ctx, op, operands, 0, $rule))
        })
    };
}
pub(crate) use each;
