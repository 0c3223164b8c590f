//! Memory on the heap and on the stack.

use nvvmcore::Result;
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::ir::{Op, Value};
use nvvmcore::rewrite::Values;

use super::{Layout, has_plain_layout};
use crate::lowering::extents::Extent::Known;
use crate::lowering::extents::{mixed, shape_of};
use crate::lowering::memrefs::{Part, pointer_type};
use crate::lowering::types::pointer;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly, one, present};

pub const NATIVES: Lowerings = &[
    ("malloc", Lower::converts(|lowering, op, sizes| alloc(lowering, op, sizes, "malloc", padded))),
    (
        "aligned_alloc",
        Lower::converts(|lowering, op, sizes| alloc(lowering, op, sizes, "aligned_alloc", aligned)),
    ),
    ("free", Lower::converts(|lowering, op, operands| dealloc(lowering, op, operands, "free"))),
    (
        "generic_malloc",
        Lower::converts(|lowering, op, sizes| {
            alloc(lowering, op, sizes, "_mlir_memref_to_llvm_alloc", padded)
        }),
    ),
    (
        "generic_aligned_alloc",
        Lower::converts(|lowering, op, sizes| {
            alloc(lowering, op, sizes, "_mlir_memref_to_llvm_aligned_alloc", aligned)
        }),
    ),
    (
        "generic_free",
        Lower::converts(|lowering, op, operands| {
            dealloc(lowering, op, operands, "_mlir_memref_to_llvm_free")
        }),
    ),
    ("memref.alloca", Lower::converts(alloca)),
    ("memref.alloca_scope", Lower::splits(alloca_scope)),
];

/// Gets so many bytes for an op from the function of this name, and gives the allocated and the aligned pointer.
type Allocator = fn(&mut Lowering, Op, &str, Value) -> Result<[Value; 2]>;

/// The layout of a new memref, and how many elements it has.
fn row_major(lowering: &mut Lowering, memref: Type, mut dynamic: &[Value]) -> Result<(Layout, Value)> {
    let sizes = mixed(shape_of(lowering.ctx, memref)?, &mut dynamic)?;
    let (mut strides, mut count) = (sizes.clone(), Known(1));
    for stride in strides.iter_mut().rev() {
        (*stride, count) = (count, lowering.product(count, *stride)?);
    }
    Ok((Layout { offset: Known(0), sizes, strides }, lowering.index_value(count)?))
}

fn alloc(lowering: &mut Lowering, op: Op, sizes: &[Value], function: &str, allocator: Allocator) -> Outcome {
    let memref = lowering.source_type(op)?;
    if !has_plain_layout(lowering.ctx, memref) {
        return Ok(None);
    }
    let ((layout, count), element) = (row_major(lowering, memref, sizes)?, lowering.element_type(memref)?);
    let bytes = lowering.size_in_bytes(element, Some(count))?;
    let pointers = allocator(lowering, op, function, bytes)?;
    one(lowering.describe(memref, pointers, &layout)?)
}

fn call_allocator(lowering: &mut Lowering, op: Op, name: &str, arguments: &[Value]) -> Result<Value> {
    let (generic, memref) = (pointer(lowering.ctx, 0)?, lowering.source_type(op)?);
    let function =
        lowering.library_function(op, name, &[lowering.index_type(); 2][..arguments.len()], Some(generic))?;
    let address = present(lowering.call(function, arguments, Some(generic))?)?;
    let ty = present(pointer_type(lowering.ctx, memref)?)?;
    lowering.in_space(address, ty)
}

fn round_up(lowering: &mut Lowering, number: Value, multiple: Value) -> Result<Value> {
    let unit = lowering.index_constant(1)?;
    let most = lowering.compute("llvm.sub", &[multiple, unit])?;
    let beyond = lowering.compute("llvm.add", &[number, most])?;
    let excess = lowering.compute("llvm.urem", &[beyond, multiple])?;
    lowering.compute("llvm.sub", &[beyond, excess])
}

