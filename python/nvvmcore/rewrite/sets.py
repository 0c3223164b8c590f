"""Sets of patterns."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from nvvmcore._core import CompiledPattern, PatternTable
from nvvmcore.define.checks import Native
from nvvmcore.define.host import op_names
from nvvmcore.ir import Context
from nvvmcore.rewrite.building import Replacement
from nvvmcore.rewrite.matching import Match

if TYPE_CHECKING:
    from nvvmcore.rewrite.rewriter import PatternRewriter

    Callback: TypeAlias = "Callable[[Any, PatternRewriter], object]"
    # The name of the op that a pattern starts from, its benefit, the pattern, and whether that is an
    # identity: a rule that makes no op but constants.
    Entry: TypeAlias = "tuple[str, int, CompiledPattern | Callback, bool]"

MAX_BENEFIT = 65535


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
        for name in names:
            pattern = CompiledPattern.native(fn.name, name) if isinstance(fn, Native) else fn
            self._entries.append((name, _checked(benefit), pattern, False))

    def rule(
        self,
        pattern: object,
        replacement: object,
        *,
        where: Callable[..., object] | None = None,
        benefit: int = 1,
    ) -> None:
        """Add a pattern that runs natively: ops that match the term `pattern` become `replacement`.

        The replacement is a variable, a number or a term, or a tuple of those for several results. `None`
        in it demands that the result is unused. The rule applies only where it keeps the type of each result.

        The parameters of `where` name variables. It is given the number of a `constant=True` one, the type of
        any other value, or an attribute's plain value; `NAME_type` is always a type. It is called once for
        each distinct set of arguments, so it must depend on nothing else.
        """
        match = Match(pattern, has_value=replacement != ())
        if where is not None:
            match.ask(where, lambda holds: bool(holds) or None)
        built = Replacement(match, replacement)
        spec = {"values": match.value_slots, "attrs": match.attr_slots, "tests": match.tests}
        compiled = CompiledPattern.rule(spec | {"terms": built.terms.specs, "replacement": built.slots})
        self._entries.append((match.name, _checked(benefit), compiled, not built.terms.makes_ops))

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
        self._joined: tuple[FrozenRewritePatternSet, FrozenRewritePatternSet] | None = None
        self._callbacks: list[Callback] = []
        self._table = PatternTable(
            [(root, benefit, self._listed(one)) for root, benefit, one, _ in self._entries]
        )

    def after_identities_of(self, other: FrozenRewritePatternSet) -> FrozenRewritePatternSet:
        """Give these patterns, with the identities among others tried before them."""
        if (joined := self._joined) is None or joined[0] is not other:
            first = [
                (root, MAX_BENEFIT, one, True) for root, _, one, is_identity in other._entries if is_identity
            ]
            joined = self._joined = (other, FrozenRewritePatternSet([*first, *self._entries]))
        return joined[1]

    def _listed(self, pattern: CompiledPattern | Callback) -> CompiledPattern | int:
        if isinstance(pattern, CompiledPattern):
            return pattern
        self._callbacks.append(pattern)
        return len(self._callbacks) - 1


def _checked(benefit: int) -> int:
    if not (isinstance(benefit, int) and 0 <= benefit <= MAX_BENEFIT):
        raise ValueError(f"a benefit is an integer from 0 to {MAX_BENEFIT}, not {benefit!r}")
    return benefit
