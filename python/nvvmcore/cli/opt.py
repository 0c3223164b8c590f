"""`nvvmcore opt`: read, transform and print IR, with the flags, output and exit status of mlir-opt."""

from __future__ import annotations

import os
from collections.abc import Callable

from nvvmcore._core import Operation
from nvvmcore.cli import passes, reading
from nvvmcore.cli.options import Arguments, Command, Option, choice, flag, integer
from nvvmcore.system.output import Output
from nvvmcore.system.pieces import MARKER, Piece, split
from nvvmcore.system.source import Source
from nvvmcore.system.terminal import CommandError, say
from nvvmcore.timing import Stopwatch

COMMAND = Command(
    "opt",
    "[FILE]",
    "Verify the MLIR in FILE or standard input, run passes and print it. Options take one dash or two.",
    Option("o", "FILE", "write to FILE in place of standard output", default="-"),
    *reading.OPTIONS,
    flag("no-implicit-module", "take the one top-level op as it is, with no module round it"),
    flag("show-dialects", "list the dialects that can be read"),
    *passes.OPTIONS,
    flag("keep-source", "print what the passes leave alone as it was written, with its comments and names"),
    flag("emit-bytecode", "write bytecode in place of text"),
    Option("emit-bytecode-version", "N", "write this older version of bytecode", integer(0)),
    flag("mlir-print-op-generic", "print every op in generic form"),
    flag("mlir-print-debuginfo", "print locations"),
    flag("mlir-pretty-debuginfo", "print those locations in a short form that cannot be read back"),
    flag("mlir-print-local-scope", "print no aliases and no resources"),
    flag("mlir-print-skip-regions", "print {...} for each region"),
    flag("mlir-print-unique-ssa-ids", "give no two values one number, even in different regions"),
    flag("mlir-use-nameloc-as-prefix", "name values after their name locations"),
    flag("mlir-print-assume-verified", "always on: IR is verified when it is read, and after passes"),
    Option("mlir-elide-elementsattrs-if-larger", "N", "leave out constants of over N elements", integer(0)),
    Option(
        "mlir-elide-resource-strings-if-larger", "N", "leave out resources of over N characters", integer(0)
    ),
    Option(
        "mlir-print-elementsattrs-with-hex-if-larger",
        "N",
        "print constants of over N elements in hex (default 100; -1 for never)",
        integer(-1),
        default=100,
    ),
    Option(
        "split-input-file",
        "MARKER",
        f"treat the text between markers as separate inputs (default '{MARKER}')",
        lambda text: text or MARKER,
        default="",
        bare="",
    ),
    Option(
        "output-split-marker",
        "MARKER",
        f"the line between their outputs (default '{MARKER}')",
        default=MARKER,
    ),
    Option(
        "verify-diagnostics",
        "all|only-expected",
        "succeed if the diagnostics are those that expected-* comments name",
        choice("all", "only-expected"),
        bare="all",
    ),
    flag("mlir-timing", "report the time of each phase and pass on standard error"),
    others=passes.listing,
)

# The op that was printed last outlives `run`, so that the process can end without freeing it.
_last_printed: list[Operation] = []


def run(arguments: Arguments) -> int:
    stopwatch = Stopwatch()
    reading.load_dialects(arguments)
    transform = None
    if arguments.others or (arguments["p"], arguments["pass-pipeline"]) != (None, None):
        from nvvmcore.cli.pipelines import manager_of

        transform = manager_of(COMMAND, arguments, stopwatch).run
    path = reading.input_path("opt", arguments)
    if arguments["emit-bytecode-version"] is not None and not arguments["emit-bytecode"]:
        raise CommandError("--emit-bytecode-version needs --emit-bytecode")
    if arguments["emit-bytecode"] and arguments["split-input-file"]:
        raise CommandError("a file of bytecode holds one module, so --split-input-file cannot write one")
    if arguments["keep-source"] and (rivals := _other_outputs(arguments)):
        raise CommandError(
            f"--keep-source prints the text as it was written, so it cannot go with --{rivals[0]}"
        )
    if arguments["list-passes"]:
        print(passes.listing())
        return 0
    if arguments["show-dialects"]:
        from nvvmcore.define import dialect_names

        print("Available Dialects:", ",".join(sorted(dialect_names())))
        return 0

    source = Source.read(path)
    if arguments["verify-diagnostics"] and _same_file(path, arguments["o"]):
        raise CommandError(
            "--verify-diagnostics prints nothing for refused IR, so -o must not name the input"
        )
    with Output(arguments["o"]) as output:
        succeeded = _process(source, output, arguments, transform, stopwatch)
        if succeeded:
            output.commit()
    if arguments["mlir-timing"]:
        stopwatch.lap("print")
        say(*stopwatch.report())
    return 0 if succeeded else 1


