"""The plain values that checks are given in place of attributes and types.

| Attribute | Value |
| --- | --- |
| absent | `None`, or the field's default; `False` for a unit attribute |
| unit | `UNIT`; `True` in a field that allows only that |
| boolean, float, string | `bool`, `float`, `str` |
| integer | `Integer`, an `int` with a `type` |
| an enum, in either form | its case |
| type | `TypeInfo` |
| array, dictionary | `tuple`, `dict` |
| `array<...>`, `dense<...>` | `DenseArray`, `DenseElements` |
| symbol reference | `SymbolRef` |
| affine map | `MapInfo` |
| a dialect's, and all others | `Record` |
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from nvvmcore.define.attributes import EnumConstraint, unit
from nvvmcore.define.dialects import find_definition
from nvvmcore.define.fields import AttributeField, fields_of
from nvvmcore.define.types import TYPE_PARTS, TypeInfo


class Integer(int):
    """An integer attribute."""

    type: TypeInfo


class DenseArray:
    """An `array<...>`: its element type and its numbers."""

    def __init__(self, element: TypeInfo, values: tuple[Any, ...]) -> None:
        self.element = element
        self.values = values


class DenseElements:
    """A `dense<...>`: its type and its numbers. A splat has one, and a very large constant `None`."""

    def __init__(self, type: TypeInfo, values: tuple[Any, ...] | None) -> None:
        self.type = type
        self.values = values


class SymbolRef:
    """A reference to a symbol: the root's name, then those nested under it."""

    def __init__(self, *path: str) -> None:
        self.path = path


class MapInfo:
    """An affine map. A result that is a dimension is its position, and any other is its text, such as "0"."""

    def __init__(self, dims: int, symbols: int, results: tuple[int | str, ...]) -> None:
        self.dims = dims
        self.symbols = symbols
        self.results = results


class BlockInfo(NamedTuple):
    """A block of a region: the types that it takes, and the name and the operand types of its last op."""

    arguments: tuple[TypeInfo, ...]
    terminator: str | None
    yields: tuple[TypeInfo, ...]


class Record:
    """Any other attribute. `kind` is a defined attribute's full name, or a word such as "location".

    A defined attribute's parameters are there under their Python names.
    """

    def __init__(self, kind: str, /, **parameters: object) -> None:
        self.__dict__ = parameters
        self.kind = kind

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


UNIT = Record("unit")
# A size, stride or offset that is known only at run time.
DYNAMIC = -(2**63)


def decode(data: Any, field: AttributeField | None = None) -> Any:
    """Turn the core's snapshot into a plain value, as the field that holds it would have it."""
    if field is not None:
        constraint = field.constraint
        if constraint is unit:
            return data is not None
        if data is None:
            return field.settings["default"]
        if isinstance(constraint, EnumConstraint):
            return constraint.enum(decode(data))
    if isinstance(data, list):
        return tuple(map(decode, data))
    return _decode_node(*data) if isinstance(data, tuple) else data


def _decode_node(kind: str, parts: tuple[Any, ...]) -> object:
    if kind == "type":
        text, kind, *rest = parts
        named = (
            _parameters(f"!{kind}", rest)
            if "." in kind
            else dict(zip(TYPE_PARTS.get(kind, ()), map(decode, rest), strict=False))
        )
        return TypeInfo(None, text, kind, **named)
    if kind == "defined":
        named = _parameters(f"#{parts[0]}", parts[1:])
        return (
            named["value"] if hasattr(find_definition(f"#{parts[0]}"), "enum") else Record(parts[0], **named)
        )
    if kind == "integer":
        number = Integer(parts[0])
        number.type = decode(parts[1])
        return number
    if kind == "dict":
        return dict(zip(parts[::2], map(decode, parts[1::2]), strict=True))
    if kind == "unit":
        return UNIT
    classes: dict[str, Any] = {
        "block": BlockInfo,
        "symbol": SymbolRef,
        "affine_map": MapInfo,
        "dense_array": DenseArray,
        "dense": DenseElements,
        "other": Record,
    }
    return classes[kind](*map(decode, parts))


def _parameters(key: str, values: Sequence[object]) -> dict[str, Any]:
    fields = fields_of(find_definition(key) or object).items()
    return {
        name: decode(value, field)
        for (name, field), value in zip(fields, values, strict=False)
        if isinstance(field, AttributeField)
    }
