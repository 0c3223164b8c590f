"""An input file, held as the bytes that were read."""

from __future__ import annotations

import os
import sys

from nvvmcore.system.terminal import CommandError

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_BYTECODE_MAGIC = b"ML\xefR"


def name_in_locations(path: str) -> str:
    """A path with escapes for the bytes that are not UTF-8."""
    return os.fsencode(path).decode(errors="backslashreplace")


class Source:
    """`data`, and the `name` that locations in it carry."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.data = data
        self.is_bytecode = data.startswith(_BYTECODE_MAGIC)
        # Columns count from here on line 1.
        self.text_start = len(_BYTE_ORDER_MARK) if data.startswith(_BYTE_ORDER_MARK) else 0
        self._line_starts = [self.text_start]

    @classmethod
    def read(cls, path: str) -> Source:
        """Read a file, or standard input for `-`."""
        name = "<stdin>" if path == "-" else name_in_locations(path)
        try:
            if path != "-":
                with open(path, "rb") as file:
                    return cls(name, file.read())
            if sys.stdin is None:
                raise CommandError("cannot read standard input: it is closed")
            return cls(name, sys.stdin.buffer.read())
        except OSError as error:
            raise CommandError(f"cannot read '{name}': {error.strerror}") from error

    def line_span(self, number: int) -> tuple[int, int] | None:
        """Where a line starts and ends, without its line break; None if there is no such line."""
        starts = self._line_starts
        while len(starts) <= number and (start := self.data.find(b"\n", starts[-1]) + 1):
            starts.append(start)
        if self.is_bytecode or not 1 <= number <= len(starts):
            return None
        start = starts[number - 1]
        end = starts[number] - 1 if number < len(starts) else len(self.data)
        return start, end - self.data.endswith(b"\r", start, end)


class Cursor:
    """Turns rising offsets into lines and columns, in one pass over the source."""

    def __init__(self, source: Source) -> None:
        self._data = source.data
        self._offset = self._line_start = source.text_start
        self._line = 1

    def advance(self, offset: int) -> tuple[int, int]:
        if breaks := self._data.count(b"\n", self._offset, offset):
            self._line += breaks
            self._line_start = self._data.rfind(b"\n", self._offset, offset) + 1
        self._offset = offset
        return self._line, offset - self._line_start + 1
