//! `memref.copy`.

use nvvmcore::intern::{DYNAMIC, Type};
use nvvmcore::ir::{Op, Value};
use nvvmcore::rewrite::Values;
use nvvmcore::{Context, Result};

use super::casts::unranked;
use super::has_plain_layout;
use crate::lowering::extents::shape_of;
use crate::lowering::memrefs::{Part, is_unranked};
use crate::lowering::types::pointer;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly};

pub const NATIVES: Lowerings = &[
    ("copy_at_once", Lower::converts(at_once)),
    ("copy_by_loops", Lower::splits(by_loops)),
    ("copy_by_library", Lower::converts(by_library)),
];

/// Whether the type says that the elements lie in row-major order with no gaps.
fn is_contiguous(ctx: &mut Context, memref: Type) -> Result<bool> {
    if is_unranked(ctx, memref) || has_plain_layout(ctx, memref) {
        return Ok(!is_unranked(ctx, memref));
    }
    let Some((strides, _)) = ctx.strides_and_offset(memref)? else { return Ok(false) };
    let mut dimensions = shape_of(ctx, memref)?.into_iter().zip(strides).rev().filter(|&(size, _)| size != 1);
    let count = dimensions.try_fold(1, |count: i64, (size, stride)| {
        (stride == count && size != DYNAMIC).then(|| count.saturating_mul(size))
    });
    Ok(count.is_some())
}

/// The types of the source and the target, and whether one `memcpy` serves.
fn sides(lowering: &mut Lowering, op: Op) -> Result<([Type; 2], bool)> {
    let [from, to] = [lowering.source_operand_type(op, 0)?, lowering.source_operand_type(op, 1)?];
    Ok(([from, to], is_contiguous(lowering.ctx, from)? && is_contiguous(lowering.ctx, to)?))
}

fn at_once(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([source, target], ([from, _], true)) = (exactly(operands)?, sides(lowering, op)?) else {
        return Ok(None);
    };
    let (mut count, element) = (lowering.index_constant(1)?, lowering.element_type(from)?);
    for dimension in 0..shape_of(lowering.ctx, from)?.len() {
        let size = lowering.descriptor_part(source, Part::Size(dimension))?;
        count = lowering.compute("llvm.mul", &[count, size])?;
    }
    let each = lowering.size_in_bytes(element, None)?;
    let bytes = lowering.compute("llvm.mul", &[count, each])?;
    let mut start = |descriptor| {
        let base = lowering.descriptor_part(descriptor, Part::Aligned)?;
        let offset = lowering.descriptor_part(descriptor, Part::Offset)?;
        lowering.element_address(base, element, &[Ok(offset)])
    };
    let (source, target) = (start(source)?, start(target)?);
    lowering.copy_bytes(target, source, bytes).map(|()| Some(Values::new()))
}

/// A loop of cf and arith for each dimension, around one load and one store.
fn by_loops(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([source, target], (types, false)) = (exactly(operands)?, sides(lowering, op)?) else {
        return Ok(None);
    };
    if types.iter().any(|&ty| is_unranked(lowering.ctx, ty)) {
        return Ok(None);
    }
    let constant =
        |lowering: &mut Lowering, number| lowering.int_constant("arith.constant", Type::INDEX, number);
    let (zero, unit, (region, rest)) =
        (constant(lowering, 0)?, constant(lowering, 1)?, lowering.split_after(op)?);
    // Where to go when the current dimension is done, and with which index.
    let (mut onward, mut next, mut indices) = (rest, None, Values::new());
    for dimension in 0..shape_of(lowering.ctx, types[0])?.len() {
        let dimension = constant(lowering, dimension as i64)?;
        let size = lowering.value("memref.dim", &[source, dimension], &[], Some(Type::INDEX))?;
        let head = lowering.new_block(region, Some(rest), [Type::INDEX]);
        let (body, index) =
            (lowering.new_block(region, Some(rest), []), lowering.ctx.ir[head].arguments[0].value);
        lowering.jump(head, &[zero])?;
        lowering.go_to(head, None);
        let is_inside = lowering.compare("arith.cmpi", "slt", index, size)?;
        lowering.fork("cf.cond_br", is_inside, [(body, &[]), (onward, next.as_slice())])?;
        lowering.go_to(body, None);
        (onward, next) = (head, Some(lowering.compute("arith.addi", &[index, unit])?));
        indices.push(index);
    }
    let element = lowering.ctx.element_or_self(types[0]);
    let value = lowering.value("memref.load", &[&[source][..], &indices].concat(), &[], Some(element))?;
    lowering.op("memref.store", &[&[value, target][..], &indices].concat(), &[], None)?;
    lowering.jump(onward, next.as_slice()).map(|_| Some(Values::new()))
}

/// A call of `memrefCopy`, which MLIR's runtime library for the host defines.
fn by_library(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ((types, _), generic) = (sides(lowering, op)?, pointer(lowering.ctx, 0)?);
    let function =
        lowering.library_function(op, "memrefCopy", &[lowering.index_type(), generic, generic], None)?;
    let (mark, element) =
        (lowering.value("llvm.intr.stacksave", &[], &[], Some(generic))?, lowering.element_type(types[0])?);
    let mut arguments = vec![lowering.size_in_bytes(element, None)?];
    for (ty, &descriptor) in types.into_iter().zip(operands) {
        let descriptor = unranked(lowering, ty, descriptor)?;
        arguments.push(lowering.spill(descriptor)?);
    }
    lowering.call(function, &arguments, None)?;
    lowering.op("llvm.intr.stackrestore", &[mark], &[], None).map(|_| Some(Values::new()))
}
