"""Loop nests whose iterations may run in any order, or all at once."""

from __future__ import annotations

from collections.abc import Sequence

from nvvmcore import ir
from nvvmcore.define import (
    Op,
    any_attr,
    any_type,
    array_of,
    attribute,
    automatic_allocation_scope,
    dense_array,
    graph_regions,
    has_parent,
    i64,
    implicit_terminator,
    index,
    loop_like,
    native,
    no_region_arguments,
    no_terminator,
    operand,
    pure,
    region,
    result,
    tensor_of,
    terminator,
)
from nvvmcore.dialects.scf.base import RegionOp, dialect


class ParallelOp(RegionOp, name="parallel"):
    """Run a region at each point of a box. Its `scf.reduce` folds the iterations' values into the results."""

    lowerBound = operand(index, variadic=True)
    upperBound = operand(index, variadic=True)
    step = operand(index, variadic=True)
    initVals = operand(variadic=True)
    results_ = result(variadic=True, name="results")
    region = region(min_blocks=1, max_blocks=1)
    traits = (implicit_terminator("scf.reduce"), loop_like, automatic_allocation_scope)
    checks = (native("scf.parallel"),)
    syntax = native("scf.parallel")


class ReduceOp(RegionOp, name="reduce"):
    """End an iteration of `scf.parallel`. Each operand has a region that combines two such values."""

    operands_ = operand(variadic=True, name="operands")
    reductions = region(min_blocks=1, max_blocks=1, variadic=True)
    traits = (terminator, has_parent("scf.parallel"))
    checks = (native("scf.reduce"),)
    syntax = "(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict"


class ReduceReturnOp(Op, dialect=dialect, name="reduce.return"):
    """Give the combination of a reduction's two arguments."""

    result = operand()
    traits = (pure, terminator, has_parent("scf.reduce"))
    checks = (native("scf.reduce.return"),)
    syntax = "$result attr-dict `:` type($result)"


class ForallOp(RegionOp, name="forall"):
    """Run a region as one thread at each point of a box. `mapping` ties its axes to those of a device."""

    dynamicLowerBound = operand(index, variadic=True)
    dynamicUpperBound = operand(index, variadic=True)
    dynamicStep = operand(index, variadic=True)
    staticLowerBound = attribute(dense_array(i64))
    staticUpperBound = attribute(dense_array(i64))
    staticStep = attribute(dense_array(i64))
    outputs = operand(tensor_of(any_type, ranked=True), variadic=True)
    mapping = attribute(array_of(any_attr), optional=True)
    results_ = result(variadic=True, name="results")
    region = region(min_blocks=1, max_blocks=1)
    traits = (implicit_terminator("scf.forall.in_parallel"), loop_like, automatic_allocation_scope)
    checks = (native("scf.forall"),)
    syntax = native("scf.forall")

    def __init__(
        self,
        lower_bounds: Sequence[ir.ValueLike | int],
        upper_bounds: Sequence[ir.ValueLike | int],
        steps: Sequence[ir.ValueLike | int],
        shared_outs: ir.Values | None = None,
        *,
        mapping: ir.ArrayAttr | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build the op with an empty body, which takes the thread's indices and then the shared outputs."""
        if not len(lower_bounds) == len(upper_bounds) == len(steps):
            raise ValueError("there must be as many upper bounds and steps as lower bounds")
        outputs = ir.values_of(shared_outs)
        types = [value.type for value in outputs]
        dynamic, static = zip(*map(ir.split_mixed, (lower_bounds, upper_bounds, steps)), strict=True)
        super().__init__(types, *dynamic, *static, outputs, mapping=mapping, loc=loc, ip=ip)
        self.regions[0].blocks.append(*[ir.IndexType.get(self.context)] * len(steps), *types)

    @property
    def body(self) -> ir.Block:
        """The loop's one block."""
        return self.regions[0].blocks[0]

    @property
    def rank(self) -> int:
        """The number of axes."""
        return len(self.staticLowerBound)

    @property
    def induction_variables(self) -> ir.BlockArgumentList:
        """The thread's indices."""
        return self.body.arguments[: self.rank]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        """The shared outputs, as the body has them."""
        return self.body.arguments[self.rank :]

    def terminator(self) -> InParallelOp:
        """Give the op that ends the body, which is built if it is not there."""
        last = self.body.operations[-1] if self.body.operations else None
        return (
            last
            if isinstance(last, InParallelOp)
            else InParallelOp(self.location, ir.InsertionPoint(self.body))
        )


class InParallelOp(Op, dialect=dialect, name="forall.in_parallel"):
    """End a thread of `scf.forall`, with the ops that put its slices into the shared outputs."""

    region = region(min_blocks=1, max_blocks=1)
    traits = (pure, terminator, has_parent("scf.forall"), graph_regions, no_terminator, no_region_arguments)
    checks = (native("scf.forall.in_parallel"),)
    syntax = "$region attr-dict"

    def __init__(self, loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None) -> None:
        """Build the op with an empty block."""
        super().__init__(loc=loc, ip=ip)
        self.regions[0].blocks.append()

    @property
    def block(self) -> ir.Block:
        """The block inside it. The block that it stands in is `operation.block`."""
        return self.regions[0].blocks[0]
