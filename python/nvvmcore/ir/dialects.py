"""MLIR's objects for finding and loading dialects. Here every context has every dialect that is defined."""

from __future__ import annotations

from functools import cache
from typing import Any, ClassVar

from nvvmcore.ir.registered import dialect_classes


def _definitions_of(name: str) -> Any:
    from nvvmcore.define import find_dialect

    return find_dialect(name)


def _exists(name: str) -> bool:
    return name in dialect_classes or _definitions_of(name) is not None


def load_all() -> None:
    """Load the definitions of every dialect."""
    from nvvmcore.define import dialect_names

    for name in dialect_names():
        _definitions_of(name)


class DialectDescriptor:
    """The name of a dialect that is defined, or that has a registered class."""

    def __init__(self, namespace: str) -> None:
        if not _exists(namespace):
            raise ValueError(f"no dialect is called `{namespace}`")
        self._namespace = namespace

    @property
    def namespace(self) -> str:
        """The prefix of the dialect's ops."""
        return self._namespace

    def __repr__(self) -> str:
        return f"<DialectDescriptor {self._namespace}>"


class Dialect:
    """A dialect and its classes, as `context.dialects` gives it. To define one, see `define.Dialect`."""

    DIALECT_NAMESPACE: ClassVar[str]

    def __init__(self, descriptor: DialectDescriptor) -> None:
        self._descriptor = descriptor

    @property
    def descriptor(self) -> DialectDescriptor:
        """Its name."""
        return self._descriptor

    def __getattr__(self, name: str) -> Any:
        defined = not name.startswith("_") and _definitions_of(self._descriptor.namespace)
        for definition in defined.definitions.values() if defined else ():
            if definition.__name__ == name:
                return definition
        raise AttributeError(f"this dialect has no class `{name}`")

    def __repr__(self) -> str:
        return f"<Dialect {self._descriptor.namespace} (class {type(self).__module__}.{type(self).__name__})>"


@cache
def dialect_class(name: str) -> type[Dialect]:
    """Give the `_Dialect` of a dialect that is defined."""
    body = {"DIALECT_NAMESPACE": name, "__module__": f"nvvmcore.dialects._{name}_ops_gen"}
    return type("_Dialect", (Dialect,), body)


class Dialects:
    """The dialects, by name or as attributes."""

    def __getitem__(self, name: str) -> Dialect:
        if not _exists(name):
            raise IndexError(f"no dialect is called `{name}`")
        return (dialect_classes.get(name) or dialect_class(name))(DialectDescriptor(name))

    def __getattr__(self, name: str) -> Dialect:
        if not _exists(name):
            raise AttributeError(f"no dialect is called `{name}`")
        return self[name]


class DialectRegistry:
    """The dialects that a context may load. Every registry holds all that are defined."""


_REGISTRY = DialectRegistry()
_loaded_ahead: list[str] = []


def get_dialect_registry() -> DialectRegistry:
    """Give the registry that new contexts start from."""
    return _REGISTRY


def append_load_on_create_dialect(dialect: str) -> None:
    """Load a dialect now, for all contexts."""
    _loaded_ahead.append(DialectDescriptor(dialect).namespace)


def get_load_on_create_dialects() -> list[str]:
    """List the dialects that `append_load_on_create_dialect` was given."""
    return list(_loaded_ahead)
