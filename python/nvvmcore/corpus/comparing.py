"""How two modules differ in structure."""

from __future__ import annotations

import sys

from nvvmcore import _core, ir
from nvvmcore.translate.exporting import root_of

Root = ir.Module | ir.Operation | ir.OpView


def diff(old: Root, new: Root, *, context_lines: int = 3) -> str:
    """Give the hunks of a unified diff, or "" if the two differ at most in names of values and in locations.

    Values are numbered as in `old`. One that only `new` has keeps its own name, with a `'` after it. The
    two need not share a context.
    """
    if context_lines < 0:
        raise ValueError(f"`context_lines` cannot be negative, and is {context_lines}")
    threads = root_of(old).context.get_num_threads()
    # Custom form is easier to read, but generic form is sure to hide nothing.
    for generic in (False, True):
        texts = [
            root_of(side).get_asm(binary=True, unique_ssa_ids=True, print_generic_op_form=generic)
            for side in (old, new)
        ]
        if hunks := _core.diff_prints(texts[0], texts[1], min(context_lines, sys.maxsize), threads):
            return hunks.decode(errors="backslashreplace")
    return ""
