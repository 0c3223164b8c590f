"""What a pattern that is written as a Python function edits IR with."""

from __future__ import annotations

from collections.abc import Iterable

from nvvmcore._core import InsertionPoint, Value, _OperationBase


class PatternRewriter:
    """Edits for one call of a pattern. The driver also sees those that are made without it."""

    def __init__(self, op: _OperationBase) -> None:
        self._op = op
        # Where the op stood, once it has been erased.
        self._gap: InsertionPoint | None = None

    @property
    def ip(self) -> InsertionPoint:
        """The place before the op that is being rewritten."""
        return self._gap or InsertionPoint(self._op)

    def replace_op(self, op: _OperationBase, values: _OperationBase | Value | Iterable[Value]) -> None:
        """Give the uses of an op's results to values, or to another op's results, and erase it."""
        if isinstance(values, _OperationBase):
            values = values.operation.results
        old, new = list(op.operation.results), [values] if isinstance(values, Value) else list(values)
        if len(old) != len(new):
            raise ValueError(f"{op.operation.name} needs {len(old)} values for its results, not {len(new)}")
        for value in new:
            if not isinstance(value, Value):
                raise TypeError(f"a result is replaced by a Value, not by {type(value).__name__}")
            if value in old:
                raise ValueError(f"{op.operation.name} cannot be replaced by its own result")
        for result, value in zip(old, new, strict=True):
            result.replace_all_uses_with(value)
        self.erase_op(op)

    def erase_op(self, op: _OperationBase) -> None:
        """Erase an op whose results have no uses."""
        anchor = self._gap.ref_operation if self._gap else self._op
        gap = InsertionPoint.after(op) if op == anchor else self._gap
        op.operation.erase()
        self._gap = gap
