"""The device's memory, as the host allocates, copies and fills it."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any

from nvvmcore import ir
from nvvmcore.dialects import gpu
from nvvmcore.transforms.lowering.descriptors import Descriptor, describe, mixed, row_major, stated_layout
from nvvmcore.transforms.lowering.host.streams import i64, queued
from nvvmcore.transforms.lowering.instructions import (
    bitcast,
    constant,
    in_space,
    index_value,
    size_of,
)
from nvvmcore.transforms.lowering.symbols import call
from nvvmcore.transforms.lowering.tables import lowers
from nvvmcore.transforms.lowering.tracing import Refusal, only_if
from nvvmcore.transforms.lowering.types import (
    DYNAMIC,
    converted,
    element_of,
    integer,
    llvm_type,
    pointer,
    pointer_into,
    shape_of,
    width_of,
)


def _require_no_gaps(memref: ir.Type) -> None:
    _, sizes, strides = stated_layout(memref)
    is_plain = ir.MemRefType(memref).layout == ir.AffineMapAttr.get(ir.AffineMap.get_identity(len(sizes)))
    for axis, (size, stride) in enumerate(zip(sizes, strides, strict=True), 1):
        inner = shape_of(memref)[axis:]
        if not is_plain and size != 1 and (DYNAMIC in inner or stride != prod(inner)):
            raise Refusal(f"it needs elements that lie side by side, in order, and those of {memref} may not")


def _elements(memref: ir.Value) -> tuple[ir.Value, ir.Value]:
    """Give the address of a memref's elements, and how many they are."""
    _require_no_gaps(memref.type)
    descriptor = Descriptor(memref)
    sizes = [descriptor.size(axis) if n == DYNAMIC else n for axis, n in enumerate(shape_of(memref.type))]
    return in_space(descriptor.address(), pointer()), index_value(row_major(sizes)[1])


@lowers(gpu.AllocOp)
def alloc(op: Any, memref: ir.Type, dynamicSizes: Sequence[ir.Value], hostShared: bool) -> list[ir.Value]:
    _require_no_gaps(memref)
    only_if(stated_layout(memref).offset == 0)
    layout, count = row_major(mixed(shape_of(memref), map(converted, dynamicSizes)))
    size = i64(size_of(llvm_type(element_of(memref)), index_value(count)))
    with queued(op) as (stream, token):
        address = call("mgpuMemAlloc", [size, stream, constant(bool(hostShared), integer(8))], pointer())
    return [describe(memref, in_space(address, pointer_into(memref)), layout), *token]


@lowers(gpu.DeallocOp)
def dealloc(op: Any, memref: ir.Value) -> list[ir.Value]:
    with queued(op) as (stream, token):
        call("mgpuMemFree", [in_space(Descriptor(memref).pointers([0])[0], pointer()), stream])
    return token


@lowers(gpu.MemcpyOp)
def memcpy(op: Any, dst: ir.Value, src: ir.Value) -> list[ir.Value]:
    (to, _), (source, count) = _elements(dst), _elements(src)
    with queued(op) as (stream, token):
        call("mgpuMemcpy", [to, source, i64(size_of(llvm_type(element_of(src.type)), count)), stream])
    return token


@lowers(gpu.MemsetOp)
def memset(op: Any, dst: ir.Value, value: ir.Value) -> list[ir.Value]:
    if value.type != element_of(dst.type) or (bits := width_of(llvm_type(value.type))) not in (16, 32):
        raise Refusal(f"the runtime sets numbers of 16 or 32 bits, and not {value.type}; use gpu.memcpy")
    to, count = _elements(dst)
    with queued(op) as (stream, token):
        call(f"mgpuMemset{bits}", [to, bitcast(converted(value), integer(bits)), i64(count), stream])
    return token


@lowers(gpu.HostRegisterOp, gpu.HostUnregisterOp)
def register(op: Any, value: ir.Value) -> None:
    memref, verb = Descriptor(value), "Register" if isinstance(op, gpu.HostRegisterOp) else "Unregister"
    rank, ranked = memref.unpack()
    call(f"mgpuMemHost{verb}MemRef", [i64(rank), ranked, i64(size_of(memref.element))])
