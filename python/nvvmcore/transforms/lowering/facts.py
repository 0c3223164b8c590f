"""What a lowering may ask about its op, beyond the op's own types and attributes."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.transforms.lowering.tracing import tracer


def constant_of(operand: ir.Value) -> ir.Attribute | None:
    """Give the value of one of the op's operands, if a constant op makes it."""
    trace = tracer().trace
    if not isinstance(owner := operand.owner, ir.Block) or owner != trace.body:
        raise ValueError("only an operand of the op that is being lowered can be asked for its constant")
    return trace.ask("constant", ir.BlockArgument(operand).arg_number)


def users_of(result: int) -> list[str]:
    """Name the ops that use the result at a position, each name once."""
    names = tracer().trace.ask("users", result)
    return [] if names is None else [ir.StringAttr(name).value for name in ir.ArrayAttr(names)]


def attribute_around(name: str) -> ir.Attribute | None:
    """Give an attribute of the op, or of the nearest op around it that has one of this name."""
    return tracer().trace.ask("around", name)


def is_inside(name: str) -> bool:
    """Say whether an op of this name is around the op."""
    return tracer().trace.ask("inside", name) is not None


def masked_op() -> tuple[list[ir.Value], ir.OpView]:
    """For an op that masks another, give its own operands and a stand-in for that one, in no block."""
    op = tracer().trace.op
    name, count, fields = ir.ArrayAttr(op.attributes["masked"])
    own, named = len(op.operands) - ir.IntegerAttr(count).value, ir.DictAttr(fields)
    attributes = {named[at].name: named[at].attr for at in range(len(named))}
    types, operands = [result.type for result in op.results], list(op.operands)[own:]
    inner = ir.Operation.create(ir.StringAttr(name).value, types, operands, attributes, ip=False)
    return list(op.operands)[:own], inner.opview


def attribute_of_symbol(symbol: str, name: str) -> ir.Attribute | None:
    """Give an attribute of the symbol that a name means where the op stands."""
    return tracer().trace.ask("symbol", (symbol, name))


def position() -> tuple[str, int, str] | None:
    """Give the file and the line of the op, if its location has them, and the name that it has or ""."""
    if (found := tracer().trace.ask("position", None)) is None:
        return None
    file, line, name = ir.ArrayAttr(found)
    return ir.StringAttr(file).value, ir.IntegerAttr(line).value, ir.StringAttr(name).value


def only_computes(region: ir.Region) -> bool:
    """Say whether a region of the op is one block of ops that are safe to run on any values."""
    return tracer().trace.ask("only_computes", list(tracer().trace.op.regions).index(region)) is not None


def has_blocks(region: ir.Region) -> bool:
    """Say whether a region of the op is not empty."""
    return tracer().trace.ask("has_blocks", list(tracer().trace.op.regions).index(region)) is not None
