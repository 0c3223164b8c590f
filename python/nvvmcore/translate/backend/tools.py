"""Where the packages of the `ptx` extra keep their programs and libraries."""

from __future__ import annotations

import os
from importlib.util import find_spec


class BackendError(Exception):
    """LLVM or ptxas refused the code."""


def _missing(what: str) -> ModuleNotFoundError:
    return ModuleNotFoundError(f"this needs {what}; install it with: pip install 'nvvmcore[ptx]'")


def require_llvm() -> None:
    if find_spec("llvmlite") is None:
        raise _missing("llvmlite")


def _nvidia_file(name: str, *patterns: str) -> str:
    from glob import glob

    package = find_spec("nvidia")
    for folder in (package and package.submodule_search_locations) or ():
        if found := [path for pattern in patterns for path in glob(f"cu[0-9]*/{pattern}", root_dir=folder)]:
            return os.path.join(folder, max(found))
    raise _missing(f"NVIDIA's {name}")


def libdevice() -> str:
    return _nvidia_file("libdevice", "nvvm/libdevice/libdevice.*.bc")


def ptxas() -> str:
    return _nvidia_file("ptxas", "bin/ptxas", "bin/ptxas.exe")
