"""`nvvmcore diff`: how two modules differ, apart from the names of values and locations."""

from __future__ import annotations

import os

from nvvmcore import ir
from nvvmcore.cli import reading
from nvvmcore.cli.options import Arguments, Command, Option, flag, integer
from nvvmcore.corpus import formats
from nvvmcore.corpus.attempts import explain
from nvvmcore.corpus.comparing import diff
from nvvmcore.corpus.records import CorpusError, Entry, Settings
from nvvmcore.system.output import write_standard_output
from nvvmcore.system.source import Source
from nvvmcore.system.terminal import CommandError, printable, say

COMMAND = Command(
    "diff",
    "A B",
    "Compare two modules, ignoring value names and locations. Exit with 0 if equal, 1 if not, 2 for trouble.",
    Option("U", "N", "show N lines round each change (default 3)", integer(0), default=3),
    flag("brief", "say only whether they differ"),
    *reading.OPTIONS,
)
FAILURE = 2
# From this size on, reading both files at once saves more than importing the means to it costs.
_LARGE = 4 << 20


def run(arguments: Arguments) -> int:
    if len(arguments.operands) != 2:
        raise CommandError(f"diff compares two files, not {len(arguments.operands)}")
    if arguments.operands == ["-", "-"]:
        raise CommandError("only one of the two can be standard input")
    reading.load_dialects(arguments)
    settings = Settings(
        allow_unregistered_dialects=arguments["allow-unregistered-dialect"],
        threads=reading.threads(arguments),
    )
    old, new = _read_both(arguments.operands, settings)
    if isinstance(old, str) or isinstance(new, str):
        say(*(line for one in (old, new) if isinstance(one, str) for line in one.split("\n")))
        return FAILURE
    if not (hunks := diff(old, new, context_lines=arguments["U"])):
        return 0
    first, second = arguments.operands
    lines = [f"--- {first}", f"+++ {second}", *hunks.removesuffix("\n").split("\n")]
    shown = [f"{first} and {second} differ"] if arguments["brief"] else lines
    write_standard_output("".join(f"{printable(line)}\n" for line in shown))
    return 1


def _read_both(paths: list[str], settings: Settings) -> list[ir.Module | str]:
    """Give each file's module, or why it has none."""
    if settings.threads == 1 or not all(map(_is_large_mlir, paths)):
        return [_read(path, settings) for path in paths]
    from concurrent.futures import ThreadPoolExecutor

    executor = ThreadPoolExecutor(1)
    second = executor.submit(_read, paths[1], settings)
    executor.shutdown(wait=False)
    return [_read(paths[0], settings), second.result()]


def _is_large_mlir(path: str) -> bool:
    """LLVM IR is left out, since reading it may print warnings, and those must come in order."""
    return path.endswith((".mlir", ".mlirbc")) and os.path.isfile(path) and os.path.getsize(path) >= _LARGE


def _read(path: str, settings: Settings) -> ir.Module | str:
    source = Source(path, b"")
    try:
        source = Source.read(path) if path == "-" else formats.read(Entry(path, path), settings.max_bytes)
        return formats.parse(source, settings)
    except (ir.MLIRError, CorpusError) as error:
        return explain(error, source)
