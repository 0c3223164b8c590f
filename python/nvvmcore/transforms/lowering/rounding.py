"""Conversions to floats in any mode of rounding, from instructions that round to the nearest.

LLVM's constrained intrinsics do not serve: they assume the mode that they name, and do not set it.
"""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.dialects.llvm import RoundingMode
from nvvmcore.transforms.lowering.instructions import compare, constant, resized
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import element_of, integer, width_of, with_element

# The significant bits of each format.
PRECISIONS = {"bf16": 8, "f16": 11, "f32": 24, "f64": 53}


def _rounds_outward(mode: RoundingMode, is_inexact: ir.Value, is_negative: ir.Value) -> ir.Value:
    """Say whether a directed mode takes the neighbour that is further from zero."""
    if mode == RoundingMode.TowardZero:
        return constant(0, is_inexact.type)
    is_upward = constant(mode == RoundingMode.TowardPositive, is_negative.type)
    return llvm.and_(is_inexact, llvm.xor(is_negative, is_upward))


def narrowed(value: ir.Value, type: ir.Type, mode: RoundingMode) -> ir.Value:
    """Give a float, or a row of them, in a narrower format."""
    nearest = llvm.fptrunc(type, value)
    if mode == RoundingMode.NearestTiesToEven:
        return nearest

    def size_of(narrow: ir.Value) -> ir.Value:
        return llvm.intr_fabs(llvm.fpext(value.type, narrow))

    # Of two neighbours, the one further from zero has the greater bits.
    bits, size = with_element(type, integer(width_of(type))), llvm.intr_fabs(value)
    inner = llvm.sub(llvm.bitcast(bits, nearest), llvm.zext(bits, llvm.fcmp("ogt", size_of(nearest), size)))
    below, above = llvm.bitcast(type, inner), llvm.bitcast(type, llvm.add(inner, constant(1, bits)))
    if mode == RoundingMode.NearestTiesToAway:
        is_tie = llvm.fcmp("oeq", llvm.fsub(size, size_of(below)), llvm.fsub(size_of(above), size))
        return llvm.select(is_tie, above, nearest)
    is_inexact, is_negative = (
        llvm.fcmp("one", size_of(nearest), size),
        compare("slt", inner, constant(0, bits)),
    )
    return llvm.select(_rounds_outward(mode, is_inexact, is_negative), above, below)


def from_integer(value: ir.Value, type: ir.Type, mode: RoundingMode, *, signed: bool) -> ir.Value:
    """Give an integer, or a row of them, as a float. It is rounded as an integer, to convert exactly."""
    precision, width = PRECISIONS.get(str(element_of(type)), 0), max(width_of(value.type), 32)
    only_if(precision and width <= 1024)
    bits = with_element(value.type, integer(width))
    value, zero, one = resized(value, bits, signed=signed), constant(0, bits), constant(1, bits)
    is_negative = compare("slt" if signed else "ult", value, zero)
    size = llvm.select(is_negative, llvm.sub(zero, value), value)
    excess = llvm.intr_usub_sat(constant(max(width - precision, 0), bits), llvm.intr_ctlz(size, False))
    unit, kept = llvm.shl(one, excess), llvm.lshr(size, excess)
    twice_the_rest = llvm.shl(llvm.and_(size, llvm.sub(unit, one)), one)
    if mode == RoundingMode.NearestTiesToEven:
        is_outward = compare("ugt", llvm.or_(twice_the_rest, llvm.and_(kept, one)), unit)
    elif mode == RoundingMode.NearestTiesToAway:
        is_outward = compare("uge", twice_the_rest, unit)
    else:
        is_outward = _rounds_outward(mode, compare("ne", twice_the_rest, zero), is_negative)
    wide = with_element(type, ir.F64Type.get() if precision > 24 or width > 128 else ir.F32Type.get())
    size = llvm.fmul(llvm.uitofp(wide, llvm.add(kept, llvm.zext(bits, is_outward))), llvm.uitofp(wide, unit))
    result = llvm.select(is_negative, llvm.fneg(size), size)
    # The mode also says what becomes of a number that is too large.
    return result if wide == type else narrowed(result, type, mode)
