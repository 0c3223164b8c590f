"""Fast, inexact arithmetic."""

from __future__ import annotations

from nvvmcore.define import Enum, attribute, check, f32, operand, pure, result, same_as, unit, vector_of
from nvvmcore.dialects.nvgpu.base import BareEnumAttr, NVGPUOp, any_vector


class RcpRoundingMode(Enum, spelling=str.lower):
    """How a reciprocal is rounded: not exactly, to the nearest, to zero, down or up."""

    APPROX, RN, RZ, RM, RP = Enum.cases(5)


class RcpRoundingModeAttr(BareEnumAttr, name="rcp_rounding_mode", enum=RcpRoundingMode):
    """The rounding of `nvgpu.rcp`."""


class RcpOp(NVGPUOp, name="rcp"):
    """Give roughly the reciprocal of each element, with subnormal numbers taken as zero."""

    in_ = operand(same_as("out"))
    rounding = attribute(RcpRoundingModeAttr, default=RcpRoundingMode.APPROX)
    ftz = attribute(unit)
    out = result((any_vector & vector_of(f32)).described("a vector of f32, of rank 1 or more"), same_as("in"))
    traits = (pure,)
    syntax = "$in `{` `rounding` `=` $rounding (`,` `ftz` $ftz^)? `}` attr-dict `:` type($out)"

    @check
    def _is_approximate(rounding: RcpRoundingMode, ftz: bool) -> str | None:
        return (
            None
            if ftz and rounding == RcpRoundingMode.APPROX
            else "its only form is `rounding = approx, ftz`"
        )
