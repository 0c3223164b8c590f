"""`memref.copy`."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import arith, cf, llvm, memref
from nvvmcore.transforms.lowering.blocks import new_block
from nvvmcore.transforms.lowering.descriptors import Descriptor
from nvvmcore.transforms.lowering.expansions import cmpi, number
from nvvmcore.transforms.lowering.instructions import extract, index_value, size_of, spilled, step
from nvvmcore.transforms.lowering.memref.views import unranked
from nvvmcore.transforms.lowering.symbols import call
from nvvmcore.transforms.lowering.tables import lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import (
    DYNAMIC,
    has_plain_layout,
    pointer,
    shape_of,
    strides_and_offset,
)


def _is_contiguous(type: ir.Type) -> bool:
    """Say whether a type has its elements lie in row-major order with no gaps."""
    if not isinstance(type, ir.MemRefType) or has_plain_layout(type):
        return has_plain_layout(type)
    count = 1
    for size, stride in reversed(list(zip(type.shape, strides_and_offset(type)[0], strict=True))):
        if size != 1 and (stride != count or size == DYNAMIC):
            return False
        count *= size
    return True


@lowers(memref.CopyOp)
def copy_at_once(source: ir.Value, target: ir.Value) -> None:
    only_if(_is_contiguous(source.type) and _is_contiguous(target.type))
    sides, count = [Descriptor(source), Descriptor(target)], index_value(1)
    for dimension in range(len(shape_of(source.type))):
        count = llvm.mul(count, extract(sides[0].value, 3, dimension))
    size = llvm.mul(count, size_of(sides[0].element))
    read, written = (step(extract(side.value, 1), side.element, extract(side.value, 2)) for side in sides)
    llvm.intr_memcpy(written, read, size, False)


@lowers(memref.CopyOp, splits=True)
def copy_by_loops(source: ir.Value, target: ir.Value) -> None:
    """Make a loop of cf and arith for each dimension, around one load and one store."""
    only_if(isinstance(source.type, ir.MemRefType) and isinstance(target.type, ir.MemRefType))
    only_if(not (_is_contiguous(source.type) and _is_contiguous(target.type)))
    type, here = ir.IndexType.get(), ir.InsertionPoint.current
    zero, one = number(0, type), number(1, type)
    loops = [(new_block(type), new_block()) for _ in shape_of(source.type)]
    # Where to go when the current dimension is done, and with which index.
    onward, passed = new_block(), list[ir.Value]()
    for dimension, (head, body) in enumerate(loops):
        with here:
            size = memref.dim(source, number(dimension, type))
            cf.br([zero], head)
        with ir.InsertionPoint(head):
            cf.cond_br(cmpi("slt", head.arguments[0], size), [], passed, body, onward)
        with (here := ir.InsertionPoint(body)):
            onward, passed = head, [arith.addi(head.arguments[0], one)]
    with here:
        indices = [head.arguments[0] for head, _ in loops]
        memref.store(memref.load(source, indices), target, indices)
        cf.br(passed, onward)


@lowers(memref.CopyOp)
def copy_by_library(source: ir.Value, target: ir.Value) -> None:
    """Call `memrefCopy`, which the runtime library for the host defines."""
    mark = llvm.intr_stacksave(pointer())
    call(
        "memrefCopy",
        [size_of(Descriptor(source).element), spilled(unranked(source)), spilled(unranked(target))],
    )
    llvm.intr_stackrestore(mark)
