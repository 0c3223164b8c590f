"""`nvvmcore stats`: what a corpus is made of, as tables, JSON or CSV."""

from __future__ import annotations

import csv
import io
import json
import sys
from collections import Counter

from nvvmcore.cli import corpora
from nvvmcore.cli.options import Arguments, Command, Option, choice, integer
from nvvmcore.corpus.statistics import Statistics, stats
from nvvmcore.system.output import write_standard_output
from nvvmcore.system.terminal import printable

COMMAND = Command(
    "stats",
    "SOURCE...",
    "Count the ops, dialects, intrinsics and kernels in files, folders, globs or URLs.",
    Option("format", "KIND", "table (the default), json or csv", choice("table", "json", "csv")),
    Option("top", "N", "show N rows of each table (default 20; 0 for all)", integer(0), default=20),
    *corpora.OPTIONS,
)
_BAR_WIDTH = 24
_NO_CHIP = "none"


def run(arguments: Arguments) -> int:
    with corpora.settings_of(arguments) as options, corpora.progress() as show:
        found = stats(arguments.operands, progress=show, **options)
    if arguments["format"] in ("json", "csv"):
        text = _json(found) if arguments["format"] == "json" else _csv(found)
    else:
        text = _tables(found, arguments["top"] or None)
    write_standard_output(text)
    return 1 if found.failures else 0


def _sections(found: Statistics) -> dict[str, list[tuple[str, int]]]:
    """Give each kind of count with the commonest first, and equals by name."""
    chips = Counter(kernel.oldest_chip or _NO_CHIP for kernel in found.kernels)
    counters = {"dialect": found.dialects, "op": found.ops, "intrinsic": found.intrinsics, "chip": chips}
    return {
        kind: sorted(counts.items(), key=lambda row: (-row[1], row[0])) for kind, counts in counters.items()
    }


def _json(found: Statistics) -> str:
    record: dict[str, object] = {"files": found.files}
    record |= {f"{kind}s": dict(rows) for kind, rows in _sections(found).items()}
    record["kernels"] = [kernel._asdict() for kernel in found.kernels]
    record["failures"] = [{"source": result.source, "error": result.error} for result in found.failures]
    return json.dumps(record, indent=2) + "\n"


def _cell(text: str) -> str:
    """Keep a spreadsheet from taking a name for a formula, a number or a date."""
    text = printable(text)
    return text if text[:1].isalpha() or text.startswith(("_", "/")) else f"'{text}"


def _csv(found: Statistics) -> str:
    text = io.StringIO()
    # Every name is quoted, for the spreadsheets that split at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(["kind", "name", "count", "oldest_chip", "source"])
    for kind, rows in _sections(found).items():
        writer.writerows([kind, _cell(name), count, "", ""] for name, count in rows)
    for source, name, ops, chip in found.kernels:
        writer.writerow(["kernel", _cell(name), ops, chip or _NO_CHIP, _cell(source)])
    return text.getvalue()


def _tables(found: Statistics, top: int | None) -> str:
    from rich.bar import Bar
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    text, is_terminal = io.StringIO(), bool(sys.stdout and sys.stdout.isatty())
    console = Console(
        file=text, force_terminal=is_terminal, width=None if is_terminal else 160, highlight=False
    )
    console.print(f"files: {found.files:,}   ops: {found.ops.total():,}   kernels: {len(found.kernels):,}")

    def show(headings: list[str], rows: list[tuple[str, int]] | list[tuple[str, int, str, str]]) -> None:
        if not rows:
            return
        columns = [Column(heading, overflow="fold") for heading in headings]
        columns[1].justify = "right"
        table = Table(*columns, "", box=None, pad_edge=False)
        for name, count, *more in rows[:top]:
            cells = (Text(printable(cell)) for cell in (name, f"{count:,}", *more))
            table.add_row(*cells, Bar(rows[0][1], 0, count, width=_BAR_WIDTH, color="cyan"))
        console.print("", table)
        if top and len(rows) > top:
            console.print(f"and {len(rows) - top:,} more")

    for kind, rows in _sections(found).items():
        show(["oldest chip", "kernels"] if kind == "chip" else [kind, "count"], rows)
    kernels = [(name, ops, chip or _NO_CHIP, source) for source, name, ops, chip in found.kernels]
    show(["kernel", "ops", "oldest chip", "file"], sorted(kernels, key=lambda row: -row[1]))
    return "".join(f"{line.rstrip()}\n" for line in text.getvalue().splitlines())
