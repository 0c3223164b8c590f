"""Cutting an input into the pieces of `--split-input-file`."""

from __future__ import annotations

from nvvmcore.system.source import Cursor, Source

MARKER = "// -----"


class Piece:
    """The bytes from `start` to `end` of a source, which begin at `line` and `column` of the whole file."""

    def __init__(self, start: int, end: int, line: int = 1, column: int = 1) -> None:
        self.start = start
        self.end = end
        self.line = line
        self.column = column


def split(source: Source, marker: bytes) -> tuple[list[Piece], list[tuple[int, int]]]:
    """The pieces between markers, and the line and column of each text that is nearly a marker.

    As in mlir-opt, a marker may stand anywhere in a line, and the next piece starts straight after it.
    A near miss has all but the last two bytes right, or runs on with `0` or with more dashes.
    """
    data = source.data
    pieces = [Piece(0, len(data))]
    near_misses = []
    stem = marker[:-2] or marker
    cursor = Cursor(source)
    end = source.text_start
    while marker and not source.is_bytecode and (start := data.find(stem, end)) >= 0:
        end = start + len(marker)
        if data.startswith(marker, start) and not data.startswith((b"0", b"-"), end):
            pieces[-1].end = start
            pieces.append(Piece(end, len(data), *cursor.advance(end)))
        else:
            near_misses.append(cursor.advance(start))
            end = start + len(stem)
    return pieces, near_misses
