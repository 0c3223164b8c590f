//! The index ops that are not one llvm op each.

use super::emit::lane_width;
use super::expansions::{LLVM, divide_signed, divide_up};
use super::{Lowering, Outcome, one, present};
use crate::natives::{Entry, Table};

pub const NATIVES: Table = &[
    (
        "index.ceildivs",
        Entry::converts(|lowering, _, operands| divide_signed(lowering, &LLVM, operands, "eq", 1)),
    ),
    (
        "index.floordivs",
        Entry::converts(|lowering, _, operands| divide_signed(lowering, &LLVM, operands, "ne", -1)),
    ),
    ("index.ceildivu", Entry::converts(|lowering, _, operands| divide_up(lowering, &LLVM, operands))),
    (
        "index.constant",
        Entry::converts(|lowering, op, _| number(lowering, present(lowering.ctx.op(op).int("value"))?)),
    ),
    (
        "index.sizeof",
        Entry::converts(|lowering, _, _| {
            number(lowering, lane_width(lowering.ctx, lowering.index_type())?.into())
        }),
    ),
];

fn number(lowering: &mut Lowering, number: i64) -> Outcome {
    one(lowering.int_constant("llvm.mlir.constant", lowering.index_type(), number)?)
}
