"""How the intrinsics of bulk copies take an optional operand: a value, and a flag that says if it counts."""

from __future__ import annotations

from nvvmcore.define import i16, i64
from nvvmcore.define.llvm_forms import Operand, Term, constant, flag


def cache_hint(hint: Operand | None) -> tuple[Term, ...]:
    """Give the arguments for an L2 cache hint."""
    return hint or constant(0, i64), flag(hint)


def mask_and_cache_hint(mask: Operand | None, hint: Operand | None) -> tuple[Term, ...]:
    """Give the arguments for a multicast mask and an L2 cache hint."""
    return mask or constant(0, i16), hint or constant(0, i64), flag(mask), flag(hint)
