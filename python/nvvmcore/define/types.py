"""Descriptions of types that belong to no context: constraints, single types, and rules between fields."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nvvmcore.define.data import TypeDef

TYPE_PARTS = {
    "integer": ("width",),
    "float": ("width", "precision"),
    "complex": ("element",),
    "tuple": ("members",),
    "function": ("inputs", "results"),
    "vector": ("element", "shape", "scalable"),
    "tensor": ("element", "shape"),
    "memref": ("element", "shape", "memory_space", "layout", "layout_symbols", "strides", "offset"),
}


class TypeConstraint:
    """What a type must be. Combine constraints with `|`, `&` and `~`."""

    def __init__(self, spec: object, summary: str) -> None:
        self.spec = spec
        self.summary = summary

    def __or__(self, other: TypeConstraint) -> TypeConstraint:
        return TypeConstraint({"any_of": [self.spec, other.spec]}, f"{self.summary} or {other.summary}")

    def __and__(self, other: TypeConstraint) -> TypeConstraint:
        return TypeConstraint({"all_of": [self.spec, other.spec]}, f"{self.summary} and {other.summary}")

    def __invert__(self) -> TypeConstraint:
        return TypeConstraint({"not": self.spec}, f"not {self.summary}")

    def described(self, summary: str) -> TypeConstraint:
        """Give the same constraint other words for messages, to follow "must be"."""
        return TypeConstraint(self.spec, summary)

    def __str__(self) -> str:
        return self.summary

    def __repr__(self) -> str:
        return self.summary


class TypeInfo(TypeConstraint):
    """One type. It is the constraint that allows only that type, and it is what a check is given.

    `kind` is "integer", "float", "index", "none", "complex", "tuple", "function", "vector", "tensor",
    "memref", "opaque", or a defined type's full name. The other attributes depend on the kind, and a defined
    type has one for each of its parameters, under its Python name. One that only another builtin kind has
    reads as `None`, and any other is an error.
    """

    width: int | None = None
    # The bits of a float's significand, the leading one included.
    precision: int | None = None
    element: TypeInfo | None = None
    shape: tuple[int, ...] | None = None
    members: tuple[TypeInfo, ...] | None = None

    def __init__(self, spec: object, text: str, kind: str, **parts: object) -> None:
        self.__dict__ = parts
        self.spec, self.summary, self.kind = spec, text, kind

    def __getattr__(self, name: str) -> Any:
        if any(name in parts for parts in TYPE_PARTS.values()):
            return None
        raise AttributeError(f"the type {vars(self).get('summary')} has no `{name}`", name=name, obj=self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TypeInfo) and self.summary == other.summary

    def __hash__(self) -> int:
        return hash(self.summary)


class TypeRule:
    """Says that a field's type follows from other fields. That both checks the type and infers it."""

    def __init__(self, rule: str | Callable[..., object] | None, sources: tuple[str, ...]) -> None:
        self.spec = {"hook" if callable(rule) else "native": rule, "sources": sources}


def same_as(field: str) -> TypeRule:
    """Give a field the type of another operand or result, or of an attribute's value."""
    return TypeRule(None, (field,))


def derived(rule: str | Callable[..., object], *fields: str) -> TypeRule:
    """Compute a field's type from other fields, with a function of them or with the native of that name.

    The function gives a `TypeInfo` or a type's text, or a list of them for an optional or variadic field.
    It may raise `ValueError`. It runs once for each distinct set of arguments.
    """
    return TypeRule(rule, fields)


def bools_like(field: str) -> TypeRule:
    """Give a field `i1`, in the shape of another field if that has one."""
    return derived("bools_like", field)


def element_of(field: str) -> TypeRule:
    """Give a field the element type of another field."""
    return derived("element_of", field)


def integer(width: int, signedness: str = "signless") -> TypeInfo:
    """Describe an integer type that is "signless", "signed" or "unsigned"."""
    prefix = {"signless": "i", "signed": "si", "unsigned": "ui"}[signedness]
    return TypeInfo(
        {"integer": {"width": width, "signedness": signedness}}, f"{prefix}{width}", "integer", width=width
    )


def floating(name: str, width: int) -> TypeInfo:
    """Describe the float type with a keyword."""
    return TypeInfo({"float": name}, name, "float", width=width)


def vector(shape: int | tuple[int, ...], element: TypeInfo) -> TypeInfo:
    """Describe one vector type."""
    shape = (shape,) if isinstance(shape, int) else shape
    spec = {"shaped": {"container": "vector", "element": element.spec, "shape": shape, "scalable": False}}
    text = f"vector<{''.join(f'{size}x' for size in shape)}{element}>"
    return TypeInfo(spec, text, "vector", shape=shape, element=element, scalable=())


