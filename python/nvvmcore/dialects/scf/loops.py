"""Loops whose iterations run one after another."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import (
    Op,
    attribute,
    automatic_allocation_scope,
    conditionally_speculatable,
    has_parent,
    i1,
    implicit_terminator,
    index,
    loop_like,
    native,
    operand,
    pure,
    region,
    result,
    same_as,
    signless_integer,
    terminator,
    unit,
)
from nvvmcore.dialects.bodies import CountingOp
from nvvmcore.dialects.scf.base import RegionOp, dialect


class ForOp(RegionOp, CountingOp, name="for"):
    """Count from a lower bound to just below an upper one, and carry values from each step to the next."""

    lowerBound = operand(signless_integer | index)
    upperBound = operand(same_as("lowerBound"))
    step = operand(same_as("lowerBound"))
    initArgs = operand(variadic=True)
    unsignedCmp = attribute(unit)
    results_ = result(variadic=True, name="results")
    region = region(min_blocks=1, max_blocks=1)
    traits = (
        implicit_terminator("scf.yield"),
        loop_like,
        automatic_allocation_scope,
        conditionally_speculatable,
    )
    speculation_rule = native("unit_step")
    flow = native("for")
    checks = (native("scf.for"), native("scf.yields_results"))
    syntax = native("scf.for")

    def __init__(
        self,
        lower_bound: ir.ValueLike,
        upper_bound: ir.ValueLike,
        step: ir.ValueLike,
        iter_args: ir.Values | None = None,
        *,
        unsigned: bool = False,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build a loop with an empty body, which takes the counter and then the carried values."""
        carried = ir.values_of(iter_args)
        types = [value.type for value in carried]
        super().__init__(types, lower_bound, upper_bound, step, carried, unsignedCmp=unsigned, loc=loc, ip=ip)
        self.regions[0].blocks.append(self.operands[0].type, *types)


class WhileOp(RegionOp, name="while"):
    """Run `before` and `after` in turn, until the `scf.condition` that ends `before` is false."""

    inits = operand(variadic=True)
    results_ = result(variadic=True, name="results")
    before = region(min_blocks=1, max_blocks=1)
    after = region(min_blocks=1, max_blocks=1)
    traits = (loop_like,)
    flow = native("while")
    checks = (native("scf.while"),)
    syntax = native("scf.while")


class ConditionOp(Op, dialect=dialect, name="condition"):
    """Hand values to the loop's `after` region if a condition holds, and otherwise to its results."""

    condition = operand(i1)
    args = operand(variadic=True)
    traits = (pure, terminator, has_parent("scf.while"))
    syntax = "`(` $condition `)` attr-dict ($args^ `:` type($args))?"
