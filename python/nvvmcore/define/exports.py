"""The public names of a dialect's module."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from keyword import iskeyword
from types import ModuleType
from typing import Any

from nvvmcore import catalog
from nvvmcore.define.dialects import Dialect, find_definition
from nvvmcore.define.enums import Spelled

_waiting: dict[str, tuple[Dialect, tuple[str, ...], dict[str, str]]] = {}


def export(dialect: Dialect, module: str, *written: str, **aliases: str) -> None:
    """Give a module the classes, enums and builder functions of a dialect: `export(dialect, __name__)`.

    A name that the module already has is left as it is. The rest are added as they are looked for, so
    a program that needs one family does not pay for all. `written` are functions of the package's modules,
    as in "memory.getelementptr", and `aliases` give classes second names.
    """
    _waiting[module] = dialect, written, aliases
    unfilled = sys.modules[module]
    # As a method of the class it would also slow the names that are there.
    vars(unfilled)["__getattr__"] = partial(_find, unfilled)
    unfilled.__class__ = _Unfilled


class _Unfilled(ModuleType):
    """A module that becomes a plain one when all of its names are listed."""

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        return vars(_fill(self))


def _find(module: ModuleType, name: str) -> Any:
    """Import only the family that has a name."""
    if name.startswith("__") and name != "__all__":
        raise AttributeError(name)
    # `from package import family` asks for the attribute first.
    if (family := f"{module.__name__}.{name}") in _waiting[module.__name__][0]._modules:
        return import_module(family)
    if (find := _finders(module.__name__).get(name)) is None:
        return getattr(_fill(module), name)
    setattr(module, name, found := find())
    return found


@cache
def _finders(module: str) -> dict[str, Callable[[], object]]:
    """Give a way to each name that the catalog of one of our dialects knows of."""
    dialect, written, _ = _waiting[module]

    def member(home: str, name: str) -> object:
        return getattr(import_module(home), name)

    def builder(key: str) -> object:
        return getattr(find_definition(key), "_builder")  # noqa: B009 - there is one

    finders: dict[str, Callable[[], object]] = {}
    for key, entry in catalog.entries(dialect.name).items():
        if key.startswith("="):
            finders |= {name: partial(member, f"{module}.{key[1:]}", name) for name in entry.split()}
        elif key[:1].isalpha() and "\\" not in key:
            finders.setdefault(function_name(key), partial(builder, key))
    homes = (f"{module}.{path}".rpartition(".") for path in written)
    return finders | {name: partial(member, home, name) for home, _, name in homes}


def function_name(op: str) -> str:
    """Name the function that builds an op."""
    name = op.partition(".")[2].replace(".", "_").replace("-", "_")
    return name + "_" * (iskeyword(name) or name in ("create", "print"))


def classes_of(dialect: Dialect, package: str) -> list[type]:
    """List the definitions and the enums of a dialect."""
    definitions, enums = dialect.definitions.values(), list[type]([Spelled])
    for enum in enums:
        enums += enum.__subclasses__()
    return [*definitions, *(enum for enum in enums if f"{enum.__module__}.".startswith(f"{package}."))]


def _fill(module: ModuleType) -> ModuleType:
    from nvvmcore.ir.dialects import dialect_class

    namespace: dict[str, Any] = vars(ModuleType)["__dict__"].__get__(module)
    dialect, written, aliases = _waiting[module.__name__]
    definitions = dialect.definitions
    for path in written:
        home, _, name = f"{module.__name__}.{path}".rpartition(".")
        namespace.setdefault(name, getattr(import_module(home), name))
    for one in classes_of(dialect, module.__name__):
        namespace.setdefault(one.__name__, one)
    namespace["_Dialect"] = dialect_class(dialect.name)
    namespace.update({alias: namespace[name] for alias, name in aliases.items()})
    # Making a builder compiles its op, so each waits until it is asked for.
    ops = {function_name(key): op for key, op in definitions.items() if key[0] not in "!#"}

    def builder(name: str) -> Any:
        if name not in ops:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return namespace.setdefault(name, ops[name]._builder)

    own = [name for name, value in namespace.items() if callable(value) and value is not export]
    names = sorted(name for name in {*own, *ops} if not name.startswith("_"))
    namespace.update(__all__=names, __getattr__=builder, __dir__=lambda: sorted({*namespace, *ops}))
    module.__class__ = ModuleType
    return module
