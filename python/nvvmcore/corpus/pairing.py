"""How two files differ, piece by piece, and which files of two folders belong together."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from nvvmcore import _core, ir, translate
from nvvmcore.corpus import formats, losses, sources, splitting
from nvvmcore.corpus.attempts import explain
from nvvmcore.corpus.comparing import diff
from nvvmcore.corpus.records import CorpusError, Entry, Settings
from nvvmcore.system.pieces import Piece
from nvvmcore.system.source import Source

# From this size on, reading both at once saves more than importing the means to it costs.
_LARGE = 4 << 20


class Difference(NamedTuple):
    """The hunks between two inputs, with a label for each; or else why they cannot be read."""

    old: str
    new: str
    hunks: str
    errors: list[str]


class _Input(NamedTuple):
    source: Source
    piece: Piece
    module: ir.Module
    left_out: list[str]


def paired(old: str, new: str) -> Iterator[tuple[str | None, str | None]]:
    """Pair the files of two folders by their paths, and then those that differ only in their suffixes."""
    sides = [{found.relative: found.name for found in sources.find(folder)} for folder in (old, new)]
    if not any(sides):
        raise CorpusError(f"neither '{old}' nor '{new}' has an IR file")
    pairs = {path: (sides[0].pop(path), sides[1].pop(path)) for path in sides[0].keys() & sides[1].keys()}
    stems = [Counter(formats.split_name(path)[0] for path in side) for side in sides]

    def key(path: str) -> tuple[str, bool]:
        stem = formats.split_name(path)[0]
        return (stem, True) if stems[0][stem] == stems[1][stem] == 1 else (path, False)

    left, right = ({key(path): name for path, name in side.items()} for side in sides)
    rest = [(one[0], (left.get(one), right.get(one))) for one in left.keys() | right.keys()]
    return (pair for _, pair in sorted([*pairs.items(), *rest], key=lambda row: row[0]))


def differences(
    old: str, new: str, settings: Settings, context_lines: int, *, trust_bytes: bool = False
) -> Iterator[Difference]:
    """Compare the pieces of two files in order. Equal pieces go unparsed, and files too if `trust_bytes`."""
    first, second = read = [_read(path, settings) for path in (old, new)]
    if isinstance(first, str) or isinstance(second, str):
        yield Difference(old, new, "", [one for one in read if isinstance(one, str)])
        return
    is_alike = formats.kind_of(first) == formats.kind_of(second)
    if trust_bytes and is_alike and first.data == second.data:
        return
    cut = [splitting.inputs(source, settings) for source in (first, second)]
    is_split = max(map(len, cut)) > 1
    for number, (a, b) in enumerate(zip_longest(*cut), 1):
        if is_split and is_alike and a and b and first.data[a.start : a.end] == second.data[b.start : b.end]:
            continue
        labels = [f"{path} (piece {number})" if is_split else path for path in (old, new)]
        left, right = both = _parse_both([(first, a or Piece(0, 0)), (second, b or Piece(0, 0))], settings)
        if isinstance(left, str) or isinstance(right, str):
            yield Difference(labels[0], labels[1], "", [one for one in both if isinstance(one, str)])
            continue
        hunks = diff(left.module, right.module, context_lines=context_lines)
        if (
            hunks := hunks
            or _unseen(left, right, context_lines)
            or "only one has this piece\n" * (not a or not b)
        ):
            yield Difference(labels[0], labels[1], hunks, [])


def _read(path: str, settings: Settings) -> Source | str:
    try:
        return Source.read(path) if path == "-" else formats.read(Entry(path, path), settings.max_bytes)
    except CorpusError as error:
        return explain(error, Source(path, b""))


def _parse_both(sides: list[tuple[Source, Piece]], settings: Settings) -> list[_Input | str]:
    def parse(source: Source, piece: Piece) -> _Input | str:
        left_out: list[str] = []
        try:
            return _Input(
                source,
                piece,
                formats.parse(source, piece, settings, alone=True, left_out=left_out.append),
                left_out,
            )
        except ir.MLIRError as error:
            return explain(error, source, piece)

    if settings.threads == 1 or any(piece.end - piece.start < _LARGE for _, piece in sides):
        return [parse(*side) for side in sides]
    from concurrent.futures import ThreadPoolExecutor

    executor = ThreadPoolExecutor(1)
    second = executor.submit(parse, *sides[1])
    executor.shutdown(wait=False)
    return [parse(*sides[0]), second.result()]


def _unseen(old: _Input, new: _Input, context_lines: int) -> str:
    """Give what may differ between two inputs whose modules are equal, because import left it out."""
    first, second = _llvm_text(old), _llvm_text(new)
    if first is None or second is None:
        return "".join(f"{mark}{hint}\n" for mark, one in (("-", old), ("+", new)) for hint in one.left_out)
    meanings = [losses.meaning_of(first), losses.meaning_of(second)]
    if meanings[0] == meanings[1]:
        return ""
    if not old.left_out and not new.left_out:
        exported = losses.meaning_of(translate.to_llvm_ir(old.module).encode())
        if not any(losses.lost_in(meaning, exported) for meaning in meanings):
            return ""
    return _core.diff_lines(first, second, min(context_lines, sys.maxsize)).decode(errors="backslashreplace")


def _llvm_text(one: _Input) -> bytes | None:
    text, kind = one.source.data[one.piece.start : one.piece.end], formats.kind_of(one.source)
    if kind == "bitcode" and text:
        from nvvmcore.translate.backend.llvm import disassemble

        return disassemble(text).encode()
    return text if kind == "llvm" else None
