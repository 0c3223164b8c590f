"""Loops whose iterations run one after another."""

from nvvmcore.define import (
    Op,
    attribute,
    automatic_allocation_scope,
    conditionally_speculatable,
    has_parent,
    i1,
    implicit_terminator,
    index,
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
from nvvmcore.dialects.scf.base import RegionOp, dialect


class ForOp(RegionOp, name="for"):
    """Count from a lower bound to just below an upper one, and carry values from each step to the next."""

    lowerBound = operand(signless_integer | index)
    upperBound = operand(same_as("lowerBound"))
    step = operand(same_as("lowerBound"))
    initArgs = operand(variadic=True)
    unsignedCmp = attribute(unit)
    results_ = result(variadic=True, name="results")
    region = region(min_blocks=1, max_blocks=1)
    traits = (implicit_terminator("scf.yield"), automatic_allocation_scope, conditionally_speculatable)
    checks = (native("scf.for"), native("scf.yields_results"))
    syntax = native("scf.for")


class WhileOp(RegionOp, name="while"):
    """Run `before` and `after` in turn, until the `scf.condition` that ends `before` is false."""

    inits = operand(variadic=True)
    results_ = result(variadic=True, name="results")
    before = region(min_blocks=1, max_blocks=1)
    after = region(min_blocks=1, max_blocks=1)
    checks = (native("scf.while"),)
    syntax = native("scf.while")


class ConditionOp(Op, dialect=dialect, name="condition"):
    """Hand values to the loop's `after` region if a condition holds, and otherwise to its results."""

    condition = operand(i1)
    args = operand(variadic=True)
    traits = (pure, terminator, has_parent("scf.while"))
    syntax = "`(` $condition `)` attr-dict ($args^ `:` type($args))?"
