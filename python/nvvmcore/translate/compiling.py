"""From a module to PTX or a cubin."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, Unpack

from nvvmcore import ir
from nvvmcore.dialects.nvvm.requirements import check_chip
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.translate.backend.llvm import compile_llvm_ir
from nvvmcore.translate.backend.tools import BackendError
from nvvmcore.translate.device_code import device_code
from nvvmcore.translate.exporting import root_of, to_llvm_ir
from nvvmcore.translate.targets import Target, choose_target

if TYPE_CHECKING:
    from nvvmcore.translate.options import CompileOptions

_OPTIONS = [field for field in Target._fields if field != "triple"]
# LLVM writes an intrinsic that it has never heard of as a call of a function with that name.
_UNKNOWN_INTRINSIC = re.compile(r"^\.extern \.func .*?\b(llvm\.[\w.]+)$", re.MULTILINE)
_UNSELECTED_INTRINSIC = re.compile(r"Cannot select: intrinsic %(\S+)")


def to_ptx(module: ir.Module | ir.Operation | ir.OpView, **options: Unpack[CompileOptions]) -> str:
    """Lower, link and optimise a module, which is left as it is, and give its PTX.

    Of a module with `gpu.launch` or `gpu.module`, only the code for the GPU is compiled, all into one.
    The options are `chip`, such as "sm_90a"; LLVM's `features`; the `level` of optimisation; `fast`, for
    approximate division and roots; `ftz`, to flush f32 denormals; and LLVM IR or bitcode files to `link`.
    Raises `ir.MLIRError` for code that the chip or the back end cannot take.
    """
    return _Compilation(module, options).ptx()


def to_cubin(module: ir.Module | ir.Operation | ir.OpView, **options: Unpack[CompileOptions]) -> bytes:
    """Assemble what `to_ptx` gives."""
    return _Compilation(module, options).cubin()


class _Compilation:
    def __init__(self, module: object, options: CompileOptions) -> None:
        if unknown := options.keys() - _OPTIONS:
            raise TypeError(f"`{min(unknown)}` is not an option; use {', '.join(_OPTIONS)}")
        self._code = device_code(root_of(module))
        self._target: Target = choose_target(self._code, **options)
        check_chip(self._code, self._target.chip)
        if self._target.ftz:
            _flush_denormals(self._code)

    def ptx(self) -> str:
        try:
            ptx = compile_llvm_ir(to_llvm_ir(self._code), self._target)
        except BackendError as error:
            if match := _UNSELECTED_INTRINSIC.search(str(error)):
                message = (
                    f"LLVM cannot compile {match[1]} for {self._target.chip} with {self._target.features}"
                )
                raise self._failure(message, match[1]) from None
            raise self._failure(f"LLVM refuses the module: {error}") from None
        if match := _UNKNOWN_INTRINSIC.search(ptx):
            raise self._failure(f"LLVM has no intrinsic called {match[1]}", match[1])
        return ptx

    def cubin(self) -> bytes:
        from nvvmcore.translate.backend.ptxas import assemble

        try:
            return assemble(self.ptx(), self._target)
        except BackendError as error:
            raise self._failure(f"ptxas refuses the module: {error}") from None

    def _failure(self, message: str, intrinsic: str | None = None) -> ir.MLIRError:
        location = (intrinsic and _place_of_intrinsic(self._code, intrinsic)) or self._code.location
        return refusal(f"Unable to compile for {self._target.chip}", location, message, [])


def _flush_denormals(code: ir.Operation) -> None:
    mode = ir.StringAttr.get("preserve-sign,preserve-sign", code.context)
    for op in code.regions[0].blocks[0]:
        if op.name == "llvm.func":
            op.attributes["denormal_fp_math_f32"] = mode


def _place_of_intrinsic(code: ir.Operation, name: str) -> ir.Location | None:
    places: list[ir.Location] = []

    def look(op: ir.Operation) -> Any:
        if op.name == "llvm.call_intrinsic" and op.attributes["intrin"].value.startswith(name):
            places.append(op.location)
        return ir.WalkResult.INTERRUPT if places else ir.WalkResult.ADVANCE

    code.walk(look)
    return places[0] if places else None
