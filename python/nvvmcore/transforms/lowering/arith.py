"""arith, to llvm and to simpler arith."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import arith, llvm
from nvvmcore.dialects.llvm import RoundingMode
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.expansions import EXTREMES, ROUNDING_DIVISIONS
from nvvmcore.transforms.lowering.integers import add_with_carry, multiply_wide, resize, same_bits
from nvvmcore.transforms.lowering.narrow_floats import BF16, F4E2M1, F8E8M0, SCALING, SMALL
from nvvmcore.transforms.lowering.rounding import narrowed
from nvvmcore.transforms.lowering.rows import by_rows
from nvvmcore.transforms.lowering.tables import Direct, LoweringPass, LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import is_native

# Only a GPU's back end can be made to honour the intrinsic in any mode but the usual one.
ROUNDING_INTRINSIC = LoweringTable(
    Direct(arith.TruncFOp, llvm.FPTruncOp, drop=["fastmath"]),
    Direct(
        arith.TruncFOp,
        llvm.ConstrainedFPTruncIntr,
        drop=["fastmath"],
        cases={
            "to_nearest_even": "tonearest",
            "to_nearest_away": "tonearestaway",
            "toward_zero": "towardzero",
        },
        fixed={"fpExceptionBehavior": "ignore"},
    ),
)
_MODES = {
    "downward": "TowardNegative",
    "upward": "TowardPositive",
    "toward_zero": "TowardZero",
    "to_nearest_away": "NearestTiesToAway",
}


@lowers(arith.TruncFOp)
def _rounded(in_: ir.Value, out: ir.Type, roundingmode: arith.RoundingMode | None) -> list[ir.Value]:
    only_if(str(roundingmode) in _MODES and is_native(in_.type) and is_native(out))
    mode = RoundingMode[_MODES[str(roundingmode)]]
    return by_rows([out], [in_], lambda types, row: [narrowed(row, types[0], mode)])


TO_LLVM = ROUNDING_DIVISIONS + LoweringTable(
    Direct(arith.ConstantOp, llvm.ConstantOp, any_type=True),
    Direct(arith.SelectOp, llvm.SelectOp, any_type=True),
    # Integers
    Direct(arith.AddIOp, llvm.AddOp),
    Direct(arith.SubIOp, llvm.SubOp),
    Direct(arith.MulIOp, llvm.MulOp),
    Direct(arith.DivSIOp, llvm.SDivOp),
    Direct(arith.DivUIOp, llvm.UDivOp),
    Direct(arith.RemSIOp, llvm.SRemOp),
    Direct(arith.RemUIOp, llvm.URemOp),
    Direct(arith.AndIOp, llvm.AndOp),
    Direct(arith.OrIOp, llvm.OrOp),
    Direct(arith.XOrIOp, llvm.XOrOp),
    Direct(arith.ShLIOp, llvm.ShlOp),
    Direct(arith.ShRSIOp, llvm.AShrOp),
    Direct(arith.ShRUIOp, llvm.LShrOp),
    Direct(arith.MaxSIOp, llvm.SMaxOp),
    Direct(arith.MaxUIOp, llvm.UMaxOp),
    Direct(arith.MinSIOp, llvm.SMinOp),
    Direct(arith.MinUIOp, llvm.UMinOp),
    Direct(arith.CmpIOp, llvm.ICmpOp),
    lowers(arith.AddUIExtendedOp)(add_with_carry),
    multiply_wide(arith.MulSIExtendedOp, signed=True),
    multiply_wide(arith.MulUIExtendedOp, signed=False),
    # Floats
    Direct(arith.NegFOp, llvm.FNegOp),
    Direct(arith.AddFOp, llvm.FAddOp),
    Direct(arith.SubFOp, llvm.FSubOp),
    Direct(arith.MulFOp, llvm.FMulOp),
    Direct(arith.DivFOp, llvm.FDivOp),
    Direct(arith.RemFOp, llvm.FRemOp),
    Direct(arith.MaximumFOp, llvm.MaximumOp),
    Direct(arith.MinimumFOp, llvm.MinimumOp),
    Direct(arith.MaxNumFOp, llvm.MaxNumOp),
    Direct(arith.MinNumFOp, llvm.MinNumOp),
    Direct(arith.CmpFOp, llvm.FCmpOp, cases={"false": "_false", "true": "_true"}),
    # Casts
    Direct(arith.ExtSIOp, llvm.SExtOp),
    Direct(arith.ExtUIOp, llvm.ZExtOp),
    Direct(arith.TruncIOp, llvm.TruncOp),
    Direct(arith.SIToFPOp, llvm.SIToFPOp),
    Direct(arith.UIToFPOp, llvm.UIToFPOp),
    Direct(arith.FPToSIOp, llvm.FPToSIOp),
    Direct(arith.FPToUIOp, llvm.FPToUIOp),
    Direct(arith.ExtFOp, llvm.FPExtOp, drop=["fastmath"]),
    _rounded,
    *ROUNDING_INTRINSIC.rows,
    resize(arith.IndexCastOp, signed=True),
    resize(arith.IndexCastUIOp, signed=False),
    lowers(arith.BitcastOp)(same_bits),
    Direct(arith.BitcastOp, llvm.BitcastOp, any_type=True),
)

ALL_THE_WAY = TO_LLVM + SCALING + SMALL + F8E8M0


class ConvertArithToLLVM(LoweringPass, name="convert-arith-to-llvm"):
    """Lower arith to llvm. Ops on tensors, and arithmetic on floats that LLVM lacks, stay."""

    table = TO_LLVM


class ArithExpand(Pass, name="arith-expand"):
    """Rewrite rounding divisions, minima, maxima and scaling in simpler arith ops."""

    include_bf16 = option(False, "Also conversions from bf16, and to it from f32")
    include_f4e2m1 = option(False, "Also conversions to and from f4E2M1FN")
    include_f8e8m0 = option(False, "Also conversions to and from f8E8M0FNU")

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        optional = ((self.include_bf16, BF16), (self.include_f4e2m1, F4E2M1), (self.include_f8e8m0, F8E8M0))
        self._table = sum((table for on, table in optional if on), ROUNDING_DIVISIONS + EXTREMES + SCALING)

    def run(self, op: ir.Operation) -> None:
        self._table.apply(op)
