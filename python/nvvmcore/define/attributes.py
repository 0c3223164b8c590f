"""Constraints on attributes. Each also says how a value is written in custom syntax and built from Python."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from nvvmcore.define import types
from nvvmcore.define.enums import Spelled
from nvvmcore.define.types import TypeConstraint, TypeInfo, any_type

if TYPE_CHECKING:
    from nvvmcore.define.data import AttrDef

    # What stands for a constraint: `i32` is an integer attribute of that type.
    Allowed: TypeAlias = "AttrConstraint | TypeInfo | type[Spelled | AttrDef | bool | str]"


class AttrConstraint:
    """What an attribute must be. Combine constraints with `|` and `&`; the left of `&` decides the syntax."""

    def __init__(self, spec: object, summary: str, python_type: str = "Attribute") -> None:
        self._spec = spec
        self.summary = summary
        # What a builder takes in place of an attribute, as the text of an annotation.
        self.python_type = python_type

    @property
    def spec(self) -> object:
        """The constraint as plain data."""
        return self._spec

    def __or__(self, other: Allowed) -> AttrConstraint:
        return any_of(self, other)

    def __and__(self, other: AttrConstraint) -> AttrConstraint:
        summary = f"{self.summary} and {other.summary}"
        return AttrConstraint({"all_of": [self.spec, other.spec]}, summary, self.python_type)

    def described(self, summary: str) -> AttrConstraint:
        """Give the same constraint other words for messages, to follow "must be"."""
        return AttrConstraint(self.spec, summary, self.python_type)


class EnumConstraint(AttrConstraint):
    """A case of an enum, stored as an integer and written as a keyword.

    `wrapper` is the full name of an attribute that the generic form may give the value in.
    """

    def __init__(self, enum: type[Spelled], wrapper: str | None = None) -> None:
        super().__init__(None, f"a case of {enum.__name__}, as an i{enum._width}", enum.__name__)
        self.enum = enum
        self._wrapper = wrapper

    @property
    def spec(self) -> object:
        """The constraint as plain data, which is made only for the enums that are used."""
        return {"enum": {"schema": self.enum._spec(), "width": self.enum._width, "wrapper": self._wrapper}}


class DefinedConstraint(AttrConstraint):
    """A dialect's attribute, given by its class or, if that is defined further down, by its full name.

    For an enum, `synonym` is another enum attribute whose cases are read as those with the same values.
    """

    def __init__(self, definition: type[AttrDef] | str, synonym: type[AttrDef] | None = None) -> None:
        self.name = definition if isinstance(definition, str) else definition.attr_name
        reference = {"name": self.name, "synonym": synonym.attr_name if synonym else None}
        super().__init__({"defined": reference}, f"a #{self.name}")


def constraint_of(allowed: Allowed) -> AttrConstraint:
    """Turn what stands for a constraint into one."""
    if isinstance(allowed, AttrConstraint):
        return allowed
    if isinstance(allowed, TypeInfo) and allowed.kind in ("integer", "index", "float"):
        return float_attr(allowed) if allowed.kind == "float" else int_attr(allowed)
    if allowed is bool:
        return boolean
    if allowed is str:
        return string
    if isinstance(allowed, type) and issubclass(allowed, Spelled):
        return EnumConstraint(allowed)
    if isinstance(name := getattr(allowed, "attr_name", None), str):
        return DefinedConstraint(name)
    raise TypeError(f"{allowed!r} is not a constraint on an attribute")


def any_of(*choices: Allowed) -> AttrConstraint:
    """Allow what any of the choices does. A value is then written with its full spelling."""
    each = [constraint_of(choice) for choice in choices]
    python_type = " | ".join(dict.fromkeys(one.python_type for one in each))
    return AttrConstraint(
        {"any_of": [one.spec for one in each]}, " or ".join(one.summary for one in each), python_type
    )


def int_attr(
    of: TypeConstraint | None = None, *, min: int | None = None, max: int | None = None
) -> AttrConstraint:
    """Allow an integer, within bounds if they are given. If its type is fixed, syntax leaves that out."""
    summary = "an integer" if of is None else f"an integer of type {of}"
    if min is not None:
        summary += f" of at least {min}" if max is None else f" from {min} to {max}"
    elif max is not None:
        summary += f" of at most {max}"
    of = of or types.any_integer | types.index
    return AttrConstraint({"integer": {"ty": of.spec, "min": min, "max": max}}, summary, "int")


def float_attr(of: TypeConstraint = types.any_float) -> AttrConstraint:
    """Allow a float."""
    return AttrConstraint(
        {"float": of.spec}, "a float" if of is types.any_float else f"a float of type {of}", "float"
    )


def type_attr(of: TypeConstraint = any_type, *, dialect: str | None = None) -> AttrConstraint:
    """Allow a type. Those of `dialect` are written without their prefix."""
    summary = "a type" if of is any_type else of.summary
    return AttrConstraint({"type": {"of": of.spec, "dialect": dialect}}, summary, "Type")


def type_list(of: TypeConstraint = any_type, *, dialect: str | None = None) -> AttrConstraint:
    """Allow a parameter that is a list of types, written with commas and no brackets."""
    summary = "a list of types" + ("" if of is any_type else f", each {of}")
    return AttrConstraint({"types": {"of": of.spec, "dialect": dialect}}, summary, "Sequence[Type]")


def array_of(
    item: Allowed, *, min_len: int = 0, max_len: int | None = None, bare: bool = False
) -> AttrConstraint:
    """Allow an array. With `bare`, it is a parameter that is written with commas and no brackets."""
    each = constraint_of(item)
    summary = "an array"
    if min_len or max_len is not None:
        most = "or more" if max_len is None else f"to {max_len}"
        summary += f" of {min_len} items" if min_len == max_len else f" of {min_len} {most} items"
    summary += "" if each is any_attr else f", each item {each.summary}"
    spec = {"array": {"of": each.spec, "bare": bare, "min_len": min_len, "max_len": max_len}}
    takes = "int | str" if isinstance(each, EnumConstraint) else each.python_type
    return AttrConstraint(spec, summary, f"Sequence[{takes} | Attribute]")


def dense_array(element: TypeInfo) -> AttrConstraint:
    """Allow an `array<...>`, which custom syntax writes as `[1, 2]`."""
    python_type = "Sequence[float]" if element.kind == "float" else "Sequence[int]"
    return AttrConstraint({"dense_array": element.spec}, f"an array<{element}>", python_type)


def elements_of(element: TypeConstraint = any_type, *, dense: bool = False) -> AttrConstraint:
    """Allow a constant with elements: a `dense` one, and unless `dense` is set a sparse one or a resource."""
    summary = f"{'dense ' * dense}elements" + ("" if element is any_type else f", each {element}")
    return AttrConstraint({"elements": {"of": element.spec, "dense": dense}}, summary)


def typed_attr(of: TypeConstraint = any_type) -> AttrConstraint:
    """Allow any attribute that has a type."""
    return AttrConstraint(
        {"typed": of.spec}, "an attribute that has a type" if of is any_type else f"a value of {of}"
    )


def native_attr(name: str, summary: str) -> AttrConstraint:
    """Allow what a native predicate does."""
    return AttrConstraint({"native": name}, summary)


any_attr = AttrConstraint("any", "any attribute")
unit = AttrConstraint("unit", "a unit attribute", "bool")
boolean = AttrConstraint(int_attr(types.i1).spec, "true or false", "bool")
string = AttrConstraint("string", "a string", "str")
symbol_name = AttrConstraint("symbol_name", "a string", "str")
symbol_ref = AttrConstraint({"symbol_ref": {"flat": False}}, "a reference to a symbol", "str | Sequence[str]")
flat_symbol_ref = AttrConstraint(
    {"symbol_ref": {"flat": True}}, "a reference to a symbol, with no `::`", "str"
)
dictionary = AttrConstraint("dict", "a dictionary", "Mapping[str, object]")
affine_map = AttrConstraint("affine_map", "an affine map", "AffineMap")
integer_set = AttrConstraint("integer_set", "an integer set", "IntegerSet")
distinct = AttrConstraint("distinct", "a distinct attribute")
location = AttrConstraint({"location": {"fused": False}}, "a location", "Location")
fused_location = AttrConstraint({"location": {"fused": True}}, "a fused location", "Location")
