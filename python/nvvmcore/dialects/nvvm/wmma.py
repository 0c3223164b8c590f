"""`wmma`: a warp loads, multiplies and stores matrices, in fragments whose layout is unspecified."""

from __future__ import annotations

from nvvmcore.define import Enum, TypeInfo, attribute, check, convergent, f64, i32, one_of, operand, result
from nvvmcore.define.llvm_forms import Operand, Term, assembled, llvm_form
from nvvmcore.dialects.llvm.types import any_struct, llvm_type
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.chips import SM70, SM72, SM80
from nvvmcore.dialects.nvvm.matrices import (
    Fragment,
    MMALayout,
    MMALayoutAttr,
    MMATypes,
    MMATypesAttr,
    Registers,
    Shape,
    Variant,
    check_registers,
    check_result,
    f16x2,
    fragment,
    shape_name,
)
from nvvmcore.dialects.nvvm.memory_spaces import generic_pointer, global_pointer, shared_pointer


class MMAFrag(Enum):
    """Which matrix of `A * B + C` a fragment is of."""

    a, b, c = Enum.cases(3)


class MMAFragAttr(NVVMEnumAttr, name="mma_frag", enum=MMAFrag):
    """PTX's `.a`, `.b` and `.c` on `wmma.load`."""


VARIANTS = (
    Variant("f16", "f16 f32", (16, 16, 16), (32, 8, 16), (8, 32, 16)),
    Variant("s8 u8", "s32", (16, 16, 16), (32, 8, 16), (8, 32, 16)),
    Variant("tf32", "f32", (16, 16, 8)),
    Variant("f64", "f64", (8, 8, 4)),
)

_pointer = one_of(generic_pointer, global_pointer, shared_pointer)


def wmma_fragment(shape: Shape, frag: MMAFrag, element: MMATypes) -> Fragment:
    """Give one thread's registers for a matrix. Threads hold copies of an A or B of f16, to fill eight."""
    if element is MMATypes.f16 and frag is not MMAFrag.c:
        return (f16x2,) * 8
    m, n, k = shape
    return fragment(element.spelling, (m * k, k * n, m * n)[frag])


def _check_matrix(shape: Shape, frag: MMAFrag, element: MMATypes) -> str | None:
    rows = [row for row in VARIANTS if shape in row.shapes]
    if not rows:
        shapes = dict.fromkeys(shape_name(one) for row in VARIANTS for one in row.shapes)
        return must_be("the shape", shape_name(shape), *shapes)
    allowed = [name for row in rows for name in (row.accumulators if frag is MMAFrag.c else row.inputs)]
    what = f"at {shape_name(shape)}, the element type of {frag.name.upper()}"
    return must_be(what, element.spelling, *allowed)


def _wmma(shape: Shape, name: str, element: MMATypes, *arguments: Term, returns: TypeInfo | None) -> Term:
    # The shapes of tf32 and f64 are the ones that are not 16 deep.
    is_float = element in (MMATypes.f16, MMATypes.f32)
    needs = SM80 if shape[2] != 16 else SM70.from_ptx(61) if is_float else SM72.from_ptx(63)
    return call(f"wmma.{shape_name(shape)}.{name}", *arguments, returns=returns, needs=needs)


class _WMMAOp(NVVMOp, since=SM70):
    traits = (convergent,)


