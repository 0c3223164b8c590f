//! Vectors that follow from the numbers of their lanes.

use nvvmcore::Result;
use nvvmcore::intern::Type;
use nvvmcore::intern::dense::Packed;
use nvvmcore::ir::{Op, Value};
use nvvmcore::num::Int;
use nvvmcore::rewrite::Values;

use super::is_fixed;
use crate::lowering::emit::lane_width;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, one, present};

pub const NATIVES: Lowerings = &[
    ("vector.step", Lower::converts(step)),
    ("vector.create_mask", Lower::converts(mask)),
    ("vector.constant_mask", Lower::converts(constant_mask)),
];

/// The constant row `0, 1, 2, ...` of the type `ty`.
fn lane_numbers(lowering: &mut Lowering, ty: Type, lanes: i64) -> Result<Value> {
    let (width, element) = (lane_width(lowering.ctx, ty)?, lowering.ctx.element_or_self(ty));
    let mut numbers = Packed::new(present(lowering.ctx.scalar(element))?);
    (0..lanes).for_each(|lane| numbers.push_int(&Int::from_i64(width, lane)));
    let numbers = lowering.ctx.dense_from_scalars(ty, numbers)?;
    lowering.value("llvm.mlir.constant", &[], &[("value", numbers)], Some(ty))
}

fn step(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    if !is_fixed(lowering, op) {
        return Ok(None);
    }
    let vector = lowering.source_type(op)?;
    one(lowering
        .build_rows(vector, None, |lowering, rows, _, ty| lane_numbers(lowering, ty, rows.lanes).map(Some))?)
}

/// A lane is set if it lies below the bound in every dimension.
fn mask(lowering: &mut Lowering, op: Op, bounds: &[Value]) -> Outcome {
    if !is_fixed(lowering, op) {
        return Ok(None);
    }
    let ((&last, outer), index) = (present(bounds.split_last())?, lowering.index_type());
    one(lowering.build_rows(lowering.source_type(op)?, None, |lowering, rows, number, ty| {
        let (mut bound, wide) = (last, lowering.ctx.with_element(ty, index)?);
        for (at, &limit) in rows.position(number).into_iter().zip(outer) {
            let (at, none) = (lowering.index_constant(at)?, lowering.index_constant(0)?);
            let is_inside = lowering.compare("llvm.icmp", "slt", at, limit)?;
            bound = lowering.compute("llvm.select", &[is_inside, bound, none])?;
        }
        let (lanes, bound) = (lane_numbers(lowering, wide, rows.lanes)?, lowering.splat(bound, wide)?);
        lowering.compare("llvm.icmp", "slt", lanes, bound).map(Some)
    })?)
}

fn constant_mask(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    if !is_fixed(lowering, op) {
        return Ok(None);
    }
    let bounds: Vec<i64> = lowering.ctx.op(op).ints("mask_dim_sizes").collect();
    let bounds: Values =
        bounds.into_iter().map(|bound| lowering.index_constant(bound)).collect::<Result<_>>()?;
    mask(lowering, op, &bounds)
}
