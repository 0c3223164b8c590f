"""Ops that combine many elements: reductions, scans and products."""

from __future__ import annotations

from nvvmcore.define import (
    DenseArray,
    Enum,
    EnumAttr,
    MapInfo,
    TypeInfo,
    affine_map,
    any_float,
    any_type,
    array_of,
    attribute,
    check,
    dense_array,
    element_of,
    elementwise,
    i64,
    native,
    operand,
    result,
    same_as,
    same_element_type,
    vector_of,
)
from nvvmcore.dialects.arith.enums import FastMathFlags, FastMathFlagsAttr
from nvvmcore.dialects.vector.base import PureOp, any_vector, axes_of, axial_vector, dialect, scalar_of


class CombiningKind(Enum, spelling=str.lower):
    """How two elements become one."""

    ADD, MUL, MINUI, MINSI, MINNUMF, MAXUI, MAXSI, MAXNUMF = Enum.cases(8)
    AND, OR, XOR, MINIMUMF, MAXIMUMF = Enum.cases(5, first=8)


class IteratorType(Enum):
    """Whether a loop of a contraction runs over the result's elements, or is summed over."""

    parallel, reduction = Enum.cases(2)


class CombiningKindAttr(EnumAttr, dialect=dialect, name="kind", enum=CombiningKind):
    """How an op combines elements."""


class IteratorTypeAttr(EnumAttr, dialect=dialect, name="iterator_type", enum=IteratorType):
    """The kind of one loop of a contraction."""


def _combines(kind: CombiningKind, values: TypeInfo) -> str | None:
    kinds = ["float"] if kind.name.endswith("F") else ["integer", "index"]
    if scalar_of(values).kind in kinds + ["float"] * (kind <= CombiningKind.MUL):
        return None
    return f"`{kind}` cannot combine values of {scalar_of(values)}"


def _has_axes(name: str, type: TypeInfo, axes: list[tuple[int, bool]]) -> str | None:
    """Complain unless a type is a vector with these axes or, if there are none, a scalar."""
    if axes_of(type) == axes and (type.kind == "vector") == bool(axes):
        return None
    shape = "x".join(f"[{size}]" if scalable else str(size) for size, scalable in axes)
    return f"`{name}` must be {f'a vector of shape {shape}' if axes else 'a scalar'}, not {type}"


class FMAOp(PureOp, name="fma"):
    """Give `lhs * rhs + acc` for each element, rounded once."""

    lhs = operand(vector_of(any_float))
    rhs = operand(same_as("lhs"))
    acc = operand(same_as("lhs"))
    result = result(same_as("lhs"))
    traits = (elementwise,)
    syntax = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)"


class ReductionOp(PureOp, name="reduction"):
    """Combine all elements of a row, and `acc` if it is given, into one."""

    kind = attribute(CombiningKindAttr)
    vector = operand(vector_of(any_type, ranks=[0, 1]))
    acc = operand(same_as("dest"), optional=True)
    fastmath = attribute(FastMathFlagsAttr, default=FastMathFlags.none)
    dest = result(element_of("vector"))
    syntax = """$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict
        `:` type($vector) `into` type($dest)"""
    takes_result_types = True

    @check
    def kind_suits(kind: CombiningKind, dest: TypeInfo) -> str | None:
        return _combines(kind, dest)


class MultiDimReductionOp(PureOp, name="multi_reduction"):
    """Combine the elements along some dimensions, and `acc`. The other dimensions are kept."""

    kind = attribute(CombiningKindAttr)
    source = operand(axial_vector)
    acc = operand()
    reduction_dims = attribute(dense_array(i64))
    dest = result(same_as("acc"))
    traits = (same_element_type,)
    syntax = "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)"

    @check
    def keeps_the_rest(source: TypeInfo, reduction_dims: DenseArray, dest: TypeInfo) -> str | None:
        axes, reduced = axes_of(source), set(reduction_dims.values)
        if stray := reduced.difference(range(len(axes))):
            return f"{source} has no dimension {min(stray)}"
        return _has_axes("dest", dest, [axis for dim, axis in enumerate(axes) if dim not in reduced])


