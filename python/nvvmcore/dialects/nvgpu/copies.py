"""Asynchronous copies from global to shared memory, thread by thread."""

from __future__ import annotations

from nvvmcore.define import (
    Faults,
    Quantity,
    TypeInfo,
    attribute,
    check,
    i32,
    index,
    operand,
    reads,
    result,
    unit,
    writes,
)
from nvvmcore.dialects.addressing import one_index_each, ranked_memref
from nvvmcore.dialects.gpu.base import plain_type, row_complaint
from nvvmcore.dialects.nvgpu.base import NVGPUOp, NVGPUType, element_bits, sharing_complaint


class DeviceAsyncTokenType(NVGPUType, name="device.async.token"):
    """Stands for a copy that has been started, or for a group of them."""


_token = plain_type(DeviceAsyncTokenType)


class DeviceAsyncCopyOp(NVGPUOp, name="device_async_copy"):
    """Start a copy of `dstElements` elements. With `srcElements`, that many are read and the rest are 0."""

    dst = operand(ranked_memref)
    dstIndices = operand(index, variadic=True)
    src = operand(ranked_memref)
    srcIndices = operand(index, variadic=True)
    dstElements = attribute(index)
    srcElements = operand(index, optional=True)
    bypassL1 = attribute(unit)
    asyncToken = result(_token)
    effects = (writes("dst"), reads("src"))
    syntax = """$src `[` $srcIndices `]` `,` $dst `[` $dstIndices `]` `,` $dstElements (`,` $srcElements^)?
        attr-dict `:` type($src) `to` type($dst)"""

    @check
    def _names_elements(src: Quantity, srcIndices: Quantity, dst: Quantity, dstIndices: Quantity) -> Faults:
        yield from one_index_each(src, srcIndices)
        yield from one_index_each(dst, dstIndices)

    @check
    def _copies_rows(src: TypeInfo, dst: TypeInfo) -> str | None:
        if src.element != dst.element:
            return f"{src} and {dst} must have one element type"
        return row_complaint("src", src) or row_complaint("dst", dst) or sharing_complaint("`dst`", dst)

    @check
    def _copies_whole_words(dst: TypeInfo, dstElements: int, bypassL1: bool) -> str | None:
        size = element_bits(dst) * dstElements // 8
        if size == 16 or (size in (4, 8) and not bypassL1):
            return None
        allowed = "with `bypassL1` it copies 16" if bypassL1 else "it copies 4, 8 or 16"
        return f"{allowed} bytes of integers or floats, not {dstElements} x {dst.element}"


class DeviceAsyncCreateGroupOp(NVGPUOp, name="device_async_create_group"):
    """Close a group of the copies that have been started since the last one."""

    inputTokens = operand(_token, variadic=True)
    asyncToken = result(_token)
    syntax = "$inputTokens attr-dict"


class DeviceAsyncWaitOp(NVGPUOp, name="device_async_wait"):
    """Wait until at most `numGroups` groups of copies are unfinished."""

    asyncDependencies = operand(_token)
    numGroups = attribute(i32, optional=True)
    syntax = "$asyncDependencies attr-dict"
