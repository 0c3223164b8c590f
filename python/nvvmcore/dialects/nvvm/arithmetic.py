"""Arithmetic that PTX has an instruction for, and LLVM has none."""

from __future__ import annotations

from nvvmcore.define import Enum, TypeInfo, attribute, check, f32, i8, i16, i32, operand, pure, result, vector
from nvvmcore.define.llvm_forms import Operand, Term, cast, flag, llvm_form
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, call
from nvvmcore.dialects.nvvm.chips import SM20, SM61


class PermuteMode(Enum, spelling=str.lower):
    """How bytes are picked: each by a nibble, as a run forwards or backwards, replicated, or edge-clamped."""

    DEFAULT, F4E, B4E, RC8, ECL, ECR, RC16 = Enum.cases(7)


class PermuteModeAttr(NVVMEnumAttr, name="permute_mode", enum=PermuteMode):
    """The mode of `prmt`."""


class DotAccumulateType(Enum, spelling=str.lower):
    """How the elements of a factor are extended."""

    SIGNED, UNSIGNED = map(Enum.case, (1, 0))


class DotAccumulateTypeAttr(NVVMEnumAttr, name="dot_accumulate_type", enum=DotAccumulateType):
    """The signedness of one factor of a dot product."""


class RcpApproxFtzF32Op(NVVMOp, name="rcp.approx.ftz.f", since=SM20):
    """Get a fast, approximate `1 / arg`, with subnormal numbers as zero."""

    arg = operand(f32)
    res = result(f32)
    traits = (pure,)
    syntax = "$arg attr-dict `:` type($res)"
    llvm_form = call("rcp.approx.ftz.f")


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

    @llvm_form
    def _form(mode: PermuteMode) -> Term:
        return call("prmt" if mode is PermuteMode.DEFAULT else f"prmt.{mode}")


def _signs(*types: DotAccumulateType) -> str:
    return ".".join(one.spelling[0] for one in types)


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

    @llvm_form
    def _form(
        a: Operand, a_type: DotAccumulateType, b: Operand, b_type: DotAccumulateType, c: Operand
    ) -> Term:
        return call(f"idp4a.{_signs(a_type, b_type)}", cast("bitcast", a, i32), cast("bitcast", b, i32), c)


class DotAccumulate2WayOp(DotAccumulate, name="dot.accumulate.2way"):
    """Add to `c` the dot product of two i16 and the lower or upper two bytes of `b`, as `dp2a` does."""

    a = operand(vector(2, i16))
    b_hi = attribute(bool)

    @llvm_form
    def _form(
        a: Operand, a_type: DotAccumulateType, b: Operand, b_type: DotAccumulateType, b_hi: bool, c: Operand
    ) -> Term:
        factors = cast("bitcast", a, i32), cast("bitcast", b, i32)
        return call(f"idp2a.{_signs(a_type, b_type)}", factors, flag(b_hi), c)
