//! The ops that read a descriptor.

use nvvmcore::Result;
use nvvmcore::intern::DYNAMIC;
use nvvmcore::ir::{Op, Value};
use nvvmcore::rewrite::Values;

use super::{Layout, stated_parts};
use crate::llvm::types::literal_struct;
use crate::lowering::extents::{Extent, shape_of};
use crate::lowering::memrefs::{Part, is_unranked, pointer_type};
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly, one, present};

pub const NATIVES: Lowerings = &[
    ("memref.rank", Lower::converts(rank)),
    ("memref.dim", Lower::converts(dim)),
    ("memref.extract_aligned_pointer_as_index", Lower::converts(aligned_pointer)),
    ("memref.extract_strided_metadata", Lower::converts(metadata)),
];

impl Lowering<'_> {
    /// A number of a descriptor, as a constant if the type states it.
    pub(super) fn stated_or_read(&mut self, stated: i64, descriptor: Value, part: Part) -> Result<Value> {
        if stated == DYNAMIC { self.descriptor_part(descriptor, part) } else { self.index_constant(stated) }
    }
}

fn rank(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([descriptor], memref) = (exactly(operands)?, lowering.source_operand_type(op, 0)?);
    let stated = lowering.ctx.shaped(memref).and_then(|shaped| shaped.shape).map(|shape| shape.len() as i64);
    one(lowering.stated_or_read(stated.unwrap_or(DYNAMIC), descriptor, Part::Rank)?)
}

fn dim(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([descriptor, dimension], memref) = (exactly(operands)?, lowering.source_operand_type(op, 0)?);
    let index = lowering.index_type();
    if is_unranked(lowering.ctx, memref) {
        let elements = present(pointer_type(lowering.ctx, memref)?)?;
        let head = literal_struct(lowering.ctx, &[elements, elements, index])?;
        let (ranked, unit) =
            (lowering.descriptor_part(descriptor, Part::Ranked)?, lowering.index_constant(1)?);
        let offset = lowering.element_address(ranked, head, &[Err(0), Err(2)])?;
        let distance = lowering.compute("llvm.add", &[dimension, unit])?;
        let place = lowering.element_address(offset, index, &[Ok(distance)])?;
        return one(lowering.load(place, index)?);
    }

    let (ctx, shape) = (&*lowering.ctx, shape_of(lowering.ctx, memref)?);
    let mut given = [Some(dimension), ctx.op(op).operand("index")].into_iter();
    let constant = given.find_map(|value| ctx.as_i64(ctx.stated_constant(value?)?));
    if let Some(known) =
        constant.and_then(|known| usize::try_from(known).ok()).filter(|&known| known < shape.len())
    {
        return one(lowering.stated_or_read(shape[known], descriptor, Part::Size(known))?);
    }
    // Only memory can be indexed by a value.
    let sizes = lowering.extract(descriptor, &[3])?;
    let ty = lowering.type_of(sizes);
    let room = lowering.stack_slot(op, ty)?;
    lowering.store(sizes, room)?;
    let place = lowering.element_address(room, ty, &[Err(0), Ok(dimension)])?;
    one(lowering.load(place, index)?)
}

fn aligned_pointer(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([descriptor], index) = (exactly(operands)?, lowering.index_type());
    let address = lowering.pointers(lowering.source_operand_type(op, 0)?, descriptor, [Part::Aligned])?;
    one(lowering.value("llvm.ptrtoint", &address, &[], Some(index))?)
}

fn metadata(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([descriptor], memref) = (exactly(operands)?, lowering.source_operand_type(op, 0)?);
    let pointers = lowering.pointers(memref, descriptor, [Part::Allocated, Part::Aligned])?;
    let bare = Layout { offset: Extent::Known(0), sizes: Vec::new(), strides: Vec::new() };
    let mut results = Values::from_slice(&[lowering.describe(lowering.source_type(op)?, pointers, &bare)?]);
    for (stated, &part) in
        stated_parts(lowering.ctx, memref)?.into_iter().zip(&Part::all(lowering.ctx, memref)[2..])
    {
        results.push(lowering.stated_or_read(stated, descriptor, part)?);
    }
    Ok(Some(results))
}
