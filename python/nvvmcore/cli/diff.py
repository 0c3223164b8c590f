"""`nvvmcore diff`: how two files or folders differ, apart from the names of values and locations."""

from __future__ import annotations

import os

from nvvmcore.cli import reading
from nvvmcore.cli.options import Arguments, Command, Option, flag, integer
from nvvmcore.corpus.pairing import differences, paired
from nvvmcore.corpus.records import Settings
from nvvmcore.system.output import write_standard_output
from nvvmcore.system.terminal import CommandError, printable, say

COMMAND = Command(
    "diff",
    "A B",
    "Compare two files or folders, ignoring value names and locations. "
    "Exit with 0 if equal, 1 if not, 2 for trouble.",
    Option("U", "N", "show N lines round each change (default 3)", integer(0), default=3),
    flag("brief", "say only whether they differ"),
    *reading.OPTIONS,
)
FAILURE = 2


def run(arguments: Arguments) -> int:
    if len(arguments.operands) != 2:
        raise CommandError(f"diff compares two files or two folders, not {len(arguments.operands)}")
    old, new = arguments.operands
    if old == new == "-":
        raise CommandError("only one of the two can be standard input")
    reading.load_dialects(arguments)
    settings = Settings(
        allow_unregistered_dialects=arguments["allow-unregistered-dialect"],
        threads=reading.threads(arguments),
    )
    if not (os.path.isdir(old) and os.path.isdir(new)):
        return _compare(old, new, settings, arguments, trust_bytes=False)
    status = 0
    for first, second in paired(old, new):
        if first and second:
            status = max(status, _compare(first, second, settings, arguments, trust_bytes=True))
        else:
            status = max(status, _show([f"only in {old if first else new}: {first or second}"]))
    return status


def _compare(old: str, new: str, settings: Settings, arguments: Arguments, *, trust_bytes: bool) -> int:
    status = 0
    for found in differences(old, new, settings, arguments["U"], trust_bytes=trust_bytes):
        if found.errors:
            say(*"\n".join(found.errors).split("\n"))
            status = FAILURE
        elif arguments["brief"]:
            return max(status, _show([f"{old} and {new} differ"]))
        else:
            lines = [f"--- {found.old}", f"+++ {found.new}", *found.hunks.removesuffix("\n").split("\n")]
            status = max(status, _show(lines))
    return status


def _show(lines: list[str]) -> int:
    write_standard_output("".join(f"{printable(line)}\n" for line in lines))
    return 1
