//! The index ops that are not one llvm op each.

use super::emit::lane_width;
use super::expansions::{LLVM, divide_signed, divide_up};
use super::{Lowering, Outcome, one, present};
use crate::lowering::{Lower, Lowerings};

pub const NATIVES: Lowerings = &[
    (
        "index.ceildivs",
        Lower::converts(|lowering, _, operands| divide_signed(lowering, &LLVM, operands, "eq", 1)),
    ),
    (
        "index.floordivs",
        Lower::converts(|lowering, _, operands| divide_signed(lowering, &LLVM, operands, "ne", -1)),
    ),
    ("index.ceildivu", Lower::converts(|lowering, _, operands| divide_up(lowering, &LLVM, operands))),
    (
        "index.constant",
        Lower::converts(|lowering, op, _| number(lowering, present(lowering.ctx.op(op).int("value"))?)),
    ),
    (
        "index.sizeof",
        Lower::converts(|lowering, _, _| {
            number(lowering, lane_width(lowering.ctx, lowering.index_type())?.into())
        }),
    ),
];

fn number(lowering: &mut Lowering, number: i64) -> Outcome {
    one(lowering.int_constant("llvm.mlir.constant", lowering.index_type(), number)?)
}
