"""The pass manager."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from nvvmcore import _core, ir
from nvvmcore.passmanager.callables import ExternalPass
from nvvmcore.passmanager.observers import Observer, PassDisplayMode, Printing, Statistics, Timing
from nvvmcore.passmanager.pipelines import ANY, Pipeline
from nvvmcore.passmanager.running import Runner
from nvvmcore.transforms.base import Pass

if TYPE_CHECKING:
    from nvvmcore.passmanager.callables import PassFunction


class PassManager:
    """A pipeline of passes for the ops of one name, or for `any`. It can run on the ops of any context."""

    def __init__(self, anchor_op: str = ANY, context: ir.Context | None = None) -> None:
        self._pipeline = Pipeline(anchor_op)
        self._verifies = True
        self._observers: list[Observer] = []

    @staticmethod
    def parse(pipeline: str, context: ir.Context | None = None) -> PassManager:
        """Read a pipeline such as `builtin.module(cse, func.func(canonicalize))`, or raise `ValueError`."""
        elements = _core.parse_pipeline(pipeline)
        if len(elements) != 1 or (steps := elements[0][2]) is None:
            raise ValueError(f"a pipeline names the op that it runs on, as in 'builtin.module({pipeline})'")
        manager = PassManager()
        manager._pipeline = Pipeline.of(elements[0][0], steps)
        return manager

    def add(
        self,
        pipeline: str | Pass | PassFunction | None = None,
        name: str | None = None,
        argument: str | None = "",
        description: str | None = "",
        op_name: str | None = "",
        *,
        run: PassFunction | None = None,
    ) -> None:
        """Add the passes that a text lists, a `Pass`, or a function of an op and its `ExternalPass`.

        A function goes by `argument`, `name` or its own name, and with `op_name` runs on those ops only.
        """
        step = run if pipeline is None else pipeline
        if isinstance(step, str):
            self._pipeline.add_text(step)
        elif isinstance(step, Pass):
            self._pipeline.add(step)
        elif isinstance(step, type) and issubclass(step, Pass):
            self._pipeline.add(step())
        elif callable(step):
            label = argument or name or getattr(step, "__name__", type(step).__name__)
            self._pipeline.add(ExternalPass(step, str(label), op_name or None))
        else:
            raise TypeError(f"expected the text of a pipeline, a Pass or a function, not {step!r}")

    def nest(self, anchor_op: str) -> PassManager:
        """Add a pipeline for the ops of a name that stand directly in this one's, and give it to add to."""
        nested = PassManager(anchor_op)
        self._pipeline.steps.append(nested._pipeline)
        return nested

    def run(self, operation: ir.Operation | ir.OpView | ir.Module) -> None:
        """Run the pipeline. A pass that fails, or leaves invalid IR, stops it with an `ir.MLIRError`."""
        if not isinstance(operation, ir.Operation | ir.OpView | ir.Module):
            raise TypeError(f"a pipeline runs on an operation or a module, not on {type(operation).__name__}")
        Runner(self._verifies, self._observers).run(self._pipeline, operation.operation)

    def enable_verifier(self, enable: bool) -> None:
        """Say whether the IR is verified at the start, and after each pass that edits it, as by default."""
        self._verifies = enable

    def enable_ir_printing(
        self,
        print_before_all: bool = False,
        print_after_all: bool = True,
        print_module_scope: bool = False,
        print_after_change: bool = False,
        print_after_failure: bool = False,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        print_generic_op_form: bool = False,
        tree_printing_dir_path: str | os.PathLike[str] | None = None,
    ) -> None:
        """Print each op round each pass: to standard error, or to files in a folder for each op.

        `print_after_change` and `print_after_failure` narrow what is printed after passes to just those.
        """
        asked = {
            "before": print_before_all,
            "after": print_after_all and not (print_after_change or print_after_failure),
            "change": print_after_change,
            "failure": print_after_failure,
        }
        options = {
            "large_elements_limit": large_elements_limit,
            "large_resource_limit": large_resource_limit,
            "enable_debug_info": enable_debug_info,
            "print_generic_op_form": print_generic_op_form,
        }
        folder = None if tree_printing_dir_path is None else os.fspath(tree_printing_dir_path)
        self.observe(Printing({when for when in asked if asked[when]}, print_module_scope, folder, options))

    def enable_timing(self) -> None:
        """Report the time of each pass on standard error, after each run."""
        self.observe(Timing())

    def enable_statistics(self, displayMode: PassDisplayMode = PassDisplayMode.PIPELINE) -> None:
        """Report what each pass has counted on standard error, after each run."""
        self.observe(Statistics(displayMode))

    def observe(self, observer: Observer) -> None:
        """Have an observer told of each pass."""
        self._observers.append(observer)

    def __str__(self) -> str:
        return str(self._pipeline)
