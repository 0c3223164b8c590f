"""Errors about IR, and the diagnostics that they carry."""

from __future__ import annotations

from nvvmcore.enums import Enum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from nvvmcore._core import Location


class DiagnosticSeverity(Enum):
    """How serious a diagnostic is."""

    ERROR, WARNING, NOTE, REMARK = Enum.cases(4)


class DiagnosticInfo:
    """One message, where it applies, and the notes that go with it."""

    def __init__(
        self,
        severity: DiagnosticSeverity,
        location: Location,
        message: str,
        notes: Sequence[DiagnosticInfo] = (),
    ) -> None:
        self.severity = severity
        self.location = location
        self.message = message
        self.notes = list(notes)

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
    return str(diagnostic.location).removeprefix("loc(").removesuffix(")")


def refusal(heading: str, location: Location, message: str, notes: list[tuple[Location, str]]) -> MLIRError:
    """Make the exception for an error from the core."""
    attached = [DiagnosticInfo(DiagnosticSeverity.NOTE, *note) for note in notes]
    return MLIRError(heading, [DiagnosticInfo(DiagnosticSeverity.ERROR, location, message, attached)])
