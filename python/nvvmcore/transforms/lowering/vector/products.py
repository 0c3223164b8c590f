"""Contractions, outer products, reductions along axes, and scans.

All but scans are one nest of loops. It is unrolled over those that are reduced, in their order, and each step
works on the whole accumulator.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from nvvmcore import ir
from nvvmcore.dialects import arith, vector
from nvvmcore.dialects.vector import CombiningKind
from nvvmcore.transforms.lowering.combining import Combining, combining
from nvvmcore.transforms.lowering.rows import fixed_shape
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import Refusal, only_if
from nvvmcore.transforms.lowering.types import (
    as_type,
    element_of,
    integer,
    is_float,
    positions,
    shape_of,
    width_of,
    with_element,
)
from nvvmcore.transforms.lowering.vector.axes import dimensions_of, part, reordered, shaped, spread, with_part

# A value, and the loop that each of its axes runs over.
Indexed = tuple[ir.Value, Sequence[int]]


def signless(value: ir.Value) -> ir.Value:
    """Give a value in a type that arith takes."""
    if not isinstance(element := element_of(value.type), ir.IntegerType):
        return value
    return as_type(value, with_element(value.type, integer(element.width)))


def _how(kind: CombiningKind, type: ir.Type) -> Combining:
    width_of(type)
    if kind > CombiningKind.MUL and kind.name.endswith("F") != is_float(type):
        raise Refusal(f"`{kind}` cannot combine values of {element_of(type)}")
    return combining(kind, type)


def _promoted(factor: ir.Value, like: ir.Value) -> ir.Value:
    """Give a factor the elements of the accumulator. Integers are signed."""
    if (type := with_element(factor.type, element_of(like.type))) == factor.type:
        return factor
    only_if(width_of(factor.type) < width_of(type) and is_float(factor.type) == is_float(type))
    only_if(ir.IndexType.get() not in (element_of(factor.type), element_of(type)))
    return (arith.extf if is_float(type) else arith.extsi)(type, factor)


def _nest(kind: CombiningKind, factors: list[Indexed], start: Indexed, mask: ir.Value | None) -> ir.Value:
    """Combine an accumulator with one factor, or with products of two. A mask has an axis for each loop."""
    (acc, kept), total = start, signless(start[0])
    how, times = _how(kind, acc.type), combining("mul", acc.type)
    sizes = {
        loop: size for one, loops in factors for loop, size in zip(loops, fixed_shape(one.type), strict=True)
    }
    reduced, shape = sorted(sizes.keys() - {*kept}), {loop: sizes[loop] for loop in kept}
    positions([sizes[loop] for loop in (*reduced, *kept[:-1])], factors[0][0].type, "rows in all its steps")
    inputs = [(_promoted(signless(one), total), loops) for one, loops in factors]
    inputs += [(mask, sorted(sizes))] if mask else []
    inputs = [(reordered(one, loops, [*reduced, *kept]), loops) for one, loops in inputs]

    def slice(one: ir.Value, loops: Sequence[int], point: Sequence[int]) -> ir.Value:
        one = part(one, [index for loop, index in zip(reduced, point, strict=True) if loop in loops])
        return spread(one, [loop for loop in kept if loop in loops], shape) if kept else one

    for point in positions([sizes[loop] for loop in reduced], acc.type):
        terms = [slice(one, loops, point) for one, loops in inputs]
        if len(factors) == 2 and how.arith == "addf" and kept:
            new: ir.Value = vector.fma(terms[0], terms[1], total)
        else:
            new = how(total, times(*terms[:2]) if len(factors) == 2 else terms[0])
        total = arith.select(terms[-1], new, total) if mask else new
    return as_type(total, acc.type)


def kind_of(op: ir.OpView) -> CombiningKind:
    """Say how an op combines elements."""
    return CombiningKind(vector.CombiningKindAttr(op.attributes["kind"]).value)


def contract(op: vector.ContractionOp, mask: ir.Value | None = None) -> ir.Value:
    """Lower a contraction, of which a mask leaves some products out."""
    left, right, kept = map(dimensions_of, op.indexing_maps)
    return _nest(kind_of(op), [(op.lhs, left), (op.rhs, right)], (op.acc, kept), mask)


def outer_product(op: vector.OuterProductOp, mask: ir.Value | None = None) -> ir.Value:
    """Lower an outer product. The lanes that a mask leaves out are those of the accumulator, if any."""
    sizes = dict(enumerate(fixed_shape(op.result.type)))
    factors: list[Indexed] = [(op.lhs, [0]), (op.rhs, [*sizes][1:])]
    if op.acc is not None:
        return _nest(kind_of(op), factors, (op.acc, [*sizes]), mask)
    left, right = (spread(signless(one), loops, sizes) for one, loops in factors)
    return as_type(_how(CombiningKind.MUL, left.type)(left, right), op.result.type)


def multi_reduction(op: vector.MultiDimReductionOp, mask: ir.Value | None = None) -> ir.Value:
    """Lower a reduction along axes, of which a mask leaves some elements out."""
    shape, kind, reduced = fixed_shape(op.source.type), kind_of(op), {*op.reduction_dims}
    kept = [axis for axis in range(len(shape)) if axis not in reduced]
    if kept or mask:
        return _nest(kind, [(op.source, range(len(shape)))], (op.acc, kept), mask)
    _how(kind, op.dest.type)
    flat = vector.shape_cast(shaped(op.source, [prod(shape)]), op.source)
    return vector.reduction(op.dest.type, kind, flat, acc=op.acc)


@lowers(vector.ScanOp)
def _scan(
    kind: CombiningKind, source: ir.Value, initial_value: ir.Value, reduction_dim: int, inclusive: bool
) -> list[ir.Value]:
    how, axes = _how(kind, source.type), range(len(fixed_shape(source.type)))
    order = sorted(axes, key=lambda axis: axis != reduction_dim)
    rows, total = reordered(signless(source), axes, order), signless(initial_value)
    (length, *inner), done = shape_of(rows.type), rows
    # An exclusive scan lags one row behind, and so never takes in the last.
    for number in range(length):
        if inclusive or number:
            row = spread(part(rows, [number - (not inclusive)]), range(len(inner)), dict(enumerate(inner)))
            total = how(total, row) if number else row
        done = with_part(done, [number], total)
    return [as_type(reordered(done, order, axes), source.type), as_type(total, initial_value.type)]


PRODUCTS = LoweringTable(
    lowers(vector.ContractionOp)(contract),
    lowers(vector.OuterProductOp)(outer_product),
    lowers(vector.MultiDimReductionOp)(multi_reduction),
    _scan,
)