class WMMALoadOp(_WMMAOp, name="wmma.load"):
    """Load a matrix into a warp's registers. Its rows, or its columns, start `stride` elements apart."""

    res = result(any_struct | f64)
    ptr = operand(_pointer)
    stride = operand(i32)
    m = attribute(i32)
    n = attribute(i32)
    k = attribute(i32)
    layout = attribute(MMALayoutAttr)
    eltype = attribute(MMATypesAttr)
    frag = attribute(MMAFragAttr)
    syntax = "$ptr `,` $stride attr-dict `:` functional-type($ptr, $res)"

    @check
    def gives_a_fragment(
        res: TypeInfo, m: int, n: int, k: int, eltype: MMATypes, frag: MMAFrag
    ) -> str | None:
        matrix = (m, n, k), frag, eltype
        if complaint := _check_matrix(*matrix):
            return complaint
        registers = wmma_fragment(*matrix)
        return must_be("the result", res, f64) if registers == (f64,) else check_result(res, registers)

    @llvm_form
    def _form(
        res: TypeInfo,
        ptr: Operand,
        m: int,
        n: int,
        k: int,
        layout: MMALayout,
        eltype: MMATypes,
        frag: MMAFrag,
    ) -> Term:
        name = f"load.{frag}.{layout}.stride.{eltype}.p{int(ptr.type.address_space)}"
        # An intrinsic gives a lone register bare.
        if res.members and len(res.members) == 1:
            return assembled(res, [_wmma((m, n, k), name, eltype, returns=res.members[0])])
        return _wmma((m, n, k), name, eltype, returns=res)


class WMMAStoreOp(_WMMAOp, name="wmma.store"):
    """Store the result of a product from a warp's registers."""

    ptr = operand(_pointer)
    m = attribute(i32)
    n = attribute(i32)
    k = attribute(i32)
    layout = attribute(MMALayoutAttr)
    eltype = attribute(MMATypesAttr)
    args = operand(llvm_type, variadic=True)
    stride = operand(i32)
    syntax = "$ptr `,` $stride `,` $args attr-dict `:` qualified(type($ptr)) `,` type($args)"

    @check
    def takes_a_fragment(m: int, n: int, k: int, eltype: MMATypes, args: Fragment) -> str | None:
        matrix = (m, n, k), MMAFrag.c, eltype
        return _check_matrix(*matrix) or check_registers("the values", args, wmma_fragment(*matrix))

    @llvm_form
    def _form(
        ptr: Operand,
        m: int,
        n: int,
        k: int,
        layout: MMALayout,
        eltype: MMATypes,
        args: Registers,
        stride: Operand,
    ) -> Term:
        name = f"store.d.{layout}.stride.{eltype}.p{int(ptr.type.address_space)}"
        return _wmma((m, n, k), name, eltype, ptr, *args, stride, returns=None)


class WMMAMmaOp(_WMMAOp, name="wmma.mma"):
    """Multiply and add across a warp. The operands are the registers of A, then of B, then of C.

    `eltypeA` is the element type of both A and B, and `eltypeB` that of C and of the result.
    """

    res = result(any_struct)
    m = attribute(i32)
    n = attribute(i32)
    k = attribute(i32)
    layoutA = attribute(MMALayoutAttr)
    layoutB = attribute(MMALayoutAttr)
    eltypeA = attribute(MMATypesAttr)
    eltypeB = attribute(MMATypesAttr)
    args = operand(llvm_type, variadic=True)
    syntax = "$args attr-dict `:` functional-type($args, $res)"

    @check
    def is_an_instruction(
        res: TypeInfo, m: int, n: int, k: int, eltypeA: MMATypes, eltypeB: MMATypes, args: Fragment
    ) -> str | None:
        shape = m, n, k
        if complaint := _check_matrix(shape, MMAFrag.a, eltypeA):
            return complaint
        sums = next(row.accumulators for row in VARIANTS if eltypeA.spelling in row.inputs)
        if complaint := must_be(f"with {eltypeA}, `eltypeB`, the type of the sums,", eltypeB.spelling, *sums):
            return complaint
        a, b, c = (wmma_fragment(shape, frag, eltypeB if frag is MMAFrag.c else eltypeA) for frag in MMAFrag)
        return check_registers("the operands", args, a + b + c) or check_result(res, c)

    @llvm_form
    def _form(
        res: TypeInfo,
        m: int,
        n: int,
        k: int,
        layoutA: MMALayout,
        layoutB: MMALayout,
        eltypeA: MMATypes,
        eltypeB: MMATypes,
    ) -> Term:
        types = f"{eltypeB}.{eltypeB}" if eltypeA is MMATypes.f16 else eltypeA
        return _wmma((m, n, k), f"mma.{layoutA}.{layoutB}.{types}", eltypeA, returns=res)
