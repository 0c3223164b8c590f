"""The two implementations of MLIR's Python API, each with its defaults."""

from importlib import import_module
from types import ModuleType
from typing import Any

from inputs import Input
from measuring import OURS, RefusalError


class Package:
    """nvvmcore, and what a peer shares with it."""

    name = OURS
    package = "nvvmcore"

    def load(self, module: str) -> ModuleType:
        return import_module(f"{self.package}.{module}")

    def context(self) -> Any:
        return self.load("ir").Context()

    def text(self, source: Input) -> bytes:
        return source.path().read_bytes()

    def parse(self, data: bytes, context: Any) -> Any:
        ir = self.load("ir")
        try:
            return ir.Module.parse(data, context=context)
        except ir.MLIRError as error:
            raise RefusalError(str(error)[:500]) from None

    def run_passes(self, module: Any, passes: str) -> None:
        manager = self.load("passmanager").PassManager.parse(f"builtin.module({passes})", module.context)
        manager.enable_verifier(False)
        manager.run(module.operation)


class OneThread(Package):
    """nvvmcore with its threads turned off."""

    name = f"{OURS}, one thread"

    def context(self) -> Any:
        context = super().context()
        context.enable_multithreading(False)
        return context


class Jaxlib(Package):
    """jaxlib's release build of MLIR."""

    name = "jaxlib"
    package = "jaxlib.mlir"

    def context(self) -> Any:
        registry, context = self.load("ir").DialectRegistry(), super().context()
        self.load("_mlir_libs._jax_mlir_ext").register_dialects(registry)
        context.append_dialect_registry(registry)
        context.load_all_available_dialects()
        return context

    def text(self, source: Input) -> bytes:
        return super().text(source).replace(b"nvvm.barrier0", b"nvvm.barrier")  # its MLIR is newer


BOTH = (Package(), Jaxlib())
