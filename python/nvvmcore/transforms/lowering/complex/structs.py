"""A complex number as a struct of its two parts."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import complex, llvm
from nvvmcore.transforms.lowering.instructions import assembled, bitcast, constant, extract, members, resized
from nvvmcore.transforms.lowering.tables import Direct, LoweringTable, lowers
from nvvmcore.transforms.lowering.types import converted, integer, llvm_type, member_type, width_of


@lowers(complex.BitcastOp)
def _same_bits(operand: ir.Value, result: ir.Type) -> ir.Value:
    given, wanted = converted(operand), llvm_type(result)
    if given.type == wanted:
        return given
    splits = isinstance(result, ir.ComplexType)
    width = width_of(given.type if splits else wanted)
    whole, half = integer(width), integer(width // 2)
    shift = constant(width // 2, whole)
    if splits:
        halves = (low := bitcast(given, whole)), llvm.lshr(low, shift)
        return assembled(
            wanted, [bitcast(llvm.trunc(half, bits), member_type(wanted, [0])) for bits in halves]
        )
    low, high = (resized(bitcast(part, half), whole, signed=False) for part in members(given))
    return bitcast(llvm.or_(low, llvm.shl(high, shift)), wanted)


STRUCTS = LoweringTable(
    Direct(complex.ConstantOp, llvm.ConstantOp, any_type=True),
    lowers(complex.CreateOp)(
        lambda real, imaginary, complex: assembled(llvm_type(complex), map(converted, (real, imaginary)))
    ),
    lowers(complex.ReOp)(lambda complex: extract(converted(complex), 0)),
    lowers(complex.ImOp)(lambda complex: extract(converted(complex), 1)),
    _same_bits,
)
