//! Loads and stores of vectors, one row at a time.

use nvvmcore::Result;
use nvvmcore::intern::Type;
use nvvmcore::ir::{Op, Value};
use nvvmcore::rewrite::Values;

use super::{Rows, is_fixed};
use crate::lowering::extents::Extent::{Computed, Known};
use crate::lowering::extents::shape_of;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, one, present};

pub const NATIVES: Lowerings = &[
    ("vector.load", Lower::converts(|lowering, op, operands| load(lowering, op, operands, false))),
    ("vector.store", Lower::converts(|lowering, op, operands| store(lowering, op, operands, false))),
    ("load_aligned_rows", Lower::converts(|lowering, op, operands| load(lowering, op, operands, true))),
    ("store_aligned_rows", Lower::converts(|lowering, op, operands| store(lowering, op, operands, true))),
    ("vector.maskedload", Lower::converts(|lowering, op, operands| masked(lowering, op, operands, true))),
    ("vector.maskedstore", Lower::converts(|lowering, op, operands| masked(lowering, op, operands, false))),
];

/// Where in a memref a vector starts.
struct Place<'v> {
    memref: Type,
    descriptor: Value,
    indices: &'v [Value],
    /// The bytes of one element, or `None` if each element is the whole vector.
    element_bytes: Option<i64>,
}

impl<'v> Place<'v> {
    /// From the operand `position` and the indices after it. `None` if the lanes of a row are not side by side as
    /// LLVM packs them: a memref gives each element whole bytes, and may have a stride.
    fn of(
        lowering: &mut Lowering,
        op: Op,
        operands: &'v [Value],
        position: usize,
        vector: Type,
    ) -> Result<Option<Self>> {
        let (&descriptor, indices) = present(operands.get(position..).and_then(<[Value]>::split_first))?;
        let memref = lowering.source_operand_type(op, position)?;
        if lowering.ctx.element_or_self(memref) == vector {
            return Ok(Some(Self { memref, descriptor, indices, element_bytes: None }));
        }
        let (element, shape) = (lowering.element_type(memref)?, shape_of(lowering.ctx, vector)?);
        let width = lowering.ctx.bit_width(element).filter(|&width| width >= 8 && width.is_power_of_two());
        let is_dense = shape.last().is_none_or(|&lanes| lanes == 1)
            || present(lowering.ctx.strides_and_offset(memref)?)?.0.last().is_none_or(|&stride| stride == 1);
        let is_possible = is_dense && shape.len() <= indices.len().max(1) && is_fixed(lowering, op);
        Ok(width.filter(|_| is_possible).map(|width| Self {
            memref,
            descriptor,
            indices,
            element_bytes: Some((width / 8).into()),
        }))
    }

    /// The address of a row and its alignment. What the op states holds only of the first row.
    fn row(
        &self,
        lowering: &mut Lowering,
        op: Op,
        position: &[i64],
        is_aligned: bool,
    ) -> Result<(Value, Option<i64>)> {
        let mut indices = Values::from_slice(self.indices);
        for (index, &step) in indices.iter_mut().rev().skip(1).zip(position.iter().rev()) {
            let moved = lowering.sum(Computed(*index), Known(step))?;
            *index = lowering.index_value(moved)?;
        }
        let stated = lowering.ctx.op(op).int("alignment");
        let stated = stated.map(|bytes| match self.element_bytes {
            Some(element) if position.iter().any(|&step| step != 0) => bytes.min(element),
            _ => bytes,
        });
        let address = lowering.address_in(self.memref, self.descriptor, &indices, false)?;
        Ok((address, stated.or(self.element_bytes.filter(|_| !is_aligned))))
    }
}

fn load(lowering: &mut Lowering, op: Op, operands: &[Value], is_aligned: bool) -> Outcome {
    let vector = lowering.source_type(op)?;
    let Some(place) = Place::of(lowering, op, operands, 0, vector)? else { return Ok(None) };
    let read = |lowering: &mut Lowering, position: &[i64], ty| {
        let (address, alignment) = place.row(lowering, op, position, is_aligned)?;
        lowering.access(op, &[address], ty, alignment)
    };
    if place.element_bytes.is_none() {
        let ty = lowering.convert_type(vector)?;
        return read(lowering, &[], ty).map(Some);
    }
    one(lowering.build_rows(vector, None, |lowering, rows, number, ty| {
        Ok(read(lowering, &rows.position(number), Some(ty))?.pop())
    })?)
}

fn store(lowering: &mut Lowering, op: Op, operands: &[Value], is_aligned: bool) -> Outcome {
    let vector = lowering.source_operand_type(op, 0)?;
    let Some(place) = Place::of(lowering, op, operands, 1, vector)? else { return Ok(None) };
    let rows = place.element_bytes.map(|_| Rows::of(lowering.ctx, vector)).transpose()?;
    for number in 0..rows.as_ref().map_or(1, |rows| rows.count) {
        let position = rows.as_ref().map_or(Vec::new(), |rows| rows.position(number));
        let (row, (address, alignment)) =
            (lowering.row_at(operands[0], &position)?, place.row(lowering, op, &position, is_aligned)?);
        lowering.access(op, &[row, address], None, alignment)?;
    }
    Ok(Some(Values::new()))
}

/// A masked load or store. Its last operands are the mask, and what it passes through or stores.
fn masked(lowering: &mut Lowering, op: Op, operands: &[Value], loads: bool) -> Outcome {
    let (head, &[mask, value]) = present(operands.split_last_chunk())?;
    let vector = lowering.source_operand_type(op, operands.len() - 1)?;
    let Some(place) = Place::of(lowering, op, head, 0, vector)? else { return Ok(None) };
    let row = |lowering: &mut Lowering, position: &[i64]| -> Result<_> {
        let (address, alignment) = place.row(lowering, op, position, false)?;
        // The intrinsics hold an alignment in 32 bits.
        let alignment = lowering.ctx.int_attr(Type::I32, present(alignment)?.min(1 << 30));
        Ok((
            [address, lowering.row_at(mask, position)?, lowering.row_at(value, position)?],
            [("alignment", alignment)],
        ))
    };
    if loads {
        return one(lowering.build_rows(vector, None, |lowering, rows, number, ty| {
            let (operands, alignment) = row(lowering, &rows.position(number))?;
            lowering.value("llvm.intr.masked.load", &operands, &alignment, Some(ty)).map(Some)
        })?);
    }
    let rows = Rows::of(lowering.ctx, vector)?;
    for number in 0..rows.count {
        let ([address, mask, value], alignment) = row(lowering, &rows.position(number))?;
        lowering.op("llvm.intr.masked.store", &[value, address, mask], &alignment, None)?;
    }
    Ok(Some(Values::new()))
}
