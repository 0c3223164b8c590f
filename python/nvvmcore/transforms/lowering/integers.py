"""The ops on integers that are not one llvm op each."""

from __future__ import annotations

from nvvmcore import define, ir
from nvvmcore.dialects import llvm
from nvvmcore.transforms.lowering.instructions import constant, members, resized
from nvvmcore.transforms.lowering.rows import by_rows
from nvvmcore.transforms.lowering.tables import Traced, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import converted, integer, llvm_type, struct, width_of, with_element


def same_bits(op: ir.OpView) -> ir.Value:
    """Lower a cast between two types that LLVM holds alike to nothing."""
    value = converted(op.operands[0])
    only_if(value.type == llvm_type(op.result.type))
    return value


def resize(source: type[define.Op], *, signed: bool) -> Traced:
    """Make the row for a cast between an index and an integer."""

    @lowers(source)
    def lower(op: ir.OpView) -> ir.Value:
        value, type = op.operands[0], op.result.type
        only_if(not isinstance(type, ir.MemRefType | ir.UnrankedMemRefType))
        if llvm_type(value.type) == llvm_type(type):
            return converted(value)
        return by_rows([type], [value], lambda types, row: [resized(row, types[0], signed=signed)])[0]

    return lower


def add_with_carry(lhs: ir.Value, rhs: ir.Value, sum: ir.Type, overflow: ir.Type) -> list[ir.Value]:
    """Give a sum, and whether it wrapped round."""
    return by_rows(
        [sum, overflow],
        [lhs, rhs],
        lambda types, *rows: members(llvm.intr_uadd_with_overflow(struct(*types), *rows)),
    )


def multiply_wide(source: type[define.Op], *, signed: bool) -> Traced:
    """Make the row for an op that gives both halves of a product: one multiplication at twice the width."""

    def halves(types: list[ir.Type], left: ir.Value, right: ir.Value) -> list[ir.Value]:
        narrow, width = types[0], width_of(types[0])
        only_if(width)
        wide = with_element(narrow, integer(2 * width))
        product = llvm.mul(resized(left, wide, signed=signed), resized(right, wide, signed=signed))
        return [llvm.trunc(narrow, product), llvm.trunc(narrow, llvm.lshr(product, constant(width, wide)))]

    return lowers(source)(lambda lhs, rhs: by_rows([lhs.type] * 2, [lhs, rhs], halves))
