"""`ldmatrix` and `stmatrix`: a warp moves small matrices between shared memory and the registers of `mma`."""

from __future__ import annotations

from typing import TypeAlias

from nvvmcore.define import (
    Enum,
    Record,
    TypeInfo,
    attribute,
    check,
    convergent,
    i32,
    operand,
    parameter,
    result,
)
from nvvmcore.define.llvm_forms import Operand, Term, llvm_form
from nvvmcore.dialects.nvvm.base import NVVMAttr, NVVMEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.chips import BLACKWELL, SM75, SM90
from nvvmcore.dialects.nvvm.matrices import Fragment, MMALayout, MMALayoutAttr, check_result
from nvvmcore.dialects.nvvm.memory_spaces import shared_pointer

Table: TypeAlias = dict[str, tuple[str, str, int]]


class LdStMatrixShapeAttr(NVVMAttr, name="ld_st_matrix_shape"):
    """The rows and columns of each matrix that is moved."""

    m = parameter(i32)
    n = parameter(i32)


class LdStMatrixEltType(Enum, spelling=str.lower):
    """The width of the elements. The last two widen 16 padded elements of 6 or 4 bits to a byte each."""

    B16, B8 = Enum.cases(2)
    B8X16_B6X16_P32 = Enum.case(2, "b8x16.b6x16_p32")
    B8X16_B4X16_P64 = Enum.case(3, "b8x16.b4x16_p64")


class LdStMatrixEltTypeAttr(NVVMEnumAttr, name="ld_st_matrix_elt_type", enum=LdStMatrixEltType):
    """PTX's `.type`, or its `.dst_fmt` and `.src_fmt`."""


# For each shape: its element types, its layouts, and the registers that one matrix takes in a thread.
LOADS: Table = {
    "m8n8": ("b16", "row col", 1),
    "m8n16": ("b8x16.b6x16_p32 b8x16.b4x16_p64", "row", 1),
    "m16n16": ("b8 b8x16.b6x16_p32 b8x16.b4x16_p64", "col", 2),
}
STORES: Table = {
    "m8n8": ("b16", "row col", 1),
    "m16n8": ("b8", "col", 1),
}


def _name(shape: Record) -> str:
    return f"m{shape.m}n{shape.n}"


def _check_move(
    table: Table, shape: str, element: LdStMatrixEltType, layout: MMALayout, count: int
) -> str | None:
    if shape not in table:
        return must_be("the shape", shape, *table)
    elements, layouts, registers = table[shape]
    counts = [one for one in (1, 2, 4) if one * registers <= 4]
    return (
        must_be(f"at {shape}, the element type", element.spelling, *elements.split())
        or must_be(f"at {shape}, the layout", layout.spelling, *layouts.split())
        or must_be(f"at {shape}, the number of matrices", count, *counts)
    )


def _move(name: str, shape: Record, count: int, layout: MMALayout, element: LdStMatrixEltType) -> Term:
    name += f".sync.aligned.{_name(shape)}.x{count}{'.trans' * (layout is MMALayout.col)}.{element}.p3"
    return call(name, needs=None if element is LdStMatrixEltType.B16 else BLACKWELL)


class LdMatrixOp(NVVMOp, name="ldmatrix", since=SM75.from_ptx(65)):
    """Load `num` matrices across a warp, each thread pointing at one row. `col` transposes them."""

    res = result()
    ptr = operand(shared_pointer)
    num = attribute(i32)
    layout = attribute(MMALayoutAttr)
    shape = attribute(LdStMatrixShapeAttr)
    eltType = attribute(LdStMatrixEltTypeAttr)
    traits = (convergent,)
    syntax = "$ptr attr-dict `:` functional-type($ptr, $res)"

    @check
    def is_an_instruction(
        res: TypeInfo, num: int, layout: MMALayout, shape: Record, eltType: LdStMatrixEltType
    ) -> str | None:
        name = _name(shape)
        if complaint := _check_move(LOADS, name, eltType, layout, num):
            return complaint
        count = num * LOADS[name][2]
        return must_be("the result", res, i32) if count == 1 else check_result(res, (i32,) * count)

    @llvm_form
    def _form(num: int, layout: MMALayout, shape: Record, eltType: LdStMatrixEltType) -> Term:
        return _move("ldmatrix", shape, num, layout, eltType)


class StMatrixOp(NVVMOp, name="stmatrix", since=SM90):
    """Store a matrix for each source across a warp, each thread pointing at one row."""

    ptr = operand(shared_pointer)
    sources = operand(i32, variadic=True)
    layout = attribute(MMALayoutAttr)
    shape = attribute(LdStMatrixShapeAttr)
    eltType = attribute(LdStMatrixEltTypeAttr)
    traits = (convergent,)
    syntax = "$ptr `,` $sources attr-dict `:` type(operands)"

    @check
    def is_an_instruction(
        sources: Fragment, layout: MMALayout, shape: Record, eltType: LdStMatrixEltType
    ) -> str | None:
        return _check_move(STORES, _name(shape), eltType, layout, len(sources))

    @llvm_form
    def _form(
        sources: tuple[Operand, ...], layout: MMALayout, shape: Record, eltType: LdStMatrixEltType
    ) -> Term:
        return _move("stmatrix", shape, len(sources), layout, eltType)
