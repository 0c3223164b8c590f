"""What MLIR's native module has at its top: the ways to register classes, and the global settings."""

from collections.abc import Callable
from typing import TypeVar

from nvvmcore import ir, passmanager, rewrite
from nvvmcore.ir import register_type_caster, register_value_caster, registered, tracebacks

__all__ = [
    "globals",
    "ir",
    "passmanager",
    "register_dialect",
    "register_op_adaptor",
    "register_operation",
    "register_type_caster",
    "register_value_caster",
    "rewrite",
]
# This makes it a package, so that `_mlir.ir` can be imported.
__path__: list[str] = []

_Dialect = TypeVar("_Dialect", bound=type[ir.Dialect])
_View = TypeVar("_View", bound=type[ir.OpView])
_Adaptor = TypeVar("_Adaptor", bound=type[ir.OpAdaptor])


def register_dialect(dialect_class: _Dialect) -> _Dialect:
    """Decorate the class that `context.dialects` gives for its `DIALECT_NAMESPACE`."""
    registered.add_dialect(dialect_class.DIALECT_NAMESPACE, dialect_class)
    return dialect_class


def register_operation(dialect_class: type[ir.Dialect], *, replace: bool = False) -> Callable[[_View], _View]:
    """Decorate the class that views the ops of its `OPERATION_NAME`."""

    def register(view_class: _View) -> _View:
        registered.add_view(getattr(view_class, "OPERATION_NAME"), view_class, replace=replace)  # noqa: B009
        setattr(dialect_class, view_class.__name__, view_class)
        return view_class

    return register


def register_op_adaptor(
    op_class: type[ir.OpView], *, replace: bool = False
) -> Callable[[_Adaptor], _Adaptor]:
    """Decorate the class that names an op's converted operands. Patterns here are handed none."""
    return lambda adaptor_class: adaptor_class


class _Globals:
    """Where the classes of dialects are looked for, and which frames the location of a traceback has."""

    _register_dialect_impl = staticmethod(registered.add_dialect)
    _register_operation_impl = staticmethod(registered.add_view)
    _check_dialect_module_loaded = staticmethod(registered.import_dialect)

    @property
    def dialect_search_modules(self) -> list[str]:
        return list(registered.search_packages)

    @dialect_search_modules.setter
    def dialect_search_modules(self, packages: list[str]) -> None:
        registered.search_in(packages)

    def append_dialect_search_prefix(self, module_name: str) -> None:
        registered.search_in([*registered.search_packages, module_name])

    def loc_tracebacks_enabled(self) -> bool:
        return tracebacks.settings.is_enabled

    def set_loc_tracebacks_enabled(self, enable: bool, /) -> None:
        tracebacks.settings.enable(enable)

    def loc_tracebacks_frame_limit(self) -> int:
        return tracebacks.settings.max_depth

    def set_loc_tracebacks_frame_limit(self, limit: int | None, /) -> None:
        tracebacks.settings.max_depth = tracebacks.USUAL_DEPTH if limit is None else limit

    def register_traceback_file_inclusion(self, path: str, /) -> None:
        tracebacks.shown_paths[path] = True

    def register_traceback_file_exclusion(self, path: str, /) -> None:
        tracebacks.shown_paths[path] = False


globals = _Globals()
