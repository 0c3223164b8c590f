"""Conversions. LLVM inverts those to `i1`, rounds twice on the way to `bf16`, and ignores rounding modes."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.dialects.llvm import RoundingMode
from nvvmcore.dialects.nvvm.chips import SM80, SM90
from nvvmcore.transforms.lowering.instructions import constant, resized
from nvvmcore.transforms.lowering.rounding import PRECISIONS, from_integer, narrowed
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
# A GPU has no mode that a program could change.
_NEAREST = (RoundingMode.NearestTiesToEven, RoundingMode.Dynamic)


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

    @lowers(llvm.SIToFPOp, llvm.UIToFPOp)
    def to_bf16(op: ir.OpView, arg: ir.Value, res: ir.Type) -> ir.Value:
        width = width_of(arg.type)
        only_if(str(element_of(res)) == "bf16" and width > (64 if chip in SM90 else PRECISIONS["f32"]))
        return from_integer(arg, res, RoundingMode.NearestTiesToEven, signed=isinstance(op, llvm.SIToFPOp))

    @lowers(llvm.ConstrainedFPTruncIntr)
    def narrow(arg_0: ir.Value, res: ir.Type, roundingmode: RoundingMode) -> ir.Value | list[ir.Value]:
        only_if(is_float(arg_0.type) and is_float(res))
        if has_instruction(source := element_of(arg_0.type), element_of(res), roundingmode):
            return _convert(arg_0, str(source), res, roundingmode)
        return narrowed(arg_0, res, _NEAREST[0] if roundingmode in _NEAREST else roundingmode)

    @lowers(llvm.ConstrainedSIToFP, llvm.ConstrainedUIToFP)
    def of_integer(
        op: ir.OpView, arg_0: ir.Value, res: ir.Type, roundingmode: RoundingMode
    ) -> ir.Value | list[ir.Value]:
        only_if(not is_float(arg_0.type) and is_float(res))
        signed = isinstance(op, llvm.ConstrainedSIToFP)
        if roundingmode in _NEAREST:
            return (llvm.sitofp if signed else llvm.uitofp)(res, arg_0)
        if not has_instruction(element_of(arg_0.type), element_of(res), roundingmode):
            return from_integer(arg_0, res, roundingmode, signed=signed)
        width = 32 if width_of(arg_0.type) <= 32 else 64
        value = resized(arg_0, with_element(arg_0.type, integer(width)), signed=signed)
        return _convert(value, f"{'s' if signed else 'u'}{width}", res, roundingmode)

    widen = lowers(llvm.ConstrainedFPExtIntr)(lambda arg_0, res: llvm.fpext(res, arg_0))
    return LoweringTable(_to_one_bit, _saturated_to_one_bit, to_bf16, narrow, of_integer, widen)
