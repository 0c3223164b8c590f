//! Rounding divisions, minima and maxima, in simpler arith ops.

use nvvmcore::Result;
use nvvmcore::intern::Type;
use nvvmcore::ir::Value;
use nvvmcore::num::Signedness;

use super::{Lowering, Outcome, exactly, one, present};
use crate::lowering::{Lower, Lowerings};

pub const NATIVES: Lowerings = &[
    (
        "arith.ceildivsi",
        Lower::expands(|lowering, _, operands| divide_signed(lowering, &ARITH, operands, "eq", 1)),
    ),
    (
        "arith.floordivsi",
        Lower::expands(|lowering, _, operands| divide_signed(lowering, &ARITH, operands, "ne", -1)),
    ),
    ("arith.ceildivui", Lower::expands(|lowering, _, operands| divide_up(lowering, &ARITH, operands))),
    ("arith.maxsi", Lower::expands(|lowering, _, operands| pick(lowering, operands, "sgt"))),
    ("arith.maxui", Lower::expands(|lowering, _, operands| pick(lowering, operands, "ugt"))),
    ("arith.minsi", Lower::expands(|lowering, _, operands| pick(lowering, operands, "slt"))),
    ("arith.minui", Lower::expands(|lowering, _, operands| pick(lowering, operands, "ult"))),
    ("arith.maxnumf", Lower::expands(|lowering, _, operands| pick_number(lowering, operands, "ugt"))),
    ("arith.minnumf", Lower::expands(|lowering, _, operands| pick_number(lowering, operands, "ult"))),
    (
        "arith.maximumf",
        Lower::expands(|lowering, _, operands| pick_exactly(lowering, operands, "ugt", "arith.andi")),
    ),
    (
        "arith.minimumf",
        Lower::expands(|lowering, _, operands| pick_exactly(lowering, operands, "ult", "arith.ori")),
    ),
];

impl Lowering<'_> {
    /// Whether a constant can have the shape of a value, as it cannot for a tensor of unknown size.
    pub(super) fn has_static_shape(&self, value: Value) -> bool {
        self.ctx.shaped(self.type_of(value)).is_none_or(|shaped| shaped.element_count().is_some())
    }

    /// An `arith.constant` of the type of `like`.
    pub(super) fn number(&mut self, like: Value, number: i64) -> Result<Value> {
        self.int_constant("arith.constant", self.type_of(like), number)
    }

    pub(super) fn cmpi(&mut self, predicate: &str, left: Value, right: Value) -> Result<Value> {
        self.compare("arith.cmpi", predicate, left, right)
    }

    pub(super) fn select(&mut self, condition: Value, yes: Value, no: Value) -> Result<Value> {
        self.compute("arith.select", &[condition, yes, no])
    }

    pub(super) fn lane_type(&self, value: Value) -> Type {
        self.ctx.element_or_self(self.type_of(value))
    }

    /// The bits of each lane of a float, as an integer.
    pub(super) fn bits_of(&mut self, value: Value) -> Result<Value> {
        let width = present(self.ctx.bit_width(self.lane_type(value)))?;
        let integer = self.ctx.integer_type(width, Signedness::Signless)?;
        self.cast_lanes("arith.bitcast", value, integer)
    }
}

/// What a dialect calls the ops that a rounding division is made of.
pub(super) struct IntegerOps {
    constant: &'static str,
    add: &'static str,
    sub: &'static str,
    mul: &'static str,
    sdiv: &'static str,
    udiv: &'static str,
    and: &'static str,
    compare: &'static str,
    select: &'static str,
}

const ARITH: IntegerOps = IntegerOps {
    constant: "arith.constant",
    add: "arith.addi",
    sub: "arith.subi",
    mul: "arith.muli",
    sdiv: "arith.divsi",
    udiv: "arith.divui",
    and: "arith.andi",
    compare: "arith.cmpi",
    select: "arith.select",
};

pub(super) const LLVM: IntegerOps = IntegerOps {
    constant: "llvm.mlir.constant",
    add: "llvm.add",
    sub: "llvm.sub",
    mul: "llvm.mul",
    sdiv: "llvm.sdiv",
    udiv: "llvm.udiv",
    and: "llvm.and",
    compare: "llvm.icmp",
    select: "llvm.select",
};

