"""What builders take, for those who write builders of their own."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from nvvmcore._core import Context, InsertionPoint, Location, OpAttributeMap, Operation, OpView, Value

# An op stands for its one result.
ValueLike: TypeAlias = Value | Operation | OpView
# Here an op stands for all of its results.
Values: TypeAlias = "Iterable[ValueLike] | ValueLike"

_DYNAMIC = -(2**63)


class OpAdaptor:
    """Operands and attributes that stand for an op's. `mlir-tblgen` derives a class from it for each op."""

    def __init__(self, operands: list[Value], attributes: OpAttributeMap | OpView) -> None:
        self.operands = operands
        self.attributes = attributes.attributes if isinstance(attributes, OpView) else attributes


def values_of(given: Values | None) -> list[Value]:
    """List the values that the argument of a variadic operand stands for."""
    if isinstance(given, (Operation, OpView)):
        return list(given.results)
    items = [given] if isinstance(given, Value) else given or ()
    return [item if isinstance(item, Value) else item.result for item in items]


def context_of(loc: Location | None, ip: InsertionPoint | None) -> Context | None:
    """Give the context that a builder's `loc` or `ip` is in, or `None` for the current one."""
    return loc.context if loc else ip.block.owner.context if ip else None


def split_mixed(
    items: Iterable[ValueLike | int], marker: int = _DYNAMIC
) -> tuple[list[ValueLike], list[int]]:
    """Split constants and values into the values, and the constants with `marker` in each value's place."""
    items = list(items)
    values = [item for item in items if isinstance(item, ValueLike)]
    return values, [marker if isinstance(item, ValueLike) else item for item in items]
