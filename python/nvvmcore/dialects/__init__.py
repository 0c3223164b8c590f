"""The dialects that come with nvvmcore. Each loads when it is imported, or when IR first names it."""

BUILT_IN = frozenset(
    (
        "affine",
        "arith",
        "builtin",
        "cf",
        "complex",
        "dlti",
        "func",
        "gpu",
        "index",
        "llvm",
        "math",
        "memref",
        "nvgpu",
        "nvvm",
        "scf",
        "ub",
        "vector",
    )
)
