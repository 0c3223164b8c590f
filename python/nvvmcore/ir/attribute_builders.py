"""Functions that make an attribute of a named kind from a plain value, as `AttrBuilder.get("I32Attr")`.

Builders convert plain values by themselves. Registering a function here changes how they do it for one kind.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from nvvmcore._core import Attribute, Context, build_attribute

if TYPE_CHECKING:
    from nvvmcore.define.attributes import Allowed, AttrConstraint

    Function = TypeVar("Function", bound=Callable[..., Any])

# By `builder_key`. The native builders hold this very dictionary.
custom_builders: dict[str, Callable[..., Attribute]] = {}


def builder_key(constraint: AttrConstraint) -> str:
    """Give the key under which the builder for a constraint is registered."""
    return getattr(constraint, "name", None) or constraint.summary


def _builtin_kinds() -> dict[str, Allowed]:
    from nvvmcore import define as d

    kinds: dict[str, Allowed] = {
        "AffineMap": d.affine_map,
        "Array": d.array_of(d.any_attr),
        "Bool": d.boolean,
        "DenseBoolArray": d.dense_array(d.i1),
        "Dict": d.dictionary,
        "Dictionary": d.dictionary,
        "FlatSymbolRef": d.flat_symbol_ref,
        "Index": d.index,
        "IndexListArray": d.array_of(d.array_of(d.i64)),
        "IntegerSet": d.integer_set,
        "Str": d.string,
        "SymbolName": d.symbol_name,
        "SymbolRef": d.symbol_ref,
        "Type": d.type_attr(),
        "Unit": d.unit,
    }
    numbers = {f"F{width}": d.floating(f"f{width}", width) for width in (32, 64)}
    for prefix, signedness in (("I", "signless"), ("SI", "signed"), ("UI", "unsigned")):
        numbers |= {f"{prefix}{width}": d.integer(width, signedness) for width in (1, 8, 16, 32, 64)}
    kinds |= numbers
    kinds |= {f"{name}Array": d.array_of(kind) for name, kind in kinds.items()}
    return kinds | {f"Dense{name}Array": d.dense_array(number) for name, number in numbers.items()}


def _constraint_named(kind: str) -> AttrConstraint | None:
    """Find what a kind means: a builtin one, or a dialect's attribute or enum by its class's name."""
    from nvvmcore.define import Enum, Flags, dialect_names, find_dialect
    from nvvmcore.define.attributes import constraint_of

    stem = kind.rpartition("_")[2].removesuffix("Attr")
    if (builtin := _builtin_kinds().get(stem)) is not None:
        return constraint_of(builtin)
    definitions = [
        item
        for dialect in map(find_dialect, dialect_names())
        if dialect
        for item in dialect.definitions.items()
    ]
    classes = [definition for key, definition in definitions if key[0] == "#"]
    classes += [enum for base in (Enum, Flags) for enum in base.__subclasses__()]
    named = (one for one in classes if one.__name__.removesuffix("Attr") == stem)
    return next(map(constraint_of, named), None)


def _key(kind: str) -> str:
    constraint = _constraint_named(kind)
    return kind if constraint is None else builder_key(constraint)


class AttrBuilder:
    """The table of attribute builders, by the name of their kind."""

    @staticmethod
    def contains(attribute_kind: str) -> bool:
        """Say whether a kind has a builder."""
        return attribute_kind in custom_builders or _constraint_named(attribute_kind) is not None

    @staticmethod
    def get(attribute_kind: str) -> Callable[..., Any]:
        """Give the builder of a kind: a function of a value and a `context`."""
        if (custom := custom_builders.get(_key(attribute_kind))) is not None:
            return custom
        if (constraint := _constraint_named(attribute_kind)) is None:
            raise KeyError(attribute_kind)
        field = {"name": attribute_kind, "constraint": constraint.spec, "summary": constraint.summary}

        def build(value: object, context: Context | None = None) -> Attribute | None:
            return build_attribute(field | {"optional": True, "raw": False}, value, context)

        return build

    @staticmethod
    def insert(attribute_kind: str, attr_builder: Callable[..., Attribute], replace: bool = False) -> None:
        """Set the builder of a kind."""
        key, constraint = _key(attribute_kind), _constraint_named(attribute_kind)
        # MLIR has builders for the builtin kinds and for enums, so programs add the others without `replace`.
        is_taken = key in custom_builders or (constraint is not None and not _is_record(constraint))
        if is_taken and not replace:
            raise RuntimeError(f"`{attribute_kind}` already has a builder; pass `replace=True` to replace it")
        custom_builders[key] = attr_builder


def _is_record(constraint: AttrConstraint) -> bool:
    from nvvmcore.define import DefinedConstraint, find_definition

    return isinstance(constraint, DefinedConstraint) and not hasattr(
        find_definition(f"#{constraint.name}"), "enum"
    )


def register_attribute_builder(kind: str, replace: bool = False) -> Callable[[Function], Function]:
    """Decorate a function of a value and a `context` as the builder of a kind of attribute."""

    def register(function: Function) -> Function:
        AttrBuilder.insert(kind, function, replace)
        return function

    return register
