"""Sets of patterns."""

from __future__ import annotations

from nvvmcore._core import CompiledPattern, PatternTable
from nvvmcore.define.checks import Native
from nvvmcore.define.host import op_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeAlias

    from nvvmcore.ir import Context
    from nvvmcore.rewrite.rewriter import PatternRewriter

    Callback: TypeAlias = "Callable[[Any, PatternRewriter], object]"
    # The name of the op that a pattern starts from, its benefit, and the pattern.
    Entry: TypeAlias = "tuple[str, int, CompiledPattern | Callback]"

# The benefit of a rule that makes no op but constants. It is above any that can be asked for.
FOLD = 1 << 16


class RewritePatternSet:
    """Patterns that are being gathered. They belong to no context, so `context` changes nothing.

    On each op, the one with the highest benefit is tried first, and among equals the first added.
    """

    def __init__(self, context: Context | None = None) -> None:
        self._entries: list[Entry] = []

    def add(self, root: type | str, fn: Callback | Native, benefit: int = 1) -> None:
        """Add a pattern for the ops of a class or name.

        It is a `native`, or a function of the op and a `PatternRewriter`. The function returns `None` when it
        has rewritten the op, and `True` when it does not match.
        """
        if not (names := op_names(root)):
            raise TypeError(f"{root!r} stands for no op")
        if not (isinstance(fn, Native) or callable(fn)):
            raise TypeError(f"a pattern is a function or a native, not {fn!r}")
        pattern = CompiledPattern.native(fn.name) if isinstance(fn, Native) else fn
        self._entries += [(name, _checked(benefit), pattern) for name in names]

    def extend(self, *others: RewritePatternSet) -> None:
        """Add the patterns that other sets have now."""
        for other in others:
            self._entries += other._entries

    def freeze(self) -> FrozenRewritePatternSet:
        """Give the patterns as they are now, ready for a driver."""
        return FrozenRewritePatternSet(self._entries)


class FrozenRewritePatternSet:
    """Patterns that a driver can apply, in any context and on any thread."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = tuple(entries)
        self._callbacks: list[Callback] = []
        self._table = PatternTable([(root, benefit, self._listed(one)) for root, benefit, one in self._entries])

    def _listed(self, pattern: CompiledPattern | Callback) -> CompiledPattern | int:
        if isinstance(pattern, CompiledPattern):
            return pattern
        self._callbacks.append(pattern)
        return len(self._callbacks) - 1


def _checked(benefit: int) -> int:
    if not (isinstance(benefit, int) and 0 <= benefit < FOLD):
        raise ValueError(f"a benefit is an integer from 0 to {FOLD - 1}, not {benefit!r}")
    return benefit
