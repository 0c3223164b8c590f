"""Control flow in a lowering: new blocks, and the op's own regions."""

from __future__ import annotations

from collections.abc import Sequence

from nvvmcore import ir
from nvvmcore.transforms.lowering.tracing import tracer
from nvvmcore.transforms.lowering.types import integer


def new_block(*types: ir.Type) -> ir.Block:
    """Add a block, in a lowering that `splits`.

    The one that is left with no terminator gets the ops after the op, and later ones end the region.
    """
    return tracer().trace.body.region.blocks.append(*types)


def inline(region: ir.Region, arguments: Sequence[ir.Value], results: Sequence[ir.Type]) -> list[ir.Value]:
    """Put the one block of a region of the op here, and give the operands of its terminator."""
    number = ir.IntegerAttr.get(integer(64), list(tracer().trace.op.regions).index(region))
    return list(ir.Operation.create("recipe.inline", results, arguments, {"region": number}).results)