/// The quotient toward zero, moved by `step` if it is inexact and the operands' signs compare as `signs` says.
pub(super) fn divide_signed(
    lowering: &mut Lowering,
    ops: &IntegerOps,
    operands: &[Value],
    signs: &str,
    step: i64,
) -> Outcome {
    let [left, right] = exactly(operands)?;
    if !lowering.has_static_shape(left) {
        return Ok(None);
    }
    let ty = lowering.type_of(left);
    let (zero, step) =
        (lowering.int_constant(ops.constant, ty, 0)?, lowering.int_constant(ops.constant, ty, step)?);
    let quotient = lowering.compute(ops.sdiv, operands)?;
    let back = lowering.compute(ops.mul, &[quotient, right])?;
    let mut compare = |predicate, left, right| lowering.compare(ops.compare, predicate, left, right);
    let inexact = compare("ne", left, back)?;
    let negative = [compare("slt", left, zero)?, compare("slt", right, zero)?];
    let wrong_way = compare(signs, negative[0], negative[1])?;
    let moves = lowering.compute(ops.and, &[inexact, wrong_way])?;
    let moved = lowering.compute(ops.add, &[quotient, step])?;
    one(lowering.compute(ops.select, &[moves, moved, quotient])?)
}

/// `(left - 1) / right + 1`, which cannot overflow, or zero for zero.
pub(super) fn divide_up(lowering: &mut Lowering, ops: &IntegerOps, operands: &[Value]) -> Outcome {
    let [left, right] = exactly(operands)?;
    if !lowering.has_static_shape(left) {
        return Ok(None);
    }
    let ty = lowering.type_of(left);
    let (zero, unit) =
        (lowering.int_constant(ops.constant, ty, 0)?, lowering.int_constant(ops.constant, ty, 1)?);
    let is_zero = lowering.compare(ops.compare, "eq", left, zero)?;
    let less = lowering.compute(ops.sub, &[left, unit])?;
    let quotient = lowering.compute(ops.udiv, &[less, right])?;
    let rounded = lowering.compute(ops.add, &[quotient, unit])?;
    one(lowering.compute(ops.select, &[is_zero, zero, rounded])?)
}

fn pick(lowering: &mut Lowering, operands: &[Value], predicate: &str) -> Outcome {
    let [left, right] = exactly(operands)?;
    let left_wins = lowering.cmpi(predicate, left, right)?;
    one(lowering.select(left_wins, left, right)?)
}

/// `left` if the unordered comparison holds, and otherwise `right`; but `right` if `suspect` is a NaN.
fn pick_float(
    lowering: &mut Lowering,
    [left, right]: [Value; 2],
    predicate: &str,
    suspect: Value,
) -> Result<Value> {
    let left_wins = lowering.compare("arith.cmpf", predicate, left, right)?;
    let picked = lowering.select(left_wins, left, right)?;
    let is_nan = lowering.compare("arith.cmpf", "uno", suspect, suspect)?;
    lowering.select(is_nan, right, picked)
}

fn pick_number(lowering: &mut Lowering, operands: &[Value], predicate: &str) -> Outcome {
    let pair = exactly(operands)?;
    one(pick_float(lowering, pair, predicate, pair[0])?)
}

/// Equal floats differ at most in the sign of a zero, so `merge` of their bits picks between those.
fn pick_exactly(lowering: &mut Lowering, operands: &[Value], predicate: &str, merge: &str) -> Outcome {
    let [left, right] = exactly(operands)?;
    let picked = pick_float(lowering, [left, right], predicate, right)?;
    let bits = [lowering.bits_of(left)?, lowering.bits_of(right)?];
    let merged = lowering.compute(merge, &bits)?;
    let merged = lowering.cast_lanes("arith.bitcast", merged, lowering.lane_type(left))?;
    let equal = lowering.compare("arith.cmpf", "oeq", left, right)?;
    one(lowering.select(equal, merged, picked)?)
}
