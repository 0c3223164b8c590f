"""Passes by name. A built-in pass is imported when it is first asked for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nvvmcore.transforms.base import Pass

# The module in this package that defines each pass.
_BUILT_IN = {
    "arith-expand": "lowering.arith",
    "canonicalize": "canonicalize",
    "convert-arith-to-llvm": "lowering.arith",
    "convert-cf-to-llvm": "lowering.cf",
    "convert-complex-to-llvm": "lowering.complex",
    "convert-complex-to-standard": "lowering.complex",
    "convert-func-to-llvm": "lowering.func",
    "convert-gpu-to-nvvm": "lowering.gpu",
    "convert-index-to-llvm": "lowering.index",
    "convert-math-to-llvm": "lowering.math",
    "convert-math-to-nvvm": "lowering.libdevice",
    "convert-nvgpu-to-nvvm": "lowering.nvgpu",
    "convert-nvvm-to-llvm": "nvvm_to_llvm",
    "convert-scf-to-cf": "lowering.scf",
    "convert-to-llvm": "lowering.whole",
    "convert-ub-to-llvm": "lowering.ub",
    "convert-vector-to-llvm": "lowering.vector",
    "convert-vector-to-scf": "lowering.vector.to_scf",
    "cse": "general",
    "expand-strided-metadata": "lowering.memref",
    "finalize-memref-to-llvm": "lowering.memref",
    "gpu-kernel-outlining": "kernels",
    "gpu-launch-sink-index-computations": "kernels",
    "gpu-lower-to-nvvm-pipeline": "binaries",
    "gpu-module-to-binary": "binaries",
    "gpu-to-llvm": "lowering.whole",
    "inline": "inline",
    "loop-invariant-code-motion": "general",
    "lower-affine": "lowering.affine",
    "math-uplift-to-fma": "fma",
    "nvvm-attach-target": "kernels",
    "print-op-stats": "statistics",
    "reconcile-unrealized-casts": "lowering.casts",
    "sccp": "general",
    "strip-debuginfo": "general",
    "symbol-dce": "general",
}

_defined: dict[str, type[Pass]] = {}


def register(definition: type[Pass]) -> None:
    """Make a pass known by its name. A later definition replaces an earlier one, but not a built-in one."""
    name = definition.name
    if name in _BUILT_IN and definition.__module__ != f"{__package__}.{_BUILT_IN[name]}":
        raise ValueError(f"'{name}' is the name of a built-in pass; give {definition.__name__} another")
    _defined[name] = definition


def pass_names() -> list[str]:
    """List the built-in passes and all others that have been defined, in alphabetical order."""
    return sorted({*_BUILT_IN, *_defined})


def find_pass(name: str) -> type[Pass]:
    """Give the class of a pass, or raise a `ValueError` that names the nearest pass."""
    if name in _BUILT_IN and name not in _defined:
        __import__(f"{__package__}.{_BUILT_IN[name]}")
    if name not in _defined:
        hint = nearest(name, pass_names()) or "; `nvvmcore opt --list-passes` lists them"
        raise ValueError(f"there is no pass '{name}'{hint}")
    return _defined[name]


def nearest(name: str, known: Iterable[str]) -> str:
    """Give the end of a message that suggests the closest of `known`, or nothing if none is close."""
    from difflib import get_close_matches

    return "".join(f"; did you mean '{match}'?" for match in get_close_matches(name, list(known), 1, 0.5))
