"""Puts the unedited Python of `jax.experimental.mosaic.gpu` on nvvmcore. The rest of JAX keeps jaxlib.

`install_as` would change a package for the whole process. So here only the modules of Mosaic GPU get an
`__import__` of their own.
"""

import builtins
import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

import numpy as np

import dialect
from nvvmcore import ir, passmanager

MOSAIC = "jax.experimental.mosaic.gpu"


class Overlay:
    """A module, with some of its names changed."""

    def __init__(self, module: object, **names: object) -> None:
        vars(self).update(names, _module=module)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._module, name)


def dtype_to_ir_type(dtype: np.dtype[Any]) -> ir.Type:
    return ir.DenseElementsAttr.get(np.zeros(1, dtype)).type.element_type


def redirected_import(
    name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
) -> object:
    name = re.sub(r"^(jaxlib|jax\._src\.lib)\.mlir\b", "nvvmcore", name)
    module = __import__(name, globals, locals, fromlist, level)
    if name == "jax._src.lib":
        return Overlay(module, mosaic_gpu_dialect=dialect)
    if name in ("jax._src.interpreters", "jax.interpreters") and "mlir" in fromlist:
        lowering = Overlay(
            module.mlir,
            ir=ir,
            passmanager=passmanager,
            make_ir_context=ir.Context,
            upstream_dialects=ir.get_dialect_registry(),
            dtype_to_ir_type=dtype_to_ir_type,
        )
        return Overlay(module, mlir=lowering)
    return module


class Redirecting(SourceFileLoader):
    """Finds and loads the modules of Mosaic GPU."""

    @classmethod
    def find_spec(cls, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if f"{name}.".startswith(f"{MOSAIC}.") else None
        if spec and spec.origin:
            spec.loader = cls(name, spec.origin)
        return spec

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": redirected_import}
        super().exec_module(module)


def install() -> None:
    if MOSAIC in sys.modules:
        raise RuntimeError(f"{MOSAIC} has been imported already, and so is on jaxlib")
    sys.meta_path.insert(0, Redirecting)
