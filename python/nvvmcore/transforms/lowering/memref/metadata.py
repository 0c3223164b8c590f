"""Subviews, expansions and collapses, as arith on the offset, sizes and strides of their source.

Each becomes `memref.extract_strided_metadata`, that arithmetic, and one `memref.reinterpret_cast`.
"""

from __future__ import annotations

from collections.abc import Sequence

from nvvmcore import ir
from nvvmcore.dialects import arith, memref
from nvvmcore.transforms.lowering.descriptors import (
    Extent,
    Layout,
    is_known,
    mixed,
    plus,
    stated_layout,
    times,
    value_like,
)
from nvvmcore.transforms.lowering.expansions import cmpi
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.types import DYNAMIC


def _unless_stated(found: Sequence[Extent], stated: Sequence[Extent]) -> list[Extent]:
    return [one if is_known(known, DYNAMIC) else known for one, known in zip(found, stated, strict=True)]


def _read(source: ir.Value) -> tuple[ir.Value, Layout]:
    stated = stated_layout(source.type)
    base, *read = memref.ExtractStridedMetadataOp(source).results
    offset, *lists = _unless_stated(read, stated.parts())
    return base, Layout(offset, lists[: len(stated.sizes)], lists[len(stated.sizes) :])


def _recast(base: ir.Value, layout: Layout, result: ir.Type) -> ir.Value:
    stated = stated_layout(result)
    pairs = ([layout.offset], [stated.offset]), (layout.sizes, stated.sizes), (layout.strides, stated.strides)
    values, constants = zip(*(ir.split_mixed(_unless_stated(*pair)) for pair in pairs), strict=True)
    return memref.ReinterpretCastOp(result, base, *values, *constants).results[0]


@lowers(memref.SubViewOp)
def _subview(op: memref.SubViewOp, source: ir.Value, result: ir.Type) -> ir.Value:
    (base, old), stated, wanted = _read(source), stated_layout(source.type), stated_layout(result)
    starts, sizes = mixed(op.static_offsets, op.offsets), mixed(op.static_sizes, op.sizes)
    offset, kept, strides = old.offset, list[Extent](), list[Extent]()
    for dimension, step in enumerate(mixed(op.static_strides, op.strides)):
        if not is_known(starts[dimension], 0):
            offset = plus(offset, times(starts[dimension], old.strides[dimension]))
        stride, size = times(step, old.strides[dimension]), op.static_sizes[dimension]
        is_static = isinstance(step, int) and not is_known(stated.strides[dimension], DYNAMIC)
        typed = (size, stride if is_static else DYNAMIC)
        # The result may lack dimensions of size 1.
        if len(kept) < len(wanted.sizes) and typed == (wanted.sizes[len(kept)], wanted.strides[len(kept)]):
            kept.append(sizes[dimension])
            strides.append(stride)
    return _recast(base, Layout(offset, kept, strides), result)


@lowers(memref.ExpandShapeOp)
def _split(
    src: ir.Value,
    reassociation: list[list[int]],
    output_shape: list[ir.Value],
    static_output_shape: list[int],
    result: ir.MemRefType,
) -> ir.Value:
    (base, old), sizes = _read(src), _unless_stated(mixed(static_output_shape, output_shape), result.shape)
    strides: list[Extent] = [1] * len(sizes)
    for group, stride in zip(reassociation, old.strides, strict=False):
        strides[group[-1]] = stride
        for inner in reversed(group[1:]):
            strides[inner - 1] = times(strides[inner], sizes[inner])
    return _recast(base, Layout(old.offset, sizes, strides), result)


@lowers(memref.CollapseShapeOp)
def _merge(src: ir.Value, reassociation: list[list[int]], result: ir.Type) -> ir.Value:
    """A merged dimension has the stride of the innermost of its parts whose size is not 1."""
    (base, old), sizes, strides = _read(src), list[Extent](), list[Extent]()
    for (first, *rest), stated in zip(reassociation, stated_layout(result).strides, strict=True):
        total, chosen = old.sizes[first], old.strides[first]
        for size, stride in ((old.sizes[dimension], old.strides[dimension]) for dimension in rest):
            if not isinstance(size, int) and is_known(stated, DYNAMIC) and not is_known(total, 1):
                is_one = cmpi("eq", size, value_like(1, size))
                chosen = arith.select(is_one, value_like(chosen, size), value_like(stride, size))
            elif is_known(total, 1) or not is_known(size, 1):
                chosen = stride
            total = times(total, size)
        sizes.append(total)
        strides.append(chosen)
    return _recast(base, Layout(old.offset, sizes, strides), result)


VIEWS = LoweringTable(_subview, _split, _merge)
