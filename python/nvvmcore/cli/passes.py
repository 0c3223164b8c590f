"""The options that ask for passes. `pipelines` is imported only if one does."""

from __future__ import annotations

from nvvmcore.cli.options import Option, flag, switch

OPTIONS = (
    Option("pass-pipeline", "PIPELINE", "run passes, as in 'builtin.module(cse,func.func(canonicalize))'"),
    Option("p", "PIPELINE", "short for --pass-pipeline"),
    flag("list-passes", "list the passes; each is also a flag, as in --canonicalize='top-down=false'"),
    switch("verify-each", "verify the IR after each pass, unless this is =false"),
    flag("mlir-print-ir-before-all", "print the IR before each pass, on standard error"),
    flag("mlir-print-ir-after-all", "print the IR after each pass"),
    flag("mlir-print-ir-after-change", "print the IR after each pass that edits it"),
    flag("mlir-print-ir-after-failure", "print the IR after a pass that fails"),
    flag("mlir-print-ir-module-scope", "print the whole module then, and not only the op of the pass"),
    flag("mlir-pass-statistics", "report what each pass has counted, on standard error"),
)


def listing() -> str:
    from nvvmcore.transforms import reference

    return reference.listing()
