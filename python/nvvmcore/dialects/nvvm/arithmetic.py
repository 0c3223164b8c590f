"""Arithmetic that PTX has an instruction for, and LLVM has none."""

from __future__ import annotations

from nvvmcore.define import Enum, TypeInfo, attribute, check, f32, i8, i16, i32, operand, pure, result, vector
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp
from nvvmcore.dialects.nvvm.chips import SM20, SM61


class PermuteMode(Enum, spelling=str.lower):
    """How bytes are picked: each by a nibble, as a run forwards or backwards, replicated, or edge-clamped."""

    DEFAULT, F4E, B4E, RC8, ECL, ECR, RC16 = Enum.cases(7)


class PermuteModeAttr(NVVMEnumAttr, name="permute_mode", enum=PermuteMode):
    """The mode of `prmt`."""


class DotAccumulateType(Enum, spelling=str.lower):
    """How the elements of a factor are extended."""

    UNSIGNED, SIGNED = Enum.cases(2)


class DotAccumulateTypeAttr(NVVMEnumAttr, name="dot_accumulate_type", enum=DotAccumulateType):
    """The signedness of one factor of a dot product."""


class RcpApproxFtzF32Op(NVVMOp, name="rcp.approx.ftz.f", since=SM20):
    """Get a fast, approximate `1 / arg`, with subnormal numbers as zero."""

    arg = operand(f32)
    res = result(f32)
    traits = (pure,)
    syntax = "$arg attr-dict `:` type($res)"


class PermuteOp(NVVMOp, name="prmt", since=SM20):
    """Make a word of four bytes that `selector` picks from `lo` and, in the first three modes, from `hi`."""

    lo = operand(i32)
    hi = operand(i32, optional=True)
    selector = operand(i32)
    mode = attribute(PermuteModeAttr)
    res = result(i32)
    traits = (pure,)
    syntax = "$mode $selector `,` $lo (`,` $hi^)? attr-dict `:` type($res)"

    @check
    def _sources_fit_mode(hi: TypeInfo | None, mode: PermuteMode) -> str | None:
        if (mode <= PermuteMode.B4E) != (hi is not None):
            return f"in {mode} mode, it {'takes no' if hi else 'needs a'} `hi` operand"
        return None


class DotAccumulate(NVVMOp, since=SM61):
    """The sum of `c` and the products of small integers."""

    a = operand(vector(4, i8))
    a_type = attribute(DotAccumulateTypeAttr)
    b = operand(vector(4, i8))
    b_type = attribute(DotAccumulateTypeAttr)
    c = operand(i32)
    res = result(i32)
    syntax = "$a $a_type `,` $b $b_type `,` $c attr-dict `:` type($a) `,` type($b)"


class DotAccumulate4WayOp(DotAccumulate, name="dot.accumulate.4way"):
    """Add to `c` the dot product of four bytes and four bytes, as `dp4a` does."""


class DotAccumulate2WayOp(DotAccumulate, name="dot.accumulate.2way"):
    """Add to `c` the dot product of two i16 and the lower or upper two bytes of `b`, as `dp2a` does."""

    a = operand(vector(2, i16))
    b_hi = attribute(bool)
