"""Running a pipeline, and saying which pass failed on which op."""

from __future__ import annotations

from collections.abc import Sequence

from nvvmcore import _core, ir
from nvvmcore.passmanager.callables import ExternalPass
from nvvmcore.passmanager.observers import Observer
from nvvmcore.passmanager.pipelines import ANY, Pipeline, holds_symbols, misplaced, unisolated
from nvvmcore.transforms.base import Pass, failure


class Runner:
    """One run of a pipeline. Nested ops go through all of their pipeline, as if one op after another."""

    def __init__(self, verifies: bool, observers: Sequence[Observer]) -> None:
        self._verifies = verifies
        self._observers = observers

    def run(self, pipeline: Pipeline, op: ir.Operation) -> None:
        """Run on the outermost op."""
        if pipeline.anchor not in (ANY, op.name):
            hint = f"; to reach those in it, write '{op.name}({pipeline})'" * holds_symbols(op.name)
            raise failure(op, f"the pipeline is for {pipeline.anchor}, but was run on {op.name}{hint}")
        if not _core.is_isolated(op):
            raise failure(op, unisolated(op.name))
        for step in pipeline.steps:
            if isinstance(step, Pass) and step.anchor not in (None, op.name) and not holds_symbols(op.name):
                raise failure(op, misplaced(step, op.name))
        for step in pipeline.passes():
            step.statistics = {}
        with op.context:
            for observer in self._observers:
                observer.start()
            # A function may be there to finish IR that is not yet valid.
            if not isinstance(next(pipeline.passes(), None), ExternalPass | None):
                self._verify(op, None)
            self._run_steps(pipeline.steps, op, verifies_last=True)
            for observer in self._observers:
                observer.finish(pipeline)

    def run_inside(self, pipeline: Pipeline, op: ir.Operation) -> None:
        """Run as a part of another pass, on an op that suits the pipeline."""
        self._run_steps(pipeline.steps, op, verifies_last=False)

    def _run_steps(self, steps: Sequence[Pass | Pipeline], op: ir.Operation, verifies_last: bool) -> None:
        """What the last step leaves in a nested op is verified just once, with the op round it."""
        edits = _core.edit_count(op)
        if edits is None:  # a pass on an op beside it has erased it
            return
        for position, step in enumerate(steps, 1):
            before = edits
            if isinstance(step, Pipeline):
                self._run_nested(step.steps, step.anchor, op)
            elif step.anchor is None or step.anchor == op.name:
                self._run_pass(step, op, before)
            else:
                self._run_nested((step,), step.anchor, op)
            edits = _core.edit_count(op)
            if edits != before and (verifies_last or position < len(steps)):
                self._verify(op, step)

    def _run_nested(self, steps: Sequence[Pass | Pipeline], anchor: str, op: ir.Operation) -> None:
        name = None if anchor == ANY else anchor
        inner = _core.anchors_in(op, name)
        if inner and not _core.is_isolated(inner[0]):
            raise failure(inner[0], unisolated(anchor))
        done = self._share(steps, name, op) if len(inner) > 1 else 0
        for one in inner[done:]:
            self._run_steps(steps, one, verifies_last=False)

    def _share(self, steps: Sequence[Pass | Pipeline], name: str | None, op: ir.Operation) -> int:
        """Let threads do what they can of a nested pipeline, and say for how many ops they have done it."""
        passes = [step for step in steps if isinstance(step, Pass) and step.anchor in (None, name)]
        local = [one for step in passes if (one := step._for_threads())]
        if len(local) < len(steps) or any(map(_follows_each_op, self._observers)):
            return 0
        done, counts = _core.share_passes(op, name, local, self._verifies)
        for step, statistics in zip(passes, counts, strict=True):
            for statistic, number in statistics:
                step.count(statistic, number)
        return done

    def _run_pass(self, step: Pass, op: ir.Operation, before: int | None) -> None:
        for observer in self._observers:
            observer.before(step, op)
        try:
            step.run(op)
        except Exception as error:
            where = f"in the pass '{step.name}'"
            if _core.edit_count(op) is not None:
                where += f" on {_describe(op)}"
                self._tell_failure(step, op)
            _blame(error, where)
            raise
        if (after := _core.edit_count(op)) is None:
            raise ir.MLIRError(f"The pass '{step.name}' erased the op that it was run on")
        for observer in self._observers:
            observer.after(step, op, after != before)

    def _verify(self, op: ir.Operation, after: Pass | Pipeline | None) -> None:
        try:
            if self._verifies:
                _core.verify_if_edited(op)
        except ir.MLIRError as error:
            last = [*after.passes()][-1] if isinstance(after, Pipeline) else after
            if last is None:
                _blame(error, "found before any pass had run")
            else:
                self._tell_failure(last, op)
                _blame(error, f"found in {_describe(op)} after the pass '{last.name}'")
            raise

    def _tell_failure(self, step: Pass, op: ir.Operation) -> None:
        for observer in self._observers:
            observer.failed(step, op)


def _follows_each_op(observer: Observer) -> bool:
    return (type(observer).before, type(observer).after) != (Observer.before, Observer.after)


def _describe(op: ir.Operation) -> str:
    symbol = _core.symbol_of(op)
    return f"{op.name} @{symbol}" if symbol else op.name


def _blame(error: Exception, where: str) -> None:
    if not isinstance(error, ir.MLIRError):
        error.add_note(f"raised {where}")
    elif error.error_diagnostics:
        error.error_diagnostics[0].message += f" ({where})"
    else:
        error.message += f" ({where})"
