"""One try at one file, which ends in a value or in the text of an error."""

from __future__ import annotations

import time

from nvvmcore import ir
from nvvmcore.corpus import formats
from nvvmcore.corpus.records import Entry, Result, Settings, Task
from nvvmcore.system.pieces import Piece
from nvvmcore.system.source import Source
from nvvmcore.system.terminal import CommandError, describe_exception, printable


def attempt(task: Task, entry: Entry, settings: Settings, *passing: type[BaseException]) -> Result:
    """Read a file and run a task on it, in this process. Only the exceptions in `passing` are raised."""
    start, source, value, complaint = time.perf_counter(), None, None, None
    try:
        source = formats.read(entry, settings.max_bytes)
        value = task(entry, source, settings)
    except passing:
        raise
    except BaseException as error:  # also a panic, or `sys.exit` in the user's function
        complaint = explain(error, source or Source(entry.name, b""))
    return Result(entry.name, value, complaint, time.perf_counter() - start)


def explain(error: BaseException, source: Source, piece: Piece | None = None) -> str:
    """Give the lines that `opt` would show for an error in a file, but quote no other file."""
    from nvvmcore.system.diagnostics import Diagnostic, Reporter, diagnostics_of

    start = (source.name, piece.line, piece.column) if piece and piece.start else None
    if isinstance(error, ir.MLIRError):
        diagnostics = diagnostics_of(error)
        if diagnostics[0].position and diagnostics[0].position[0] != source.name:
            diagnostics.append(Diagnostic("note", "this is the input that failed", start))
    else:
        diagnostics = [Diagnostic("error", one_line(error), start)]
    reporter = Reporter(source)
    return "\n".join(printable(line) for diagnostic in diagnostics for line in reporter.lines(diagnostic))


def one_line(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return "out of memory"
    return str(error) if isinstance(error, CommandError) else describe_exception(error)


def failures_of(result: Result, errors: list[str]) -> list[Result]:
    """Give a result for the file's own error, or else for each of the `errors` of its pieces."""
    return [result] if result.error else [result._replace(value=None, error=error) for error in errors]