def shaped_of(
    container: str,
    element: TypeConstraint,
    *,
    ranks: Iterable[int] | None = None,
    lengths: Iterable[int] | None = None,
    scalable: bool | None = None,
    ranked: bool | None = None,
) -> TypeConstraint:
    """Allow a "vector", "tensor" or "memref". `lengths` are the numbers of elements that it may have."""
    ranks, lengths = (None if given is None else list(given) for given in (ranks, lengths))
    limits = {"ranks": ranks, "lengths": lengths, "scalable": scalable, "ranked": ranked}
    words = [
        "a",
        {None: "", True: "scalable", False: "fixed-length"}[scalable],
        {None: "", True: "ranked", False: "unranked"}[ranked],
        " or ".join(f"{rank}-D" for rank in ranks or ()),
        container,
        f"with {' or '.join(map(str, lengths))} elements" if lengths else "",
        "" if element is any_type else f"of {element}",
    ]
    spec = {"shaped": {"container": container, "element": element.spec, **limits}}
    return TypeConstraint(spec, " ".join(filter(None, words)))


def vector_of(element: TypeConstraint, **limits: Any) -> TypeConstraint:
    """Allow a vector. It may be limited to some `ranks`, to some `lengths` in all, or by `scalable`."""
    return shaped_of("vector", element, **limits)


def tensor_of(element: TypeConstraint, **limits: Any) -> TypeConstraint:
    """Allow a tensor, with the limits of `vector_of` and `ranked`."""
    return shaped_of("tensor", element, **limits)


def memref_of(element: TypeConstraint, **limits: Any) -> TypeConstraint:
    """Allow a memref, with the limits of `vector_of` and `ranked`."""
    return shaped_of("memref", element, **limits)


def complex_of(part: TypeConstraint) -> TypeConstraint:
    """Allow a complex type."""
    return TypeConstraint({"complex": part.spec}, f"a complex type of {part}")


def one_of(*choices: TypeConstraint) -> TypeConstraint:
    """Allow what any of the choices does."""
    words = [choice.summary for choice in choices]
    summary = " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
    return TypeConstraint({"any_of": [choice.spec for choice in choices]}, summary)


def native_type(name: str, summary: str) -> TypeConstraint:
    """Allow what a native predicate does."""
    return TypeConstraint({"native": name}, summary)


def instance_of(definition: type[TypeDef] | str, *parameters: object, summary: str = "") -> TypeConstraint:
    """Allow a defined type, given by its class or its full name, whose leading parameters are as given.

    A parameter is an integer, a type constraint, a tuple of them, `None` for absent, or `...` for any.
    """
    name = definition if isinstance(definition, str) else definition.type_name
    return TypeConstraint(_defined_spec(name, parameters, exact=False), summary or f"a !{name}")


def exact_instance(name: str, text: str, parameters: tuple[object, ...], **parts: object) -> TypeInfo:
    """Describe one defined type by its full name, its text, and all parameters that lack a default."""
    return TypeInfo(_defined_spec(name, parameters, exact=True), text, name, **parts)


def _defined_spec(name: str, parameters: tuple[object, ...], *, exact: bool) -> object:
    return {"defined": ({"name": name, "exact": exact}, [_parameter_spec(one) for one in parameters])}


def _parameter_spec(parameter: object) -> object:
    if isinstance(parameter, TypeConstraint):
        return {"type": parameter.spec}
    if isinstance(parameter, tuple):
        return {"types": [one.spec for one in parameter]}
    if isinstance(parameter, int):
        return {"int": int(parameter)}
    return "absent" if parameter is None else "any"


any_type = TypeConstraint("any", "any type")
any_integer = TypeConstraint({"integer": {}}, "an integer")
signless_integer = TypeConstraint({"integer": {"signedness": "signless"}}, "a signless integer")
any_float = TypeConstraint({"float": None}, "a float")
any_function = TypeConstraint("function", "a function type")
any_tuple = TypeConstraint("tuple", "a tuple")
index = TypeInfo("index", "index", "index")
none_type = TypeInfo("none_type", "none", "none")
i1, i8, i16, i32, i64, i128 = map(integer, (1, 8, 16, 32, 64, 128))
ui32, ui64 = integer(32, "unsigned"), integer(64, "unsigned")
f16, bf16, f32, f64 = floating("f16", 16), floating("bf16", 16), floating("f32", 32), floating("f64", 64)
