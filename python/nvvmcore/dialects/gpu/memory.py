"""The device's memory, as the host manages it and as a block shares it."""

from __future__ import annotations

from nvvmcore.define import (
    DYNAMIC,
    DefinedConstraint,
    Faults,
    Quantity,
    TypeInfo,
    allocates,
    attribute,
    check,
    frees,
    i8,
    i32,
    index,
    memref_of,
    operand,
    pure,
    reads,
    result,
    unit,
    writes,
)
from nvvmcore.dialects.addressing import ranked_memref, static_memref
from nvvmcore.dialects.gpu.base import ASYNC, AddressSpace, AddressSpaceAttr, AsyncOp, GPUOp, unranked_memref
from nvvmcore.dialects.memref import allocations


class AllocOp(AsyncOp, name="alloc"):
    """Allocate on the device, or with `host_shared` where the host can reach it too."""

    dynamicSizes = operand(index, variadic=True)
    symbolOperands = operand(index, variadic=True)
    hostShared = attribute(unit)
    memref = result(ranked_memref, label="memref")
    effects = (allocates("memref"),)
    checks = (allocations.AllocOp.fills_the_type,)
    syntax = f"""{ASYNC} (` ` `host_shared` $hostShared^)? ` ` `(` $dynamicSizes `)`
        (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)"""


class DeallocOp(AsyncOp, name="dealloc"):
    """Free what `gpu.alloc` gave."""

    memref = operand(ranked_memref)
    effects = (frees("memref"),)
    syntax = f"{ASYNC} $memref attr-dict `:` type($memref)"


class MemcpyOp(AsyncOp, name="memcpy"):
    """Copy one memref to another, on the device or between it and the host."""

    dst = operand(ranked_memref)
    src = operand(ranked_memref)
    effects = (writes("dst"), reads("src"))
    syntax = f"{ASYNC} $dst `,` $src `:` type($dst) `,` type($src) attr-dict"

    @check
    def _copies_like_to_like(dst: TypeInfo, src: TypeInfo) -> str | None:
        to, of = dst.shape or (), src.shape or ()
        agree = len(to) == len(of) and all(a == b or DYNAMIC in (a, b) for a, b in zip(to, of, strict=True))
        if agree and dst.element == src.element:
            return None
        return f"{src} and {dst} must have one {'element type' if agree else 'shape'}"


class MemsetOp(AsyncOp, name="memset"):
    """Set every element of a memref to one value."""

    dst = operand(ranked_memref)
    value = operand()
    effects = (writes("dst"),)
    syntax = f"{ASYNC} $dst `,` $value `:` type($dst) `,` type($value) attr-dict"

    @check
    def _sets_elements(dst: TypeInfo, value: TypeInfo) -> str | None:
        given = value.element if value.kind in ("vector", "tensor", "memref") else value
        return None if given == dst.element else f"the value must be {dst.element}, not {value}"


class _HostMemory(GPUOp):
    value = operand(unranked_memref)
    syntax = "$value attr-dict `:` type($value)"


class HostRegisterOp(_HostMemory, name="host_register"):
    """Let the device reach memory of the host."""


class HostUnregisterOp(_HostMemory, name="host_unregister"):
    """Undo `gpu.host_register`."""


class SetDefaultDeviceOp(GPUOp, name="set_default_device"):
    """Choose the device that later ops use."""

    devIndex = operand(i32)
    effects = (writes(),)
    syntax = "attr-dict $devIndex"


class DynamicSharedMemoryOp(GPUOp, name="dynamic_shared_memory"):
    """Give the block's shared bytes whose number the launch has set."""

    resultMemref = result(memref_of(i8, ranks=[1], ranked=True))
    traits = (pure,)
    syntax = "attr-dict `:` type($resultMemref)"

    @check
    def _is_unsized_and_shared(resultMemref: Quantity) -> Faults:
        space, is_unsized = (
            resultMemref.memory_space,
            (resultMemref.rank == 1) & (resultMemref != static_memref),
        )
        fits = (
            is_unsized
            & (space == DefinedConstraint(AddressSpaceAttr))
            & (space["value"] == AddressSpace.Workgroup)
        )
        yield ~fits, f"its result must be memref<?xi8, #gpu.address_space<workgroup>>, not {resultMemref}"
