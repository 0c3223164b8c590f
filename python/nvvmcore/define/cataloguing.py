"""Writes the files that `nvvmcore.catalog` reads."""

import json
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from nvvmcore import catalog
from nvvmcore.define.checks import HookNumber
from nvvmcore.define.dialects import Dialect, made_on_demand
from nvvmcore.define.exports import classes_of
from nvvmcore.define.recipes import intrinsic_ops


def catalog_of(dialect: Dialect) -> str:
    """Compile a dialect and its definitions, without reading its file."""
    package, names = f"{catalog.PACKAGE}.{dialect.name}", defaultdict(set)
    for one in classes_of(dialect, package):
        if one.__module__ != package and vars(import_module(one.__module__)).get(one.__name__) is one:
            names[one.__module__.removeprefix(f"{package}.")].add(one.__name__)
    return "".join(f"={home}\t{' '.join(sorted(names[home]))}\n" for home in sorted(names)) + "".join(
        f"{catalog.escaped(key)}\t{' '.join(map(_within_dialects, sorted(modules)))}\t{_json(spec)}\n"
        for key, modules, spec in sorted(_entries(dialect), key=lambda entry: entry[0])
    )


def _entries(dialect: Dialect) -> Iterator[tuple[str, set[str], object]]:
    __import__(spellings := f"{catalog.PACKAGE}.spellings")
    changes = import_module(f"{catalog.PACKAGE}.later").changes

    def compiled(key: str, definition: type[Any]) -> Any:
        spec = definition._spec()
        if (later := changes.spec(key.partition("\0")[0], definition, spec["syntax"])) is not None:
            spec["fields"]["later"] = later
        return spec

    for key, definition in dialect.definitions.items():
        spec = compiled(key, definition)
        if f"{key}\0{0}" in made_on_demand:
            spec["traits"].append("respelled")
        yield key, {definition.__module__}, spec
        if hasattr(definition, "llvm_name"):
            immediates = list(definition.immediates.items())
            op = {"op": key, "immediates": immediates, "aligned_argument": definition.aligned_argument}
            yield f"@{definition.llvm_name()}", set(), op
    for name, (key, bounds) in intrinsic_ops(dialect.name).items():
        yield f"@{name}", set(), {"op": key, "immediates": [], "range": bounds}
    for key, make in made_on_demand.items():
        if catalog.dialect_of(key) == dialect.name:
            yield key, {spellings}, compiled(key, make())
    yield "", {one.__module__ for one in vars(dialect).values() if callable(one)}, dialect._spec()


def _within_dialects(module: str) -> str:
    return module.removeprefix(f"{catalog.PACKAGE}.")


def _json(data: Any) -> str:
    if isinstance(data, HookNumber):
        return "\t"
    if isinstance(data, list | tuple):
        return f"[{','.join(map(_json, data))}]"
    if isinstance(data, dict):
        # A field that is left out reads as `None`. A lone key names a variant, and must stay.
        kept = {key: value for key, value in data.items() if value is not None or len(data) == 1}
        return "{" + ",".join(f'"{key}":{_json(value)}' for key, value in kept.items()) + "}"
    return json.dumps(data, allow_nan=False)
