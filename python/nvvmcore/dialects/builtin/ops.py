"""The builtin dialect's ops. Its types and attributes are part of the core."""

from nvvmcore.define import (
    Dialect,
    Op,
    TypeInfo,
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


class UnrealizedConversionCastOp(Op, dialect=dialect, name="unrealized_conversion_cast"):
    """Stand in for a conversion between types until a later pass removes the need for it."""

    inputs = operand(variadic=True)
    outputs = result(variadic=True)
    traits = (pure,)
    syntax = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict"

    @check
    def _has_results(outputs: list[TypeInfo]) -> str | None:
        return None if outputs else "it needs at least one result"
