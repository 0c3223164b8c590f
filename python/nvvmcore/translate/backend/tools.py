"""Where the packages of the `ptx` extra keep their programs and libraries."""

from __future__ import annotations

import sys
from functools import cache
from glob import glob
from importlib.util import find_spec
from os.path import join


class BackendError(Exception):
    """LLVM or ptxas refused the code."""


def _missing(what: str, requirement: str) -> ModuleNotFoundError:
    return ModuleNotFoundError(f"this needs {what}, of the `ptx` extra: pip install '{requirement}'")


def llvm() -> str:
    if (package := find_spec("llvmlite")) is None:
        raise _missing("LLVM", "llvmlite==0.50.*")
    return str(package.origin)


@cache
def _nvidia_file(name: str, requirement: str, search_path: tuple[str, ...], *patterns: str) -> str:
    # CUDA 12's wheels make `nvidia` a regular package, which hides its namesakes from import.
    for folder in (join(entry, "nvidia") for entry in search_path):
        if found := [path for pattern in patterns for path in glob(f"cu[0-9]*/{pattern}", root_dir=folder)]:
            return join(folder, max(found))
    raise _missing(f"NVIDIA's {name}", requirement)


def libdevice() -> str:
    return _nvidia_file("libdevice", "nvidia-nvvm==13.*", tuple(sys.path), "nvvm/libdevice/libdevice.*.bc")


def ptxas() -> str:
    return _nvidia_file("ptxas", "nvidia-cuda-nvcc==13.*", tuple(sys.path), "bin/ptxas", "bin/ptxas.exe")
