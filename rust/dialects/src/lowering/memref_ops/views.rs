//! The ops that give the same memory another descriptor.

use nvvmcore::intern::affine::AffineExprData;
use nvvmcore::intern::{AttrData, DYNAMIC, Type};
use nvvmcore::ir::{Op, OpRef, Value};
use nvvmcore::rewrite::Values;

use super::{Layout, has_plain_layout};
use crate::lowering::extents::Extent::{Computed, Known};
use crate::lowering::extents::{mixed, shape_of};
use crate::lowering::memrefs::Part;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly, one, present};

pub const NATIVES: Lowerings = &[
    ("memref.reinterpret_cast", Lower::converts(reinterpret)),
    ("memref.view", Lower::converts(view)),
    ("memref.transpose", Lower::converts(transpose)),
    ("memref.reshape", Lower::converts(reshape)),
];

/// The result of an op, at the pointers of its first operand.
fn redescribe(lowering: &mut Lowering, op: Op, source: Value, layout: &Layout) -> Outcome {
    let pointers =
        lowering.pointers(lowering.source_operand_type(op, 0)?, source, [Part::Allocated, Part::Aligned])?;
    one(lowering.describe(lowering.source_type(op)?, pointers, layout)?)
}

fn reinterpret(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let (&source, mut rest) = present(operands.split_first())?;
    let mut list = |field: &str| mixed(lowering.ctx.op(op).ints(field), &mut rest);
    let offset = present(list("static_offsets")?.pop())?;
    let layout = Layout { offset, sizes: list("static_sizes")?, strides: list("static_strides")? };
    redescribe(lowering, op, source, &layout)
}

fn view(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let (&[source, shift], mut rest) = present(operands.split_first_chunk())?;
    let memref = lowering.source_type(op)?;
    let sizes = mixed(shape_of(lowering.ctx, memref)?, &mut rest)?;
    let stated = present(lowering.ctx.strides_and_offset(memref)?)?.0;
    let mut strides: Vec<_> = stated.iter().map(|&stride| Known(stride)).collect();
    for inner in (1..sizes.len()).rev().filter(|&inner| stated[inner - 1] == DYNAMIC) {
        let factors = [lowering.index_value(strides[inner])?, lowering.index_value(sizes[inner])?];
        strides[inner - 1] = Computed(lowering.compute("llvm.mul", &factors)?);
    }
    let allocated = lowering.descriptor_part(source, Part::Allocated)?;
    let bytes = lowering.descriptor_part(source, Part::Aligned)?;
    let aligned = lowering.element_address(bytes, Type::I8, &[Ok(shift)])?;
    one(lowering.describe(memref, [allocated, aligned], &Layout { offset: Known(0), sizes, strides })?)
}

/// The dimension of the source that each dimension of the result is.
fn permutation(op: OpRef) -> Option<Vec<usize>> {
    let AttrData::AffineMap(map) = &op.ctx[op.attr("permutation")?] else { return None };
    let each = map.results.iter().map(|&result| match op.ctx.affine.get(result) {
        AffineExprData::Dim(dimension) => Some(dimension as usize),
        _ => None,
    });
    each.collect()
}

fn transpose(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([source], order) = (exactly(operands)?, present(permutation(lowering.ctx.op(op)))?);
    let head = [Part::Allocated, Part::Aligned, Part::Offset].into_iter();
    let parts =
        head.chain(order.iter().copied().map(Part::Size)).chain(order.iter().copied().map(Part::Stride));
    let parts: Values =
        parts.map(|part| lowering.descriptor_part(source, part)).collect::<nvvmcore::Result<_>>()?;
    one(lowering.pack_descriptor(lowering.source_type(op)?, &parts)?)
}

/// To a ranked memref. The sizes that its type leaves open are read from the second operand.
fn reshape(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([source, list], memref) = (exactly(operands)?, lowering.source_type(op)?);
    if !has_plain_layout(lowering.ctx, memref) {
        return Ok(None);
    }
    let (shape, list_type) = (shape_of(lowering.ctx, memref)?, lowering.source_operand_type(op, 1)?);
    let (item, index) = (lowering.element_type(list_type)?, lowering.index_type());
    let mut layout =
        Layout { offset: Known(0), sizes: vec![Known(0); shape.len()], strides: vec![Known(0); shape.len()] };
    let mut count = lowering.index_constant(1)?;
    for (dimension, &stated) in shape.iter().enumerate().rev() {
        let mut size = lowering.index_constant(if stated == DYNAMIC { dimension as i64 } else { stated })?;
        if stated == DYNAMIC {
            let place = lowering.address_in(list_type, list, &[size], true)?;
            size = lowering.load(place, item)?;
            if item != index {
                let widens = lowering.ctx.bit_width(item) < lowering.ctx.bit_width(index);
                size = lowering.cast_lanes(if widens { "llvm.sext" } else { "llvm.trunc" }, size, index)?;
            }
        }
        (layout.sizes[dimension], layout.strides[dimension]) = (Computed(size), Computed(count));
        count = lowering.compute("llvm.mul", &[count, size])?;
    }
    redescribe(lowering, op, source, &layout)
}
