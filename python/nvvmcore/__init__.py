"""MLIR for NVIDIA GPU compilers, with no LLVM in it. Start with `nvvmcore.ir`."""

import os

from nvvmcore._core import __version__, after_fork

__all__ = ["__version__"]

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=after_fork)
