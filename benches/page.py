"""Puts the figures of stored runs in docs/performance.md, and draws its chart.

The page is the record: a cell that no run has measured stays as it is. A title that heads a column
there fills that column, real kernels have a table of their own, and all else goes in one list.
"""

import json
import re
from collections.abc import Iterable, Iterator
from statistics import geometric_mean
from typing import Any, NamedTuple

from cases import OURS
from inputs import FOLDER, ROOT, SCALE

PAGE = ROOT / "docs" / "performance.md"
MEMORY = ", peak memory"  # a title that ends so is of bytes, and any other of seconds
REAL = ["Work", "Peer", "Files", "Ours", "Geometric mean", "Worst", "Best"]
LIST = ["Work", "Input", "Peer", "Ours", "Its figure", "Ratio"]
TABLE = re.compile(r"(?m)(?:^\|.*\|\n)+")

Table = list[list[str]]  # the head, the rule under it, and the rows


class Row(NamedTuple):
    """What a comparison is of. `how` tells our other ways apart, as in ", one thread"."""

    title: str
    label: str
    how: str
    peer: str
    real: bool


Pairs = list[tuple[float, float]]  # our figure and the peer's, for each input


def comparisons(run: dict[str, Any]) -> dict[Row, Pairs]:
    """Both figures of a pair come from this one run."""
    figures: dict[tuple[str, str, bool, str], dict[str, float]] = {}
    for case in run["benchmarks"]:
        about = case["extra_info"]
        for suffix, figure in (("", case["stats"]["min"]), (MEMORY, about.get("peak_bytes"))):
            if figure and about["whole"]:
                key = about["title"] + suffix, about["label"], about["real"], about["input"]
                figures.setdefault(key, {})[about["side"]] = figure
    rows: dict[Row, Pairs] = {}
    for (title, label, real, _), sides in figures.items():
        for side in (side for side in sides if OURS in side):
            for peer in [peer for peer in sides if OURS not in peer] or [""]:
                row = Row(title, label, side.removeprefix(OURS), peer, real)
                rows.setdefault(row, []).append((sides[side], sides.get(peer, 0)))
    return rows


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.1f}" if value >= 0.1 else f"{value:.2f}"


def amount(title: str, *values: float) -> str:
    """The least and the greatest, as "1.5 to 30 ms", or one number where they read the same."""
    factor, unit = (1e-6, "MB") if title.endswith(MEMORY) else (1, "s") if min(values) >= 1 else (1e3, "ms")
    return " to ".join(dict.fromkeys(number(end(values) * factor) for end in (min, max))) + f" {unit}"


def read(text: str) -> Iterator[Table]:
    for found in TABLE.findall(text):
        yield [[cell.strip() for cell in line[1:-1].split("|")] for line in found.splitlines()]


def line_of(table: Table, *key: str) -> list[str]:
    """The row that starts with these cells. A new one goes after those that it is a kind of."""
    for line in table:
        if line[: len(key)] == list(key):
            return line
    after = max((at for at, line in enumerate(table) if key[0].startswith(line[0])), default=len(table))
    table.insert(after + 1, line := [*key, *[""] * (len(table[0]) - len(key))])
    return line


def fill(tables: list[Table], row: Row, pairs: Pairs) -> None:
    ours, ratios = amount(row.title, *(ours for ours, _ in pairs)), [theirs / ours for ours, theirs in pairs]
    summary = [f"{number(of(ratios))}x" if row.peer else "" for of in (geometric_mean, min, max)]
    real, rest = (next(table for table in tables if table[0] == head) for head in (REAL, LIST))
    grid = next((table for table in tables if table[0][0] == "Input" and row.title in table[0]), None)
    if row.real:
        line_of(real, row.title + row.how, row.peer)[2:] = [str(len(pairs)), ours, *summary]
    elif grid and row.peer != "xDSL":
        line_of(grid, row.label + row.how)[grid[0].index(row.title)] = f"{ours}, {summary[0]}"
    else:
        theirs = amount(row.title, pairs[0][1]) if row.peer else ""
        line_of(rest, row.title, row.label + row.how, row.peer)[3:] = [ours, theirs, summary[0]]


def updated(text: str, runs: Iterable[dict[str, Any]]) -> str:
    """The runs come oldest first."""
    tables = list(read(text))
    for run in runs:
        for row, pairs in comparisons(run).items():
            fill(tables, row, pairs)
            if (machine := run["machine_info"]["summary"]) not in text:
                text = text.replace("\nMeasured on ", f"\nMeasured on {machine}; and on ", 1)
    written = ("".join(f"| {' | '.join(line)} |\n" for line in table) for table in tables)
    return TABLE.sub(lambda _: next(written), text)


if __name__ == "__main__":
    import chart

    stored = sorted(FOLDER.glob("runs/*/*_page.json"), key=lambda path: path.name)
    page = updated(PAGE.read_text("utf-8"), (json.loads(path.read_bytes()) for path in stored))
    folder = PAGE.parent if SCALE == 1 else FOLDER
    chart.draw(list(read(page)), folder / "performance.svg")
    (folder / PAGE.name).write_text(page, "utf-8")
    print(f"wrote {(folder / PAGE.name).relative_to(ROOT)} and its chart; stored runs: {len(stored)}")
