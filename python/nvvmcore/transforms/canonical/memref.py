"""Seeing through casts, knowing sizes, and dropping memory that nothing reads."""

from nvvmcore.define import native
from nvvmcore.dialects import arith, memref  # noqa: F401 (the patterns make its constants)
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add(memref.CastOp, native("memref.cast.chain"))
patterns.add(memref.DimOp, native("memref.dim.known"))
patterns.add(memref.RankOp, native("memref.rank.known"))
for allocation in (memref.AllocOp, memref.AllocaOp):
    patterns.add(allocation, native("memref.never_read"))
for user in (memref.LoadOp, memref.StoreOp, memref.DeallocOp, memref.DimOp, memref.ViewOp):
    patterns.add(user, native("memref.uncast"))
