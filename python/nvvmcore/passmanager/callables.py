"""A Python function as a pass."""

from __future__ import annotations

from collections.abc import Callable

from nvvmcore import ir
from nvvmcore.transforms.base import Pass, failure

PassFunction = Callable[[ir.Operation, "ExternalPass"], object]


class ExternalPass(Pass):
    """Calls a function with the op and with itself."""

    def __init__(self, function: PassFunction, name: str, anchor: str | None) -> None:
        super().__init__()
        self.name, self.anchor = name, anchor
        self._function = function
        self._has_failed = False

    def signal_pass_failure(self) -> None:
        """Stop the pipeline with an error, once the function has returned."""
        self._has_failed = True

    def run(self, op: ir.Operation) -> None:
        self._has_failed = False
        self._function(op, self)
        if self._has_failed:
            raise failure(op, "a failure was signalled")
