"""Memory on the heap, on the stack and in globals."""

from __future__ import annotations

from functools import cache

from nvvmcore import ir
from nvvmcore.define import native
from nvvmcore.dialects import llvm, memref
from nvvmcore.transforms.lowering.blocks import inline, new_block
from nvvmcore.transforms.lowering.descriptors import Descriptor, Layout, describe, mixed, pack, row_major
from nvvmcore.transforms.lowering.instructions import extract, in_space, index_value, size_of, step
from nvvmcore.transforms.lowering.symbols import call
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import (
    converted,
    element_of,
    has_plain_layout,
    index_type,
    integer,
    llvm_type,
    pointer,
    pointer_into,
    shape_of,
    width_of,
)


def _new_layout(type: ir.MemRefType, sizes: list[ir.Value]) -> tuple[Layout, ir.Value, ir.Type]:
    """Give the layout of a new memref, and the number and the type of its elements."""
    only_if(has_plain_layout(type))
    layout, count = row_major(mixed(type.shape, map(converted, sizes)))
    return layout, index_value(count), llvm_type(type.element_type)


def _round_up(number: ir.Value, multiple: ir.Value) -> ir.Value:
    beyond = llvm.add(number, llvm.sub(multiple, index_value(1)))
    return llvm.sub(beyond, llvm.urem(beyond, multiple))


def _padded(function: str, type: ir.MemRefType, size: ir.Value, stated: int | None) -> list[ir.Value]:
    """Ask for more than is needed, and align within that. `malloc` itself aligns for any scalar."""
    elements = pointer_into(type)
    if stated is None and isinstance(type.element_type, ir.IndexType | ir.IntegerType | ir.FloatType):
        return [in_space(call(function, [size], pointer()), elements)] * 2
    alignment = size_of(llvm_type(type.element_type)) if stated is None else index_value(stated)
    allocated = in_space(call(function, [llvm.add(size, alignment)], pointer()), elements)
    address = llvm.ptrtoint(index_type(), allocated)
    rounded = _round_up(address, alignment)
    if index_type().width == 64:
        return [allocated, llvm.inttoptr(elements, rounded)]
    # A narrower index holds only the low bits of the address.
    return [allocated, step(allocated, integer(8), llvm.sub(rounded, address))]


def _aligned(function: str, type: ir.MemRefType, size: ir.Value, stated: int | None) -> list[ir.Value]:
    """`aligned_alloc` takes a power of two, and a size that is a multiple of it."""
    lane, lanes = element_of(type.element_type), [1, *shape_of(type.element_type)][-1]
    width = (
        width_of(llvm_type(lane)) if isinstance(lane, ir.IndexType | ir.IntegerType | ir.FloatType) else 64
    )
    natural = min(max(-(-lanes * width // 8), 16), 2**30)
    alignment = index_value(1 << (natural - 1).bit_length() if stated is None else stated)
    return [
        in_space(call(function, [alignment, _round_up(size, alignment)], pointer()), pointer_into(type))
    ] * 2


@cache
def heap(*, aligned: bool = False, generic: bool = False) -> LoweringTable:
    """Make the rows that allocate and free, with C's functions or with `generic` ones of MLIR's names."""
    prefix = "_mlir_memref_to_llvm_" if generic else ""
    function = prefix + ("aligned_alloc" if aligned else "alloc" if generic else "malloc")

    @lowers(memref.AllocOp)
    def alloc(dynamicSizes: list[ir.Value], alignment: int | None, memref: ir.MemRefType) -> ir.Value:
        layout, count, element = _new_layout(memref, dynamicSizes)
        pointers = (_aligned if aligned else _padded)(function, memref, size_of(element, count), alignment)
        return pack(memref, [*pointers, *layout.parts()])

    @lowers(memref.DeallocOp)
    def dealloc(memref: ir.Value) -> None:
        call(f"{prefix}free", [in_space(Descriptor(memref).pointers([0])[0], pointer())])

    return LoweringTable(alloc, dealloc)


@lowers(memref.AllocaOp)
def _alloca(dynamicSizes: list[ir.Value], alignment: int | None, memref: ir.MemRefType) -> ir.Value:
    layout, count, element = _new_layout(memref, dynamicSizes)
    return describe(memref, llvm.alloca(pointer_into(memref), count, element, alignment=alignment), layout)


@lowers(memref.GetGlobalOp)
def _get_global(name: ir.Attribute, result: ir.MemRefType) -> ir.Value:
    only_if(has_plain_layout(result))
    return describe(result, llvm.mlir_addressof(pointer_into(result), name))


@lowers(memref.AllocaScopeOp, splits=True)
def _alloca_scope(bodyRegion: ir.Region, results_: list[ir.Type]) -> list[ir.Value]:
    inside, rest, mark = new_block(), new_block(), llvm.intr_stacksave(pointer())
    llvm.br([], inside)
    with ir.InsertionPoint(inside):
        results = inline(bodyRegion, [], results_)
        # The ranked descriptor behind an unranked one may lie on the part of the stack that is given up.
        unranked = [at for at, type in enumerate(results_) if isinstance(type, ir.UnrankedMemRefType)]
        sizes = {at: Descriptor(results[at]).ranked_size(results_[at]) for at in unranked}
        saved = {at: call("malloc", [size], pointer()) for at, size in sizes.items()}
        for at, size in sizes.items():
            llvm.intr_memcpy(saved[at], extract(converted(results[at]), 1), size, False)
        llvm.intr_stackrestore(mark)
        for at, size in sizes.items():
            room = llvm.alloca(pointer(), size, integer(8), alignment=8)
            llvm.intr_memcpy(room, saved[at], size, False)
            call("free", [saved[at]])
            results[at] = llvm.insertvalue(converted(results[at]), room, [1])
        llvm.br([], rest)
    return results


STACK_AND_GLOBALS = LoweringTable(
    _alloca, _alloca_scope, _get_global, (memref.GlobalOp, native("memref.global"))
)
