"""Ops that run one of their regions, once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from nvvmcore import ir
from nvvmcore.define import (
    Trait,
    attribute,
    dense_array,
    i1,
    i64,
    implicit_terminator,
    index,
    native,
    no_region_arguments,
    operand,
    recursively_speculatable,
    region,
    result,
    unit,
)
from nvvmcore.dialects.bodies import TwoWayOp
from nvvmcore.dialects.scf.base import RegionOp


class _Choice(RegionOp):
    results_ = result(variadic=True, name="results")
    traits: ClassVar[tuple[Trait, ...]] = (no_region_arguments,)
    checks = (native("scf.yields_results"),)


class ExecuteRegionOp(_Choice, name="execute_region"):
    """Run a region, which may have many blocks, where only one block is allowed."""

    no_inline = attribute(unit)
    region = region(min_blocks=1)
    flow = native("once")
    syntax = native("scf.execute_region")
    keywords = {"results_": "result"}


class IfOp(_Choice, TwoWayOp, name="if"):
    """Run the first region if a condition holds, and otherwise the second, which may be empty."""

    condition = operand(i1)
    thenRegion = region(min_blocks=1, max_blocks=1)
    elseRegion = region(max_blocks=1)
    traits = (implicit_terminator("scf.yield"), recursively_speculatable)
    flow = native("if")
    checks = (native("scf.if"),)
    syntax = native("scf.if")

    def __init__(
        self,
        cond: ir.ValueLike,
        results_: Sequence[ir.Type] | None = None,
        *,
        has_else: bool = False,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build the op with an empty block in its first region, and with `has_else` in its second."""
        super().__init__(results_ or (), cond, loc=loc, ip=ip)
        for one in self.regions[: 1 + has_else]:
            one.blocks.append()


class IndexSwitchOp(_Choice, name="index_switch"):
    """Run the region of the case that equals an index, or the default region."""

    arg = operand(index)
    cases = attribute(dense_array(i64))
    defaultRegion = region(min_blocks=1, max_blocks=1)
    caseRegions = region(min_blocks=1, max_blocks=1, variadic=True)
    traits = (implicit_terminator("scf.yield"),)
    flow = native("index_switch")
    checks = (native("scf.index_switch"),)
    syntax = """$arg attr-dict (`->` type($results)^)? custom<scf.cases>($cases, $caseRegions) `\\n`
        `` `default` $defaultRegion"""

    def __init__(
        self,
        results: Sequence[ir.Type],
        arg: ir.ValueLike,
        cases: Sequence[int] | ir.DenseI64ArrayAttr,
        case_body_builder: Callable[[IndexSwitchOp, int, int], object] | None = None,
        default_body_builder: Callable[[IndexSwitchOp], object] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build the op with a block in each region. A case's builder gets the op, its position and value."""
        super().__init__(results, arg, cases, len(cases), loc=loc, ip=ip)
        for one in self.regions:
            one.blocks.append()
        if default_body_builder is not None:
            with ir.InsertionPoint(self.default_block):
                default_body_builder(self)
        for position, case in enumerate(self.cases):
            if case_body_builder is not None:
                with ir.InsertionPoint(self.case_block(position)):
                    case_body_builder(self, position, case)

    @property
    def default_region(self) -> ir.Region:
        """The region that runs if no case matches."""
        return self.regions[0]

    @property
    def default_block(self) -> ir.Block:
        """The block that runs if no case matches."""
        return self.regions[0].blocks[0]

    @property
    def case_regions(self) -> ir.RegionSequence:
        """The regions of the cases."""
        return self.regions[1:]

    @property
    def case_blocks(self) -> list[ir.Block]:
        """The blocks of the cases."""
        return [one.blocks[0] for one in self.case_regions]

    def case_region(self, i: int) -> ir.Region:
        """Give the region of one case."""
        return self.case_regions[i]

    def case_block(self, i: int) -> ir.Block:
        """Give the block of one case."""
        return self.case_regions[i].blocks[0]


def index_switch(
    results: Sequence[ir.Type],
    arg: ir.ValueLike,
    cases: Sequence[int] | ir.DenseI64ArrayAttr,
    case_body_builder: Callable[[IndexSwitchOp, int, int], object] | None = None,
    default_body_builder: Callable[[IndexSwitchOp], object] | None = None,
    loc: ir.Location | None = None,
    ip: ir.InsertionPoint | None = None,
) -> Any:
    """Build an `IndexSwitchOp`, and give its one result, all of its results, or the op if it has none."""
    op = IndexSwitchOp(results, arg, cases, case_body_builder, default_body_builder, loc, ip)
    return op.result if len(op.results) == 1 else op.results or op
