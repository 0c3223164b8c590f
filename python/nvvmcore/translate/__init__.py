"""Between a module and the forms that other tools read."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nvvmcore.translate.compiling import compile, to_cubin, to_ptx
    from nvvmcore.translate.exporting import to_llvm_ir, write_llvm_ir
    from nvvmcore.translate.importing import from_llvm_ir
    from nvvmcore.translate.options import CompileOptions
    from nvvmcore.translate.programs import Kernel, MemRef, Parameter, Program
    from nvvmcore.translate.targets import linked_files
else:
    _HOMES = ("exporting", "importing", "options", "programs", "targets", "compiling")

    def __getattr__(name: str) -> object:
        # The back end takes longer to load than a small module takes to translate.
        for home in _HOMES if name in __all__ else ():
            if hasattr(module := import_module(f"{__name__}.{home}"), name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "CompileOptions",
    "Kernel",
    "MemRef",
    "Parameter",
    "Program",
    "compile",
    "from_llvm_ir",
    "linked_files",
    "to_cubin",
    "to_llvm_ir",
    "to_ptx",
    "write_llvm_ir",
]
