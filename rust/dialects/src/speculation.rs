//! When an op that might trap, or never end, is sure not to.

use nvvmcore::intern::AttrData;
use nvvmcore::intern::dense::{DenseValues, Scalar};
use nvvmcore::ir::OpRef;
use nvvmcore::natives;
use nvvmcore::num::Int;

natives! {
    "unsigned_division" ["in: .. rhs"]
        => SpeculationRule(|op| each_lane(op, "rhs", |divisor| !divisor.is_zero()));
    // The least number divided by -1 overflows.
    "signed_division" ["in: .. rhs"]
        => SpeculationRule(|op| each_lane(op, "rhs", |by| !by.is_zero() && !by.is_all_ones()));
    // A larger step may wrap round, past the bound.
    "unit_step" ["in: .. step"] => SpeculationRule(|op| each_lane(op, "step", Int::is_one));
}

/// Whether an operand is a constant, and `holds` of every integer in it.
fn each_lane(op: OpRef, operand: &str, holds: impl Fn(&Int) -> bool) -> bool {
    let ctx = op.ctx;
    let Some(value) = op.operand(operand) else { return false };
    // A constant of the llvm dialect may be stated in another width than its own.
    let width = ctx.int_layout(ctx.element_or_self(ctx.ir.type_of(value))).map(|layout| layout.0);
    let holds = |lane: &Int| width.is_some_and(|width| holds(&lane.trunc(width.min(lane.width()))));
    match ctx.stated_constant(value).map(|attr| &ctx[attr]) {
        Some(AttrData::Integer { value, .. }) => holds(value),
        Some(AttrData::Dense { values, .. }) => match &values.values {
            DenseValues::Scalars(lanes) if matches!(lanes.scalar(), Scalar::Int(_)) => {
                (0..lanes.len()).all(|lane| holds(&lanes.int(lane)))
            }
            _ => false,
        },
        _ => false,
    }
}
