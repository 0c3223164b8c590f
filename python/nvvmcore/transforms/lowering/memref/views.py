"""The ops that read a descriptor, or give the same memory another."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm, memref
from nvvmcore.transforms.lowering.descriptors import Descriptor, Extent, Layout, mixed, pack
from nvvmcore.transforms.lowering.facts import constant_of
from nvvmcore.transforms.lowering.instructions import (
    assembled,
    extract,
    in_space,
    index_value,
    resized,
    size_of,
    spilled,
    step,
)
from nvvmcore.transforms.lowering.symbols import stack_slot
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import (
    DYNAMIC,
    converted,
    has_plain_layout,
    index_type,
    integer,
    llvm_type,
    pointer,
    pointer_into,
    shape_of,
    strides_and_offset,
    struct,
)


def _numbers(ranked: ir.Value, memref: ir.Type) -> ir.Value:
    """Give the address of the offset in a ranked descriptor in memory. The sizes and strides follow it."""
    return step(ranked, struct(*[pointer_into(memref)] * 2, index_type()), 0, 2)


@lowers(memref.RankOp)
def _rank(memref: ir.Value) -> ir.Value:
    source = Descriptor(memref)
    return index_value(len(shape_of(memref.type))) if source.is_ranked else extract(source.value, 0)


@lowers(memref.DimOp)
def _dim(source: ir.Value, index: ir.Value) -> ir.Value:
    descriptor, dimension = Descriptor(source), converted(index)
    if not descriptor.is_ranked:
        ranked, one = extract(descriptor.value, 1), index_value(1)
        return llvm.load(
            index_type(), step(_numbers(ranked, source.type), index_type(), llvm.add(dimension, one))
        )
    known = constant_of(index)
    if isinstance(known, ir.IntegerAttr) and 0 <= known.value < len(shape_of(source.type)):
        return descriptor.size(known.value)
    # Only memory can be indexed by a value.
    sizes = extract(descriptor.value, 3)
    room = stack_slot(sizes.type)
    llvm.store(sizes, room)
    return llvm.load(index_type(), step(room, sizes.type, 0, dimension))


@lowers(memref.ExtractAlignedPointerAsIndexOp)
def _aligned_pointer(source: ir.Value) -> ir.Value:
    return llvm.ptrtoint(index_type(), Descriptor(source).pointers([1])[0])


@lowers(memref.ExtractStridedMetadataOp)
def _metadata(source: ir.Value, base_buffer: ir.Type) -> list[ir.Value]:
    read, dimensions = Descriptor(source), range(len(shape_of(source.type)))
    base = pack(base_buffer, [*read.pointers(), 0])
    return [base, read.offset(), *map(read.size, dimensions), *map(read.stride, dimensions)]


def unranked(memref: ir.Value) -> ir.Value:
    """Give the unranked descriptor of a memref. That of a ranked one points to the stack."""
    source = Descriptor(memref)
    if not source.is_ranked:
        return source.value
    parts = index_value(len(shape_of(memref.type))), spilled(source.value)
    return assembled(struct(index_type(), pointer()), parts)


@lowers(memref.CastOp)
def _cast(source: ir.Value, dest: ir.Type) -> ir.Value:
    type, descriptor = llvm_type(dest), Descriptor(source)
    if isinstance(dest, ir.UnrankedMemRefType):
        return unranked(source)
    return descriptor.value if descriptor.is_ranked else llvm.load(type, extract(descriptor.value, 1))


@lowers(memref.MemorySpaceCastOp)
def _change_space(source: ir.Value, dest: ir.Type) -> ir.Value:
    old, new, index = Descriptor(source), pointer_into(dest), index_type()
    if old.is_ranked:
        parts = old.unpack()
        return pack(dest, [in_space(parts[0], new), in_space(parts[1], new), *parts[2:]])
    # Pointers of two spaces may differ in size, so the numbers after them are copied apart.
    size = old.ranked_size(dest)
    ranked, room = extract(old.value, 1), llvm.alloca(pointer(), size, index)
    for position, address in enumerate(old.pointers()):
        llvm.store(in_space(address, new), step(room, new, position))
    numbers, target = _numbers(ranked, source.type), _numbers(room, dest)
    rank, one = extract(old.value, 0), index_value(1)
    llvm.intr_memcpy(target, numbers, size_of(index, llvm.add(llvm.add(rank, rank), one)), False)
    return llvm.insertvalue(old.value, room, [1])


@lowers(memref.ReinterpretCastOp)
def _reinterpret(op: memref.ReinterpretCastOp, source: ir.Value, result: ir.Type) -> ir.Value:
    constants = (*op.static_offsets, *op.static_sizes, *op.static_strides)
    layout = mixed(constants, map(converted, list(op.operands)[1:]))
    return pack(result, [*Descriptor(source).pointers(), *layout])


@lowers(memref.ViewOp)
def _view(source: ir.Value, byte_shift: ir.Value, sizes: list[ir.Value], result: ir.MemRefType) -> ir.Value:
    shape, stated = mixed(result.shape, map(converted, sizes)), strides_and_offset(result)[0]
    strides: list[Extent] = [*stated]
    for inner in reversed(range(1, len(shape))):
        if stated[inner - 1] == DYNAMIC:
            strides[inner - 1] = llvm.mul(index_value(strides[inner]), index_value(shape[inner]))
    allocated, aligned = Descriptor(source).pointers()
    return pack(result, [allocated, step(aligned, integer(8), converted(byte_shift)), 0, *shape, *strides])


@lowers(memref.TransposeOp)
def _transpose(in_: ir.Value, permutation: ir.AffineMap, result: ir.Type) -> ir.Value:
    order, source = [ir.AffineDimExpr(one).position for one in permutation.results], converted(in_)
    head = [extract(source, member) for member in range(3)]
    return pack(
        result, head + [extract(source, member, dimension) for member in (3, 4) for dimension in order]
    )


@lowers(memref.ReshapeOp)
def _reshape(source: ir.Value, shape: ir.Value, result: ir.Type) -> ir.Value:
    """Read the sizes that the result's type leaves open from the second operand."""
    only_if(has_plain_layout(result))
    listed, sizes, counts = Descriptor(shape), list[ir.Value](), [index_value(1)]
    for dimension, stated in reversed(list(enumerate(shape_of(result)))):
        size = index_value(dimension if stated == DYNAMIC else stated)
        if stated == DYNAMIC:
            size = resized(
                llvm.load(listed.element, listed.address([size], in_bounds=True)), size.type, signed=True
            )
        sizes.insert(0, size)
        counts.insert(0, llvm.mul(counts[0], size))
    return pack(result, [*Descriptor(source).pointers(), *Layout(0, sizes, counts[1:]).parts()])


DESCRIPTORS = LoweringTable(
    _rank, _dim, _aligned_pointer, _metadata, _cast, _change_space, _reinterpret, _view, _transpose, _reshape
)
