"""What `batch` and `stats` share: their options, and showing progress and failures."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from nvvmcore.cli import reading
from nvvmcore.cli.options import Arguments, Option, flag, integer
from nvvmcore.corpus.grouping import by_cause
from nvvmcore.corpus.records import Progress, Result, Settings
from nvvmcore.system.terminal import say

_DEFAULTS = Settings()
_UNITS = {"K": 1 << 10, "M": 1 << 20, "G": 1 << 30}
_SHOWN_CAUSES, _SHOWN_NAMES = 20, 3


def _seconds(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise ValueError("a number of seconds") from None


def _size(text: str) -> int:
    unit = _UNITS.get(text[-1:].upper())
    digits = text[:-1] if unit else text
    if not digits.isdecimal():
        raise ValueError("a number of bytes, such as 4096, 64K, 100M or 2G")
    return int(digits) * (unit or 1)


OPTIONS = (
    Option("jobs", "N", "work on N files at once (default: one for each core)", integer(1)),
    Option("j", "N", "short for --jobs", integer(1)),
    Option("scheduler", "ADDRESS", "run on the Dask cluster at ADDRESS"),
    Option(
        "timeout",
        "SECONDS",
        f"give up on a file after SECONDS (default {_DEFAULTS.timeout:g}; 0 for never)",
        _seconds,
        default=_DEFAULTS.timeout,
    ),
    Option(
        "max-bytes",
        "SIZE",
        f"refuse a file that unpacks to more than SIZE (default {_DEFAULTS.max_bytes >> 30}G)",
        _size,
        default=_DEFAULTS.max_bytes,
    ),
    flag("all-failures", "show every failure, and not one for each cause"),
    *reading.OPTIONS,
)


@contextmanager
def settings_of(arguments: Arguments) -> Iterator[dict[str, Any]]:
    """Give the keyword options for `nvvmcore.corpus`, and keep the connection to a cluster open."""
    options = {
        "jobs": arguments["jobs"] or arguments["j"],
        "threads": reading.threads(arguments),
        "timeout": arguments["timeout"],
        "max_bytes": arguments["max-bytes"],
        "load": arguments["load"],
        "allow_unregistered_dialects": arguments["allow-unregistered-dialect"],
    }
    if arguments["scheduler"] is None:
        yield options
        return
    from nvvmcore.cli.cluster import connected

    with connected(arguments["scheduler"]) as (executor, threads):
        yield options | {"jobs": options["jobs"] or threads, "executor": executor}


def report_failures(failures: list[Result], arguments: Arguments) -> None:
    """Show one example of each of the commonest causes, or else every failure."""
    groups = [[failure] for failure in failures] if arguments["all-failures"] else by_cause(failures)
    shown = groups if arguments["all-failures"] else groups[:_SHOWN_CAUSES]
    for example, *others in shown:
        say(*(example.error or "").split("\n"))
        if others:
            names = list(dict.fromkeys(other.source for other in others))
            where = ", ".join(names[:_SHOWN_NAMES]) + ", ..." * (len(names) > _SHOWN_NAMES)
            say(f"nvvmcore: {len(others) + 1:,} failed for this cause; the others are in {where}")
    if rest := groups[len(shown) :]:
        say(f"nvvmcore: {sum(map(len, rest)):,} failed for {len(rest):,} other causes; see --all-failures")


@contextmanager
def progress(*, quiet: bool = False) -> Iterator[Progress]:
    """On a terminal, show a bar with the rate, the time left and the number of failures."""
    if quiet or not (sys.stderr and sys.stderr.isatty()):
        yield lambda _result, _total: None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = bars.BarColumn(), bars.MofNCompleteColumn(), "{task.fields[rate]:,.0f} files/s"
    left = bars.TimeRemainingColumn(), "left", "{task.fields[failed]:,} failed"
    console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
    with bars.Progress(*columns, *left, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None, rate=0, failed=0)
        state = bar.tasks[0]

        def advance(result: Result, total: int) -> None:
            rate, failed = (
                (state.completed + 1) / (state.elapsed or 1),
                state.fields["failed"] + bool(result.error),
            )
            bar.update(task, advance=1, total=total, rate=rate, failed=failed)

        yield advance
