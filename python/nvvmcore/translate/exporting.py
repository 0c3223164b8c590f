"""From the llvm and nvvm dialects to LLVM IR text."""

from __future__ import annotations

from collections.abc import Callable

from nvvmcore import _core, ir


def to_llvm_ir(module: ir.Module | ir.Operation | ir.OpView) -> str:
    """Give the LLVM IR of a module, or of a `gpu.module`, which is left as it is.

    Raises `ir.MLIRError` at the first op that LLVM IR cannot hold.
    """
    return _core.llvm_ir_text(_exportable(module))


def write_llvm_ir(module: ir.Module | ir.Operation | ir.OpView, write: Callable[[bytes], object]) -> None:
    """Hand what `to_llvm_ir` gives to `write`, in pieces, so that it is never all in memory."""
    _core.stream_llvm_ir(_exportable(module), write)


def _exportable(module: object) -> ir.Operation:
    if not _core.anchors_in(root := root_of(module), "gpu.binary"):
        return root
    from nvvmcore.translate.embedding import embed_binaries

    root.verify()
    embed_binaries(copy := root.clone(ip=False).operation)
    return copy


def root_of(module: object) -> ir.Operation:
    if not isinstance(module, ir.Module | ir.Operation | ir.OpView):
        raise TypeError(f"expected a module or an operation, not {type(module).__name__}")
    return module.operation
