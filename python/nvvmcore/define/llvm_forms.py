"""What an op becomes in LLVM IR: a call of an intrinsic, inline PTX, or a few llvm ops around those.

A definition gives a fixed form as `llvm_form = Intrinsic("llvm...")`, or computes one in an `@llvm_form`
function. A form is a tree of `Step`s whose leaves are the op's `Operand`s.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from nvvmcore.define.types import TypeInfo, i1, i32

__all__ = [
    "OP_RESULT",
    "Immediate",
    "InlinePtx",
    "Intrinsic",
    "Operand",
    "Outcome",
    "Step",
    "Term",
    "assembled",
    "cast",
    "constant",
    "flag",
    "llvm_form",
    "member",
    "poison",
    "quoted",
    "spliced",
]

# Operands in order. Sequences are spliced in, and absent ones are left out.
Arguments: TypeAlias = "Term | Sequence[Arguments] | None"

if TYPE_CHECKING:
    from builtins import staticmethod as llvm_form
else:

    class llvm_form(staticmethod):
        """Mark the function that gives an op's LLVM form: a `Term`, an `Outcome`, or a complaint.

        Its parameters name the fields that it needs. An operand arrives as an `Operand`, and results and
        attributes as they do in a check. A parameter with a default may name a field that only some
        subclasses have. It runs once for each distinct signature.
        """

        def __set_name__(self, owner: type, name: str) -> None:
            owner.llvm_form = self


# As what a call returns: the type of the op's one result, or nothing if it has none.
OP_RESULT = TypeInfo(None, "the op's result", "none")


class Term:
    """A value in a form."""

    type: TypeInfo


class Operand(Term):
    """One operand of the op. `is_constant` says whether a constant op gives it as an integer."""

    def __init__(self, name: str, position: int, type: TypeInfo, is_constant: bool) -> None:
        self.name, self.position, self.type, self.is_constant = name, position, type, is_constant


class Immediate(Term):
    """An operand that must be a constant. The op is refused if it is not."""

    def __init__(self, operand: Operand) -> None:
        self.operand, self.type = operand, operand.type


class Step(Term):
    """An op of any name, with its properties as text. It is made once, however often it is used.

    `needs` is for the dialect to read: it says what this variant asks of the target.
    """

    needs: object = None

    def __init__(self, name: str, returns: TypeInfo | None, *operands: Arguments, **properties: str) -> None:
        self.name, self.operands, self.properties = name, spliced(operands), properties
        self.has_result, self.type = returns is not None, returns or OP_RESULT


class Intrinsic(Step):
    """A call of an LLVM intrinsic. With no arguments given, it takes all of the op's operands in order.

    `range` names an attribute of the op that, where present, bounds the result.
    """

    def __init__(
        self,
        intrinsic: str,
        *arguments: Arguments,
        returns: TypeInfo | None = OP_RESULT,
        range: str | None = None,
        needs: object = None,
    ) -> None:
        super().__init__("llvm.call_intrinsic", returns, *arguments)
        self.intrinsic, self.takes_all, self.range, self.needs = intrinsic, not arguments, range, needs


class InlinePtx(Step):
    """PTX text with side effects. `$0` and so on stand for what `constraints` lists, as in LLVM.

    It clobbers memory unless its op has `no_memory_effect`, and is convergent if its op is.
    """

    def __init__(
        self,
        text: str,
        constraints: str,
        *arguments: Arguments,
        returns: TypeInfo | None = OP_RESULT,
        needs: object = None,
    ) -> None:
        texts = {"asm_string": quoted(text), "constraints": quoted(constraints)}
        super().__init__("llvm.inline_asm", returns, *arguments, **texts)
        self.properties |= {"has_side_effects": "unit", "asm_dialect": "0"}
        self.needs = needs


class Outcome:
    """A form with several parts: the step that must run, the op's results, and the operands that it changes.

    Every use of such an operand that the op dominates gets the new value.
    """

    def __init__(
        self, step: Step, results: Sequence[Term], updates: Sequence[tuple[Operand, Term]] = ()
    ) -> None:
        self.step, self.results, self.updates = step, results, updates


def spliced(arguments: Arguments) -> list[Term]:
    """Flatten nested arguments, and leave out those that are `None`."""
    if isinstance(arguments, Term):
        return [arguments]
    return [term for argument in arguments or () for term in spliced(argument)]


def quoted(text: str) -> str:
    """Spell text as a string attribute."""
    data = text.encode(errors="surrogateescape")
    spelled = (chr(byte) if 32 <= byte < 127 and byte not in b'"\\' else f"\\{byte:02X}" for byte in data)
    return f'"{"".join(spelled)}"'


def constant(value: int, type: TypeInfo = i32) -> Step:
    """Make an integer."""
    return Step("llvm.mlir.constant", type, value=f"{int(value)} : {type}")


def flag(value: object) -> Step:
    """Make an `i1` that says whether something is true or present."""
    return constant(bool(value), i1)


def poison(type: TypeInfo) -> Step:
    """Make a value that must not be relied on."""
    return Step("llvm.mlir.poison", type)


def cast(kind: str, value: Term, type: TypeInfo) -> Term:
    """Convert a value with the llvm op `kind`, such as "bitcast", unless it has the type already."""
    return value if value.type == type else Step(f"llvm.{kind}", type, value)


def member(whole: Term, position: int) -> Step:
    """Take one member of a struct."""
    members = whole.type.members or ()
    return Step("llvm.extractvalue", members[position], whole, position=f"array<i64: {position}>")


def assembled(type: TypeInfo, members: Sequence[Term]) -> Term:
    """Put a struct together from all of its members."""
    whole = poison(type)
    for position, value in enumerate(members):
        whole = Step("llvm.insertvalue", type, whole, value, position=f"array<i64: {position}>")
    return whole
