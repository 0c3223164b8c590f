"""A case is one side doing one piece of work on one input, which pytest-benchmark times."""

import gc
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from time import perf_counter
from typing import Any

import pytest

from inputs import Input
from nvvmcore.cli import processes

OURS = "nvvmcore"  # a side named "nvvmcore, HOW" is ours, run another way, and any other is a peer
ONE_THREAD = f"{OURS}, one thread"

_left_out = 0.0


def clock() -> float:
    """Wall time, less whatever a work that times itself did not count."""
    return perf_counter() - _left_out


class RefusalError(Exception):
    """A side cannot read or run its input."""


def cases(*tables: tuple[Iterable[Input], Iterable[str]]) -> pytest.MarkDecorator:
    """Gives a test each `source` of a table with each of its `side`s, peers first."""

    def case(source: Input, side: str) -> Any:
        name = side.replace(OURS, "ours").replace(",", "").replace(" ", "_") if OURS in side else "peer"
        return pytest.param(source, side, id=f"{source.name}-{name}", marks=[pytest.mark.slow] * source.slow)

    return pytest.mark.parametrize(
        ("source", "side"),
        [
            case(source, side)
            for sources, sides in tables
            for source in sources
            for side in sorted(sides, key=lambda side: OURS in side)
        ],
    )


@dataclass
class Measure:
    """Times one case. A title names its column or row in docs/performance.md."""

    benchmark: Any
    source: Input
    side: str
    rounds: int

    def __call__(self, title: str, work: Callable[..., Any], setup: Callable[[], tuple] = tuple) -> Any:
        """Times `work(*setup())`, but neither the setup nor any freeing, and gives the last result."""
        source = self.source

        def prepare() -> tuple[tuple, dict[str, Any]]:
            arguments = setup()
            gc.collect()  # so that no side pays for another's garbage
            return arguments, {}

        self.benchmark.group = f"{title}: {source.name}"
        self.benchmark.extra_info.update(
            title=title, side=self.side, input=source.name, label=source.label, real=source.real
        )
        return self.benchmark.pedantic(work, setup=prepare, rounds=self.rounds)

    def reported(self, title: str, work: Callable[[], float]) -> None:
        """For work that gives its own time in seconds, as another process must."""

        def counted() -> None:
            global _left_out  # noqa: PLW0603
            start, seconds = perf_counter(), work()
            _left_out += perf_counter() - start - seconds

        self(title, counted)

    def command(
        self, title: str, line: str, *, before: str = "", after: str = "", memory: bool = False
    ) -> None:
        """Times a line of bash, in which `$in` is the input and `$out` an empty folder."""
        peaks = []

        def run(line: str, folder: str) -> processes.Usage:
            script, source = f"in=$1 out=$2; {line}", str(self.source.path())
            try:
                return processes.measure(["bash", "-o", "pipefail", "-c", script, "bash", source, folder])
            except processes.ProcessError as error:
                raise RefusalError(str(error)) from None

        def one_round() -> float:
            with tempfile.TemporaryDirectory() as folder:
                _, usage, _ = (part and run(part, folder) for part in (before, line, after))
            peaks.append(usage.peak_bytes)
            return usage.seconds

        self.reported(title, one_round)
        if memory:
            self.benchmark.extra_info["peak_bytes"] = min(peaks)
