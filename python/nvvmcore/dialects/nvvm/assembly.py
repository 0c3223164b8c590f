"""Inline PTX: the registers that values travel in, guards, and the placeholders in users' text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from re import Match

from nvvmcore.define import TypeInfo
from nvvmcore.define.llvm_forms import (
    Arguments,
    InlinePtx,
    Operand,
    Outcome,
    Term,
    assembled,
    member,
    spliced,
)
from nvvmcore.dialects.llvm.types import struct
from nvvmcore.dialects.nvvm.chips import Chips
from nvvmcore.dialects.nvvm.memory_spaces import shared_pointer, tensor_pointer

_INTEGER_CLASSES = {1: "b", 8: "c", 16: "h", 32: "r", 64: "l", 128: "q"}
_FLOAT_CLASSES = {16: "h", 32: "f", 64: "d"}
# A placeholder by role, or by number; then what LLVM reads as one dollar sign or as a unique number.
_DOLLARS = r"\{\$(rw|r|w)([0-9]+)\}|[$%]([0-9]+)|\$\{([0-9]+)(?::\w+)?\}|\$\$|\$\{:uid\}|\$"


def register_class(type: TypeInfo) -> str:
    """Give LLVM's letter for the registers that hold a type, or nothing if none does."""
    if type.kind == "llvm.ptr":
        return "r" if type in (shared_pointer, tensor_pointer) else "l"
    lanes, element = (type.shape, type.element) if type.kind == "vector" else ((1,), type)
    if not (lanes and len(lanes) == 1 and element and element.width) or type.scalable:
        return ""
    classes = _FLOAT_CLASSES if element.kind == "float" else _INTEGER_CLASSES
    return classes.get(lanes[0] * element.width, "")


def input_class(value: Term) -> str:
    """Give the letter for an input. A constant goes into the text, unless only a register can hold it."""
    register = register_class(value.type)
    is_number = isinstance(value, Operand) and value.is_constant and register not in ("b", "q", "")
    return "n" if is_number else register


def placeholders(first: int, count: int) -> str:
    """Spell a run of placeholders as a PTX vector."""
    return "{" + ", ".join(f"${number}" for number in range(first, first + count)) + "}"


def _guarded(text: str, number: int) -> str:
    """Make all of the text depend on a predicate. A guard covers one instruction, so more are jumped over."""
    statement = text.strip().removesuffix(";")
    opcode = "".join(statement.split()[:1])
    if opcode[:1].isalpha() and ";" not in statement and ":" not in statement.replace("::", ""):
        return f"@${number} {text}"
    return f"{{\n@!${number} bra $$L__unless;\n{text}\n$$L__unless:\n}}"


def instruction(
    text: str, *arguments: Arguments, predicate: Operand | None = None, needs: Chips | None = None
) -> InlinePtx:
    """Run PTX that has no result, in which `$0` and so on are the arguments."""
    inputs = spliced([*arguments, predicate])
    text = _guarded(text, len(inputs) - 1) if predicate else text
    return InlinePtx(text, ",".join(map(input_class, inputs)), inputs, returns=None, needs=needs)


def _registers(type: TypeInfo) -> Sequence[TypeInfo]:
    """A struct takes a register for each member."""
    return type.members if type.kind == "llvm.struct" and type.members else (type,)


def _taken_apart(values: Sequence[Term]) -> list[Term]:
    return [
        value if part is value.type else member(value, position)
        for value in values
        for position, part in enumerate(_registers(value.type))
    ]


def _put_together(type: TypeInfo, parts: Iterator[Term]) -> Term:
    members = [next(parts) for _ in _registers(type)]
    return members[0] if members[0].type is type else assembled(type, members)


def _numbered(text: str, roles: dict[str, range], total: int) -> tuple[str, list[str]]:
    """Spell users' text for LLVM, and list the placeholders in it that stand for nothing."""
    import re

    unknown = []

    def spell(found: Match[str]) -> str:
        role, digits = found[1], found[2] or found[3] or found[4]
        if digits is None:
            return "$$" if found[0] == "$" else found[0]
        numbers = roles[role] if role else range(total)
        if len(digits) > 9 or int(digits) >= len(numbers):
            unknown.append(found[0])
        elif not found[4]:
            # Braces keep a digit that follows from joining the number.
            is_before_digit = text[found.end() : found.end() + 1].isdigit()
            return ("${{{}}}" if is_before_digit else "${}").format(numbers[int(digits)])
        return found[0]

    return re.sub(_DOLLARS, spell, text), unknown


def user_ptx(
    text: str,
    reads: Sequence[Operand],
    updates: Sequence[Operand],
    writes: Sequence[TypeInfo],
    predicate: Operand | None,
) -> Outcome | str:
    """Run users' text. Numbers go to what it updates, what it writes, what it reads, and the predicate."""
    inputs, tied = _taken_apart(reads), _taken_apart(updates)
    outputs = [value.type for value in tied] + [part for type in writes for part in _registers(type)]
    for type in (*outputs, *(value.type for value in inputs)):
        if not register_class(type):
            return f"no PTX register holds {type}"
    if "\0" in text:
        return "its text holds a NUL character, at which LLVM would cut it short"
    guard = len(outputs) + len(inputs)
    roles = {"rw": range(len(tied)), "w": range(len(tied), len(outputs)), "r": range(len(outputs), guard)}
    inputs += spliced(predicate)
    text, unknown = _numbered(text, roles, len(outputs) + len(inputs) + len(tied))
    if unknown:
        return f"its text names `{unknown[0][:20]}`, but it has no such operand or result"

    classes = [*(f"={register_class(type)}" for type in outputs), *map(input_class, inputs)]
    constraints = ",".join([*classes, *map(str, range(len(tied)))])
    returns = struct(*outputs) if len(outputs) > 1 else next(iter(outputs), None)
    step = InlinePtx(_guarded(text, guard) if predicate else text, constraints, inputs, tied, returns=returns)
    if not updates and [*writes] == [returns]:
        return Outcome(step, [step])
    parts = iter([member(step, at) for at in range(len(outputs))] if len(outputs) > 1 else [step])
    changed = [(operand, _put_together(operand.type, parts)) for operand in updates]
    return Outcome(step, [_put_together(type, parts) for type in writes], changed)
