"""Seeing through casts, putting constants in types, and dropping memory that nothing reads."""

from nvvmcore.define import native
from nvvmcore.dialects import arith  # noqa: F401 (the patterns make its constants)
from nvvmcore.rewrite import RewritePatternSet

patterns = RewritePatternSet()

patterns.add("memref.cast", native("memref.cast.chain"))
patterns.add("memref.dim", native("memref.dim.known"))
patterns.add("memref.rank", native("memref.rank.known"))
patterns.add("memref.copy", native("memref.copy.idle"))
patterns.add("memref.extract_strided_metadata", native("memref.metadata.known"))
patterns.add("memref.subview", native("memref.subview.whole"))
patterns.add("memref.subview", native("memref.subview.constants"))
patterns.add("memref.reinterpret_cast", native("memref.reinterpret_cast.constants"))
for name in ("alloc", "alloca"):
    patterns.add(f"memref.{name}", native("memref.never_read"))
for name in ("alloc", "alloca", "view"):
    patterns.add(f"memref.{name}", native("memref.constant_sizes"))
for name in ("collapse_shape", "expand_shape", "memory_space_cast"):
    patterns.add(f"memref.{name}", native("memref.unchanged"))
for name in (
    *("load", "store", "atomic_rmw", "prefetch", "copy", "dealloc", "view"),
    *("dim", "extract_strided_metadata", "extract_aligned_pointer_as_index"),
):
    patterns.add(f"memref.{name}", native("memref.uncast"))
