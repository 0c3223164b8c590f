"""From LLVM IR to the llvm and nvvm dialects."""

from __future__ import annotations

from nvvmcore import _core, catalog, ir
from nvvmcore.ir.diagnostics import refusal

BITCODE = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
# How the suffix for an overloaded type starts, before its digits.
_TYPE_STEMS = ("i", "f", "bf", "p", "v", "nxv", "a", "ppcf")


def from_llvm_ir(
    source: str | bytes, *, context: ir.Context | None = None, source_name: str = "-"
) -> ir.Module:
    """Read LLVM IR, as text or as bitcode. `source_name` is the file name in locations.

    Raises `ir.MLIRError` for damaged IR, and for whatever matters to the program and has no form in the
    dialects. Each kind of hint that is left out goes to the context's diagnostic handlers as a warning.
    """
    if context is None:
        context = ir.Context.current or ir.Context()
    if isinstance(source, bytes) and source.startswith(BITCODE):
        source = _disassemble(source, ir.Location.file(source_name, 1, 1, context=context))
    module, warnings = _core.import_llvm_ir(source, source_name, context, intrinsic_op)
    for location, message in warnings:
        location.emit_warning(message)
    return ir.Module(module)


def _disassemble(bitcode: bytes, location: ir.Location) -> str:
    from nvvmcore.translate.backend.llvm import disassemble
    from nvvmcore.translate.backend.tools import BackendError

    try:
        return disassemble(bitcode)
    except BackendError as error:
        raise refusal("Unable to import the LLVM IR", location, " ".join(str(error).split()), []) from None


def intrinsic_op(name: str) -> object:
    """Describe the op for the intrinsic with a full name, such as `llvm.smax.i32`, if one does."""
    if name.startswith("llvm.nvvm."):
        return catalog.spec("nvvm", f"@{name}")
    while (found := catalog.spec("llvm", f"@{name}")) is None and _is_type(name.rpartition(".")[2]):
        name = name.rpartition(".")[0]
    return found


def _is_type(suffix: str) -> bool:
    stem = next((suffix[:at] for at, letter in enumerate(suffix) if letter.isdigit()), None)
    return stem in _TYPE_STEMS or suffix.startswith(("s_", "sl_"))