def _other_outputs(arguments: Arguments) -> list[str]:
    """The options given that ask for another kind of output than the usual text."""
    kinds = ("emit-bytecode", "output-split-marker", "mlir-print", "mlir-pretty", "mlir-elide", "mlir-use")
    options = (option for option in COMMAND.options.values() if option.name.startswith(kinds))
    given = [option.name for option in options if arguments[option.name] != option.default]
    return [name for name in given if name != "mlir-print-assume-verified" and "print-ir" not in name]


def _same_file(first: str, second: str) -> bool:
    return "-" not in (first, second) and os.path.isfile(second) and os.path.samefile(first, second)


def _process(
    source: Source,
    output: Output,
    arguments: Arguments,
    transform: Callable[[Operation], object] | None,
    stopwatch: Stopwatch,
) -> bool:
    verdict = _Verdict(source, arguments["verify-diagnostics"])
    pieces, near_misses = split(source, os.fsencode(arguments["split-input-file"]))
    for line, column in near_misses:
        verdict.warn(
            f"this is nearly '{arguments['split-input-file']}', and does not split the file", line, column
        )
    stopwatch.lap("read")

    keeps = arguments["keep-source"]
    marker = arguments["split-input-file"] if keeps else arguments["output-split-marker"] + "\n"
    for piece in pieces:
        _last_printed.clear()
        if piece is not pieces[0]:
            output.write(os.fsencode(marker))
        try:
            op = _parse(source, piece, arguments)
            stopwatch.lap("parse and verify")
            if transform:
                transform(op)
            if arguments["emit-bytecode"]:
                _write_bytecode(op, output, arguments["emit-bytecode-version"])
        except Exception as error:
            verdict.refuse(error)
            if keeps and len(pieces) > 1:
                output.write(source.data[piece.start : piece.end])
            stopwatch.lap("refused input")
            continue
        if piece is pieces[-1] and not arguments["verify-diagnostics"]:
            source.data = b""  # no diagnostic will quote it now, and printing can use its memory
        if not arguments["emit-bytecode"]:
            _print(op, output, arguments)
        _last_printed.append(op)
        del op
        stopwatch.lap("print")
    return verdict.finish()


def _parse(source: Source, piece: Piece, arguments: Arguments) -> Operation:
    return Operation.parse(
        source.data[piece.start : piece.end],  # the slice that is all of a `bytes` is no copy
        source_name=source.name,
        context=reading.new_context(arguments),
        implicit_module=not arguments["no-implicit-module"],
        first_line=piece.line,
        first_column=piece.column,
        keep_source=arguments["keep-source"],
        view=False,
    ).operation


def _write_bytecode(op: Operation, output: Output, version: int | None) -> None:
    try:
        op.write_bytecode(output, desired_version=version)
    except ValueError as error:
        raise CommandError(str(error)) from error


def _print(op: Operation, output: Output, arguments: Arguments) -> None:
    hex_limit = arguments["mlir-print-elementsattrs-with-hex-if-larger"]
    op.print(
        file=output,
        binary=True,
        assume_verified=True,
        print_generic_op_form=arguments["mlir-print-op-generic"],
        enable_debug_info=arguments["mlir-print-debuginfo"],
        pretty_debug_info=arguments["mlir-pretty-debuginfo"],
        use_local_scope=arguments["mlir-print-local-scope"],
        skip_regions=arguments["mlir-print-skip-regions"],
        unique_ssa_ids=arguments["mlir-print-unique-ssa-ids"],
        use_name_loc_as_prefix=arguments["mlir-use-nameloc-as-prefix"],
        large_elements_limit=arguments["mlir-elide-elementsattrs-if-larger"],
        large_resource_limit=arguments["mlir-elide-resource-strings-if-larger"],
        hex_elements_limit=None if hex_limit < 0 else hex_limit,
    )
    if not arguments["keep-source"]:
        output.write(b"\n")


class _Verdict:
    """Sends diagnostics to the terminal or to `--verify-diagnostics`, and decides the exit status.

    Good input has no diagnostics, and so never imports the code that shows them.
    """

    def __init__(self, source: Source, verification: str | None) -> None:
        self._source = source
        self._refused = False
        self._verifier = None
        if verification:
            from nvvmcore.cli.expectations import Verifier
            from nvvmcore.system.diagnostics import Reporter

            self._verifier = Verifier(source, Reporter(source), only_expected=verification == "only-expected")

    def warn(self, message: str, line: int, column: int) -> None:
        from nvvmcore.system.diagnostics import Diagnostic, Reporter

        Reporter(self._source).report(Diagnostic("warning", message, (self._source.name, line, column)))

    def refuse(self, error: Exception) -> None:
        """Report what is wrong with the IR. Any other error is raised again."""
        from nvvmcore.ir import MLIRError
        from nvvmcore.system.diagnostics import Reporter, diagnostics_of

        if not isinstance(error, MLIRError):
            raise error
        self._refused = True
        reporter = self._verifier or Reporter(self._source)
        for diagnostic in diagnostics_of(error):
            reporter.report(diagnostic)

    def finish(self) -> bool:
        return self._verifier.finish() if self._verifier else not self._refused
