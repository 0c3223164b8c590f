"""The builtin dialect's ops. Its types and attributes are part of the core."""

from __future__ import annotations

from typing import Any

from nvvmcore import ir
from nvvmcore.define import (
    Dialect,
    Faults,
    Op,
    Quantity,
    attribute,
    check,
    default_dialect,
    graph_regions,
    isolated_from_above,
    native,
    no_region_arguments,
    no_terminator,
    operand,
    pure,
    region,
    result,
    string,
    symbol,
    symbol_name,
    symbol_table,
)

dialect = Dialect("builtin")


class ModuleOp(Op, dialect=dialect, name="module"):
    """A container of symbols, in which order does not matter."""

    sym_name = attribute(symbol_name, optional=True)
    sym_visibility = attribute(string, optional=True)
    bodyRegion = region(min_blocks=1, max_blocks=1)
    traits = (
        symbol,
        symbol_table,
        isolated_from_above,
        graph_regions,
        no_terminator,
        no_region_arguments,
        default_dialect("builtin"),
    )
    checks = (native("prefixed_attributes"), native("dlti.layout"))
    syntax = "($sym_name^)? attr-dict-with-keyword $bodyRegion"

    def __init__(
        self,
        *,
        sym_name: str | None = None,
        sym_visibility: str | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build an empty module."""
        super().__init__(sym_name=sym_name, sym_visibility=sym_visibility, loc=loc, ip=ip)
        self.regions[0].blocks.append()

    @property
    def body(self) -> ir.Block:
        """Its one block."""
        return self.regions[0].blocks[0]


class UnrealizedConversionCastOp(Op, dialect=dialect, name="unrealized_conversion_cast"):
    """Stand in for a conversion between types until a later pass removes the need for it."""

    inputs = operand(variadic=True)
    outputs = result(variadic=True)
    traits = (pure,)
    fold = native("cast.undone")
    syntax = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict"

    @check
    def _has_results(outputs: Quantity) -> Faults:
        yield ~outputs, "it needs at least one result"


def module(*args: Any, **kwargs: Any) -> Any:
    """Decorate a function that fills a module. It takes `ModuleOp`'s keywords, and `attrs`."""
    from nvvmcore.extras.meta import region_op

    def build(*, attrs: dict[str, ir.Attribute] | None = None, **options: Any) -> ModuleOp:
        op = ModuleOp(**options)
        for name, value in (attrs or {}).items():
            op.attributes[name] = value
        return op

    return region_op(build)(*args, **kwargs)
