"""Inlining, with a pipeline that simplifies each function before it is copied."""

from __future__ import annotations

from nvvmcore import _core, ir
from nvvmcore.passmanager.pipelines import ANY, Pipeline
from nvvmcore.passmanager.running import Runner
from nvvmcore.transforms.base import Pass, option

_NONE: tuple[str, ...] = ()


class Inline(Pass, name="inline"):
    """Replace calls by the bodies of their functions, and drop the private functions that are left unused.

    A call stays if either side is `no_inline`, or if the callee is recursive, is weak, takes an argument
    `byval`, allocates stack of a size that varies, or has an op with no definition. So does a call of several
    blocks where only one may stand.
    """

    default_pipeline = option("canonicalize", "The passes that simplify each function; none if it is empty.")
    op_pipelines = option(_NONE, "Other passes for the functions of one op, as in `llvm.func(cse)`.")
    max_iterations = option(4, "The most rounds; a later one inlines the calls that have become direct.")
    inlining_threshold = option(-1, "The largest callee, in percent of its caller's ops; -1 for any.")

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        self._default, listed = Pipeline(ANY), Pipeline(ANY)
        self._default.add_text(self.default_pipeline)
        listed.add_text(",".join(self.op_pipelines))
        self._by_op = {step.anchor: step for step in listed.steps if isinstance(step, Pipeline)}
        if len(self._by_op) < len(listed.steps):
            raise ValueError("each of `op-pipelines` is for another op, as in 'llvm.func(cse),func.func()'")

    def run(self, op: ir.Operation) -> None:
        threshold = self.inlining_threshold if self.inlining_threshold >= 0 else None
        inliner, runner = _core.Inliner(op, max(self.max_iterations, 0), threshold), Runner(False, ())
        while (functions := inliner.resume()) is not None:
            for function in functions:
                runner.run_inside(self._by_op.get(function.name, self._default), function)
        for statistic, number in inliner.statistics():
            self.count(statistic, number)
