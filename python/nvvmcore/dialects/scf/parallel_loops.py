"""Loop nests whose iterations may run in any order, or all at once."""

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
    traits = (implicit_terminator("scf.reduce"), automatic_allocation_scope)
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
    traits = (implicit_terminator("scf.forall.in_parallel"), automatic_allocation_scope)
    checks = (native("scf.forall"),)
    syntax = native("scf.forall")


class InParallelOp(Op, dialect=dialect, name="forall.in_parallel"):
    """End a thread of `scf.forall`, with the ops that put its slices into the shared outputs."""

    region = region(min_blocks=1, max_blocks=1)
    traits = (pure, terminator, has_parent("scf.forall"), graph_regions, no_terminator, no_region_arguments)
    checks = (native("scf.forall.in_parallel"),)
    syntax = "$region attr-dict"
