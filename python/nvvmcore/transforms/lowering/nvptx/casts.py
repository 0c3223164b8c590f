"""Conversions. LLVM inverts those to `i1`, rounds twice on the way to `bf16`, and ignores rounding modes."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.dialects.llvm import RoundingMode
from nvvmcore.dialects.nvvm.chips import SM80, SM90
from nvvmcore.transforms.lowering.instructions import constant, resized
from nvvmcore.transforms.lowering.intrinsics import to_bf16
from nvvmcore.transforms.lowering.rounding import PRECISIONS
from nvvmcore.transforms.lowering.rows import by_lanes
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import element_of, integer, is_float, width_of, with_element

REGISTERS = {16: "h", 32: "r", 64: "l"}
_DIRECTIONS = {
    RoundingMode.TowardZero: "rz",
    RoundingMode.TowardNegative: "rm",
    RoundingMode.TowardPositive: "rp",
}


@lowers(llvm.FPToUIOp, llvm.FPToSIOp)
def _to_one_bit(op: ir.OpView, arg: ir.Value, res: ir.Type) -> ir.Value:
    only_if(width_of(res) == 1)
    is_signed = isinstance(op, llvm.FPToSIOp)
    return llvm.fcmp("ole" if is_signed else "oge", arg, constant(-1 if is_signed else 1, arg.type))


@lowers(llvm.CallIntrinsicOp)
def _saturated_to_one_bit(intrin: str, args: list[ir.Value], results_: ir.Type) -> ir.Value:
    """The comparison that stands for the plain cast saturates too."""
    only_if(intrin.startswith(("llvm.fptoui.sat", "llvm.fptosi.sat")) and len(args) == 1)
    only_if(results_ and width_of(results_) == 1)
    return (llvm.fptosi if "fptosi" in intrin else llvm.fptoui)(results_, args[0])


def _convert(value: ir.Value, source: str, type: ir.Type, mode: RoundingMode) -> list[ir.Value]:
    text = f"cvt.{_DIRECTIONS[mode]}.{element_of(type)}.{source} $0, $1;"
    registers = f"={REGISTERS[width_of(type)]},{REGISTERS[width_of(value.type)]}"
    return by_lanes([type], [value], lambda types, lane: [llvm.inline_asm(types[0], [lane], text, registers)])


def casts(chip: str) -> LoweringTable:
    """Give the table for a chip."""

    def has_instruction(source: ir.Type, target: ir.Type, mode: RoundingMode) -> bool:
        if mode not in _DIRECTIONS or width_of(source) > 64 or str(target) not in PRECISIONS:
            return False
        is_oldest_form = str(source) == "f32" and mode == RoundingMode.TowardZero
        return str(target) != "bf16" or chip in (SM80 if is_oldest_form else SM90)

    @lowers(llvm.ConstrainedFPTruncIntr)
    def narrow(arg_0: ir.Value, res: ir.Type, roundingmode: RoundingMode) -> list[ir.Value]:
        source = element_of(arg_0.type)
        only_if(is_float(source) and has_instruction(source, element_of(res), roundingmode))
        return _convert(arg_0, str(source), res, roundingmode)

    @lowers(llvm.ConstrainedSIToFP, llvm.ConstrainedUIToFP)
    def of_integer(
        op: ir.OpView, arg_0: ir.Value, res: ir.Type, roundingmode: RoundingMode
    ) -> list[ir.Value]:
        source = element_of(arg_0.type)
        only_if(not is_float(source) and has_instruction(source, element_of(res), roundingmode))
        signed, width = isinstance(op, llvm.ConstrainedSIToFP), 32 if width_of(source) <= 32 else 64
        value = resized(arg_0, with_element(arg_0.type, integer(width)), signed=signed)
        return _convert(value, f"{'s' if signed else 'u'}{width}", res, roundingmode)

    own = LoweringTable(_to_one_bit, _saturated_to_one_bit, narrow, of_integer)
    return own + to_bf16(64 if chip in SM90 else PRECISIONS["f32"])
