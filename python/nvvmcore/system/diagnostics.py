"""Showing diagnostics: `file:line:col: error: cause`, the source line and a caret."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from nvvmcore import ir
from nvvmcore.system.source import Source
from nvvmcore.system.terminal import cells, printable, say

Position = tuple[str, int, int]

SHOWN_BYTES = 160


class Diagnostic:
    """One error, warning, note or remark, at a file position if it has one."""

    def __init__(self, severity: str, message: str, position: Position | None) -> None:
        self.severity = severity
        self.message = message
        self.position = position


def diagnostics_of(error: ir.MLIRError) -> list[Diagnostic]:
    """The diagnostics of an error, each followed by its notes."""

    def flatten(infos: Iterable[ir.DiagnosticInfo]) -> Iterator[Diagnostic]:
        for info in infos:
            yield Diagnostic(info.severity.name.lower(), info.message, info.position)
            yield from flatten(info.notes)

    return list(flatten(error.error_diagnostics)) or [Diagnostic("error", error.message, None)]


class Reporter:
    """Shows the diagnostics of one input. A location can name any file, so only the input is quoted."""

    def __init__(self, source: Source) -> None:
        self._source = source

    def report(self, *diagnostics: Diagnostic) -> None:
        """Write to standard error."""
        for diagnostic in diagnostics:
            say(*self.lines(diagnostic))

    def lines(self, diagnostic: Diagnostic) -> list[str]:
        """What `report` writes, before it is made `printable`."""
        cause = f"{diagnostic.severity}: {diagnostic.message}"
        if diagnostic.position is None:
            return [f"{self._source.name}: {cause}"]
        name, line, column = diagnostic.position
        excerpt = _excerpt(self._source, line, column) if name == self._source.name else []
        return [f"{name}:{line}:{column}: {cause}", *excerpt]


def _excerpt(source: Source, line: int, column: int) -> list[str]:
    """A source line, clipped round the column, and the line with the caret."""
    span = source.line_span(line)
    if span is None:
        return []
    start, end = span
    caret = min(start + max(column - 1, 0), end)
    left = max(start, min(caret - SHOWN_BYTES // 2, end - SHOWN_BYTES))
    right = min(end, left + SHOWN_BYTES)
    before = "..." * (left > start) + _text(source.data[left:caret])
    after = _text(source.data[caret:right]) + "..." * (right < end)
    return [before + after, " " * cells(before) + "^"]


def _text(data: bytes) -> str:
    return printable(data.decode(errors="backslashreplace").replace("\t", "    "))
