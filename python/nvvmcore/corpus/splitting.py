"""The inputs that one file holds: its `// -----` pieces, or the dumps of a log."""

from __future__ import annotations

import re
from collections.abc import Callable

from nvvmcore import ir
from nvvmcore.corpus import formats
from nvvmcore.corpus.records import Settings
from nvvmcore.system import pieces
from nvvmcore.system.pieces import Piece
from nvvmcore.system.source import Source

MARKER = pieces.MARKER.encode()
# A marker takes the rest of its line with it if that is a comment, such as the heading of a dump.
_REST_OF_LINE = re.compile(rb"[ \t]*(?://[^\r\n]*)?(?:\r?\n|\Z)")
_NO_IR = re.compile(rb"(?:\s|(?://|;)[^\r\n]*)*+")


def whole(source: Source) -> Piece:
    return Piece(0, len(source.data))


def inputs(
    source: Source, settings: Settings, was_apart: Callable[[bytes], bool] = lambda _: False
) -> list[Piece]:
    """Give the pieces that have IR. What lies between them is markers and comments.

    A file whose pieces only parse together is one input, unless `was_apart` knows the text of one of them.
    """
    data = source.data
    if MARKER not in data or formats.kind_of(source) not in ("text", "llvm"):
        return [whole(source)]
    cut = pieces.split(source, MARKER)[0]
    for piece in cut:
        if piece.start and (rest := _REST_OF_LINE.match(data, piece.start, piece.end)):
            piece.start, piece.line, piece.column = rest.end(), piece.line + 1, 1
        last_line = max(piece.start, data.rfind(b"\n", piece.start, piece.end) + 1)
        if piece is not cut[-1] and not data[last_line : piece.end].strip(b" \t;"):
            piece.end = last_line
    found = [one for one in cut if not _NO_IR.fullmatch(data, max(one.start, source.text_start), one.end)]
    if len(cut) == 1 or not found:
        return [whole(source)]

    def parses(piece: Piece) -> bool:
        try:
            formats.parse(source, piece, settings)
        except ir.MLIRError:
            return False
        return True

    # The modules are not kept: a log may hold thousands.
    if any(was_apart(data[one.start : one.end]) for one in found) or not parses(whole(source)):
        return found
    return found if all(map(parses, found)) else [whole(source)]


def markers_in(gap: bytes, comment: bytes) -> bytes:
    """Give the markers and headings of the text between two inputs, each on a line after `comment`."""
    lines = (line.partition(MARKER) for line in gap.splitlines())
    return b"".join(comment + (marker + rest).rstrip() + b"\n" for _, marker, rest in lines if marker)
