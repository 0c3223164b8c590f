"""Computing indices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from nvvmcore import ir
from nvvmcore.define import (
    DYNAMIC,
    DenseArray,
    Op,
    Trait,
    TypeInfo,
    affine_map,
    attribute,
    check,
    conditionally_speculatable,
    dense_array,
    i64,
    index,
    native,
    no_memory_effect,
    operand,
    pure,
    result,
    unit,
)
from nvvmcore.dialects.affine.base import ScopedOp, dialect


class _Mapping(Op, dialect=dialect):
    map = attribute(affine_map)
    result = result(index)
    traits: ClassVar[tuple[Trait, ...]] = (no_memory_effect, conditionally_speculatable)
    speculation_rule = native("affine.divisors")


class AffineApplyOp(_Mapping, ScopedOp, name="apply"):
    """Give the one result of a map. Its divisions round down or up, and its `mod` is never negative."""

    mapOperands = operand(index, variadic=True)
    checks = (native("affine.apply"),)
    fold = native("affine.min")
    syntax = "custom<affine.applied>($map, $mapOperands) attr-dict"


class _Extreme(_Mapping):
    operands_ = operand(index, variadic=True, name="operands")
    checks = (native("affine.extreme"),)
    syntax = "custom<affine.loosely_applied>($map, $operands) attr-dict"


class AffineMinOp(_Extreme, name="min"):
    """Give the least of a map's results."""

    fold = native("affine.min")


class AffineMaxOp(_Extreme, name="max"):
    """Give the greatest of a map's results."""

    fold = native("affine.max")


def _has_sizes(
    multi_index: tuple[TypeInfo, ...], dynamic_basis: tuple[TypeInfo, ...], static_basis: DenseArray
) -> str | None:
    sizes = static_basis.values
    if not multi_index or len(multi_index) - len(sizes) not in (0, 1):
        return (
            f"it needs a size for each index, or each but the first: not {len(sizes)} for {len(multi_index)}"
        )
    if sizes.count(DYNAMIC) != len(dynamic_basis):
        return f"`static_basis` leaves room for {sizes.count(DYNAMIC)} operands, not {len(dynamic_basis)}"
    return None


_BASIS = "custom<index_tuple>($dynamic_basis, $static_basis) attr-dict"


class AffineDelinearizeIndexOp(Op, dialect=dialect, name="delinearize_index"):
    """Split a row-major position into an index for each axis. The first axis takes what is left over."""

    linear_index = operand(index)
    dynamic_basis = operand(index, variadic=True)
    static_basis = attribute(dense_array(i64))
    multi_index = result(index, variadic=True)
    traits = (no_memory_effect, conditionally_speculatable)
    checks = (_has_sizes,)
    fold = native("affine.delinearize_index")
    speculation_rule = native("affine.delinearize_index")
    syntax = f"$linear_index `into` {_BASIS} `:` type($multi_index)"

    @check
    def has_positive_sizes(static_basis: DenseArray) -> str | None:
        return next(
            (f"a size must be positive, not {n}" for n in static_basis.values if DYNAMIC < n <= 0), None
        )


class AffineLinearizeIndexOp(Op, dialect=dialect, name="linearize_index"):
    """Give the row-major position of some indices. `disjoint` promises that each is within its size."""

    multi_index = operand(index, variadic=True)
    dynamic_basis = operand(index, variadic=True)
    static_basis = attribute(dense_array(i64))
    disjoint = attribute(unit, raw=True)
    linear_index = result(index)
    traits = (pure,)
    checks = (_has_sizes,)
    fold = native("affine.linearize_index")
    syntax = f"(`disjoint` $disjoint^)? ` ` `[` $multi_index `]` `by` {_BASIS} `:` type($linear_index)"

    def __init__(
        self,
        multi_index: ir.Values,
        dynamic_basis: ir.Values,
        static_basis: Sequence[int] | ir.DenseI64ArrayAttr,
        disjoint: bool = False,
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build the op. As in MLIR, `disjoint` may be given by position."""
        super().__init__(
            multi_index, dynamic_basis, static_basis, disjoint=disjoint, results=results, loc=loc, ip=ip
        )


def linearize_index(
    multi_index: ir.Values,
    dynamic_basis: ir.Values,
    static_basis: Sequence[int] | ir.DenseI64ArrayAttr,
    disjoint: bool = False,
    *,
    results: Sequence[ir.Type] | None = None,
    loc: ir.Location | None = None,
    ip: ir.InsertionPoint | None = None,
) -> ir.Value:
    """Build an `AffineLinearizeIndexOp`, and give its result."""
    return AffineLinearizeIndexOp(
        multi_index, dynamic_basis, static_basis, disjoint, results=results, loc=loc, ip=ip
    ).result