class ScanOp(PureOp, name="scan"):
    """Give the running combination along one dimension, and the last such value of each row.

    Unless it is `inclusive`, each element is left out of its own result, which starts from `initial_value`.
    """

    kind = attribute(CombiningKindAttr)
    source = operand(axial_vector)
    initial_value = operand(any_vector)
    reduction_dim = attribute(i64)
    inclusive = attribute(bool)
    dest = result(same_as("source"), label="dest")
    accumulated_value = result(same_as("initial_value"))
    traits = (same_element_type,)
    syntax = "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)"

    @check
    def starts_each_row(
        kind: CombiningKind, source: TypeInfo, initial_value: TypeInfo, reduction_dim: int
    ) -> str | None:
        axes = axes_of(source)
        if not 0 <= reduction_dim < len(axes):
            return f"{source} has no dimension {reduction_dim}"
        if axes_of(initial_value) != axes[:reduction_dim] + axes[reduction_dim + 1 :]:
            return f"`initial_value` must have the shape of {source} without dimension {reduction_dim}"
        return _combines(kind, source)


class OuterProductOp(PureOp, name="outerproduct"):
    """Multiply each element of a row by a scalar, or by each element of another, and combine with `acc`."""

    lhs = operand(vector_of(any_type, ranks=[1]))
    rhs = operand()
    acc = operand(same_as("result"), optional=True)
    kind = attribute(CombiningKindAttr, default=CombiningKind.ADD)
    result = result(axial_vector)
    traits = (same_element_type,)
    syntax = native("vector.outerproduct")

    @check
    def spans_both(lhs: TypeInfo, rhs: TypeInfo, kind: CombiningKind, result: TypeInfo) -> str | None:
        if rhs.shape is not None and (rhs.kind, len(rhs.shape)) != ("vector", 1):
            return f"`rhs` must be a scalar or a 1-D vector, not {rhs}"
        if lhs.scalable and rhs.shape and not rhs.scalable:
            return "`lhs` is scalable, so `rhs` must be too"
        return _has_axes("result", result, axes_of(lhs) + axes_of(rhs)) or _combines(kind, result)


class ContractionOp(PureOp, name="contract"):
    """Add to `acc` the products of `lhs` and `rhs` over a nest of loops, as a matrix product does.

    Each operand has a map from the loops to its dimensions.
    """

    lhs = operand(axial_vector)
    rhs = operand(axial_vector)
    acc = operand(same_as("result"))
    indexing_maps = attribute(array_of(affine_map, min_len=3, max_len=3))
    iterator_types = attribute(array_of(IteratorTypeAttr))
    kind = attribute(CombiningKindAttr, default=CombiningKind.ADD)
    result = result()
    syntax = """custom<vector.contraction>($indexing_maps, $iterator_types, $kind) $lhs `,` $rhs `,` $acc
        attr-dict `:` custom<vector.factor_types>(type($lhs), type($rhs)) `into` type($result)"""
    takes_result_types = True

    @check
    def multiplies(lhs: TypeInfo, rhs: TypeInfo, kind: CombiningKind, result: TypeInfo) -> str | None:
        if lhs.element != rhs.element:
            return f"{lhs} and {rhs} must have one element type"
        if str(lhs.element).startswith(("si", "ui")):
            return f"integer factors must be signless, not {lhs.element}"
        return _combines(kind, result)

    @check
    def loops_agree(
        lhs: TypeInfo,
        rhs: TypeInfo,
        indexing_maps: tuple[MapInfo, ...],
        iterator_types: tuple[IteratorType, ...],
        result: TypeInfo,
    ) -> str | None:
        loops = len(iterator_types)
        for name, map, type in zip(("lhs", "rhs", "acc"), indexing_maps, (lhs, rhs, result), strict=True):
            rank, named = len(axes_of(type)), {loop for loop in map.results if isinstance(loop, int)}
            if (map.dims, map.symbols, len(map.results), len(named)) != (loops, 0, rank, rank):
                return f"the map of `{name}` must pick {rank} different loops out of {loops}, with no symbols"
        left, right = (
            dict(zip(map.results, axes_of(type), strict=True))
            for map, type in zip(indexing_maps, (lhs, rhs), strict=False)
        )
        axes, shared = right | left, left.keys() & right.keys()
        if len(axes) != loops:
            return "each loop must run over a dimension of `lhs` or of `rhs`"
        if any(left[loop][0] != right[loop][0] for loop in shared):
            return f"{lhs} and {rhs} differ in the size of a loop that they share"
        summed = {loop for loop, kind in enumerate(iterator_types) if kind == IteratorType.reduction}
        if not summed & shared:
            return "`lhs` and `rhs` must share a reduction loop"
        if axes.keys() - (summed & shared) and not indexing_maps[2].results:
            return (
                f"some loops are not summed over both factors, so the result must be a vector, not {result}"
            )
        return _has_axes("result", result, [axes[loop] for loop in indexing_maps[2].results])
