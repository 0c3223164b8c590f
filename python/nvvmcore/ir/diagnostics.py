"""Errors about IR, and the diagnostics that they carry."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from enum import Enum, IntEnum

from nvvmcore._core import Context, Location


class DiagnosticSeverity(IntEnum):
    """How serious a diagnostic is."""

    ERROR, WARNING, NOTE, REMARK = range(4)
    __str__ = __repr__ = Enum.__str__


class DiagnosticInfo:
    """One message, where it applies, and the notes that go with it. Given a diagnostic, a copy of it."""

    __slots__ = ("location", "message", "notes", "severity")

    def __init__(
        self,
        severity: DiagnosticSeverity | DiagnosticInfo,
        location: Location | None = None,
        message: str = "",
        notes: Sequence[DiagnosticInfo] = (),
    ) -> None:
        if isinstance(severity, DiagnosticInfo):
            copied = severity
            severity, location, message, notes = (
                copied.severity,
                copied.location,
                copied.message,
                copied.notes,
            )
        if location is None:
            raise TypeError("a diagnostic needs a location")
        self.severity: DiagnosticSeverity = DiagnosticSeverity(severity)
        self.location: Location = location
        self.message: str = message
        self.notes: list[DiagnosticInfo] = list(notes)

    @property
    def position(self) -> tuple[str, int, int] | None:
        """The file name, line and column of the first file position inside the location."""
        return self.location.position

    def __str__(self) -> str:
        return self.message


class MLIRError(Exception):
    """IR could not be parsed, verified or transformed. `error_diagnostics` says why, and where."""

    def __init__(self, message: str, error_diagnostics: Sequence[DiagnosticInfo] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.error_diagnostics = list(error_diagnostics)

    def __str__(self) -> str:
        lines = [self.message + (":" if self.error_diagnostics else "")]
        for diagnostic in self.error_diagnostics:
            lines.append(f"error: {_place(diagnostic)}: {diagnostic.message}")
            lines += [f" note: {_place(note)}: {note.message}" for note in diagnostic.notes]
        return "\n".join(lines)

    def __reduce__(self) -> tuple[type[MLIRError], tuple[str]]:
        # Locations belong to a context, so only their text goes to another process.
        return type(self), (str(self),)


def _place(diagnostic: DiagnosticInfo) -> str:
    return diagnostic.location._abridged().removeprefix("loc(").removesuffix(")")


def refusal(heading: str, location: Location, message: str, notes: list[tuple[Location, str]]) -> MLIRError:
    """Make the exception for an error from the core."""
    attached = [DiagnosticInfo(DiagnosticSeverity.NOTE, *note) for note in notes]
    if location.context.emit_error_diagnostics:
        _emit(Diagnostic(DiagnosticSeverity.ERROR, location, message, attached))
        return MLIRError(heading)
    return MLIRError(heading, [DiagnosticInfo(DiagnosticSeverity.ERROR, location, message, attached)])


class Diagnostic(DiagnosticInfo):
    """What a handler is given. Unlike MLIR's, it stays valid after the handler returns."""


class DiagnosticHandler:
    """A callback that gets a context's diagnostics, and returns whether it has dealt with each."""

    had_error = False
    attached = False

    def __init__(self, context: Context, callback: Callable[[Diagnostic], object]) -> None:
        self._callback = callback
        self._siblings: list[DiagnosticHandler] = vars(context).setdefault("_handlers", [])
        self._siblings.append(self)
        self.attached = True

    def detach(self) -> None:
        """Stop getting diagnostics."""
        if self.attached:
            self._siblings.remove(self)
            self.attached = False

    def __enter__(self) -> DiagnosticHandler:
        return self

    def __exit__(self, *exception: object) -> None:
        self.detach()

    def _takes(self, diagnostic: Diagnostic) -> bool:
        try:
            return bool(self._callback(diagnostic))
        except Exception as error:
            # What reported the diagnostic goes on, and the next handler gets it.
            print(f"a diagnostic handler raised {error!r}", file=sys.stderr)
            self.had_error = True
            return False


def _emit(diagnostic: Diagnostic) -> None:
    """Offer a diagnostic to each handler, the newest first, and print it if none takes it."""
    handlers: list[DiagnosticHandler] = vars(diagnostic.location.context).get("_handlers", [])
    if not any(handler._takes(diagnostic) for handler in handlers[::-1]):
        print(
            f"{_place(diagnostic)}: {diagnostic.severity.name.lower()}: {diagnostic.message}", file=sys.stderr
        )


def emit(location: Location, severity: str, message: str) -> None:
    """Give a diagnostic to the handlers of the location's context."""
    _emit(Diagnostic(DiagnosticSeverity[severity], location, message))


class _GlobalDebug:
    """The switch of LLVM's own debug output. As in a release build of MLIR, there is none to switch on."""

    flag = False

    @staticmethod
    def set_types(types: str | Sequence[str]) -> None:
        """Choose which parts of LLVM report."""
