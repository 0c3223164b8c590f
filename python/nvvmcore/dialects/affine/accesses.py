"""Reading and writing memrefs at the results of a map."""

from __future__ import annotations

from nvvmcore.define import (
    Faults,
    Quantity,
    affine_map,
    attribute,
    check,
    element_of,
    i32,
    index,
    int_attr,
    native,
    operand,
    reads,
    result,
    writes,
)
from nvvmcore.dialects.addressing import either, ranked_memref
from nvvmcore.dialects.affine.base import ScopedOp
from nvvmcore.dialects.vector.base import axial_vector

_PLACE = "$memref `` custom<affine.subscripts>($map, $indices)"


class _Access(ScopedOp):
    fields_come_last = True
    memref = operand(ranked_memref)
    indices = operand(index, variadic=True)
    map = attribute(affine_map)
    checks = (native("affine.access"),)


def _same_elements(memref: Quantity, vector: Quantity) -> Faults:
    yield memref.element != vector.element, f"{memref} and {vector} must have one element type"


class AffineLoadOp(_Access, name="load"):
    """Read one element."""

    result = result(element_of("memref"))
    effects = (reads("memref"),)
    syntax = f"{_PLACE} attr-dict `:` type($memref)"
    takes_result_types = True


class AffineStoreOp(_Access, name="store"):
    """Write one element."""

    value = operand(element_of("memref"))
    effects = (writes("memref"),)
    syntax = f"$value `,` {_PLACE} attr-dict `:` type($memref)"


class AffineVectorLoadOp(_Access, name="vector_load"):
    """Read the block of elements that starts at one."""

    result = result(axial_vector)
    effects = (reads("memref"),)
    syntax = f"{_PLACE} attr-dict `:` type($memref) `,` type($result)"

    @check
    def reads_elements(memref: Quantity, result: Quantity) -> Faults:
        yield from _same_elements(memref, result)


class AffineVectorStoreOp(_Access, name="vector_store"):
    """Write the block of elements that starts at one."""

    value = operand(axial_vector)
    effects = (writes("memref"),)
    syntax = f"$value `,` {_PLACE} attr-dict `:` type($memref) `,` type($value)"

    @check
    def writes_elements(memref: Quantity, value: Quantity) -> Faults:
        yield from _same_elements(memref, value)


class AffinePrefetchOp(ScopedOp, name="prefetch"):
    """Ask for an element to be cached. The higher `localityHint` is, the longer it should stay."""

    memref = operand(ranked_memref)
    indices = operand(index, variadic=True)
    isWrite = attribute(bool)
    localityHint = attribute(int_attr(i32, min=0, max=3))
    isDataCache = attribute(bool)
    map = attribute(affine_map)
    checks = (native("affine.access"),)
    _access, _cache = either("read", "write"), either("instr", "data")
    syntax = f"""{_PLACE} `,` custom<_access>($isWrite) `,` `locality` `<` $localityHint `>`
        `,` custom<_cache>($isDataCache) attr-dict `:` type($memref)"""


class AffineDmaStartOp(ScopedOp, name="dma_start"):
    """Start a copy in the background. The attributes `src_map`, `dst_map` and `tag_map` give its places."""

    operands_ = operand(index | ranked_memref, variadic=True, name="operands")
    checks = (native("affine.dma_start"),)
    syntax = native("affine.dma_start")


class AffineDmaWaitOp(ScopedOp, name="dma_wait"):
    """Wait until the copy has ended that the element of a tag at `tag_map` tracks."""

    operands_ = operand(index | ranked_memref, variadic=True, name="operands")
    checks = (native("affine.dma_wait"),)
    syntax = native("affine.dma_wait")
