"""`ldmatrix` and `stmatrix`: a warp moves small matrices between shared memory and the registers of `mma`."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import TypeAlias

from nvvmcore.define import (
    Enum,
    Faults,
    Quantity,
    Record,
    attribute,
    check,
    convergent,
    i32,
    operand,
    parameter,
    result,
)
from nvvmcore.define.faults import either
from nvvmcore.define.llvm_forms import Operand, Term, llvm_form
from nvvmcore.dialects.llvm.types import struct
from nvvmcore.dialects.nvvm import results
from nvvmcore.dialects.nvvm.base import NVVMAttr, NVVMEnumAttr, NVVMOp, call
from nvvmcore.dialects.nvvm.chips import BLACKWELL, SM75, SM90
from nvvmcore.dialects.nvvm.matrices import MMALayout, MMALayoutAttr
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
    table: Table,
    shape: Quantity,
    element: Quantity,
    layout: Quantity,
    count: Quantity,
    res: Quantity | None = None,
) -> Faults:
    shapes = {
        name: (shape["m"] == m) & (shape["n"] == n)
        for name in table
        for m, n in [map(int, name[1:].split("n"))]
    }
    yield ~reduce(or_, shapes.values()), f"the shape must be {either(*table)}, not m{shape['m']}n{shape['n']}"
    for name, (elements, layouts, registers) in table.items():
        counts = [one for one in (1, 2, 4) if one * registers <= 4]
        yield element.must_be(f"at {name}, the element type", *elements.split(), when=shapes[name])
        yield layout.must_be(f"at {name}, the layout", *layouts.split(), when=shapes[name])
        yield count.must_be(f"at {name}, the number of matrices", *counts, when=shapes[name])
        if res is None:
            continue
        for one in counts:
            wanted = i32 if one * registers == 1 else struct(*[i32] * one * registers)
            yield res.must_be("the result", wanted, when=shapes[name] & (count == one))


def _move(name: str, shape: Record, count: int, layout: MMALayout, element: LdStMatrixEltType) -> Term:
    name += f".sync.aligned.{_name(shape)}.x{count}{'.trans' * (layout is MMALayout.col)}.{element}.p3"
    return call(name, needs=None if element is LdStMatrixEltType.B16 else BLACKWELL)


class LdMatrixOp(NVVMOp, name="ldmatrix", since=SM75.from_ptx(65)):
    """Load `num` matrices across a warp, each thread pointing at one row. `col` transposes them."""

    res = result()
    usual_result = results.loaded
    ptr = operand(shared_pointer)
    num = attribute(i32)
    layout = attribute(MMALayoutAttr)
    shape = attribute(LdStMatrixShapeAttr)
    eltType = attribute(LdStMatrixEltTypeAttr)
    traits = (convergent,)
    syntax = "$ptr attr-dict `:` functional-type($ptr, $res)"

    @check
    def is_an_instruction(
        res: Quantity, num: Quantity, layout: Quantity, shape: Quantity, eltType: Quantity
    ) -> Faults:
        yield from _check_move(LOADS, shape, eltType, layout, num, res)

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
    def is_an_instruction(sources: Quantity, layout: Quantity, shape: Quantity, eltType: Quantity) -> Faults:
        yield from _check_move(STORES, shape, eltType, layout, sources.count)

    @llvm_form
    def _form(
        sources: tuple[Operand, ...], layout: MMALayout, shape: Record, eltType: LdStMatrixEltType
    ) -> Term:
        return _move("stmatrix", shape, len(sources), layout, eltType)
