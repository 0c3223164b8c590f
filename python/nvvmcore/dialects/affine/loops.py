"""Loops and conditions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, TypeAlias

from nvvmcore import ir
from nvvmcore.define import (
    Op,
    Trait,
    TypeInfo,
    affine_map,
    array_of,
    attribute,
    automatic_allocation_scope,
    check,
    elements_of,
    has_parent,
    i32,
    i64,
    implicit_terminator,
    index,
    int_attr,
    integer_set,
    loop_like,
    native,
    no_region_arguments,
    operand,
    pure,
    recursive_memory_effects,
    region,
    result,
    return_like,
)
from nvvmcore.dialects.affine.base import ScopedOp, dialect
from nvvmcore.dialects.arith.enums import AtomicRMWKind
from nvvmcore.dialects.bodies import CountingOp, TwoWayOp
from nvvmcore.ir.operands import context_of

Bound: TypeAlias = "int | ir.ValueLike | ir.AffineMap"


class _RegionOp(ScopedOp):
    results_ = result(variadic=True, name="results")
    traits: ClassVar[tuple[Trait, ...]] = (recursive_memory_effects, implicit_terminator("affine.yield"))


def _inputs(what: str, function: ir.AffineMap | ir.IntegerSet, operands: ir.Values | None) -> list[ir.Value]:
    values = list(ir.values_of(operands))
    if len(values) != function.n_inputs:
        raise ValueError(f"the {what} takes {function.n_inputs} operands, not {len(values)}")
    return values


def _bound(
    what: str, bound: Bound, operands: ir.Values | None, context: ir.Context | None
) -> tuple[ir.AffineMap, list[ir.Value]]:
    if isinstance(bound, int):
        bound = ir.AffineMap.get_constant(bound, context)
    elif not isinstance(bound, ir.AffineMap):
        if operands or not isinstance(bound, ir.Value | ir.Operation | ir.OpView):
            raise ValueError(f"the {what} must be an int, a value, or a map with its operands")
        operands, bound = ir.values_of(bound), ir.AffineMap.get_identity(1, context)
    return bound, _inputs(what, bound, operands)


class AffineForOp(_RegionOp, CountingOp, name="for"):
    """Count from the greatest result of one map to just below the least of another, and carry values."""

    lowerBoundOperands = operand(index, variadic=True)
    upperBoundOperands = operand(index, variadic=True)
    inits = operand(variadic=True)
    lowerBoundMap = attribute(affine_map)
    upperBoundMap = attribute(affine_map)
    step = attribute(int_attr(index, min=0))
    region = region(min_blocks=1, max_blocks=1)
    traits = (loop_like, automatic_allocation_scope)
    checks = (native("affine.for"),)
    syntax = native("affine.for")

    def __init__(
        self,
        lower_bound: Bound,
        upper_bound: Bound,
        step: int | ir.Attribute | None = None,
        iter_args: ir.Values | None = None,
        *,
        lower_bound_operands: ir.Values | None = None,
        upper_bound_operands: ir.Values | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build a loop with an empty body, which takes the counter and then the carried values."""
        context, carried = context_of(loc, ip), ir.values_of(iter_args)
        lower, from_ = _bound("lower bound", lower_bound, lower_bound_operands, context)
        upper, to = _bound("upper bound", upper_bound, upper_bound_operands, context)
        types = [value.type for value in carried]
        super().__init__(types, from_, to, carried, lower, upper, 1 if step is None else step, loc=loc, ip=ip)
        self.regions[0].blocks.append(ir.IndexType.get(context), *types)


def for_(
    start: Bound,
    stop: Bound,
    step: int | None = None,
    iter_args: ir.Values | None = None,
    *,
    loc: ir.Location | None = None,
    ip: ir.InsertionPoint | None = None,
) -> Iterator[Any]:
    """Build a loop, and run the statement's body once, inside it. It gives the counter and carried values."""
    loop = AffineForOp(start, stop, step, iter_args, loc=loc, ip=ip)
    counter, *carried = loop.body.arguments
    with ir.InsertionPoint(loop.body):
        yield (counter, carried[0] if len(carried) == 1 else tuple(carried)) if carried else counter


class AffineIfOp(_RegionOp, TwoWayOp, name="if"):
    """Run the first region if a point is in a set, and otherwise the second, which may be empty."""

    point = operand(index, variadic=True)
    condition = attribute(integer_set)
    thenRegion = region(min_blocks=1, max_blocks=1)
    elseRegion = region(max_blocks=1)
    traits = (no_region_arguments,)
    checks = (native("affine.if"),)
    syntax = native("affine.if")

    def __init__(
        self,
        cond: ir.IntegerSet,
        results_: Sequence[ir.Type] | None = None,
        *,
        cond_operands: ir.Values | None = None,
        has_else: bool = False,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build the op with an empty block in its first region, and with `has_else` in its second."""
        super().__init__(results_ or (), _inputs("condition", cond, cond_operands), cond, loc=loc, ip=ip)
        for one in self.regions[: 1 + has_else]:
            one.blocks.append()


# How the name of each type that a reduction takes starts. Its last letter tells what it works on.
_REDUCES = {"f": ("f", "bf", "tf"), "i": ("i", "si", "ui"), "s": ("si",), "u": ("ui",), "n": ("",)}


class AffineParallelOp(_RegionOp, name="parallel"):
    """Run a region at each point of a box, in any order, and reduce what it yields.

    Each axis has a group of the results of each map: the greatest or the least of them is its bound.
    """

    reductions = attribute(array_of(AtomicRMWKind))
    lowerBoundsMap = attribute(affine_map)
    lowerBoundsGroups = attribute(elements_of(i32, dense=True))
    upperBoundsMap = attribute(affine_map)
    upperBoundsGroups = attribute(elements_of(i32, dense=True))
    steps = attribute(array_of(i64))
    mapOperands = operand(index, variadic=True)
    region = region(min_blocks=1, max_blocks=1)
    traits = (loop_like, automatic_allocation_scope)
    checks = (native("affine.parallel"),)
    syntax = native("affine.parallel")

    @check
    def reduces_each_result(reductions: tuple[int, ...], results_: tuple[TypeInfo, ...]) -> str | None:
        if len(reductions) != len(results_):
            return f"it needs a reduction for each result: not {len(reductions)} for {len(results_)}"
        for kind, type in zip(map(AtomicRMWKind, reductions), results_, strict=True):
            is_number = type.kind in ("integer", "float") or kind is AtomicRMWKind.assign
            if not (is_number and str(type).startswith(_REDUCES[kind.name[-1]])):
                return f"the reduction {kind.name} does not take {type}"
        return None


class AffineYieldOp(Op, dialect=dialect, name="yield"):
    """End a region, and hand values to the next iteration or to the results of the op around it."""

    operands_ = operand(variadic=True, name="operands")
    traits = (pure, return_like, has_parent("affine.for", "affine.if", "affine.parallel"))
    checks = (native("affine.yield"),)
    syntax = "attr-dict ($operands^ `:` type($operands))?"
