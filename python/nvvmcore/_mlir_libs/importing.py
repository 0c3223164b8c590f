"""Modules that are imported under a name that no file has."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from types import ModuleType

from nvvmcore import dialects

# Under the package: MLIR's name for a module, and ours.
_SECOND_NAMES = {
    "_mlir_libs._mlir.ir": "ir",
    "_mlir_libs._mlir.passmanager": "passmanager",
    "_mlir_libs._mlir.rewrite": "rewrite",
    "_mlir_libs._mlirDialectsGPU": "dialects.gpu",
    "_mlir_libs._mlirDialectsLLVM": "dialects.llvm",
    "_mlir_libs._mlirDialectsNVGPU": "dialects.nvgpu",
    "_mlir_libs._mlirExecutionEngine": "execution_engine",
    "dialects._ods_common": "_mlir_libs.ods",
    "dialects.gpu.passes": "transforms",
}


class _Loader:
    def __init__(self, fill: Callable[[ModuleType], object]) -> None:
        self.exec_module = fill

    def create_module(self, spec: ModuleSpec) -> None:
        return None


def _spec(name: str, fill: Callable[[ModuleType], object]) -> ModuleSpec:
    return ModuleSpec(name, _Loader(fill))  # type: ignore[arg-type]


def _second_name(name: str, of: str) -> ModuleSpec:
    """An import gives whatever is in `sys.modules` once the loader has run, so both names give one module."""
    return _spec(name, lambda _: sys.modules.update({name: import_module(of)}))


def find_private(name: str) -> ModuleSpec | None:
    """Find a module of the package that has no file."""
    inside = name.removeprefix("nvvmcore.")
    if inside in _SECOND_NAMES:
        return _second_name(name, f"nvvmcore.{_SECOND_NAMES[inside]}")
    dialect, _, part = inside.removeprefix("dialects._").removesuffix("_gen").rpartition("_")
    if (
        inside == f"dialects._{dialect}_{part}_gen"
        and dialect in dialects.BUILT_IN
        and part in ("ops", "enum")
    ):
        from nvvmcore._mlir_libs.generated import fill

        return _spec(name, lambda module: fill(module, dialect, part))
    return None


class StandIn:
    """Answers each import of a package with our module of the same name."""

    def __init__(self, package: str) -> None:
        self.package = package

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name == self.package:
            # Bindings for the program's own dialects lie among MLIR's, and import those by relative names.
            replaced = PathFinder.find_spec(name, path)
            folders = replaced and replaced.submodule_search_locations
            dialects.__path__.extend(os.path.join(folder, "dialects") for folder in folders or ())
        elif not name.startswith(f"{self.package}."):
            return None
        ours = "nvvmcore" + name.removeprefix(self.package)
        return _second_name(name, ours) if ours in sys.modules or find_spec(ours) else None
