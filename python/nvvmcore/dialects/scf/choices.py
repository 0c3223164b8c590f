"""Ops that run one of their regions, once."""

from __future__ import annotations

from nvvmcore.define import (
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
from nvvmcore.dialects.scf.base import RegionOp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import ClassVar

    from nvvmcore.define import Trait


class _Choice(RegionOp):
    results_ = result(variadic=True, name="results")
    traits: ClassVar[tuple[Trait, ...]] = (no_region_arguments,)
    checks = (native("scf.yields_results"),)


class ExecuteRegionOp(_Choice, name="execute_region"):
    """Run a region, which may have many blocks, where only one block is allowed."""

    no_inline = attribute(unit)
    region = region(min_blocks=1)
    syntax = native("scf.execute_region")


class IfOp(_Choice, name="if"):
    """Run the first region if a condition holds, and otherwise the second, which may be empty."""

    condition = operand(i1)
    thenRegion = region(min_blocks=1, max_blocks=1)
    elseRegion = region(max_blocks=1)
    traits = (implicit_terminator("scf.yield"), recursively_speculatable)
    checks = (native("scf.if"),)
    syntax = native("scf.if")


class IndexSwitchOp(_Choice, name="index_switch"):
    """Run the region of the case that equals an index, or the default region."""

    arg = operand(index)
    cases = attribute(dense_array(i64))
    defaultRegion = region(min_blocks=1, max_blocks=1)
    caseRegions = region(min_blocks=1, max_blocks=1, variadic=True)
    traits = (implicit_terminator("scf.yield"),)
    checks = (native("scf.index_switch"),)
    syntax = """$arg attr-dict (`->` type($results)^)? custom<scf.cases>($cases, $caseRegions) `\\n`
        `` `default` $defaultRegion"""
