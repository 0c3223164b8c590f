"""The generated part of docs/performance.md."""

import os
import platform
import re
import subprocess
from collections.abc import Callable, Hashable, Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

from generate import SHAPES
from inputs import MLIR_OPT
from measuring import MEMORY, XDSL
from results import Comparison, Result, amount, comparisons, span
from suites import commands, in_process

START, END = "<!-- `make bench` writes from here -->", "<!-- to here -->"
# A grid has a row for each input and a column for each of these measures. The rest go in one list.
GRIDS = {
    "In Python, against jaxlib": in_process.MEASURES,
    "Commands, against mlir-opt": (
        *(commands.OPT, commands.OPT + MEMORY, commands.BYTECODE, commands.PASSES),
        *(commands.STATS, commands.DIFF),
    ),
    "Commands, against mlir-translate, opt and llc": (
        *(commands.EXPORT, commands.IMPORT),
        *(commands.FRONT, commands.COMPILE),
    ),
}


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    mlir = re.search(r"LLVM version (\S+)", subprocess.check_output([MLIR_OPT, "--version"], text=True))
    assert mlir
    return (
        f"{len(os.sched_getaffinity(0))} cores ({model[1] if model else 'model unknown'}),"
        f" {platform.machine()} Linux and Python {platform.python_version()},"
        f" with MLIR {mlir[1]}, jaxlib {version('jaxlib')} and xDSL {version('xdsl')}"
    )


def grouped(rows: list[Comparison], key: Callable[[Comparison], Hashable]) -> list[list[Comparison]]:
    groups: dict[Hashable, list[Comparison]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return list(groups.values())


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows))


def _cell(rows: list[Comparison]) -> str:
    """Many inputs in one cell have times too unlike to say anything, so it holds only their ratios."""
    if not rows:
        return ""
    ours, ratios = amount(rows[0].measure, [row.ours for row in rows]), span([row.ratio for row in rows], "x")
    return ratios if len(rows) > 1 else f"{ours}, {ratios}"


def _grid(measures: Sequence[str], rows: list[Comparison]) -> str:
    inputs = grouped([row for row in rows if row.measure in measures], lambda row: row.label)
    inputs.sort(key=lambda group: group[0].label[0].isupper())  # the generated shapes come first
    return _table(
        ["Input", *measures],
        (
            [group[0].label, *(_cell([row for row in group if row.measure == name]) for name in measures)]
            for group in inputs
        ),
    )


def _list(rows: list[Comparison]) -> str:
    def cells(row: Comparison) -> list[str]:
        peer = [row.peer, amount(row.measure, [row.theirs]), span([row.ratio], "x")] if row.peer else [""] * 3
        return [row.measure, row.label, amount(row.measure, [row.ours]), *peer]

    ordered = [row for group in grouped(rows, lambda row: row.measure) for row in group]
    return _table(["Work", "Input", "Ours", "Peer", "Its figure", "Ratio"], map(cells, ordered))


def tables(results: list[Result]) -> str:
    beside_xdsl = [row for result in results if XDSL in result["sides"] for row in comparisons(result)]
    rows = [row for result in results if XDSL not in result["sides"] for row in comparisons(result)]
    in_grids = {measure for measures in GRIDS.values() for measure in measures}
    shapes = {name: shape.__doc__ or "" for name, shape in SHAPES.items()} | {
        "generic": "small, in generic form"
    }
    sections = {
        **{title: _grid(measures, rows) for title, measures in GRIDS.items()},
        "Beside xDSL": _list(beside_xdsl),
        "All else": _list([row for row in rows if row.measure not in in_grids]),
        "Generated inputs": _table(["Shape", "Is"], sorted(shapes.items())),
    }
    machines = "; and on ".join(dict.fromkeys(result["machine"] for result in results))
    return "\n\n".join(
        [
            "![The speed of nvvmcore and xDSL relative to MLIR's, by work and input](performance.svg)",
            f"Measured on {machines}.",
            *(f"## {title}\n\n{table}" for title, table in sections.items()),
        ]
    )


def rewritten(page: str, results: list[Result]) -> str:
    return f"{page[: page.index(START)]}{START}\n\n{tables(results)}\n\n{page[page.index(END) :]}"
