"""The parts of the loops and choices of several dialects, by the names that MLIR's bindings give them."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import Op


class CountingOp(Op):
    """A loop whose block takes a counter and then the values that it carries."""

    @property
    def body(self) -> ir.Block:
        """The loop's one block."""
        return self.regions[0].blocks[0]

    @property
    def induction_variable(self) -> ir.BlockArgument:
        """The counter."""
        return self.body.arguments[0]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        """The carried values, as the body has them."""
        return self.body.arguments[1:]


class TwoWayOp(Op):
    """An op that runs one of its two regions."""

    @property
    def then_block(self) -> ir.Block:
        """The block that runs if the condition holds."""
        return self.regions[0].blocks[0]

    @property
    def else_block(self) -> ir.Block | None:
        """The block that runs otherwise, if there is one."""
        return next(iter(self.regions[1]), None)
