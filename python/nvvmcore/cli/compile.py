"""`nvvmcore compile`: from MLIR or LLVM IR to PTX or a cubin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nvvmcore import translate
from nvvmcore.cli import reading
from nvvmcore.cli.options import Arguments, Command, Option, choice, flag
from nvvmcore.system.output import Output
from nvvmcore.system.source import Source
from nvvmcore.system.terminal import CommandError, say

if TYPE_CHECKING:
    from nvvmcore import ir

TARGET_OPTIONS = (
    Option("chip", "CHIP", "compile for CHIP, such as sm_90a"),
    Option("features", "LIST", "LLVM's target features, such as +ptx80"),
    Option("O", "LEVEL", "optimise at LEVEL, from 0 to 3", choice("0", "1", "2", "3")),
    flag("fast", "allow approximate f32 division and roots, and fuse multiplies with adds"),
    flag("ftz", "flush f32 denormals to zero"),
    flag("line-tables", "say in the PTX which source line each instruction comes from"),
    Option("link", "FILE", "take missing functions from FILE, in LLVM IR or bitcode", repeated=True),
)

COMMAND = Command(
    "compile",
    "[FILE]",
    "Compile FILE or standard input for a GPU. Options that are left out come from its #nvvm.target.",
    Option("o", "FILE", "write to FILE in place of standard output", default="-"),
    Option(
        "emit", "KIND", "ptx or cubin; by default, cubin if the output is named so", choice("ptx", "cubin")
    ),
    Option("from", "KIND", "mlir or llvm; by default, llvm for .ll and .bc files", choice("mlir", "llvm")),
    flag("v", "show the registers, spills and shared memory of each kernel"),
    Option("cache", "FOLDER", "keep the back end's results in FOLDER (default: $NVVMCORE_CACHE, or none)"),
    *TARGET_OPTIONS,
    *reading.OPTIONS,
)


def target_choices(arguments: Arguments) -> translate.CompileOptions:
    return {
        "chip": arguments["chip"],
        "features": arguments["features"],
        "level": None if arguments["O"] is None else int(arguments["O"]),
        "fast": arguments["fast"] or None,
        "ftz": arguments["ftz"] or None,
        "line_tables": arguments["line-tables"] or None,
        "link": arguments["link"] or None,
    }


def _read(source: Source, arguments: Arguments) -> ir.Module | ir.Operation:
    from nvvmcore import ir
    from nvvmcore.system.diagnostics import Diagnostic, Reporter

    def warn(warning: ir.DiagnosticInfo) -> bool:
        Reporter(source).report(Diagnostic("warning", warning.message, warning.position))
        return True

    context = reading.new_context(arguments)
    context.attach_diagnostic_handler(warn)
    if (arguments["from"] or ("llvm" if source.name.lower().endswith((".ll", ".bc")) else "mlir")) == "llvm":
        return translate.from_llvm_ir(source.data, source_name=source.name, context=context)
    return ir.Operation.parse(
        source.data, source_name=source.name, context=context, implicit_module=True
    ).operation


def _table(program: translate.Program) -> list[str]:
    rows = [(f"kernel ({program.chip})", "registers", "spilled bytes", "stack bytes", "shared bytes")]
    rows += (
        (one.symbol, f"{one.registers}", f"{one.spills}", f"{one.stack_bytes}", f"{one.shared_bytes}")
        for one in program.kernels.values()
    )
    width = max(len(name) for name, *_ in rows)
    return [name.ljust(width) + "".join(cell.rjust(15) for cell in cells) for name, *cells in rows]


def run(arguments: Arguments) -> int:
    from nvvmcore.translate.backend.workers import start_worker

    path = reading.input_path("compile", arguments)
    kind = arguments["emit"] or ("cubin" if arguments["o"].lower().endswith(".cubin") else "ptx")
    start_worker()  # it takes longer to start than all that follows takes to import
    from nvvmcore import ir
    from nvvmcore.system.diagnostics import Reporter, diagnostics_of

    reading.load_dialects(arguments)
    source = Source.read(path)
    with Output(arguments["o"]) as output:
        try:
            module, choices = _read(source, arguments), target_choices(arguments)
            choices["cache"] = arguments["cache"]
            if kind == "cubin" or arguments["v"]:
                program = translate.compile(module, **choices)
                output.write(program.cubin if kind == "cubin" else program.ptx.encode())
                if arguments["v"]:
                    say(*_table(program))
            else:
                output.write(translate.to_ptx(module, **choices).encode())
        except ir.MLIRError as error:
            Reporter(source).report(*diagnostics_of(error))
            return 1
        except (ModuleNotFoundError, ValueError) as error:
            raise CommandError(str(error)) from error
        output.commit()
    return 0
