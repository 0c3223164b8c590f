"""complex, to arith and math on the parts, and to llvm."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from nvvmcore import define, ir
from nvvmcore.dialects import arith, complex
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.complex import arithmetic, functions
from nvvmcore.transforms.lowering.complex.arithmetic import Pair
from nvvmcore.transforms.lowering.complex.reals import Maker, Real, Truth
from nvvmcore.transforms.lowering.complex.structs import STRUCTS
from nvvmcore.transforms.lowering.tables import LoweringTable, Traced, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import is_native, width_of

_Formula = Callable[..., Pair | Real | Truth]
_Formulas = dict[type[define.Op], _Formula]

# These take all of an op's fast-math flags.
_PLAIN: _Formulas = {
    complex.AddOp: lambda z, w: Pair(z.re + w.re, z.im + w.im),
    complex.SubOp: lambda z, w: Pair(z.re - w.re, z.im - w.im),
    complex.MulOp: arithmetic.multiply,
    complex.NegOp: lambda z: Pair(-z.re, -z.im),
    complex.ConjOp: arithmetic.conjugate,
    complex.EqualOp: lambda z, w: z.re.equals(w.re) & z.im.equals(w.im),
    complex.NotEqualOp: lambda z, w: z.re.differs(w.re) | z.im.differs(w.im),
}
_CAREFUL: _Formulas = {
    complex.DivOp: arithmetic.quotient,
    complex.AbsOp: arithmetic.length,
    complex.SignOp: arithmetic.sign,
    complex.SqrtOp: arithmetic.root,
    complex.RsqrtOp: lambda z: arithmetic.reciprocal(arithmetic.root(z)),
    complex.AngleOp: functions.angle,
    complex.ExpOp: functions.exp,
    complex.Expm1Op: functions.expm1,
    complex.LogOp: functions.log,
    complex.Log1pOp: functions.log1p,
    complex.SinOp: functions.sin,
    complex.CosOp: functions.cos,
    complex.TanOp: functions.tan,
    complex.TanhOp: functions.tanh,
    complex.PowOp: functions.power,
    complex.PowiOp: functions.integer_power,
    complex.Atan2Op: functions.atan2,
}
_ARITHMETIC = (complex.AddOp, complex.SubOp, complex.MulOp, complex.DivOp, complex.AbsOp)
# A careful formula depends on its order, and computes infinities and NaNs that it then does not pick.
_HARMLESS = arith.FastMathFlags.contract | arith.FastMathFlags.afn


def _row(source: type[define.Op], formula: _Formula, *, is_careful: bool, in_llvm: bool) -> Traced:
    @lowers(source)
    def lower(op: ir.OpView) -> ir.Value:
        part = ir.ComplexType(op.operands[0].type).element_type
        only_if(is_native(part) or not in_llvm)
        flags = getattr(getattr(op, "fastmath", None), "value", arith.FastMathFlags.none)
        maker = Maker(in_llvm, flags & _HARMLESS if is_careful else flags)
        # All but the simplest formulas would lose too much in a narrow type.
        is_widened = width_of(part) < 32 and (
            is_careful or source in (complex.MulOp, complex.DivOp) or not is_native(part)
        )
        working, constants = ir.F32Type.get() if is_widened else part, dict[str, ir.Value]()

        def pair(value: ir.Value) -> Pair:
            return Pair(
                *(Real(maker, take(value), constants).resized(working) for take in (complex.re, complex.im))
            )

        answer = formula(*(pair(one) if isinstance(one.type, ir.ComplexType) else one for one in op.operands))
        if isinstance(answer, Pair):
            return complex.CreateOp(op.result.type, *(one.resized(part).value for one in answer)).result
        return answer.value if isinstance(answer, Truth) else answer.resized(part).value

    return lower


@cache
def _table(*, is_scaled: bool, in_llvm: bool) -> LoweringTable:
    plain = _PLAIN if is_scaled else _PLAIN | {complex.DivOp: arithmetic.plain_quotient}
    rows = (
        _row(source, formula, is_careful=source not in plain, in_llvm=in_llvm)
        for source, formula in (_CAREFUL | plain).items()
        if not in_llvm or source in _ARITHMETIC
    )
    return LoweringTable(*rows) + STRUCTS if in_llvm else LoweringTable(*rows)


ALL_THE_WAY = _table(is_scaled=True, in_llvm=False) + STRUCTS


class _ComplexPass(Pass):
    complex_range = option(
        "improved",
        "Only `improved` scales a division, so that it works near the ends of the range",
        choices=("improved", "basic", "none"),
    )


class ConvertComplexToStandard(_ComplexPass, name="convert-complex-to-standard"):
    """Compute on the parts of complex numbers, with arith and math. Only what makes and splits them stays."""

    def run(self, op: ir.Operation) -> None:
        _table(is_scaled=self.complex_range == "improved", in_llvm=False).apply(op)


class ConvertComplexToLLVM(_ComplexPass, name="convert-complex-to-llvm"):
    """Make structs of complex numbers, and lower `add`, `sub`, `mul`, `div` and `abs`. The rest stays."""

    def run(self, op: ir.Operation) -> None:
        _table(is_scaled=self.complex_range == "improved", in_llvm=True).apply(op)
