"""Dropping the casts that change nothing, and reading elements from where they were put."""

from nvvmcore.define import native
from nvvmcore.dialects import vector
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add(vector.ExtractOp, native("vector.extract.source"))
for cast in (vector.BitCastOp, vector.ShapeCastOp, vector.BroadcastOp, vector.ExtractStridedSliceOp):
    patterns.add(cast, native("vector.unchanged"))
