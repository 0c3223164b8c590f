"""Conversions of the two 8-bit floats that sm_89 and later chips have instructions for."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import arith, llvm, nvvm
from nvvmcore.transforms.lowering.instructions import constant, i32, splat
from nvvmcore.transforms.lowering.rows import by_lanes
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import element_of, integer, is_native, width_of

# The instruction saturates. For each format, the sizes that overflow, and the bits that they must become.
_OVERFLOW = {"f8E4M3FN": ("ogt", 464, 0x7F), "f8E5M2": ("oge", 61440, 0x7C)}


@lowers(arith.ExtFOp)
def _widen(in_: ir.Value, out: ir.Type) -> list[ir.Value]:
    format, half = element_of(in_.type), ir.F16Type.get()
    only_if(str(format) in _OVERFLOW and is_native(out))

    def lane(types: list[ir.Type], byte: ir.Value) -> list[ir.Value]:
        pair = splat(byte, ir.VectorType.get([2], byte.type))
        wide = llvm.extractelement(
            nvvm.ConvertF8x2ToF16x2Op(ir.VectorType.get([2], half), pair, format), i32(0)
        )
        if isinstance(types[0], ir.BF16Type):
            return [llvm.fptrunc(types[0], llvm.fpext(ir.F32Type.get(), wide))]
        return [wide if types[0] == half else llvm.fpext(types[0], wide)]

    return by_lanes([out], [in_], lane)


@lowers(arith.TruncFOp)
def _narrow(in_: ir.Value, out: ir.Type, roundingmode: arith.RoundingMode | None) -> list[ir.Value]:
    format, single = element_of(out), ir.F32Type.get()
    only_if(
        str(format) in _OVERFLOW and is_native(in_.type) and width_of(in_.type) <= 32 and not roundingmode
    )
    predicate, limit, bits = _OVERFLOW[str(format)]

    def lane(types: list[ir.Type], value: ir.Value) -> list[ir.Value]:
        value = value if value.type == single else llvm.fpext(single, value)
        pair = nvvm.ConvertF32x2ToF8x2Op(integer(16), value, value, format, rnd="rn", sat="satfinite")
        byte = llvm.trunc(types[0], pair)
        beyond = llvm.or_(llvm.and_(byte, constant(0x80, byte.type)), constant(bits, byte.type))
        return [
            llvm.select(llvm.fcmp(predicate, llvm.intr_fabs(value), constant(limit, single)), beyond, byte)
        ]

    return by_lanes([out], [in_], lane)


CONVERSIONS = LoweringTable(_widen, _narrow)
