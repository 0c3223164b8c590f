"""Tables of counts with a bar in each row."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence

from nvvmcore.system.terminal import cells, printable

# A name, its count, and perhaps more text.
Row = tuple[str, int, *tuple[str, ...]]

_BAR_WIDTH = 24
_EIGHTHS = ("", *"▏▎▍▌▋▊▉")
# A longer cell sticks out, and does not widen the other rows.
_WIDEST_COLUMN = 100
_GAP = "  "
_BOLD, _CYAN, _PLAIN = "\x1b[1m", "\x1b[36m", "\x1b[0m"


def chart(headings: Sequence[str], rows: Sequence[Row]) -> list[str]:
    """Lay out rows, the largest first, for standard output. A terminal with no room for bars gets none."""
    table = [
        headings,
        *([printable(name), f"{count:,}", *map(printable, more)] for name, count, *more in rows),
    ]
    widths = [min(max(map(cells, column)), _WIDEST_COLUMN) for column in zip(*table, strict=True)]
    head, *lines = (_aligned(row, widths) for row in table)
    is_terminal = bool(sys.stdout and sys.stdout.isatty())
    if is_terminal and 0 < os.get_terminal_size(sys.stdout.fileno()).columns < len(head + _GAP) + _BAR_WIDTH:
        bars = [""] * len(rows)
    else:
        bars = [_bar(row[1], rows[0][1]) for row in rows]
    if is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        head, bars = f"{_BOLD}{head.rstrip()}{_PLAIN}", [bar and f"{_CYAN}{bar}{_PLAIN}" for bar in bars]
    return [head.rstrip(), *(f"{line}{_GAP}{bar}".rstrip() for line, bar in zip(lines, bars, strict=True))]


def _aligned(row: Sequence[str], widths: list[int]) -> str:
    padded = [cell + " " * (width - cells(cell)) for cell, width in zip(row, widths, strict=True)]
    padded[1] = row[1].rjust(widths[1])
    return _GAP.join(padded)


def _bar(count: int, largest: int) -> str:
    whole, eighths = divmod(8 * _BAR_WIDTH * count // max(largest, 1), 8)
    return "█" * whole + _EIGHTHS[eighths]
