"""The `llvm.intr.*` ops, which are calls of LLVM's intrinsics. Each family is loaded when first needed."""

from nvvmcore.dialects.llvm.base import dialect


def _defer(family: str, *prefixes: str) -> None:
    dialect.defer(f"{__name__}.{family}", *(f"llvm.intr.{prefix}" for prefix in prefixes))


# A name is sought in this order, so the family whose names have little in common comes last.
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
_defer("trigonometry", "sin", "cos", "tan", "asin", "acos", "atan")
_defer("rounding", "ceil", "floor", "trunc", "round", "rint", "nearbyint", "lr", "llr")
_defer("constrained", "experimental.constrained.")
_defer("integers", "abs", "b", "ct", "fsh", "sadd", "scmp", "sm", "ss", "u")
_defer("floats", "")
