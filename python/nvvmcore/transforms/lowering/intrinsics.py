"""The llvm ops that no back end takes as they stand, as others that all of them get right."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.dialects.llvm import RoundingMode
from nvvmcore.transforms.lowering.instructions import assembled, constant, members, resized
from nvvmcore.transforms.lowering.rounding import from_integer, narrowed
from nvvmcore.transforms.lowering.rows import by_lanes
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import element_of, integer, is_float, struct, width_of, with_element

# The mode that `dynamic` stands for is never changed.
_NEAREST = RoundingMode.NearestTiesToEven


@lowers(llvm.ConstrainedFPTruncIntr)
def _narrow(arg_0: ir.Value, res: ir.Type, roundingmode: RoundingMode) -> ir.Value:
    only_if(is_float(arg_0.type) and is_float(res))
    return narrowed(arg_0, res, _NEAREST if roundingmode == RoundingMode.Dynamic else roundingmode)


@lowers(llvm.ConstrainedSIToFP, llvm.ConstrainedUIToFP)
def _of_integer(op: ir.OpView, arg_0: ir.Value, res: ir.Type, roundingmode: RoundingMode) -> ir.Value:
    only_if(not is_float(arg_0.type) and is_float(res))
    signed = isinstance(op, llvm.ConstrainedSIToFP)
    if roundingmode in (_NEAREST, RoundingMode.Dynamic):
        return (llvm.sitofp if signed else llvm.uitofp)(res, arg_0)
    return from_integer(arg_0, res, roundingmode, signed=signed)


def to_bf16(most_bits: int) -> LoweringTable:
    """LLVM converts an integer of more bits to `bf16` through `f32`, and so rounds twice."""

    @lowers(llvm.SIToFPOp, llvm.UIToFPOp)
    def convert(op: ir.OpView, arg: ir.Value, res: ir.Type) -> ir.Value:
        only_if(str(element_of(res)) == "bf16" and width_of(arg.type) > most_bits)
        return from_integer(arg, res, _NEAREST, signed=isinstance(op, llvm.SIToFPOp))

    return LoweringTable(convert)


@lowers(llvm.PowIOp)
def _integer_power(val: ir.Value, power: ir.Value) -> ir.Value | list[ir.Value]:
    """A large exponent loses its last bits as a float, and so the sign is found apart."""
    only_if(width_of(power.type) != 32)
    if width_of(power.type) < 32:
        return llvm.intr_powi(val.type, val, llvm.sext(integer(32), power))
    double = ir.F64Type.get()

    def lane(types: list[ir.Type], base: ir.Value) -> list[ir.Value]:
        wide = base if width_of(base.type) >= 64 else llvm.fpext(double, base)
        size = llvm.intr_pow(llvm.intr_fabs(wide), llvm.sitofp(wide.type, power))
        result = llvm.select(llvm.trunc(integer(1), power), llvm.intr_copysign(size, wide), size)
        return [result if wide.type == base.type else llvm.fptrunc(base.type, result)]

    return by_lanes([val.type], [val], lane)


@lowers(llvm.LoadExpOp)
def _load_exponent(val: ir.Value, power: ir.Value) -> list[ir.Value]:
    """The op has one exponent for all lanes, and LLVM's intrinsic has one for each."""
    only_if(width_of(power.type) != 32 or isinstance(val.type, ir.VectorType))
    if width_of(power.type) > 32:
        power = llvm.intr_smin(power, constant(2**31 - 1, power.type))
        power = llvm.intr_smax(power, constant(-(2**31), power.type))
    power = resized(power, integer(32), signed=True)
    return by_lanes([val.type], [val], lambda types, lane: [llvm.intr_ldexp(types[0], lane, power)])


@lowers(llvm.FractionExpOp)
def _fraction_and_exponent(val: ir.Value, res: ir.Type) -> ir.Value:
    only_if(isinstance(res, llvm.StructType) and len(parts := list(res.members)) == 2)
    only_if(parts[1] != integer(32) and parts[0] == val.type and not is_float(parts[1]))

    def lane(types: list[ir.Type], value: ir.Value) -> list[ir.Value]:
        fraction, exponent = members(llvm.intr_frexp(struct(value.type, integer(32)), value))
        return [fraction, resized(exponent, types[1], signed=True)]

    return assembled(res, by_lanes(parts, [val], lane))


@lowers(llvm.FMAOp)
def _fused_in_bf16(a: ir.Value, b: ir.Value, c: ir.Value) -> ir.Value:
    """The product is exact in `f64`. An odd last bit stands for what the sum loses, so it rounds once."""
    only_if(str(element_of(a.type)) == "bf16")
    double, bits = with_element(a.type, ir.F64Type.get()), with_element(a.type, integer(64))
    product, addend = llvm.fmul(llvm.fpext(double, a), llvm.fpext(double, b)), llvm.fpext(double, c)
    total, zero = llvm.fadd(product, addend), constant(0, double)
    part = llvm.fsub(total, product)
    lost = llvm.fadd(llvm.fsub(product, llvm.fsub(total, part)), llvm.fsub(addend, part))
    is_inexact = llvm.fcmp("one", lost, zero)
    is_too_far = llvm.and_(is_inexact, llvm.xor(llvm.fcmp("olt", lost, zero), llvm.fcmp("olt", total, zero)))
    inner = llvm.sub(llvm.bitcast(bits, total), llvm.zext(bits, is_too_far))
    return llvm.fptrunc(a.type, llvm.bitcast(double, llvm.or_(inner, llvm.zext(bits, is_inexact))))


# For a target with no such instruction, where LLVM goes through `f32`.
FUSED_IN_BF16 = LoweringTable(_fused_in_bf16)
INTRINSICS = LoweringTable(
    _narrow,
    _of_integer,
    lowers(llvm.ConstrainedFPExtIntr)(lambda arg_0, res: llvm.fpext(res, arg_0)),
    _integer_power,
    _load_exponent,
    _fraction_and_exponent,
    lowers(llvm.LroundOp, llvm.LlroundOp)(lambda val, res: llvm.fptosi(res, llvm.intr_round(val))),
    lowers(llvm.LrintOp, llvm.LlrintOp)(lambda val, res: llvm.fptosi(res, llvm.intr_rint(val))),
    lowers(llvm.SSACopyOp)(lambda operand: operand),
    # LLVM makes the same plain ops of these, but too late for them to be corrected.
    lowers(llvm.VPFmaOp)(lambda op: llvm.intr_fma(*op.operands[:3])),
    lowers(llvm.VPFRemOp)(lambda op: llvm.frem(*op.operands[:2])),
    lowers(llvm.VPFPToSIOp)(lambda src, res: llvm.fptosi(res, src)),
    lowers(llvm.VPFPToUIOp)(lambda src, res: llvm.fptoui(res, src)),
    lowers(llvm.VPSIToFPOp)(lambda src, res: llvm.sitofp(res, src)),
    lowers(llvm.VPUIToFPOp)(lambda src, res: llvm.uitofp(res, src)),
)
