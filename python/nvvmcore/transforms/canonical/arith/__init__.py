"""The algebra of arith. Constants are evaluated by the ops' own folds.

A rule's right side is poison only where its left side is, and gives the same bits elsewhere, but for the
payload of a NaN and for what fast-math flags allow.
"""

from nvvmcore.rewrite import RewritePatternSet
from nvvmcore.transforms.canonical.arith import bits, casts, comparisons, floats, integers

patterns = RewritePatternSet()
patterns.extend(integers.patterns, bits.patterns, floats.patterns, casts.patterns, comparisons.patterns)
