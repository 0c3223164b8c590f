"""The llvm ops that LLVM's back end for NVIDIA lacks or gets wrong, as others that it gets right."""

from __future__ import annotations

from functools import cache

from nvvmcore.transforms.lowering.nvptx.atomics import atomics
from nvvmcore.transforms.lowering.nvptx.casts import casts
from nvvmcore.transforms.lowering.nvptx.functions import FUNCTIONS
from nvvmcore.transforms.lowering.tables import LoweringTable


@cache
def corrections(chip: str, *, short_pointers: bool, has_stack: bool) -> LoweringTable:
    """Give the table for a chip. Without `has_stack`, no pointer can lead to a thread's own memory."""
    return atomics(chip, short_pointers, has_stack) + casts(chip) + FUNCTIONS
