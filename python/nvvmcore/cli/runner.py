"""`nvvmcore run`: call a function of a module, as mlir-runner does."""

from __future__ import annotations

import ctypes
import signal
from typing import Any

from nvvmcore import _core, ir
from nvvmcore.cli import reading
from nvvmcore.cli.options import Arguments, Command, Option, choice, integer
from nvvmcore.system.diagnostics import Reporter, diagnostics_of
from nvvmcore.system.source import Source
from nvvmcore.system.terminal import CommandError, say

# The types that an entry point may return, and how each is printed.
_RESULTS: dict[str, tuple[Any, str]] = {
    "void": (ctypes.c_int64, ""),
    "i32": (ctypes.c_int32, "{}\n"),
    "i64": (ctypes.c_int64, "{}\n"),
    "f32": (ctypes.c_float, "{:e}\n"),
    "f64": (ctypes.c_double, "{:e}\n"),
}

COMMAND = Command(
    "run",
    "[FILE]",
    "Lower FILE or standard input, call a function of it, and print what that returns.",
    Option("e", "NAME", "the function to call (default: main)", default="main"),
    Option("entry-point-result", "TYPE", "check that the function returns TYPE", choice(*_RESULTS)),
    Option("shared-libs", "FILES", "take missing functions from FILES, with commas between", repeated=True),
    Option("O", "LEVEL", "optimise the host's code at LEVEL (default: 0)", choice(*"0123"), default="0"),
    Option("chip", "CHIP", "compile the kernels for CHIP, such as sm_90a"),
    Option(
        "device", "KIND", "gpu or simulator; by default a GPU, if there is one", choice("gpu", "simulator")
    ),
    Option("seed", "N", "simulate, with the warps in the order that N gives", integer(0)),
    Option("garbage", "BYTE", "simulate, with BYTE in all memory that was never written", integer(0, 255)),
    *reading.OPTIONS,
)


def _result_of(module: ir.Operation, name: str, stated: str | None) -> str:
    """Check the entry point, and name the type that it returns."""
    functions = {op.attributes["sym_name"].value: op for op in _core.anchors_in(module, "llvm.func")}
    if name not in functions or not functions[name].regions[0].blocks:
        raise CommandError(f"the module defines no function @{name}; name the one to call with -e")
    kind = functions[name].attributes["function_type"].value
    result = str(kind.result).removeprefix("!llvm.")
    if kind.inputs or result not in _RESULTS:
        raise CommandError(f"@{name} must take no arguments, and return {' or '.join(_RESULTS)}")
    if stated not in (None, result):
        raise CommandError(f"@{name} returns {result}, but --entry-point-result says {stated}")
    return result


def _device(arguments: Arguments) -> Any:
    from nvvmcore import device
    from nvvmcore.execution_engine.cuda_library import LENIENT

    settings = {name: arguments[name] for name in ("seed", "garbage") if arguments[name] is not None}
    if arguments["device"] == "gpu":
        if settings:
            raise CommandError(f"--{min(settings)} is for the simulator, and not for a GPU")
        return device.gpu()
    return device.simulator(**LENIENT | settings) if settings or arguments["device"] else None


def _execute(module: ir.Operation, arguments: Arguments) -> None:
    from nvvmcore.execution_engine import ExecutionEngine
    from nvvmcore.transforms.binaries import GpuLowerToNvvmPipeline

    device = _device(arguments)
    GpuLowerToNvvmPipeline(cubin_chip=arguments["chip"] or "", index_bitwidth=0).run(module)
    ctype, form = _RESULTS[_result_of(module, arguments["e"], arguments["entry-point-result"])]
    libraries = [path for listed in arguments["shared-libs"] for path in listed.split(",") if path]
    engine, result = ExecutionEngine(module, int(arguments["O"]), libraries, device=device), ctype()
    # Python's own handler would wait for the machine code to return.
    handler = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        engine.raw_invoke(arguments["e"], ctypes.pointer(result))
    finally:
        signal.signal(signal.SIGINT, handler)
    print(form.format(result.value), end="")


def run(arguments: Arguments) -> int:
    from nvvmcore.translate.backend.workers import start_worker

    path = reading.input_path("run", arguments)
    start_worker()
    reading.load_dialects(arguments)
    source, context = Source.read(path), reading.new_context(arguments)
    try:
        module = ir.Operation.parse(
            source.data, source_name=source.name, context=context, implicit_module=True
        )
        _execute(module.operation, arguments)
    except (ir.MLIRError, ModuleNotFoundError, RuntimeError, ValueError) as error:
        located = next((e for e in (error, error.__cause__) if isinstance(e, ir.MLIRError)), None)
        if located is None:
            say(*f"nvvmcore: error: {error}".split("\n"))
        else:
            Reporter(source).report(*diagnostics_of(located))
        return 1
    return 0
