"""Building a `memref.subview` from lists that mix constants and values."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

from nvvmcore import ir
from nvvmcore.define import DYNAMIC, constant_like
from nvvmcore.dialects.memref.reshapes import times
from nvvmcore.dialects.memref.views import SubViewOp

Mixed: TypeAlias = "Iterable[ir.ValueLike | int] | None"


def subview(
    source: ir.ValueLike,
    offsets: Mixed,
    sizes: Mixed,
    strides: Mixed,
    *,
    result_type: ir.MemRefType | None = None,
    loc: ir.Location | None = None,
    ip: ir.InsertionPoint | None = None,
) -> ir.OpResult:
    """View a box of a memref's elements.

    Without a `result_type`, the result keeps every dimension, and values that are constants count as numbers.
    """
    lists = [list(items or ()) for items in (offsets, sizes, strides)]
    if result_type is None:
        lists = [[_folded(item) for item in items] for items in lists]
    dynamic, static = zip(*map(ir.split_mixed, lists), strict=True)
    if result_type is None:
        result_type = _sliced(ir.MemRefType(ir.values_of([source])[0].type), *static)
    return SubViewOp(result_type, source, *dynamic, *static, loc=loc, ip=ip).results[0]


def _folded(item: ir.ValueLike | int) -> ir.ValueLike | int:
    maker = ir.values_of([item])[0].owner if isinstance(item, ir.ValueLike) else None
    if maker is None or isinstance(maker, ir.Block):
        return item
    value = maker.attributes.get("value") if maker.has_trait(constant_like) else None
    return value.value if isinstance(value, ir.IntegerAttr) else item


def _sliced(source: ir.MemRefType, offsets: list[int], sizes: list[int], steps: list[int]) -> ir.MemRefType:
    if not len(offsets) == len(sizes) == len(steps) == source.rank:
        raise ValueError(f"there must be an offset, a size and a stride for each dimension of {source}")
    old, start = source.get_strides_and_offset()
    shifts, strides = [start, *map(times, offsets, old)], list(map(times, steps, old))
    offset = DYNAMIC if DYNAMIC in shifts else sum(shifts)
    dense = [times(*sizes[dim + 1 :]) for dim in range(len(sizes))]
    is_dense = (offset, strides) == (0, dense) and DYNAMIC not in dense
    layout = None if is_dense else ir.StridedLayoutAttr.get(offset, strides, source.context)
    return ir.MemRefType.get(
        sizes, source.element_type, layout, source.memory_space, ir.Location.unknown(source.context)
    )


# Programs that build their own subviews import the rest from MLIR's module, private though it is.


def _generated_subview(*fields: Any, **named: Any) -> ir.OpResult:
    return SubViewOp(*fields, **named).results[0]


def _is_constant_int_like(item: object) -> bool:
    if not isinstance(item, ir.OpResult) or item.owner.operation.name != "arith.constant":
        return False
    return isinstance(item.type, ir.IntegerType | ir.IndexType)


def _is_static_int_like(item: object) -> bool:
    return item != DYNAMIC if isinstance(item, int) else _is_constant_int_like(item)


def _infer_memref_subview_result_type(source: ir.MemRefType, *lists: Iterable[Any]) -> tuple[Any, ...]:
    folded = [[_folded(item) for item in items] for items in lists]
    return *folded, _sliced(source, *(ir.split_mixed(items)[1] for items in folded))
