"""`nvvmcore stats`: what a corpus is made of, as tables, JSON or CSV."""

from __future__ import annotations

import io
import os
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from nvvmcore.cli import corpora
from nvvmcore.cli.charts import chart
from nvvmcore.cli.options import Arguments, Command, Option, choice, integer
from nvvmcore.corpus import formats
from nvvmcore.corpus.attempts import attempt
from nvvmcore.corpus.grouping import by_cause
from nvvmcore.corpus.records import Entry, Settings
from nvvmcore.corpus.statistics import Statistics, stats, summed, survey
from nvvmcore.system.output import write_standard_output
from nvvmcore.system.terminal import printable

if TYPE_CHECKING:
    from nvvmcore.cli.charts import Row

COMMAND = Command(
    "stats",
    "SOURCE...",
    "Count the ops, dialects, intrinsics and kernels in files, folders, globs or URLs.",
    Option("format", "KIND", "table (the default), json or csv", choice("table", "json", "csv")),
    Option("top", "N", "show N rows of each table (default 20; 0 for all)", integer(0), default=20),
    *corpora.OPTIONS,
)
# Up to here, starting workers takes longer than they could save. So it does for one file of any size.
_FEW_FILES, _FEW_BYTES = 32, 8 << 20
_NO_CHIP = "none"


def run(arguments: Arguments) -> int:
    with corpora.settings_of(arguments) as options:
        if entries := _few_files(arguments.operands, settings := Settings(**options)):
            surveys = ((attempt(survey, one, settings, KeyboardInterrupt), len(entries)) for one in entries)
            found = summed(surveys, None)
        else:
            with corpora.progress() as show:
                found = stats(arguments.operands, progress=show, **options)
    corpora.report_failures(found.failures, arguments)
    if arguments["format"] in ("json", "csv"):
        text = _json(found) if arguments["format"] == "json" else _csv(found)
    else:
        text = _tables(found, arguments["top"] or None)
    write_standard_output(text)
    return 1 if found.failures else 0


def _few_files(names: list[str], settings: Settings) -> list[Entry]:
    """Give the entries of a job that is too small for workers, if it has no option that concerns them."""
    if settings.executor or settings.jobs or settings.load or settings.timeout != Settings().timeout:
        return []
    if len(names) > _FEW_FILES or not all(map(_is_plain_file, names)):
        return []
    entries = [Entry(name, os.path.realpath(name)) for name in names]
    is_small = len(names) == 1 or sum(map(os.path.getsize, names)) <= _FEW_BYTES
    return entries if is_small and len({entry.path for entry in entries}) == len(entries) else []


def _is_plain_file(name: str) -> bool:
    return not formats.is_url(name) and not formats.split_name(name)[2] and os.path.isfile(name)


def _sections(found: Statistics) -> dict[str, list[tuple[str, int]]]:
    """Give each kind of count with the commonest first, and equals by name."""
    chips = Counter(kernel.oldest_chip or _NO_CHIP for kernel in found.kernels)
    counters = {"dialect": found.dialects, "op": found.ops, "intrinsic": found.intrinsics, "chip": chips}
    return {
        kind: sorted(counts.items(), key=lambda row: (-row[1], row[0])) for kind, counts in counters.items()
    }


def _json(found: Statistics) -> str:
    import json

    record: dict[str, object] = {"files": found.files}
    record |= {f"{kind}s": dict(rows) for kind, rows in _sections(found).items()}
    record["kernels"] = [kernel._asdict() for kernel in found.kernels]
    record["failures"] = [{"source": result.source, "error": result.error} for result in found.failures]
    record["causes"] = [
        {"count": len(group), "example": group[0].error} for group in by_cause(found.failures)
    ]
    return json.dumps(record, indent=2) + "\n"


def _cell(text: str) -> str:
    """Keep a spreadsheet from taking a name for a formula, a number or a date."""
    text = printable(text)
    return text if text[:1].isalpha() or text.startswith(("_", "/")) else f"'{text}"


def _csv(found: Statistics) -> str:
    import csv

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
    lines = [f"files: {found.files:,}   ops: {found.ops.total():,}   kernels: {len(found.kernels):,}"]

    def show(headings: list[str], rows: Sequence[Row]) -> None:
        if rows:
            lines.extend(["", *chart(headings, rows[:top])])
        if top and len(rows) > top:
            lines.append(f"and {len(rows) - top:,} more")

    for kind, rows in _sections(found).items():
        show(["oldest chip", "kernels"] if kind == "chip" else [kind, "count"], rows)
    kernels = [(name, ops, chip or _NO_CHIP, source) for source, name, ops, chip in found.kernels]
    show(["kernel", "ops", "oldest chip", "file"], sorted(kernels, key=lambda row: -row[1]))
    return "".join(f"{line}\n" for line in lines)
