"""Seeing through casts, knowing sizes, and dropping memory that nothing reads."""

from nvvmcore.define import native
from nvvmcore.dialects import arith  # noqa: F401 (the patterns make its constants)
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add("memref.cast", native("memref.cast.chain"))
patterns.add("memref.dim", native("memref.dim.known"))
patterns.add("memref.rank", native("memref.rank.known"))
for allocation in ("memref.alloc", "memref.alloca"):
    patterns.add(allocation, native("memref.never_read"))
for user in ("memref.load", "memref.store", "memref.dealloc", "memref.dim", "memref.view"):
    patterns.add(user, native("memref.uncast"))
