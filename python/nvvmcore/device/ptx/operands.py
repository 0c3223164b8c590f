"""The operands of instructions, and the values that variables start with."""

import operator
import re
import struct
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from nvvmcore.device.ptx.tokens import Tokens

T = TypeVar("T")


class Name(NamedTuple):
    text: str
    offset: int = 0
    is_negated: bool = False
    mask: int = 0
    """In an initial value, the one byte of the name's address that is wanted."""


class Real(NamedTuple):
    value: float
    bits: int | None = None
    """Of a literal such as 0f3F800000, whose NaNs keep their payloads."""
    size: int = 8


class Group(NamedTuple):
    """Operands in `{}`, `()` or `[]`, or on the two sides of `|`."""

    mark: str
    items: list["Operand"]


Operand = int | Real | Name | Group

_CLOSERS = {"{": "}", "(": ")", "[": "]"}
_DEEPEST = 32
_HEX_REAL = re.compile(r"0[fF]([\da-fA-F]{8})|0[dD]([\da-fA-F]{16})")
_DECIMAL_REAL = re.compile(r"[\d.]+[eE][-+]?\d+|\d*\.\d+|\d+\.")
_OPERATORS: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "|": (1, operator.or_),
    "^": (2, operator.xor),
    "&": (3, operator.and_),
    "<<": (4, lambda a, b: a << (b & 63)),
    ">>": (4, lambda a, b: a >> (b & 63)),
    "+": (5, operator.add),
    "-": (5, operator.sub),
    "*": (6, operator.mul),
}


def read_list(tokens: Tokens, closer: str, read: Callable[[], T]) -> list[T]:
    items: list[T] = []
    while not tokens.accept(closer):
        if items and not tokens.accept(","):
            raise tokens.unexpected(f"',' or {closer!r}")
        items.append(read())
    return items


def read_operand(tokens: Tokens, depth: int = 0, binding: int = 0) -> Operand:
    if depth > _DEEPEST:
        raise tokens.error(f"an operand is nested more than {_DEEPEST} deep")
    left = _read_term(tokens, depth + 1)
    while _OPERATORS.get(tokens.token, (0,))[0] > binding:
        mark = tokens.take()
        strength, apply = _OPERATORS[mark]
        left, right = _bare(left), _bare(read_operand(tokens, depth + 1, strength))
        if isinstance(left, int) and isinstance(right, int):
            left = (apply(left, right) + 2**63) % 2**64 - 2**63
        elif isinstance(left, Name) and isinstance(right, int) and mark in "+-":
            left = left._replace(offset=apply(left.offset, right))
        elif mark == "|" and isinstance(left, Name) and isinstance(right, Name):
            left = Group(mark, [left, right])
        else:
            raise tokens.error(f"{mark!r} needs an integer on each side")
    return left


def _bare(operand: Operand) -> Operand:
    match operand:
        case Group("(", [int() as number]):
            return number
    return operand


def _read_term(tokens: Tokens, depth: int) -> Operand:
    if tokens.is_at_name():
        name = tokens.take()
        if name != "generic" or not tokens.accept("("):
            return Name(name)
        name = tokens.name()
        tokens.expect(")")
        return Name(name)
    if mark := tokens.accept(*_CLOSERS):
        return _bare(Group(mark, read_list(tokens, _CLOSERS[mark], lambda: read_operand(tokens, depth))))
    if mark := tokens.accept("-", "+", "~", "!"):
        match read_operand(tokens, depth, binding=9):
            case int() as number:
                return {"-": -number, "+": number, "~": ~number, "!": int(not number)}[mark]
            case Real(value) if mark == "-":
                return Real(-value)
            case Name() as negated if mark == "!":
                return negated._replace(is_negated=True)
        raise tokens.error(f"{mark!r} cannot stand before this operand")
    if match := _HEX_REAL.fullmatch(tokens.token):
        raw = bytes.fromhex(tokens.take()[2:])
        return Real(struct.unpack(">f" if match[1] else ">d", raw)[0], int.from_bytes(raw), len(raw))
    if _DECIMAL_REAL.fullmatch(tokens.token):
        return Real(float(tokens.take()))
    if not tokens.token[:1].isdigit():
        raise tokens.unexpected("an operand")
    number = tokens.integer()
    if tokens.token != "(":
        return number
    match _read_term(tokens, depth + 1) if depth < _DEEPEST else None:
        case Group("(", [Name() as masked]):
            return masked._replace(mask=number)
    raise tokens.error("a mask applies to one name")
