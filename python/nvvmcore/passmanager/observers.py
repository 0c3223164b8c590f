"""What watches a pipeline run: IR printing, timing and statistics. Each writes to standard error."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from enum import Enum, IntEnum
from typing import TYPE_CHECKING, Any

from nvvmcore import ir
from nvvmcore._core import symbol_of
from nvvmcore.passmanager.pipelines import Pipeline
from nvvmcore.timing import Stopwatch

if TYPE_CHECKING:
    from nvvmcore.transforms import Pass


class PassDisplayMode(IntEnum):
    """Whether a report adds up the passes of one name, or follows the pipeline."""

    LIST, PIPELINE = range(2)
    __str__ = Enum.__str__


class Observer:
    """Is told of each run of a pass on an op. Give one to `PassManager.observe`."""

    def start(self) -> None:
        """Note that the pipeline is about to run."""

    def before(self, step: Pass, op: ir.Operation) -> None:
        """Note that a pass is about to run."""

    def after(self, step: Pass, op: ir.Operation, changed: bool) -> None:
        """Note that a pass has run, and whether it made any edit. What it left is not yet verified."""

    def failed(self, step: Pass, op: ir.Operation) -> None:
        """Note that a pass failed, or left invalid IR."""

    def finish(self, pipeline: Pipeline) -> None:
        """Note that the whole pipeline has run."""


class Printing(Observer):
    """Prints the IR `when` it is asked for: "before", "after", "change" or "failure"."""

    def __init__(self, when: set[str], whole: bool, folder: str | None, options: dict[str, Any]) -> None:
        self._when, self._whole, self._folder, self._options = when, whole, folder, options
        self._count = 0

    def before(self, step: Pass, op: ir.Operation) -> None:
        if "before" in self._when:
            self._print("Before", step, op)

    def after(self, step: Pass, op: ir.Operation, changed: bool) -> None:
        if "after" in self._when or (changed and "change" in self._when):
            self._print("After", step, op)

    def failed(self, step: Pass, op: ir.Operation) -> None:
        if self._when - {"before"}:
            self._print("After", step, op, " Failed")

    def _print(self, moment: str, step: Pass, op: ir.Operation, outcome: str = "") -> None:
        around = [op]
        while (parent := around[-1].parent) is not None:
            around.append(parent)
        shown = around[-1] if self._whole else op
        # Names and aliases in the scope of the whole module would take as long to work out for each function.
        text = shown.get_asm(use_local_scope=shown.parent is not None, **self._options)
        dump = f"// -----// IR Dump {moment} {step.name}{outcome} //----- //\n{text!s}\n"
        if self._folder is None:
            print(dump, file=sys.stderr)
            return
        folder = os.path.join(
            self._folder, *(_file_name(f"{one.name}_{symbol_of(one)}") for one in around[::-1])
        )
        os.makedirs(folder, exist_ok=True)
        path = os.path.join(folder, f"{self._count}_{_file_name(step.name)}.mlir")
        with open(path, "w", encoding="utf-8", errors="surrogateescape") as file:
            file.write(dump)
        self._count += 1


def _file_name(text: str) -> str:
    return "".join(char if char.isascii() and (char.isalnum() or char == "-") else "_" for char in text[:120])


class Timing(Observer):
    """Gives a stopwatch the time of each pass. With none given, it keeps its own and reports that."""

    def __init__(self, stopwatch: Stopwatch | None = None) -> None:
        self._reports = stopwatch is None
        self._stopwatch = stopwatch or Stopwatch()

    def start(self) -> None:
        if self._reports:
            self._stopwatch = Stopwatch()

    def before(self, step: Pass, op: ir.Operation) -> None:
        self._stopwatch.lap("between passes")

    def after(self, step: Pass, op: ir.Operation, changed: bool) -> None:
        self._stopwatch.lap(step.name)

    def finish(self, pipeline: Pipeline) -> None:
        self._stopwatch.lap("between passes")
        if self._reports:
            print(*self._stopwatch.report(), sep="\n", file=sys.stderr)


class Statistics(Observer):
    """Reports what each pass has counted."""

    def __init__(self, mode: PassDisplayMode) -> None:
        self._mode = mode

    def finish(self, pipeline: Pipeline) -> None:
        lines = _nested(pipeline, "") if self._mode == PassDisplayMode.PIPELINE else _totals(pipeline)
        print("pass statistics:", *lines, sep="\n", file=sys.stderr)


def _rows(name: str, statistics: dict[str, int], indent: str) -> Iterator[str]:
    yield indent + name
    yield from (f"{indent}  {number} {statistic}" for statistic, number in sorted(statistics.items()))


def _nested(pipeline: Pipeline, indent: str) -> Iterator[str]:
    yield indent + pipeline.anchor
    for step in pipeline.steps:
        inner = indent + "  "
        yield from (
            _nested(step, inner) if isinstance(step, Pipeline) else _rows(step.name, step.statistics, inner)
        )


def _totals(pipeline: Pipeline) -> Iterator[str]:
    totals: dict[str, dict[str, int]] = {}
    for step in dict.fromkeys(pipeline.passes()):
        total = totals.setdefault(step.name, {})
        total |= {
            statistic: total.get(statistic, 0) + number for statistic, number in step.statistics.items()
        }
    for name in sorted(totals):
        yield from _rows(name, totals[name], "")
