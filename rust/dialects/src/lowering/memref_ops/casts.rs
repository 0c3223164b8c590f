//! Casts that change what a memref's type knows, or its memory space.

use nvvmcore::Result;
use nvvmcore::intern::Type;
use nvvmcore::ir::{Op, Value};

use crate::llvm::types::literal_struct;
use crate::lowering::extents::shape_of;
use crate::lowering::memrefs::{Part, is_unranked, pointer_type};
use crate::lowering::types::pointer;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly, one, present};

pub const NATIVES: Lowerings =
    &[("memref.cast", Lower::converts(cast)), ("memref.memory_space_cast", Lower::converts(change_space))];

/// The unranked descriptor of a memref. That of a ranked one points to the stack.
pub fn unranked(lowering: &mut Lowering, memref: Type, descriptor: Value) -> Result<Value> {
    if is_unranked(lowering.ctx, memref) {
        return Ok(descriptor);
    }
    let rank = lowering.index_constant(shape_of(lowering.ctx, memref)?.len() as i64)?;
    let (ranked, members) = (lowering.spill(descriptor)?, [lowering.index_type(), pointer(lowering.ctx, 0)?]);
    let ty = literal_struct(lowering.ctx, &members)?;
    let blank = lowering.poison(ty)?;
    let half = lowering.with_descriptor_part(blank, Part::Rank, rank)?;
    lowering.with_descriptor_part(half, Part::Ranked, ranked)
}

fn cast(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([descriptor], from, to) =
        (exactly(operands)?, lowering.source_operand_type(op, 0)?, lowering.source_type(op)?);
    if is_unranked(lowering.ctx, to) {
        return one(unranked(lowering, from, descriptor)?);
    } else if !is_unranked(lowering.ctx, from) {
        return one(descriptor);
    }
    let (ranked, ty) =
        (lowering.descriptor_part(descriptor, Part::Ranked)?, present(lowering.convert_type(to)?)?);
    one(lowering.load(ranked, ty)?)
}

fn change_space(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([descriptor], from, to) =
        (exactly(operands)?, lowering.source_operand_type(op, 0)?, lowering.source_type(op)?);
    let (old, new) = (present(pointer_type(lowering.ctx, from)?)?, present(pointer_type(lowering.ctx, to)?)?);
    if !is_unranked(lowering.ctx, from) {
        let mut parts = lowering.unpack_descriptor(from, descriptor)?;
        for address in &mut parts[..2] {
            *address = lowering.in_space(*address, new)?;
        }
        return one(lowering.pack_descriptor(to, &parts)?);
    }

    // Pointers of two spaces may differ in size, so the numbers after them are copied apart.
    let (bytes, index) = (lowering.ranked_descriptor_bytes(to, descriptor)?, lowering.index_type());
    let (source, room) =
        (lowering.descriptor_part(descriptor, Part::Ranked)?, lowering.allocate(index, bytes)?);
    for (position, address) in
        (0..).zip(lowering.pointers(from, descriptor, [Part::Allocated, Part::Aligned])?)
    {
        let (address, place) =
            (lowering.in_space(address, new)?, lowering.element_address(room, new, &[Err(position)])?);
        lowering.store(address, place)?;
    }
    let mut numbers = |base, ty| {
        let head = literal_struct(lowering.ctx, &[ty, ty, index])?;
        lowering.element_address(base, head, &[Err(0), Err(2)])
    };
    let (source, target) = (numbers(source, old)?, numbers(room, new)?);
    let (rank, unit) = (lowering.descriptor_part(descriptor, Part::Rank)?, lowering.index_constant(1)?);
    let count = lowering.compute("llvm.add", &[rank, rank])?;
    let count = lowering.compute("llvm.add", &[count, unit])?;
    let bytes = lowering.size_in_bytes(index, Some(count))?;
    lowering.copy_bytes(target, source, bytes)?;
    one(lowering.with_descriptor_part(descriptor, Part::Ranked, room)?)
}
