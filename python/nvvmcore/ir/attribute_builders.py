"""Functions that make an attribute of a named kind from a plain value, as `AttrBuilder.get("I32Attr")`.

Builders convert plain values by themselves. Registering a function here changes how they do it for one kind.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from nvvmcore._core import Attribute, Context, build_attribute
from nvvmcore.dialects import BUILT_IN

if TYPE_CHECKING:
    from nvvmcore.define.attributes import Allowed, AttrConstraint

    Function = TypeVar("Function", bound=Callable[..., Any])

# By `builder_key`. The native builders hold this very dictionary.
custom_builders: dict[str, Callable[..., Attribute]] = {}
# By the name of each kind that has been asked for: its `builder_key`, and the builder of its constraint.
_derived_builders: dict[str, tuple[str, Callable[..., Any]]] = {}


def builder_key(constraint: AttrConstraint) -> str:
    """Give the key under which the builder for a constraint is registered."""
    return getattr(constraint, "name", None) or constraint.summary


@cache
def _builtin_kinds() -> dict[str, Allowed]:
    """Give the constraint of each kind, under its name in lower case and without `Attr`."""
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
        "I64SmallVectorArray": d.array_of(d.i64),
        "IntegerSet": d.integer_set,
        "MemRefType": d.type_attr(),
        "Str": d.string,
        "String": d.string,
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
    kinds |= {f"Dense{name}Array": d.dense_array(number) for name, number in numbers.items()}
    elements = numbers | {"Index": d.index}
    kinds |= {f"{name}Elements": d.elements_of(number, dense=True) for name, number in elements.items()}
    return {name.lower(): kind for name, kind in kinds.items()}


def _defined_kinds(dialect_name: str) -> dict[str, Allowed]:
    """Give a dialect's attributes and enums, under each name in lower case that their kind may have."""
    from nvvmcore.define import find_dialect
    from nvvmcore.define.enums import Spelled

    dialect: Any = find_dialect(dialect_name)
    package = f"nvvmcore.dialects.{dialect_name}"
    own = vars(import_module(package)).values() if dialect_name in BUILT_IN else ()
    attributes = [one for key, one in dialect.definitions.items() if key[0] == "#"]
    enums = [one for one in own if isinstance(one, type) and issubclass(one, Spelled)]
    kinds: dict[str, Allowed] = {one.__name__ + end: one for one in enums for end in ("Attr", "Enum")}
    for one in attributes:
        held = getattr(one, "enum", one).__name__
        names = (
            one.attr_name.partition(".")[2].replace("_", ""),
            held.removesuffix("Flags").removesuffix("Kind"),
            held,
            one.__name__,
        )
        kinds |= {
            name.removesuffix("Attr") + suffix: one for name in names for suffix in ("", "Attr", "Enum")
        }
    return {name.lower(): kind for name, kind in (kinds | {enum.__name__: enum for enum in enums}).items()}


_our_kinds = cache(_defined_kinds)


def _split(kind: str) -> tuple[str, str]:
    """Part `Arith_FastMathAttr`, or a later release's `arith.Arith_FastMathAttr`, into dialect and name."""
    dialect, _, record = kind.lower().rpartition(".")
    prefix, _, name = record.rpartition("_")
    return (dialect or prefix).replace("_", "").removeprefix("builtin"), name


def _builtin_named(kind: str) -> Allowed | None:
    prefix, name = _split(kind)
    return None if prefix else _builtin_kinds().get(name.removesuffix("attr"))


def _constraint_named(kind: str) -> AttrConstraint | None:
    """Find what a kind means: a builtin one, or a dialect's attribute or enum by its class's name."""
    from nvvmcore.define import dialect_names
    from nvvmcore.define.attributes import constraint_of

    if (builtin := _builtin_named(kind)) is not None:
        return constraint_of(builtin)
    prefix, name = _split(kind)
    dialects = (one for one in dialect_names() if prefix in ("", one.replace("_", "")))
    tables = (_our_kinds(one) if one in BUILT_IN else _defined_kinds(one) for one in dialects)
    return next((constraint_of(table[name]) for table in tables if name in table), None)


class AttrBuilder:
    """The table of attribute builders, by the name of their kind."""

    @staticmethod
    def contains(attribute_kind: str) -> bool:
        """Say whether a kind has a builder."""
        is_known = attribute_kind in custom_builders or attribute_kind in _derived_builders
        return is_known or _constraint_named(attribute_kind) is not None

    @staticmethod
    def get(attribute_kind: str) -> Callable[..., Any]:
        """Give the builder of a kind: a function of a value and a `context`."""
        if attribute_kind in custom_builders:
            return custom_builders[attribute_kind]
        if attribute_kind not in _derived_builders:
            if (constraint := _constraint_named(attribute_kind)) is None:
                raise KeyError(attribute_kind)
            _derived_builders[attribute_kind] = builder_key(constraint), _derive(attribute_kind, constraint)
        key, derived = _derived_builders[attribute_kind]
        return custom_builders.get(key, derived)

    @staticmethod
    def insert(
        attribute_kind: str,
        attr_builder: Callable[..., Attribute],
        replace: bool = False,
        allow_existing: bool = False,
    ) -> None:
        """Set the builder of a kind. With `allow_existing`, one that it has already stays."""
        key, is_taken = attribute_kind, False
        if (constraint := _constraint_named(attribute_kind)) is not None:
            # MLIR has builders for the builtin kinds and for enums, so programs add the others freely.
            is_record = _is_record(constraint)
            # An enum with no prefix may be another dialect's, which only shares its name with one of ours.
            if replace or is_record or _split(attribute_kind)[0] or _builtin_named(attribute_kind):
                key, is_taken = builder_key(constraint), not is_record
        if replace or not (is_taken or key in custom_builders):
            custom_builders[key] = attr_builder
        elif not allow_existing:
            raise RuntimeError(f"`{attribute_kind}` already has a builder; pass `replace=True` to replace it")


def _derive(kind: str, constraint: AttrConstraint) -> Callable[..., Attribute | None]:
    field = {"name": kind, "constraint": constraint.spec, "summary": constraint.summary}
    field |= {"optional": True, "raw": False}

    def build(value: object, context: Context | None = None) -> Attribute | None:
        return build_attribute(field, value, context)

    return build


def _is_record(constraint: AttrConstraint) -> bool:
    from nvvmcore.define import DefinedConstraint, find_definition

    return isinstance(constraint, DefinedConstraint) and not hasattr(
        find_definition(f"#{constraint.name}"), "enum"
    )


def builder_by_private_name(name: str, module: str) -> Callable[..., Any]:
    """Give the builder that a module of MLIR's has under the name of its kind, such as `_i64ArrayAttr`."""
    if name.startswith("__") or not (name.startswith("_") and AttrBuilder.contains(name[1:])):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return AttrBuilder.get(name[1:])


def register_attribute_builder(
    kind: str, replace: bool = False, allow_existing: bool = False
) -> Callable[[Function], Function]:
    """Decorate a function of a value and a `context` as the builder of a kind of attribute."""

    def register(function: Function) -> Function:
        AttrBuilder.insert(kind, function, replace, allow_existing)
        return function

    return register
