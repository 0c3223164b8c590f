"""MLIR for NVIDIA GPU compilers, with no LLVM in it. Start with `nvvmcore.ir`."""

import os
import sys
from importlib.machinery import ModuleSpec

from nvvmcore._core import __version__, after_fork

__all__ = ["__version__", "install_as"]


def install_as(package: str) -> None:
    """Have imports of a package of MLIR's bindings, such as `"mlir"`, give nvvmcore's modules from now on.

    If that package is installed, the Python files of its dialects that nvvmcore lacks are still found.
    """
    from nvvmcore._mlir_libs.importing import StandIn

    if not all(part.isidentifier() for part in package.split(".")) or package.split(".")[0] == __name__:
        raise ValueError(f"{package!r} is not the name of another package")
    if sys.modules.get(package, sys.modules[__name__]) is not sys.modules[__name__]:
        raise RuntimeError(f"`{package}` has been imported already; call `install_as` before that")
    sys.meta_path.insert(0, StandIn(package))


class _PrivateModules:
    """Finds the modules that MLIR's bindings have files for, and that are derived here."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> ModuleSpec | None:
        if not name.startswith(
            ("nvvmcore.dialects._", "nvvmcore._mlir_libs._mlir", "nvvmcore.dialects.gpu.pas")
        ):
            return None
        from nvvmcore._mlir_libs.importing import find_private

        return find_private(name)


sys.meta_path.insert(0, _PrivateModules)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=after_fork)
