"""The IR, under the names of MLIR's Python bindings."""

from nvvmcore._core import Attribute, Context, Location, Module, Operation, OpView, Type
from nvvmcore.ir.diagnostics import DiagnosticInfo, DiagnosticSeverity, MLIRError

__all__ = [
    "Attribute",
    "Context",
    "DiagnosticInfo",
    "DiagnosticSeverity",
    "Location",
    "MLIRError",
    "Module",
    "OpView",
    "Operation",
    "Type",
]
