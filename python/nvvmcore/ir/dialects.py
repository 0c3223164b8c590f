"""MLIR's objects for finding and loading dialects. Here every context has every dialect that is defined."""

from __future__ import annotations


def _is_defined(name: str) -> bool:
    from nvvmcore.define import find_dialect

    return find_dialect(name) is not None


def load_all() -> None:
    """Load the definitions of every dialect."""
    from nvvmcore.define import dialect_names, find_dialect

    for name in dialect_names():
        find_dialect(name)


class DialectDescriptor:
    """The name of a dialect that is defined."""

    def __init__(self, namespace: str) -> None:
        if not _is_defined(namespace):
            raise ValueError(f"no dialect is called `{namespace}`")
        self._namespace = namespace

    @property
    def namespace(self) -> str:
        """The prefix of the dialect's ops."""
        return self._namespace

    def __repr__(self) -> str:
        return f"<DialectDescriptor {self._namespace}>"


class Dialect:
    """A dialect, as `context.dialects` gives it. To define one, see `nvvmcore.define.Dialect`."""

    def __init__(self, descriptor: DialectDescriptor) -> None:
        self._descriptor = descriptor

    @property
    def descriptor(self) -> DialectDescriptor:
        """Its name."""
        return self._descriptor

    def __repr__(self) -> str:
        return f"<Dialect {self._descriptor.namespace}>"


class Dialects:
    """The dialects, by name or as attributes."""

    def __getitem__(self, name: str) -> Dialect:
        if not _is_defined(name):
            raise IndexError(f"no dialect is called `{name}`")
        return Dialect(DialectDescriptor(name))

    def __getattr__(self, name: str) -> Dialect:
        if not _is_defined(name):
            raise AttributeError(f"no dialect is called `{name}`")
        return self[name]


class DialectRegistry:
    """The dialects that a context may load. Every registry holds all that are defined."""


_REGISTRY = DialectRegistry()


def get_dialect_registry() -> DialectRegistry:
    """Give the registry that new contexts start from."""
    return _REGISTRY
