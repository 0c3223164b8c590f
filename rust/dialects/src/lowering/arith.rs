//! The arith ops that are not one llvm op each.

use nvvmcore::Result;
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::ir::{Op, Value};
use nvvmcore::num::Signedness;
use nvvmcore::rewrite::Values;

use super::emit::lane_width;
use super::memrefs::is_memref;
use super::{Lowering, Outcome, exactly, one, present};
use crate::llvm::types::literal_struct;
use crate::lowering::{Lower, Lowerings};

pub const NATIVES: Lowerings = &[
    ("same_bits", Lower::converts(same_bits)),
    ("resize_signed", Lower::converts(|lowering, op, operands| resize(lowering, op, operands, "llvm.sext"))),
    (
        "resize_unsigned",
        Lower::converts(|lowering, op, operands| resize(lowering, op, operands, "llvm.zext")),
    ),
    ("add_with_carry", Lower::converts(add_with_carry)),
    (
        "multiply_wide_signed",
        Lower::converts(|lowering, op, operands| multiply_wide(lowering, op, operands, "llvm.sext")),
    ),
    (
        "multiply_wide_unsigned",
        Lower::converts(|lowering, op, operands| multiply_wide(lowering, op, operands, "llvm.zext")),
    ),
];

/// Lowers an op row by row, as [`Lowering::by_rows`] does.
pub(super) fn each_row(
    lowering: &mut Lowering,
    op: Op,
    operands: &[Value],
    row: impl FnMut(&mut Lowering, &[Value], &[Type]) -> Result<Values>,
) -> Outcome {
    let (like, results) = (lowering.source_type(op)?, present(lowering.result_types(op)?)?);
    lowering.by_rows(like, operands, &results, row).map(Some)
}

/// A cast between two types that LLVM holds alike is nothing.
fn same_bits(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([value], ty) = (exactly(operands)?, lowering.source_type(op)?);
    // Where no code runs, an op may use its own result.
    let is_same = lowering.convert_type(ty)? == Some(lowering.type_of(value));
    if is_same && lowering.ctx.ir.defining_op(value) != Some(op) { one(value) } else { Ok(None) }
}

/// An integer at another width, or at the same.
fn resize(lowering: &mut Lowering, op: Op, operands: &[Value], widen: &str) -> Outcome {
    if is_memref(lowering.ctx, lowering.source_type(op)?) {
        return Ok(None);
    } else if let Some(same) = same_bits(lowering, op, operands)? {
        return Ok(Some(same));
    }
    each_row(lowering, op, operands, |lowering, operands, results| {
        let ([value], ty) = (exactly(operands)?, results[0]);
        let widens = lane_width(lowering.ctx, ty)? > lane_width(lowering.ctx, lowering.type_of(value))?;
        Ok(Values::from_slice(&[lowering.value(
            if widens { widen } else { "llvm.trunc" },
            operands,
            &[],
            Some(ty),
        )?]))
    })
}

fn add_with_carry(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    each_row(lowering, op, operands, |lowering, operands, results| {
        let pair = literal_struct(lowering.ctx, results)?;
        let pair = lowering.value("llvm.intr.uadd.with.overflow", operands, &[], Some(pair))?;
        (0..2).map(|member| lowering.extract(pair, &[member])).collect()
    })
}

/// Both halves of a product, from one multiplication at twice the width.
fn multiply_wide(lowering: &mut Lowering, op: Op, operands: &[Value], widen: &str) -> Outcome {
    // Twice no bits is no wider.
    if matches!(
        lowering.ctx[lowering.ctx.element_or_self(lowering.source_type(op)?)],
        TypeData::Integer { width: 0, .. }
    ) {
        return Ok(None);
    }
    each_row(lowering, op, operands, |lowering, operands, results| {
        let ([left, right], narrow) = (exactly(operands)?, lowering.ctx.element_or_self(results[0]));
        let width = lane_width(lowering.ctx, narrow)?;
        let wide = lowering.ctx.integer_type(2 * width, Signedness::Signless)?;
        let factors = [lowering.cast_lanes(widen, left, wide)?, lowering.cast_lanes(widen, right, wide)?];
        let product = lowering.compute("llvm.mul", &factors)?;
        let low = lowering.cast_lanes("llvm.trunc", product, narrow)?;
        let half = lowering.int_constant("llvm.mlir.constant", lowering.type_of(product), width.into())?;
        let high = lowering.compute("llvm.lshr", &[product, half])?;
        Ok(Values::from_slice(&[low, lowering.cast_lanes("llvm.trunc", high, narrow)?]))
    })
}
