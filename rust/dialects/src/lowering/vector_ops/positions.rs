//! Reading and writing the parts of a vector by their positions.

use nvvmcore::Result;
use nvvmcore::intern::Type;
use nvvmcore::ir::{Op, Value};
use nvvmcore::rewrite::Values;

use super::{Rows, is_fixed};
use crate::llvm::types::{LlvmType, is_vector};
use crate::lowering::extents::Extent::{self, Computed, Known};
use crate::lowering::extents::mixed;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly, one, present};

pub const NATIVES: Lowerings = &[
    ("vector.extract", Lower::converts(extract)),
    ("vector.insert", Lower::converts(insert)),
    ("vector.from_elements", Lower::converts(from_elements)),
    ("vector.to_elements", Lower::converts(to_elements)),
];

/// The position that stands for poison.
const NOWHERE: Extent = Known(-1);

fn array_length(lowering: &Lowering, value: Value) -> Option<i64> {
    match LlvmType::of(lowering.ctx, lowering.type_of(value)) {
        LlvmType::Array { length, .. } => Some(length as i64),
        _ => None,
    }
}

/// `chosen` if an index is `number`, or else `other`. Arrays take no value as an index, and choosing among their
/// members keeps them in registers.
fn if_at(lowering: &mut Lowering, index: Value, number: i64, chosen: Value, other: Value) -> Result<Value> {
    let number = lowering.index_constant(number)?;
    let is_there = lowering.compare("llvm.icmp", "eq", index, number)?;
    lowering.compute("llvm.select", &[is_there, chosen, other])
}

/// A member of an array or a lane of a row.
fn part(lowering: &mut Lowering, whole: Value, index: Extent) -> Result<Value> {
    match (array_length(lowering, whole), index) {
        (None, _) => {
            let index = lowering.index_value(index)?;
            lowering.lane(whole, index)
        }
        (Some(_), Known(number)) => lowering.extract(whole, &[number]),
        (Some(length), Computed(index)) => {
            (1..length).try_fold(lowering.extract(whole, &[0])?, |other, number| {
                let member = lowering.extract(whole, &[number])?;
                if_at(lowering, index, number, member, other)
            })
        }
    }
}

fn with_part(lowering: &mut Lowering, whole: Value, index: Extent, value: Value) -> Result<Value> {
    match (array_length(lowering, whole), index) {
        (None, _) => {
            let index = lowering.index_value(index)?;
            lowering.with_lane(whole, value, index)
        }
        (Some(_), Known(number)) => lowering.insert_value(whole, value, &[number]),
        (Some(length), Computed(index)) => (0..length).try_fold(whole, |updated, number| {
            let member = lowering.extract(whole, &[number])?;
            let member = if_at(lowering, index, number, value, member)?;
            lowering.insert_value(updated, member, &[number])
        }),
    }
}

/// The position that an op names in its operand `vector`. That of no dimensions has one lane in LLVM.
fn position(lowering: &Lowering, op: Op, vector: usize, mut dynamic: &[Value]) -> Result<Vec<Extent>> {
    let ty = lowering.source_operand_type(op, vector)?;
    if !dynamic.is_empty() {
        Rows::of(lowering.ctx, ty)?;
    }
    match present(lowering.ctx.shaped(ty))?.shape {
        Some([]) => Ok(vec![Known(0)]),
        _ => mixed(lowering.ctx.op(op).ints("static_position"), &mut dynamic),
    }
}

fn extract(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let (&whole, dynamic) = present(operands.split_first())?;
    let (position, ty) = (position(lowering, op, 0, dynamic)?, lowering.source_type(op)?);
    let ty: Type = present(lowering.convert_type(ty)?)?;
    if position.contains(&NOWHERE) {
        return one(lowering.poison(ty)?);
    }
    let found = position.into_iter().try_fold(whole, |whole, index| part(lowering, whole, index))?;
    // A single element may be asked for as a vector.
    one(if lowering.type_of(found) == ty { found } else { lowering.splat(found, ty)? })
}

fn insert(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let (&[mut value, whole], dynamic) = present(operands.split_first_chunk())?;
    let position = position(lowering, op, 1, dynamic)?;
    if position.contains(&NOWHERE) {
        return one(lowering.poison(lowering.type_of(whole))?);
    }
    let mut path = vec![whole];
    for (depth, &index) in position[..position.len().saturating_sub(1)].iter().enumerate() {
        path.push(part(lowering, path[depth], index)?);
    }
    let is_lane = !position.is_empty() && array_length(lowering, path[path.len() - 1]).is_none();
    if is_lane && is_vector(lowering.ctx, lowering.type_of(value)) {
        value = part(lowering, value, Known(0))?;
    }
    one(path
        .into_iter()
        .zip(position)
        .try_rfold(value, |value, (whole, index)| with_part(lowering, whole, index, value))?)
}

fn from_elements(lowering: &mut Lowering, op: Op, mut elements: &[Value]) -> Outcome {
    one(lowering.build_rows(lowering.source_type(op)?, None, |lowering, rows, _, ty| {
        let mut lanes = (0..).zip(present(elements.split_off(..rows.lanes as usize))?);
        lanes
            .try_fold(lowering.poison(ty)?, |row, (lane, &value)| {
                with_part(lowering, row, Known(lane), value)
            })
            .map(Some)
    })?)
}

fn to_elements(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    if !is_fixed(lowering, op) {
        return Ok(None);
    }
    let ([whole], mut elements) = (exactly(operands)?, Values::new());
    let rows = Rows::of(lowering.ctx, lowering.source_operand_type(op, 0)?)?;
    for number in 0..rows.count {
        let row = lowering.row_at(whole, &rows.position(number))?;
        for lane in 0..rows.lanes {
            elements.push(part(lowering, row, Known(lane))?);
        }
    }
    Ok(Some(elements))
}
