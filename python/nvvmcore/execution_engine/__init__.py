"""Running a module of the llvm dialect in this process."""

from nvvmcore.execution_engine.engine import ExecutionEngine

__all__ = ["ExecutionEngine"]
