"""Random edits of IR, and the ways in which people lay out text, for testing that a source is kept.

An edit may leave IR invalid, but never uses a value outside its region, which no text can say.
"""

import random
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from nvvmcore import ir
from nvvmcore.passmanager import PassManager
from nvvmcore.transforms.lowering import lower_to_llvm

PASSES = ["canonicalize", "cse", "inline", "sccp", "symbol-dce", "loop-invariant-code-motion"]
PASSES += ["strip-debuginfo", "convert-scf-to-cf", "gpu-kernel-outlining"]
ATTRIBUTES = [
    "unit",
    "affine_map<(d0) -> (d0)>",
    "distinct[0]<>",
    "dense_resource<blob> : tensor<1xi8>",
    "tensor<4xf32>",
]


def handwritten(text: bytes, dice: random.Random) -> bytes:
    """The same ops, with numbered comments, blank lines, and other indentation and line ends."""
    lines = []
    for number, line in enumerate(text.splitlines()):
        is_free = line.count(b"<") == line.replace(b"->", b"").count(b">")
        above = dice.choice(
            [b"", b"", b"", b"\n", b"  // above %d.\n" % number, b"// apart %d.\n\n" % number]
        )
        beside = dice.choice([b"", b"", b"", b" ", b"  // beside %d." % number])
        lines.append(above + line + beside if is_free else line)
    text = dice.choice([b"\n", b"\n", b"\r\n"]).join(b"\n".join(lines).split(b"\n"))
    if dice.random() < 0.2:
        text = re.sub(rb"(?m)^(  )+", lambda spaces: b"\t" * (len(spaces[0]) // 2), text)
    if dice.random() < 0.2:
        text = re.sub(rb"(?m)^([^/\r\n]*)\r?\n\s*(?=[%}])", rb"\1 ", text)
    return dice.choice([b"", b"", b"\xef\xbb\xbf"]) + text + dice.choice([b"\n", b"\n", b""])


def blocks_round(op: ir.Operation) -> Iterator[ir.Block]:
    while op.parent is not None:
        yield from op.block.region.blocks
        op = op.parent


def values_round(op: ir.Operation) -> list[ir.Value]:
    """Those in the regions round an op, whether or not they come before it."""
    blocks = list(blocks_round(op))
    results = [result for block in blocks for other in block.operations for result in other.results]
    return [*results, *(argument for block in blocks for argument in block.arguments)]


def fits_beside(op: ir.Operation, other: ir.Operation) -> bool:
    """Whether all that an op uses is in sight beside another."""
    inside = [op, *(inner.operation for inner in op.find_all())]
    used = {value for inner in inside for value in inner.operands}
    in_reach = not op.successors or op.block.region == other.block.region
    return in_reach and not used & set(values_round(op)) - set(values_round(other)) - set(op.results)


def set_attribute(op: ir.Operation, _: ir.Operation, dice: random.Random) -> None:
    target = op.parent if op.parent is not None and dice.random() < 0.3 else op
    known = [op.attributes[at].attr for at in range(len(op.attributes)) if "." in op.attributes[at].name]
    types = [ir.TypeAttr.get(result.type) for result in op.results]
    target.attributes["x.edited"] = dice.choice([ir.Attribute.parse(dice.choice(ATTRIBUTES)), *known, *types])


def erase(op: ir.Operation, _: ir.Operation, __: random.Random) -> None:
    op.erase()


def insert(op: ir.Operation, _: ir.Operation, dice: random.Random) -> None:
    operands = dice.choices(values_round(op), k=dice.randrange(3)) if values_round(op) else []
    results = [ir.IndexType.get()] * dice.randrange(3)
    ir.Operation.create("x.new", results, operands, ip=ir.InsertionPoint(op))


def replace(op: ir.Operation, _: ir.Operation, dice: random.Random) -> None:
    types, loc = [result.type for result in op.results], dice.choice([op.location, ir.Location.unknown()])
    new = ir.Operation.create("x.instead", types, list(op.operands), loc=loc, ip=ir.InsertionPoint(op))
    for old, result in zip(op.results, new.results, strict=True):
        old.replace_all_uses_with(result)
    op.erase()


def set_operand(op: ir.Operation, _: ir.Operation, dice: random.Random) -> None:
    if op.operands:
        at, values = dice.randrange(len(op.operands)), values_round(op)
        op.operands[at] = dice.choice(
            [value for value in values if value.type == op.operands[at].type] or values
        )


def set_successor(op: ir.Operation, _: ir.Operation, dice: random.Random) -> None:
    if op.successors:
        op.successors[dice.randrange(len(op.successors))] = dice.choice(list(op.block.region.blocks)[1:])


def move(op: ir.Operation, other: ir.Operation, dice: random.Random) -> None:
    users = (use.owner.operation for result in op.results for use in result.uses)
    if fits_beside(op, other) and all(other.block in blocks_round(user) for user in users):
        dice.choice([op.move_before, op.move_after])(other)


def clone(op: ir.Operation, other: ir.Operation, _: random.Random) -> None:
    if fits_beside(op, other):
        op.clone(ip=ir.InsertionPoint(other))


def set_type(op: ir.Operation, _: ir.Operation, dice: random.Random) -> None:
    if values := [*op.results, *op.block.arguments]:
        dice.choice(values).set_type(ir.Type.parse(dice.choice(["i7", "vector<4xf32>"])))


def edit_arguments(op: ir.Operation, _: ir.Operation, dice: random.Random) -> None:
    if op.block.arguments and dice.random() < 0.5:
        op.block.erase_argument(dice.randrange(len(op.block.arguments)))
    else:
        op.block.add_argument(ir.IndexType.get(), ir.Location.unknown())


def split_block(op: ir.Operation, _: ir.Operation, dice: random.Random) -> None:
    if op != op.block.operations[0]:
        dice.choice([op.block.create_after, op.block.create_before])().append(op)


def set_location(op: ir.Operation, other: ir.Operation, dice: random.Random) -> None:
    op.location = dice.choice([other.location, ir.Location.callsite(other.location, [op.location])])


def rename_symbol(op: ir.Operation, _: ir.Operation, dice: random.Random) -> None:
    if "sym_name" in op.attributes and op.parent is not None:
        old, new = ir.SymbolTable.get_symbol_name(op).value, f"renamed {dice.randrange(99)}"
        ir.SymbolTable.replace_all_symbol_uses(old, new, op.parent)
        ir.SymbolTable.set_symbol_name(op, new)


Edit = Callable[[ir.Operation, ir.Operation, random.Random], None]
EDITS: list[Edit] = [set_attribute, erase, insert, replace, set_operand, set_successor, move, move, clone]
EDITS += [set_type, edit_arguments, split_block, set_location, rename_symbol]


def transform(top: ir.Operation, dice: random.Random) -> ir.Operation:
    """A copy that some passes have run on, or else the op itself if they refuse it."""
    copy = top.clone(ip=False).operation
    with suppress(ir.MLIRError, ValueError):
        top.verify()
        PassManager.parse(f"any({','.join(dice.sample(PASSES, dice.randrange(1, 4)))})").run(copy)
        if dice.random() < 0.3:
            lower_to_llvm(copy)
        return copy
    return top


def edit(top: ir.Operation, dice: random.Random) -> ir.Operation:
    """Make one random edit, or run a random pipeline, and give the top op after that."""
    ops = [op.operation for op in top.find_all() if op.operation != top]
    with top.context, ir.Location.unknown():
        if not ops or dice.random() < 0.25:
            return transform(top, dice)
        with suppress(ValueError):
            dice.choice(EDITS)(dice.choice(ops), dice.choice(ops), dice)
    return top
