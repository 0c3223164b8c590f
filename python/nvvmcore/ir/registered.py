"""The classes that a program has registered for its dialects and ops, as `mlir-tblgen`'s output does."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from nvvmcore._core import OpView, forget_view_classes
from nvvmcore.dialects import BUILT_IN

dialect_classes: dict[str, type[Any]] = {}
_view_classes: dict[str, type[OpView]] = {}
# Each may have a module named for a dialect, which registers its classes.
search_packages = ["nvvmcore.dialects"]


def add_dialect(dialect_namespace: str, dialect_class: type[Any]) -> None:
    """Register the class of a dialect."""
    if dialect_namespace in dialect_classes or dialect_namespace in BUILT_IN:
        raise RuntimeError(f"the dialect `{dialect_namespace}` already has a class")
    dialect_classes[dialect_namespace] = dialect_class


def add_view(operation_name: str, operation_class: type[OpView], *, replace: bool = False) -> None:
    """Register the class of an op."""
    if not (isinstance(operation_class, type) and issubclass(operation_class, OpView)):
        raise TypeError(f"the class of {operation_name} must derive from OpView")
    if not replace and (operation_name in _view_classes or operation_name.partition(".")[0] in BUILT_IN):
        raise RuntimeError(f"{operation_name} already has a class; pass `replace=True` to replace it")
    _view_classes[operation_name] = operation_class
    forget_view_classes()


def search_in(packages: Iterable[str]) -> None:
    """Say where the modules of dialects are."""
    search_packages[:] = packages
    import_dialect.cache_clear()
    forget_view_classes()


@cache
def import_dialect(dialect_namespace: str) -> bool:
    """Import the module of a dialect, and say whether it has one."""
    if not dialect_namespace.isidentifier() or dialect_namespace.startswith("_"):
        return False
    found = next(filter(_exists, (f"{package}.{dialect_namespace}" for package in search_packages)), None)
    return bool(found and import_module(found))


def _exists(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:  # of its package
        return False


def view_class(name: str) -> type[OpView] | None:
    """Give the class that is registered for an op."""
    dialect = name.partition(".")[0]
    if name not in _view_classes and dialect not in BUILT_IN:
        import_dialect(dialect)
    return _view_classes.get(name)
