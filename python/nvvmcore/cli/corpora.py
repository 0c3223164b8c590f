"""What `batch` and `stats` share: their options, the cluster, and showing progress."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from nvvmcore.cli import reading
from nvvmcore.cli.options import Arguments, Option, integer
from nvvmcore.corpus.records import Progress, Result, Settings
from nvvmcore.system.terminal import CommandError, say

_DEFAULTS = Settings()
_UNITS = {"K": 1 << 10, "M": 1 << 20, "G": 1 << 30}
_CONNECT_SECONDS = 10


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
    with _connect(arguments["scheduler"]) as client:
        if not client.nthreads():
            say("nvvmcore: waiting for the cluster's first worker")
            client.wait_for_workers(1)
        threads = sum(client.nthreads().values())
        # Tasks write files, so Dask must not take two for the same.
        yield options | {"jobs": options["jobs"] or threads, "executor": client.get_executor(pure=False)}


def _connect(address: str) -> Any:
    try:
        import distributed
    except ModuleNotFoundError as error:
        raise CommandError("--scheduler needs Dask: pip install distributed") from error
    try:
        return distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise CommandError(f"cannot reach the scheduler at '{address}': {error}") from error


def report_failure(result: Result, _total: int) -> None:
    if result.error:
        say(*result.error.split("\n"))


@contextmanager
def progress() -> Iterator[Progress]:
    """Report each failure as it comes, and on a terminal show a bar with the rate and the time left."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield report_failure
        return
    from rich import progress as bars
    from rich.console import Console

    columns = bars.BarColumn(), bars.MofNCompleteColumn(), "{task.fields[rate]:,.0f} files/s"
    left = bars.TimeRemainingColumn(), "left"
    console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
    with bars.Progress(*columns, *left, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None, rate=0)
        state = bar.tasks[0]

        def advance(result: Result, total: int) -> None:
            if result.error:
                console.print(result.error)
            bar.update(task, advance=1, total=total, rate=(state.completed + 1) / (state.elapsed or 1))

        yield advance
