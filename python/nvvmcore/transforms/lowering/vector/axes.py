"""Moving the axes of vectors, by ops of the vector dialect. Axes go by names, which are numbers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from nvvmcore import ir
from nvvmcore.dialects import vector
from nvvmcore.transforms.lowering.types import element_of, shape_of


def shaped(like: ir.Value, shape: Sequence[int]) -> ir.VectorType:
    """Give the type of a vector with the elements of a value."""
    return ir.VectorType.get(list(shape), element_of(like.type))


def part(whole: ir.Value, position: Sequence[int]) -> ir.Value:
    """Take what lies at a position in the first axes, or with no position the whole."""
    return vector.extract(whole, [], position) if position else whole


def with_part(whole: ir.Value, position: Sequence[int], new: ir.Value) -> ir.Value:
    """Put a vector at a position in the first axes of another. One of no dimensions becomes an element."""
    return vector.insert(new if shape_of(new.type) else vector.extract(new, [], []), whole, [], position)


def reordered(value: ir.Value, axes: Sequence[int], wanted: Sequence[int]) -> ir.Value:
    """Put the axes of a vector in the order that they have in a list, which may name others too."""
    order = [axes.index(axis) for axis in wanted if axis in axes]
    if order == sorted(order):
        return value
    return vector.transpose(shaped(value, [shape_of(value.type)[at] for at in order]), value, order)


def spread(value: ir.Value, axes: Sequence[int], sizes: Mapping[int, int]) -> ir.Value:
    """Give a vector the axes of `sizes`, and repeat it along those that it lacks. A scalar lacks all."""
    value, whole = reordered(value, axes, [*sizes]), shaped(value, [*sizes.values()])
    thin = shaped(value, [size if axis in axes else 1 for axis, size in sizes.items()])
    if isinstance(value.type, ir.VectorType) and value.type != thin:
        value = vector.shape_cast(thin, value)
    return value if value.type == whole else vector.broadcast(whole, value)


def dimensions_of(map: ir.Attribute) -> list[int]:
    """Name the axes that a map gives by their dimensions. Each that is a constant gets a negative name."""
    results = enumerate(ir.AffineMapAttr(map).value.results)
    return [one.position if isinstance(one, ir.AffineDimExpr) else ~at for at, one in results]
