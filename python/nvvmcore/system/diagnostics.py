"""Showing diagnostics: `file:line:col: error: cause`, the source line and a caret."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

from nvvmcore import ir
from nvvmcore.system.source import Source
from nvvmcore.system.terminal import CommandError, cells, printable, say

Position = tuple[str, int, int]

SHOWN_BYTES = 160
# A location can name any file, and one beyond this size is no source file.
LARGEST_OTHER_FILE = 1 << 26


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
    """Shows the diagnostics of one input. If it `quotes_others`, with lines of any file that they name."""

    def __init__(self, source: Source, *, quotes_others: bool = True) -> None:
        self._quotes_others = quotes_others
        self._name = source.name
        self._sources: dict[str, Source | None] = {source.name: source}

    def report(self, *diagnostics: Diagnostic) -> None:
        """Write to standard error."""
        for diagnostic in diagnostics:
            say(*self.lines(diagnostic))

    def lines(self, diagnostic: Diagnostic) -> list[str]:
        """What `report` writes, before it is made `printable`."""
        cause = f"{diagnostic.severity}: {diagnostic.message}"
        if diagnostic.position is None:
            return [f"{self._name}: {cause}"]
        name, line, column = diagnostic.position
        if name not in self._sources:
            self._sources[name] = _read_other(name) if self._quotes_others else None
        source = self._sources[name]
        return [f"{name}:{line}:{column}: {cause}", *(_excerpt(source, line, column) if source else ())]


def _read_other(path: str) -> Source | None:
    """The file that a producer's location names, if it is an ordinary one that can be read."""
    if path == "-" or not os.path.isfile(path) or not 0 < os.path.getsize(path) <= LARGEST_OTHER_FILE:
        return None
    try:
        return Source.read(path)
    except CommandError:
        return None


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