/// Asks for more than is needed, and aligns the pointer within that. `malloc` itself aligns for any scalar.
fn padded(lowering: &mut Lowering, op: Op, function: &str, bytes: Value) -> Result<[Value; 2]> {
    let memref = lowering.source_type(op)?;
    let element = lowering.ctx.element_or_self(memref);
    let alignment = match (lowering.ctx.op(op).int("alignment"), lowering.ctx[element]) {
        (Some(stated), _) => lowering.index_constant(stated)?,
        (None, TypeData::Index | TypeData::Integer { .. } | TypeData::Float(_)) => {
            return Ok([call_allocator(lowering, op, function, &[bytes])?; 2]);
        }
        (None, _) => {
            let element = lowering.element_type(memref)?;
            lowering.size_in_bytes(element, None)?
        }
    };
    let bytes = lowering.compute("llvm.add", &[bytes, alignment])?;
    let allocated = call_allocator(lowering, op, function, &[bytes])?;
    let (ty, index) = (lowering.type_of(allocated), lowering.index_type());
    let address = lowering.value("llvm.ptrtoint", &[allocated], &[], Some(index))?;
    let rounded = round_up(lowering, address, alignment)?;
    if index == Type::I64 {
        return Ok([allocated, lowering.value("llvm.inttoptr", &[rounded], &[], Some(ty))?]);
    }
    // A narrower index holds only the low bits of the address.
    let gap = lowering.compute("llvm.sub", &[rounded, address])?;
    Ok([allocated, lowering.element_address(allocated, Type::I8, &[Ok(gap)])?])
}

/// `aligned_alloc` takes a power of two, and a size that is a multiple of it.
fn aligned(lowering: &mut Lowering, op: Op, function: &str, bytes: Value) -> Result<[Value; 2]> {
    let element = lowering.element_type(lowering.source_type(op)?)?;
    let source = lowering.ctx.element_or_self(lowering.source_type(op)?);
    let lanes = lowering.ctx.shaped(source).and_then(|shaped| shaped.shape?.last().copied()).unwrap_or(1);
    let width = lowering.ctx.bit_width(lowering.ctx.element_or_self(element));
    let width = width.or(lowering.ctx.bit_width(lowering.ctx.element_or_self(source))).unwrap_or(64);
    let natural =
        (lanes.saturating_mul(width.into()) as u64).div_ceil(8).clamp(16, 1 << 30).next_power_of_two();
    let alignment =
        lowering.index_constant(lowering.ctx.op(op).int("alignment").unwrap_or(natural as i64))?;
    let bytes = round_up(lowering, bytes, alignment)?;
    Ok([call_allocator(lowering, op, function, &[alignment, bytes])?; 2])
}

fn dealloc(lowering: &mut Lowering, op: Op, operands: &[Value], name: &str) -> Outcome {
    let ([descriptor], generic) = (exactly(operands)?, pointer(lowering.ctx, 0)?);
    let function = lowering.library_function(op, name, &[generic], None)?;
    let [address] = lowering.pointers(lowering.source_operand_type(op, 0)?, descriptor, [Part::Allocated])?;
    let address = lowering.in_space(address, generic)?;
    lowering.call(function, &[address], None).map(|_| Some(Values::new()))
}

fn alloca(lowering: &mut Lowering, op: Op, sizes: &[Value]) -> Outcome {
    let memref = lowering.source_type(op)?;
    if !has_plain_layout(lowering.ctx, memref) {
        return Ok(None);
    }
    let ((layout, count), element) = (row_major(lowering, memref, sizes)?, lowering.element_type(memref)?);
    let (address, ty) = (lowering.allocate(element, count)?, present(pointer_type(lowering.ctx, memref)?)?);
    let (room, alignment) =
        (present(lowering.ctx.ir.defining_op(address))?, lowering.ctx.op(op).attr("alignment"));
    lowering.ctx.set_attr(room, b"alignment", alignment);
    lowering.ctx.ir.set_type(address, ty);
    one(lowering.describe(memref, [address; 2], &layout)?)
}

fn alloca_scope(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let source = lowering.ctx.op(op);
    let (body, end) = (present(source.entry(0))?, present(source.terminator(0))?.id);
    let (generic, (region, rest)) = (pointer(lowering.ctx, 0)?, lowering.split_after(op)?);
    let inside = lowering.new_block(region, Some(rest), []);
    let mark = lowering.value("llvm.intr.stacksave", &[], &[], Some(generic))?;
    lowering.branch("llvm.br", inside, &[])?;
    lowering.go_to(inside, None);
    lowering.inline_block(body, &[]);
    let results = lowering.ctx.ir.used(lowering.ctx.ir[end].operands()).collect();
    lowering.erase(end);
    lowering.op("llvm.intr.stackrestore", &[mark], &[], None)?;
    lowering.branch("llvm.br", rest, &[])?;
    Ok(Some(results))
}
