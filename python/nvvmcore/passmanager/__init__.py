"""Pipelines of passes, under the names of MLIR's Python bindings."""

from nvvmcore.passmanager.callables import ExternalPass
from nvvmcore.passmanager.manager import PassManager
from nvvmcore.passmanager.observers import Observer, PassDisplayMode

__all__ = ["ExternalPass", "Observer", "PassDisplayMode", "PassManager"]
