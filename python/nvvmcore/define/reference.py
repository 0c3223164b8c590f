"""Writes the reference page of a dialect from its definitions."""

from __future__ import annotations

import inspect
from collections.abc import Iterator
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
        f"Generated from the definitions in `{module.__name__}`.",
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
        function = function_name(definition.OPERATION_NAME)
        yield f"- Python: `{definition.__name__}`, `{_call(module, function)}`"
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


def _call(module: ModuleType, name: str) -> str:
    parameters = inspect.signature(getattr(module, name)).parameters.values()
    return f"{name}({', '.join(one.name for one in parameters if one.kind is not one.KEYWORD_ONLY)})"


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
