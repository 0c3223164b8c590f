"""Dropping the casts that change nothing, reading elements from where they were put, and constants."""

from nvvmcore.define import native
from nvvmcore.dialects import arith  # noqa: F401 (the patterns make its constants)
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add("vector.extract", native("vector.extract.source"))
for name in ("bitcast", "shape_cast", "broadcast", "extract_strided_slice"):
    patterns.add(f"vector.{name}", native("vector.unchanged"))
for name in ("extract", "insert"):
    patterns.add(f"vector.{name}", native("vector.constant_position"))
for name in ("extract", "insert", "broadcast", "shape_cast", "from_elements"):
    patterns.add(f"vector.{name}", native("vector.constant_lanes"))
for name in (
    *("load", "maskedload", "expandload", "gather", "transfer_read"),
    *("store", "maskedstore", "compressstore", "scatter", "transfer_write"),
):
    patterns.add(f"vector.{name}", native("memref.uncast"))
