"""Loops and conditions, as those of scf."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import islice

from nvvmcore import ir
from nvvmcore.dialects import affine, arith, scf
from nvvmcore.transforms.lowering.affine.indices import applied, as_value, evaluate
from nvvmcore.transforms.lowering.blocks import inline
from nvvmcore.transforms.lowering.combining import combining
from nvvmcore.transforms.lowering.expansions import cmpi, number
from nvvmcore.transforms.lowering.facts import has_blocks
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import Refusal, only_if
from nvvmcore.transforms.lowering.types import as_type, integer


def _step(step: int) -> ir.Value:
    if step <= 0:
        raise Refusal(f"a loop with the step {step} would never end")
    return as_value(step)


def _fill(block: ir.Block, region: ir.Region, results: Sequence[ir.Type]) -> None:
    with ir.InsertionPoint(block):
        scf.yield_(inline(region, list(block.arguments), results))


@lowers(affine.AffineForOp)
def _for(
    lowerBoundMap: ir.AffineMap,
    lowerBoundOperands: list[ir.Value],
    upperBoundMap: ir.AffineMap,
    upperBoundOperands: list[ir.Value],
    step: int,
    inits: list[ir.Value],
    region: ir.Region,
    results_: list[ir.Type],
) -> list[ir.Value]:
    lower = reduce(arith.maxsi, applied(lowerBoundMap, lowerBoundOperands))
    upper = reduce(arith.minsi, applied(upperBoundMap, upperBoundOperands))
    loop = scf.ForOp(lower, upper, _step(step), inits)
    _fill(loop.body, region, results_)
    return list(loop.results)


@lowers(affine.AffineIfOp)
def _if(
    condition: ir.IntegerSet,
    point: list[ir.Value],
    thenRegion: ir.Region,
    elseRegion: ir.Region,
    results_: list[ir.Type],
) -> list[ir.Value]:
    constraints, zero = list(condition.constraints), as_value(0)
    values = evaluate((one.expr for one in constraints), condition.n_dims, point)
    holds = [
        cmpi("eq" if one.is_eq else "sge", value, zero)
        for one, value in zip(constraints, values, strict=True)
    ]
    choice = scf.IfOp(reduce(arith.andi, holds), results_, has_else=has_blocks(elseRegion))
    for new, old in zip(choice.regions, (thenRegion, elseRegion), strict=True):
        for block in new:
            _fill(block, old, results_)
    return list(choice.results)


def _bounds(
    map: ir.AffineMap, groups: ir.DenseIntElementsAttr, inputs: list[ir.Value], pick: Callable[..., ir.Value]
) -> list[ir.Value]:
    results = iter(applied(map, inputs))
    return [reduce(pick, islice(results, size)) for size in groups]


def _neutral(kind: str, type: ir.Type) -> ir.Value:
    """Make what a reduction of no values gives."""
    only_if(isinstance(type, ir.IntegerType | ir.IndexType | ir.FloatType))
    return number(0 if kind == "assign" else combining(kind, type).identity(type), type)


def _combine(kind: str, left: ir.Value, right: ir.Value) -> ir.Value:
    return right if kind == "assign" else combining(kind, left.type)(left, right)


@lowers(affine.AffineParallelOp)
def _parallel(
    lowerBoundsMap: ir.AffineMap,
    lowerBoundsGroups: ir.DenseIntElementsAttr,
    upperBoundsMap: ir.AffineMap,
    upperBoundsGroups: ir.DenseIntElementsAttr,
    steps: list[int],
    reductions: list[int],
    mapOperands: list[ir.Value],
    region: ir.Region,
    results_: list[ir.Type],
) -> list[ir.Value]:
    if not steps:
        return inline(region, [], results_)
    lower = _bounds(lowerBoundsMap, lowerBoundsGroups, mapOperands[: lowerBoundsMap.n_inputs], arith.maxsi)
    upper = _bounds(upperBoundsMap, upperBoundsGroups, mapOperands[lowerBoundsMap.n_inputs :], arith.minsi)
    kinds = [arith.AtomicRMWKind(kind).name for kind in reductions]
    # The ops of arith take only signless integers.
    types = [integer(type.width) if isinstance(type, ir.IntegerType) else type for type in results_]
    loop = scf.ParallelOp(types, lower, upper, list(map(_step, steps)), list(map(_neutral, kinds, types)))
    with ir.InsertionPoint(body := loop.regions[0].blocks.append(*[ir.IndexType.get()] * len(steps))):
        values = list(map(as_type, inline(region, list(body.arguments), results_), types))
        end = scf.ReduceOp(values, len(values))
    for kind, type, combiner in zip(kinds, types, end.regions, strict=True):
        with ir.InsertionPoint(block := combiner.blocks.append(type, type)):
            scf.reduce_return(_combine(kind, *block.arguments))
    return list(map(as_type, loop.results, results_))


LOOPS = LoweringTable(_for, _if, _parallel)
