"""Writes the reference page of a dialect from its definitions."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from nvvmcore.define.checks import Native
from nvvmcore.define.dialects import Dialect
from nvvmcore.define.enums import Spelled
from nvvmcore.define.exports import function_name
from nvvmcore.define.fields import AttributeField, Field, ValueField, fields_of
from nvvmcore.define.ops import Op


def reference_of(dialect: Dialect, module: ModuleType) -> str:
    """Write the page of a dialect, which `module` exports, in Markdown."""
    lines = [
        f"# The {dialect.name} dialect",
        "",
        f"Generated from the definitions in `{module.__name__}`. Each op has a class and a function. A",
        "parameter with `=` may be left out, those after `*` go by keyword, and all take `loc=` and `ip=`.",
        "",
    ]
    keys = sorted(dialect.definitions)
    for heading, chosen in (
        ("Ops", [key for key in keys if key[0] not in "!#"]),
        ("Types", [key for key in keys if key[0] == "!"]),
        ("Attributes", [key for key in keys if key[0] == "#"]),
    ):
        lines += [f"## {heading}", ""] if chosen else []
        lines += [line for key in chosen for line in _entry(key, dialect.definitions[key], module)]
    enums = [
        one
        for one in map(vars(module).get, module.__all__)
        if isinstance(one, type) and issubclass(one, Spelled)
    ]
    if enums:
        lines += ["## Enums", "", "| Enum | Cases |", "| --- | --- |"]
        lines += [f"| `{enum.__name__}` | {_cases(enum)} |" for enum in enums]
    return "\n".join(lines).rstrip() + "\n"


def _cases(enum: type[Spelled]) -> str:
    names = list(enum.__members__)
    return ", ".join(f"`{name}`" for name in names[:40]) + f" and {len(names) - 40} more" * (len(names) > 40)


def _entry(key: str, definition: type[Any], module: ModuleType) -> Iterator[str]:
    yield from (f"### `{key}`", "", inspect.getdoc(definition) or "", "")
    if issubclass(definition, Op):
        # A class takes what its function does, unless it has a constructor of its own.
        name, own = function_name(definition.OPERATION_NAME), vars(definition).get("__init__")
        made = definition.__name__ + (_parameters(own) if own else "")
        yield f"- Python: `{made}`, `{name}{_parameters(getattr(module, name))}`"
    else:
        yield f"- Python: `{definition.__name__}`"
    if definition.syntax and not isinstance(definition.syntax, Native):
        yield f"- Syntax: ``` {' '.join(definition.syntax.split())} ```"
    yield from (f"- {_field(field.ir_name(name), field)}" for name, field in fields_of(definition).items())
    if issubclass(definition, Op):
        effects = definition.known_effects()
        facts = [
            *map(repr, definition.all_traits()),
            *(["unknown effects"] if effects is None else map(repr, effects)),
        ]
        yield f"- Traits: {', '.join(facts)}"
    if chips := getattr(definition, "chips", None):
        yield f"- Chips: {chips}"
    yield ""


def _parameters(builder: Callable[..., object]) -> str:
    """Write a builder's parameters, but for those that the top of the page tells of."""
    listed = [
        one.replace(annotation=one.empty, default=one.default if one.default is one.empty else None)
        for one in inspect.signature(builder).parameters.values()
        if one.name not in ("self", "loc", "ip")
    ]
    return str(inspect.Signature(listed)).replace("=None", "=")


def _field(name: str, field: Field) -> str:
    words = [] if field.arity == "one" else [field.arity]
    what = ""
    if isinstance(field, AttributeField):
        default = field.settings["default"]
        words += ["optional"] * field.settings["optional"]
        what = field.constraint.summary + ("" if default is None else f"; `{default}` by default")
    elif isinstance(field, ValueField):
        rule = field.settings.get("derived")
        what = f"follows from {' and '.join(rule['sources'])}" if rule else field.constraint.summary
    label = " ".join([*words, field.group.removesuffix("s")]).capitalize()
    return f"{label} `{name}`" + (f": {what}".replace("<", "\\<") if what else "")
