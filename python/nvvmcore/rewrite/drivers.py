"""The two ways to apply a set of patterns."""

from __future__ import annotations

from enum import Enum, IntEnum

from nvvmcore._core import Module, _OperationBase, apply_patterns
from nvvmcore.rewrite.rewriter import PatternRewriter
from nvvmcore.rewrite.sets import FrozenRewritePatternSet


class GreedyRewriteStrictness(IntEnum):
    """Which ops the greedy driver may rewrite. With `EXISTING_OPS`, it leaves those that patterns make."""

    ANY_OP, EXISTING_AND_NEW_OPS, EXISTING_OPS = range(3)
    __str__ = Enum.__str__


class GreedySimplifyRegionLevel(IntEnum):
    """`NORMAL` erases unreachable blocks and unused arguments. `AGGRESSIVE` also merges equal blocks."""

    DISABLED, NORMAL, AGGRESSIVE = range(3)
    __str__ = Enum.__str__


class GreedyRewriteConfig:
    """How the greedy driver works. A limit of -1 is no limit."""

    __slots__ = (
        "enable_constant_cse",
        "enable_folding",
        "max_iterations",
        "max_num_rewrites",
        "region_simplification_level",
        "strictness",
        "use_top_down_traversal",
    )

    def __init__(self) -> None:
        self.enable_constant_cse = True
        self.enable_folding = True
        # How often all ops are gone through, and how many patterns are applied in each such round.
        self.max_iterations = 10
        self.max_num_rewrites = -1
        self.region_simplification_level: GreedySimplifyRegionLevel = GreedySimplifyRegionLevel.AGGRESSIVE
        self.strictness: GreedyRewriteStrictness = GreedyRewriteStrictness.ANY_OP
        self.use_top_down_traversal = False


def drive(
    op: Module | _OperationBase, patterns: FrozenRewritePatternSet, config: GreedyRewriteConfig | None
) -> bool:
    """Apply just these patterns, greedily or with no `config` in one walk, and say whether that converged."""

    def run(number: int, view: _OperationBase) -> bool:
        return not patterns._callbacks[number](view, PatternRewriter(view))

    return apply_patterns(op.operation, patterns._table, config, run)


def apply_patterns_and_fold_greedily(
    op: Module | _OperationBase, set: FrozenRewritePatternSet, config: GreedyRewriteConfig | None = None
) -> None:
    """Apply patterns to the ops in `op`, fold them and drop dead ones, until nothing changes.

    Folding evaluates constants, and applies the identities among the patterns of `canonicalize`, as x + 0.
    """
    from nvvmcore.transforms.canonical import canonical_patterns

    config, patterns = config or GreedyRewriteConfig(), _frozen(set)
    if not drive(
        op, patterns.after_identities_of(canonical_patterns()) if config.enable_folding else patterns, config
    ):
        raise RuntimeError(
            f"the patterns still changed the IR in round {config.max_iterations} (`max_iterations`): "
            "they may undo each other, or one may not return True when it does not match"
        )


def walk_and_apply_patterns(op: Module | _OperationBase, set: FrozenRewritePatternSet) -> None:
    """Apply at most one pattern to each op in `op`, the innermost first. Nothing is cleaned up."""
    drive(op, _frozen(set), None)


def _frozen(patterns: FrozenRewritePatternSet) -> FrozenRewritePatternSet:
    if not isinstance(patterns, FrozenRewritePatternSet):
        raise TypeError(
            f"a driver takes what `RewritePatternSet.freeze` gives, not a {type(patterns).__name__}"
        )
    return patterns
