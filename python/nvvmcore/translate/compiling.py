"""From a module to PTX and a cubin."""

from __future__ import annotations

import re
from typing import Any, Unpack

from nvvmcore import _core, ir
from nvvmcore.dialects.nvvm.requirements import first_lack
from nvvmcore.ir.diagnostics import refusal
from nvvmcore.transforms.lowering.everything import lower_to_llvm
from nvvmcore.transforms.lowering.nvptx import correct
from nvvmcore.translate import kernels, shared_memory
from nvvmcore.translate.backend.llvm import Written, write_ptx
from nvvmcore.translate.backend.tools import BackendError
from nvvmcore.translate.device_code import device_code
from nvvmcore.translate.exporting import root_of
from nvvmcore.translate.layouts import check_layout, stated_layout
from nvvmcore.translate.linking import linked
from nvvmcore.translate.options import CompileOptions
from nvvmcore.translate.programs import Kernel, Program
from nvvmcore.translate.targets import Target, choose_targets, stated_targets

# LLVM writes an intrinsic that it has never heard of as a call of a function with that name.
_UNKNOWN_INTRINSIC = re.compile(r"^\.extern \.func .*?\b(llvm\.[\w.]+)$", re.MULTILINE)
_UNSELECTED_INTRINSIC = re.compile(r"Cannot select: intrinsic %(\S+)")
# How we, LLVM and ptxas say that another chip might do.
_CHIP_AT_FAULT = re.compile(
    r"but the target is|[Cc]annot (select|compile)|\.target|gpu-name"
    r"|unsupported (atomic|cmpxchg)|(?i:requires sm)"
)


def compile(module: ir.Module | ir.Operation | ir.OpView, **options: Unpack[CompileOptions]) -> Program:
    """Lower, link, optimise and assemble a module, which is left as it is.

    Of a module with `gpu.launch` or `gpu.module`, only the code for the GPU is compiled, all into one.
    The options are `chip`, such as "sm_90a"; LLVM's `features`; the `level` of optimisation; `fast`, for
    approximate division and roots; `ftz`, to flush f32 denormals; LLVM IR or bitcode files to `link`;
    `line_tables`, from the locations of ops; and a folder for a `cache`.
    Raises `ir.MLIRError` for code that the chip or the back end cannot take.
    Warnings also go to the context's diagnostic handlers.
    """
    return Compilation(module, options, assembles=True).run()


def to_cubin(module: ir.Module | ir.Operation | ir.OpView, **options: Unpack[CompileOptions]) -> bytes:
    """Give the cubin of `compile`."""
    return compile(module, **options).cubin


def to_ptx(module: ir.Module | ir.Operation | ir.OpView, **options: Unpack[CompileOptions]) -> str:
    """Give the PTX of `compile`, without the time that assembling takes."""
    return Compilation(module, options, assembles=False).run().ptx


