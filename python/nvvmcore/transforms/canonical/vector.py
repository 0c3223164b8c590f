"""Dropping the casts that change nothing, and reading elements from where they were put."""

from nvvmcore.define import native
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add("vector.extract", native("vector.extract.source"))
for cast in ("vector.bitcast", "vector.shape_cast", "vector.broadcast", "vector.extract_strided_slice"):
    patterns.add(cast, native("vector.unchanged"))
