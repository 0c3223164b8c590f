"""`nvvmcore translate`: between MLIR and LLVM IR, with the flags of mlir-translate."""

from __future__ import annotations

from nvvmcore import ir, translate
from nvvmcore.cli import reading
from nvvmcore.cli.options import Arguments, Command, Option, flag
from nvvmcore.system.output import Output
from nvvmcore.system.source import Source
from nvvmcore.system.terminal import CommandError

COMMAND = Command(
    "translate",
    "[FILE]",
    "Translate FILE or standard input between MLIR and LLVM IR. Options take one dash or two.",
    flag("mlir-to-llvmir", "write the llvm and nvvm dialects as LLVM IR"),
    flag("import-llvm", "read LLVM IR, as text or bitcode, into the llvm and nvvm dialects"),
    flag("mlir-print-op-generic", "print every imported op in generic form"),
    flag("mlir-print-debuginfo", "print the locations of imported ops"),
    Option("o", "FILE", "write to FILE in place of standard output", default="-"),
    *reading.OPTIONS,
    flag("no-implicit-module", "take the one top-level op as it is, with no module round it"),
)

# The module outlives `run`, so that the process can end without freeing it.
_translated: list[ir.Operation] = []


def _export(source: Source, output: Output, arguments: Arguments) -> ir.Operation:
    module = ir.Operation.parse(
        source.data,
        source_name=source.name,
        context=reading.new_context(arguments),
        implicit_module=not arguments["no-implicit-module"],
        view=False,
    ).operation
    translate.write_llvm_ir(module, output.write)
    return module


def _import(source: Source, output: Output, arguments: Arguments) -> ir.Operation:
    def warn(warning: ir.DiagnosticInfo) -> bool:
        from nvvmcore.system.diagnostics import Diagnostic, Reporter

        Reporter(source).report(Diagnostic("warning", warning.message, warning.position))
        return True

    context = reading.new_context(arguments)
    context.attach_diagnostic_handler(warn)
    try:
        module = translate.from_llvm_ir(source.data, context=context, source_name=source.name).operation
    except ModuleNotFoundError as error:
        raise CommandError(str(error)) from error
    module.print(
        file=output,
        binary=True,
        assume_verified=True,
        print_generic_op_form=arguments["mlir-print-op-generic"],
        enable_debug_info=arguments["mlir-print-debuginfo"],
    )
    return module


_TRANSLATIONS = {"mlir-to-llvmir": _export, "import-llvm": _import}


def run(arguments: Arguments) -> int:
    chosen = [translation for name, translation in _TRANSLATIONS.items() if arguments[name]]
    if len(chosen) != 1:
        raise CommandError(f"name one translation: {' or '.join(f'--{name}' for name in _TRANSLATIONS)}")
    path = reading.input_path("translate", arguments)
    reading.load_dialects(arguments)
    source = Source.read(path)
    with Output(arguments["o"]) as output:
        try:
            _translated[:] = [chosen[0](source, output, arguments)]
        except ir.MLIRError as error:
            from nvvmcore.system.diagnostics import Reporter, diagnostics_of

            Reporter(source).report(*diagnostics_of(error))
            return 1
        output.commit()
    return 0
