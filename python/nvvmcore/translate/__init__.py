"""Between a module and the forms that other tools read."""

from typing import TYPE_CHECKING

from nvvmcore.translate.exporting import to_llvm_ir, write_llvm_ir
from nvvmcore.translate.importing import from_llvm_ir

if TYPE_CHECKING:
    from nvvmcore.translate.compiling import to_cubin, to_ptx
    from nvvmcore.translate.options import CompileOptions
else:

    def __getattr__(name: str) -> object:
        # The back end takes longer to load than a small module takes to translate.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = "options" if name == "CompileOptions" else "compiling"
        return getattr(__import__(f"{__name__}.{home}", fromlist=[name]), name)


__all__ = ["CompileOptions", "from_llvm_ir", "to_cubin", "to_llvm_ir", "to_ptx", "write_llvm_ir"]
