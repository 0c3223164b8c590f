"""The two implementations of the Python API that benchmarks compare."""

import importlib
from typing import Any

import pytest

from inputs import Input
from ratios import OURS, Ratios


class Ours:
    """nvvmcore, with its defaults."""

    name = OURS
    package = "nvvmcore"

    def __init__(self, ratios: Ratios) -> None:
        self.ir = importlib.import_module("nvvmcore.ir")

    def context(self) -> Any:
        return self.ir.Context()

    def text(self, source: Input) -> bytes:
        return source.path().read_bytes()


class Jaxlib:
    """jaxlib.mlir, with its defaults."""

    name = "jaxlib"
    package = "jaxlib.mlir"

    def __init__(self, ratios: Ratios) -> None:
        self.ir = pytest.importorskip("jaxlib.mlir.ir")
        self._registry = self.ir.DialectRegistry()
        importlib.import_module("jaxlib.mlir._mlir_libs._jax_mlir_ext").register_dialects(self._registry)
        ratios.note(f"jaxlib's context keeps its default threads: {self.context().get_num_threads()} here")

    def context(self) -> Any:
        context = self.ir.Context()
        context.append_dialect_registry(self._registry)
        context.load_all_available_dialects()
        return context

    def text(self, source: Input) -> bytes:
        return source.path().read_bytes().replace(b"nvvm.barrier0", b"nvvm.barrier")  # its MLIR is newer


Side = Ours | Jaxlib
on_both_sides = pytest.mark.parametrize("side", [Ours, Jaxlib], ids=lambda side: side.name, indirect=True)
