"""The two implementations of MLIR's Python API, each with its defaults."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

from cases import ONE_THREAD, OURS, Measure, RefusalError
from inputs import Input

JAXLIB = "jaxlib"
BOTH = (OURS, JAXLIB)


class Package:
    """The one that a side stands for. jaxlib's is a release build of MLIR."""

    def __init__(self, side: str) -> None:
        self.side, self.name = side, "jaxlib.mlir" if side == JAXLIB else "nvvmcore"
        self.ir = self.load("ir")

    def load(self, module: str) -> ModuleType:
        return import_module(f"{self.name}.{module}")

    def context(self) -> Any:
        context = self.ir.Context()
        if self.side == ONE_THREAD:
            context.enable_multithreading(False)
        if self.side == JAXLIB:
            self.load("_mlir_libs._jax_mlir_ext").register_dialects(registry := self.ir.DialectRegistry())
            context.append_dialect_registry(registry)
            context.load_all_available_dialects()
        return context

    def text(self, source: Input) -> bytes:
        text = source.path().read_bytes()
        return text.replace(b"nvvm.barrier0", b"nvvm.barrier") if self.side == JAXLIB else text  # it is newer

    def parse(self, data: bytes, context: Any) -> Any:
        try:
            return self.ir.Module.parse(data, context=context)
        except self.ir.MLIRError as error:
            raise RefusalError(str(error)[:200]) from None

    def module(self, source: Input) -> Any:
        return self.parse(self.text(source), self.context())

    def run_passes(self, module: Any, passes: str, *, verify: bool = False) -> Any:
        manager = self.load("passmanager").PassManager.parse(f"builtin.module({passes})", module.context)
        manager.enable_verifier(verify)
        manager.run(module.operation)
        return module


def on_module(measure: Measure, title: str, work: Callable[[Any], Any]) -> Any:
    """Times work on the case's module, which is parsed into a new context for each round."""
    return measure(title, work, lambda: (Package(measure.side).module(measure.source),))
