"""The public names of a dialect's module."""

from __future__ import annotations

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from nvvmcore.define.enums import Spelled

if TYPE_CHECKING:
    from nvvmcore.define.dialects import Dialect
else:
    ModuleType = type(sys)

_waiting: dict[str, tuple[Dialect, tuple[str, ...], dict[str, str]]] = {}


def export(dialect: Dialect, module: str, *written: str, **aliases: str) -> None:
    """Give a module the classes, enums and builder functions of a dialect: `export(dialect, __name__)`.

    A name that the module already has is left as it is. The rest are added when the first is looked for, so
    a check, which needs one family, does not pay for all. `written` are functions of the package's modules,
    as in "memory.getelementptr", and `aliases` give classes second names.
    """
    _waiting[module] = dialect, written, aliases
    sys.modules[module].__class__ = _Unfilled


class _Unfilled(ModuleType):
    """A module that gets its names, and becomes a plain module, when any of them is looked for."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name != "__all__":
            raise AttributeError(name)
        # `from package import family` asks for the attribute first, and needs no other family.
        if (family := f"{self.__name__}.{name}") in _waiting[self.__name__][0]._modules():
            return import_module(family)
        return getattr(_fill(self), name)

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        return vars(_fill(self))


def _fill(module: ModuleType) -> ModuleType:
    from nvvmcore.define.signatures import function_name
    from nvvmcore.ir.dialects import dialect_class

    namespace: dict[str, Any] = vars(ModuleType)["__dict__"].__get__(module)
    dialect, written, aliases = _waiting[module.__name__]
    definitions = dialect.definitions
    for path in written:
        home, _, name = f"{module.__name__}.{path}".rpartition(".")
        namespace.setdefault(name, getattr(import_module(home), name))
    for one in (*definitions.values(), *_enums(module.__name__)):
        namespace.setdefault(one.__name__, one)
    namespace["_Dialect"] = dialect_class(dialect.name)
    namespace.update({alias: namespace[name] for alias, name in aliases.items()})
    # Making a builder compiles its op, so each waits until it is asked for.
    ops = {function_name(op): op for key, op in definitions.items() if key[0] not in "!#"}

    def builder(name: str) -> Any:
        if name not in ops:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return namespace.setdefault(name, ops[name]._builder)

    own = [name for name, value in namespace.items() if callable(value) and value is not export]
    names = sorted(name for name in {*own, *ops} if not name.startswith("_"))
    namespace.update(__all__=names, __getattr__=builder, __dir__=lambda: sorted({*namespace, *ops}))
    module.__class__ = ModuleType
    return module


def _enums(package: str) -> list[type]:
    enums: list[type] = [Spelled]
    for enum in enums:
        enums += enum.__subclasses__()
    return [enum for enum in enums if f"{enum.__module__}.".startswith(f"{package}.")]
