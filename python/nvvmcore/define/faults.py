"""Checks that are compiled: one that yields is run once, on quantities that stand for its fields.

It yields each fault as a condition and a complaint, and the core tests those in order with no call to Python.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NoReturn, TypeAlias

from nvvmcore.define.attributes import AttrConstraint
from nvvmcore.define.types import TypeConstraint

_GENERATOR = 0x20  # `inspect.CO_GENERATOR`


def _measure(name: str, doc: str) -> Any:
    return property(lambda self: Quantity("measure", name, self), doc=doc)


class Quantity:
    """What a field, or something that follows from fields, will be in an op.

    An operand or result stands for its type, and a region for the list of its blocks. As a condition, a
    quantity holds unless it is absent, false or an empty list. Conditions combine with `&`, `|` and `~`, and
    a quantity in an f-string shows its value.
    """

    def __init__(self, kind: str, *parts: object) -> None:
        self.spec: object = {kind: _plain(parts if len(parts) > 1 else parts[0])}

    count: Quantity = _measure("count", "The length of a variadic field, or of an `array<...>` of integers.")
    element: Quantity = _measure("element", "The element of a shaped type. Any other type is its own.")
    rank: Quantity = _measure("rank", "The number of a type's dimensions. A scalar has 0.")
    shape: Quantity = _measure("shape", "The sizes of a shaped type, with which of them are scalable.")
    memory_space: Quantity = _measure("space", "The attribute that says where a memref lies.")
    type: Quantity = _measure("type", "The type of an attribute.")
    width: Quantity = _measure("width", "The bits of an integer or float type.")

    def __getitem__(self, name: str) -> Quantity:
        """Read a parameter of a dialect's type or attribute, or an entry of the attributes on an op."""
        return Quantity("part", self, name)

    def first_but(self, prefix: str, *known: str) -> Quantity:
        """Name the first of the attributes on an op that has a prefix and is not known."""
        return Quantity("first_but", self, prefix, known)

    def among(self, *choices: Quantity | TypeConstraint | AttrConstraint | int | str) -> Quantity:
        """Say whether it meets a constraint, or equals another choice. A case equals its spelling."""
        tests, values = [], []
        for one in choices:
            if isinstance(one, TypeConstraint | AttrConstraint):
                tests.append(
                    Quantity("is_type" if isinstance(one, TypeConstraint) else "is_attribute", self, one)
                )
            else:
                values.append(_quantity(one))
        tests += [Quantity("among", self, values)] * bool(values)
        return tests[0] if len(tests) == 1 else Quantity("any", tests)

    def must_be(self, what: str, *allowed: Any, when: Quantity | None = None) -> Fault:
        """Give the fault of being none of the allowed values."""
        wrong = ~self.among(*allowed)
        return wrong if when is None else when & wrong, f"{what} must be {either(*allowed)}, not {self}"

    def __eq__(self, other: Any) -> Quantity:  # type: ignore[override]
        return self.among(other)

    def __ne__(self, other: Any) -> Quantity:  # type: ignore[override]
        return ~self.among(other)

    def __lt__(self, other: Quantity | int) -> Quantity:
        return Quantity("less", self, _quantity(other))

    def __gt__(self, other: Quantity | int) -> Quantity:
        return _quantity(other) < self

    def __sub__(self, other: int) -> Quantity:
        return Quantity("minus", self, other)

    def __invert__(self) -> Quantity:
        return Quantity("not", self)

    def __and__(self, other: Quantity) -> Quantity:
        return Quantity("all", [self, other])

    def __or__(self, other: Quantity) -> Quantity:
        return Quantity("any", [self, other])

    def __bool__(self) -> NoReturn:
        raise TypeError("a quantity has no value yet: write `&`, `|` and `~`, and yield in place of an `if`")

    __iter__ = __hash__ = None  # type: ignore[assignment]

    def __str__(self) -> str:
        _shown.append(self)
        return f"\0{next(at for at in reversed(range(len(_shown))) if _shown[at] is self)}\0"


Fault: TypeAlias = tuple[Quantity, str]
Faults: TypeAlias = Iterator[Fault]
# The quantities in complaints, each of which stands there as its place in this list between zero bytes.
_shown: list[Quantity] = []


def either(*choices: object) -> str:
    """List choices in words: "a, b or c"."""
    *others, last = map(str, choices)
    return f"{', '.join(others)}{' or ' * bool(others)}{last}"


def _quantity(value: Quantity | int | str) -> Quantity:
    if not isinstance(value, Quantity | int | str):
        raise TypeError(f"a quantity cannot be compared with {value!r}")
    if isinstance(value, Quantity):
        return value
    return Quantity("text", value) if isinstance(value, str) else Quantity("int", int(value))


def _plain(data: Any) -> object:
    return [_plain(one) for one in data] if isinstance(data, list | tuple) else getattr(data, "spec", data)


def faults_spec(function: Callable[..., Any]) -> list[object] | None:
    """Turn a check that yields into plain data, and give `None` for any other."""
    if not function.__code__.co_flags & _GENERATOR:
        return None
    found: list[object] = []
    for condition, complaint in function(
        *(Quantity("argument", at) for at in range(function.__code__.co_argcount))
    ):
        if not (isinstance(condition, Quantity) and isinstance(complaint, str)):
            raise TypeError(f"the check {function.__qualname__} must yield a quantity and a complaint")
        pieces = enumerate(complaint.split("\0"))
        found.append(
            _plain([condition, [_shown[int(one)] if at % 2 else _quantity(one) for at, one in pieces if one]])
        )
    return found