class Compilation:
    """One module's way. After `run` it has its `target`, and in `symbols` each kernel's name in the PTX."""

    def __init__(self, module: object, options: CompileOptions, *, assembles: bool) -> None:
        if unknown := options.keys() - CompileOptions.__annotations__.keys():
            known = ", ".join(CompileOptions.__annotations__)
            raise TypeError(f"`{min(unknown)}` is not an option; use {known}")
        self._options, self._assembles = options.copy(), assembles
        self._code = code = device_code(root_of(module))
        written = {name: kernels.input_types(kernel) for name, kernel in kernels.kernels_of(code).items()}
        lower_to_llvm(code, device=True, chip=options.get("chip"))
        if self._options.pop("line_tables", None):
            from nvvmcore.translate.line_tables import add_line_tables

            add_line_tables(code)
        self._parameters = {}
        for name, kernel in kernels.kernels_of(code).items():
            kernels.settle(kernel)
            self._parameters[name] = kernels.parameters(written.get(name, []), kernel)
        self._is_guess = options.get("chip") is None and not stated_targets(code)

    def run(self) -> Program:
        warnings = [] if self._parameters else ["no function is marked as a kernel, so none can be launched"]
        targets = list(choose_targets(self._code, warnings, **self._options))
        failures: list[tuple[str, ir.Location | None, str]] = []
        for target in targets:
            code = self._code if target is targets[-1] else self._code.clone(ip=False).operation
            try:
                program = self._program(code, target)
            except _Failure as failure:
                failures.append((target.chip, failure.args[0], failure.args[1]))
                if not _CHIP_AT_FAULT.search(failure.args[1]):
                    raise self._refusal(*failures[-1]) from None
            else:
                program = program._replace(warnings=(*warnings, *program.warnings))
                for warning in program.warnings:
                    self._code.location.emit_warning(warning)
                return program
        chip, location, message = failures[0]
        if self._options.get("chip") is None:
            origin = "is a guess" if self._is_guess else "comes from the module's target"
            message += f"; {chip} {origin}, and --chip or `chip=` names another"
        raise self._refusal(chip, location, message)

    def _refusal(self, chip: str, location: ir.Location | None, message: str) -> ir.MLIRError:
        return refusal(f"Unable to compile for {chip}", location or self._code.location, message, [])

    def _program(self, code: ir.Operation, target: Target) -> Program:
        ptx, renamed, of_llvm = self._written(code, target)
        symbols = {name: renamed.get(name, name) for name in self._parameters}
        self.target, self.symbols = target, symbols
        warnings = [f"@{name} is called {new} in the PTX" for name, new in symbols.items() if new != name]
        warnings += (f"LLVM: {warning}" for warning in of_llvm)
        # Only ptxas can tell which chips have inline PTX.
        if not self._assembles and not (self._is_guess and "inline asm" in ptx):
            return Program(target.chip, ptx, b"", {}, tuple(warnings))
        from nvvmcore.translate.backend.ptxas import assemble

        try:
            ptx, cubin, usage, of_ptxas = assemble(ptx, target, only_check=not self._assembles)
        except BackendError as error:
            raise _Failure(None, f"ptxas refuses the module: {error}") from None
        warnings += (f"ptxas: {warning}" for warning in of_ptxas)
        entries = {
            name: Kernel(name, symbol, self._parameters[name], *usage[symbol])
            for name, symbol in symbols.items()
            if self._assembles
        }
        return Program(target.chip, ptx, cubin, entries, tuple(warnings))

    def _written(self, code: ir.Operation, target: Target) -> Written:
        modules = [code]
        if target.link:
            modules.append(linked(code, target, may_quote=self._options.get("link") is not None))
        try:
            written = write_ptx([_llvm_ir(module, target) for module in modules], target)
        except BackendError as error:
            if match := _UNSELECTED_INTRINSIC.search(str(error)):
                message = f"LLVM cannot compile {match[1]} for {target.chip} with {target.features}"
                raise _Failure(_place_of_intrinsic(code, match[1]), message) from None
            raise _Failure(None, f"LLVM refuses the module: {error}") from None
        if match := _UNKNOWN_INTRINSIC.search(written.ptx):
            raise _Failure(_place_of_intrinsic(code, match[1]), f"LLVM has no intrinsic called {match[1]}")
        return written


class _Failure(Exception):
    """The place, if one is known, and the cause of a failure for one chip."""


def _llvm_ir(code: ir.Operation, target: Target) -> str:
    """Fit a lowered module to the target, and export it."""
    if lack := first_lack(code, target.chip):
        raise _Failure(*lack)
    for kernel, attribute, chips in kernels.cluster_needs(code):
        if target.chip not in chips:
            raise _Failure(kernel.location, f"`{attribute}` needs {chips}, but the target is {target.chip}")
    correct(code, target.chip, short_pointers=target.short_pointers)
    shared_memory.settle(code)
    if target.ftz:
        _flush_denormals(code)
    layout = stated_layout(code)
    code.attributes["llvm.data_layout"] = ir.StringAttr.get("", code.context)
    text = _core.llvm_ir_text(code, for_gpu=True)
    check_layout(layout, text, target.short_pointers, code.location)
    return text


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
