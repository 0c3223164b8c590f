"""The `llvm.intr.*` ops, which are calls of LLVM's intrinsics. Each family is loaded when first needed."""

from nvvmcore.dialects.llvm.base import dialect


def _defer(family: str, *prefixes: str) -> None:
    dialect.defer(f"{__name__}.{family}", *(f"llvm.intr.{prefix}" for prefix in prefixes))


# A name is sought in this order, so the families whose names have little in common come last.
_defer("predicated", "vp.", "experimental.vp.")
_defer("vectors", "vector.", "matrix.", "vscale", "stepvector", "get.")
_defer("masked", "masked.")
_defer("control", "coro.", "eh.", "trap", "debugtrap", "ubsantrap")
_defer("hints", "dbg.", "assume", "expect", "is.constant", "ssa.", "annotation", "ptr.", "var.")
_defer(
    "memory",
    "mem",
    "lifetime.",
    "invariant.",
    "launder.",
    "strip.",
    "stack",
    "va",
    "prefetch",
    "ptrmask",
    "threadlocal.",
    "experimental.noalias.",
)
_defer("integers", "")
_defer("floats", "")
