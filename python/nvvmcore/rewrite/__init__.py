"""Rewrite patterns, as Python functions or as rules that run natively, and the drivers that apply them."""

from nvvmcore.define.checks import native
from nvvmcore.rewrite.drivers import (
    GreedyRewriteConfig,
    GreedyRewriteStrictness,
    GreedySimplifyRegionLevel,
    apply_patterns_and_fold_greedily,
    walk_and_apply_patterns,
)
from nvvmcore.rewrite.rewriter import PatternRewriter
from nvvmcore.rewrite.sets import FrozenRewritePatternSet, RewritePatternSet
from nvvmcore.rewrite.terms import (
    SIGNED_MAX,
    SIGNED_MIN,
    Computed,
    Operator,
    Typed,
    Variable,
    operators,
    variables,
)

__all__ = [
    "SIGNED_MAX",
    "SIGNED_MIN",
    "Computed",
    "FrozenRewritePatternSet",
    "GreedyRewriteConfig",
    "GreedyRewriteStrictness",
    "GreedySimplifyRegionLevel",
    "Operator",
    "PatternRewriter",
    "RewritePatternSet",
    "Typed",
    "Variable",
    "apply_patterns_and_fold_greedily",
    "native",
    "operators",
    "variables",
    "walk_and_apply_patterns",
]
