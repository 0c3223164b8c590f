"""The fields of a definition, in the order in which its class body names them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from nvvmcore._core import Accessor
from nvvmcore.define.attributes import constraint_of, unit
from nvvmcore.define.types import TypeConstraint, TypeRule, any_type

if TYPE_CHECKING:
    from nvvmcore.define.attributes import Allowed, AttrConstraint
    from nvvmcore.define.enums import Spelled

# IR's names that Python keeps for itself. A class body writes them with a trailing underscore.
_KEYWORDS = frozenset(("async", "from", "global", "in", "is", "lambda"))
_collected: dict[type, dict[str, Field]] = {}


class Field:
    """One operand, result, attribute, region or successor. `group` says which."""

    __slots__ = ("arity", "group", "name", "settings")

    def __init__(self, group: str, name: str | None, arity: str, settings: dict[str, Any]) -> None:
        self.group = group
        self.name = name
        self.arity = arity
        self.settings = settings

    def ir_name(self, python_name: str) -> str:
        """The field's name in IR."""
        return self.name or (python_name[:-1] if python_name[:-1] in _KEYWORDS else python_name)

    def spec(self, python_name: str) -> dict[str, object]:
        """The field as plain data."""
        return {"name": self.ir_name(python_name), "arity": self.arity, **self.settings}


class ValueField(Field):
    """An operand or a result."""

    __slots__ = ("constraint",)
    constraint: TypeConstraint

    def spec(self, python_name: str) -> dict[str, object]:
        """The field as plain data."""
        if not isinstance(self.constraint, TypeConstraint):
            raise TypeError(f"{self.constraint!r} is not a constraint on a type")
        return super().spec(python_name) | {
            "constraint": self.constraint.spec,
            "summary": self.constraint.summary,
        }


class AttributeField(Field):
    """An op's attribute, or a parameter of a type or attribute."""

    __slots__ = ("_allowed",)
    _allowed: Allowed

    @property
    def constraint(self) -> AttrConstraint:
        """What the value must be."""
        return constraint_of(self._allowed)

    def spec(self, python_name: str) -> dict[str, object]:
        """The field as plain data."""
        constraint = self.constraint
        return super().spec(python_name) | {"constraint": constraint.spec, "summary": constraint.summary}


def _value(
    group: str,
    what: tuple[TypeConstraint | TypeRule, ...],
    name: str | None,
    arity: str,
    settings: dict[str, Any],
) -> ValueField:
    field = ValueField(group, name, arity, settings)
    field.constraint = any_type
    for one in what:
        if isinstance(one, TypeRule):
            settings["derived"] = one.spec
        else:
            field.constraint = one
    return field


def operand(
    *what: TypeConstraint | TypeRule,
    optional: bool = False,
    variadic: bool = False,
    grouped_by: str | None = None,
    name: str | None = None,
) -> Any:
    """Declare an operand, with a constraint on its type, a rule for it, or both.

    With `grouped_by` it is a list of lists, whose lengths that attribute holds.
    """
    arity = "variadic" if variadic or grouped_by else "optional" if optional else "one"
    return _value("operands", what, name, arity, {"grouped_by": grouped_by})


def result(
    *what: TypeConstraint | TypeRule,
    optional: bool = False,
    variadic: bool = False,
    label: str | None = None,
    name: str | None = None,
) -> Any:
    """Declare a result. With a `label`, custom syntax calls it `%label` and does not number it."""
    arity = "variadic" if variadic else "optional" if optional else "one"
    return _value("results", what, name, arity, {"label": label})


def attribute(
    allowed: Allowed,
    *,
    optional: bool = False,
    default: object = None,
    raw: bool = False,
    name: str | None = None,
) -> Any:
    """Declare an attribute of an op, or a parameter of a type or attribute.

    A `default` is filled in when none is given, unless it is `optional` too; custom syntax leaves it out.
    A `raw` one is a property that only the syntax and the generic form show, and no dictionary.
    """
    settings = {"optional": optional or allowed is unit, "default": default, "raw": raw}
    field = AttributeField("attributes", name, "one", settings)
    field._allowed = allowed
    return field


parameter = attribute


def region(
    *, min_blocks: int = 0, max_blocks: int | None = None, variadic: bool = False, name: str | None = None
) -> Any:
    """Declare a region."""
    limits = {"min_blocks": min_blocks, "max_blocks": max_blocks}
    return Field("regions", name, "variadic" if variadic else "one", limits)


def successor(operands: str | None = None, *, variadic: bool = False, name: str | None = None) -> Any:
    """Declare a block that the op may branch to, and the operand field that it passes to that block."""
    return Field("successors", name, "variadic" if variadic else "one", {"operands": operands})


def bodies_of(definition: type) -> list[Mapping[str, Any]]:
    """List the bodies of a definition's bases and then its own, less `object` and the native classes."""
    return [vars(base) for base in reversed(definition.__mro__[:-1]) if base.__module__ != "nvvmcore.ir"]


def fields_of(definition: type) -> dict[str, Field]:
    """Collect a definition's fields by Python name. One that is overridden keeps its place.

    Those of its bases come first, unless a base says `fields_come_last = True`.
    """
    if (fields := _collected.get(definition)) is None:
        bodies = sorted(bodies_of(definition), key=lambda body: body.get("fields_come_last", False))
        # In a class that has been used, an accessor stands in each field's place.
        fields = {
            name: one.field if type(one) is Accessor else one
            for body in bodies
            for name, one in body.items()
            if isinstance(one, (Field, Accessor))
        }
        _collected[definition] = fields
    return fields


def attributes_of(definition: type) -> dict[str, AttributeField]:
    """Collect a definition's attribute fields by their names in IR."""
    fields = fields_of(definition).items()
    return {one.ir_name(name): one for name, one in fields if isinstance(one, AttributeField)}


def fields_spec(definition: type) -> dict[str, list[object]]:
    """Turn a definition's fields into plain data."""
    groups: dict[str, list[object]] = {}
    for name, field in fields_of(definition).items():
        try:
            groups.setdefault(field.group, []).append(field.spec(name))
        except TypeError as error:
            raise TypeError(f"the field `{name}` of {definition.__name__}: {error}") from None
    return groups


def enum_of(field: AttributeField) -> type[Spelled] | None:
    """Give the enum that an attribute holds a case of, bare or in an attribute of its dialect."""
    enum: type[Spelled] | None = getattr(field.constraint, "enum", getattr(field._allowed, "enum", None))
    return enum
