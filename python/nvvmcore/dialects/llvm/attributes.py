"""The attributes that describe values, functions and targets."""

from __future__ import annotations

from nvvmcore.define import AttrDef, Integer, check, int_attr, parameter, signless_integer
from nvvmcore.dialects.llvm.base import dialect


class LLVMAttr(AttrDef, dialect=dialect):
    """An attribute of the llvm dialect."""


class ConstantRangeAttr(LLVMAttr, name="constant_range"):
    """The integers from `lower` up to but not including `upper`, wrapping round at their width."""

    lower = parameter(int_attr(signless_integer))
    upper = parameter(int_attr(signless_integer))
    syntax = "`<` custom<llvm.range_bounds>($lower, $upper) `>`"

    @check
    def _one_width(lower: Integer, upper: Integer) -> str | None:
        if lower.type != upper.type:
            return f"its bounds must have one type, not {lower.type} and {upper.type}"
        return None
