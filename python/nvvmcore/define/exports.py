"""The public names of a dialect's module."""

from __future__ import annotations

import sys

from nvvmcore.enums import Enum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nvvmcore.define.dialects import Dialect


def export(dialect: Dialect, module: str) -> None:
    """Give a module the classes, enums and builder functions of a dialect: `export(dialect, __name__)`.

    Call it after the last definition. A name that the module already has is left as it is. The functions
    and enums are looked up when they are first asked for, so that importing a dialect stays quick.
    """
    namespace = vars(sys.modules[module])
    for definition in dialect.definitions.values():
        namespace.setdefault(definition.__name__, definition)
    found: dict[str, Any] = {}

    def late_names() -> dict[str, Any]:
        if not found:
            found.update(_functions(dialect) | _enums(module))
        return found

    def public_names() -> list[str]:
        own = [name for name, value in namespace.items() if callable(value) and value is not export]
        return sorted(name for name in {*own, *late_names()} if not name.startswith("_"))

    def missing(name: str) -> Any:
        if name == "__all__":
            return public_names()
        if name.startswith("__") or name not in late_names():
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        value = found[name]
        return namespace.setdefault(name, value if issubclass(value, Enum) else value._builder)

    namespace.pop("__all__", None)
    namespace.update(__getattr__=missing, __dir__=lambda: sorted({*namespace, *late_names()}))


def _functions(dialect: Dialect) -> dict[str, type]:
    from nvvmcore.define.signatures import function_name

    return {function_name(op): op for key, op in dialect.definitions.items() if key[0] not in "!#"}


def _enums(package: str) -> dict[str, type]:
    enums = Enum.__subclasses__()
    for enum in enums:
        enums += enum.__subclasses__()
    return {enum.__name__: enum for enum in enums if f"{enum.__module__}.".startswith(f"{package}.")}
