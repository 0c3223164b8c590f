"""Intrinsics on whole vectors, and on matrices that vectors hold column by column."""

from __future__ import annotations

from nvvmcore.define import (
    TypeInfo,
    attribute,
    check,
    i32,
    i64,
    operand,
    pure,
    result,
    same_as,
    same_element_type,
    signless_integer,
)
from nvvmcore.dialects.llvm.intrinsics.base import CALL, Fastmath, Intrinsic
from nvvmcore.dialects.llvm.types import any_pointer, any_vector, llvm_float, llvm_type, llvm_vector_of

_MOST_BITS = 1 << 17


def _fits_in(part: TypeInfo, whole: TypeInfo) -> str | None:
    for vector in (part, whole):
        if _lanes(vector) * ((vector.element and vector.element.width) or 0) > _MOST_BITS:
            return f"a vector can have at most {_MOST_BITS} bits here, and {vector} has more"
    if part.scalable and not whole.scalable:
        return f"{part} is scalable, so it cannot be part of {whole}"
    return None


def _lanes(vector: TypeInfo) -> int:
    return vector.shape[0] if vector.shape else 0


class IntegerReduction(Intrinsic):
    """One integer made of all lanes."""

    in_ = operand(llvm_vector_of(signless_integer))
    res = result(llvm_type)
    traits = (pure, same_element_type)
    overloaded_arguments = (0,)


class FloatReduction(Fastmath):
    """One float picked from all lanes."""

    in_ = operand(llvm_vector_of(llvm_float))
    res = result(llvm_type)
    traits = (same_element_type,)
    overloaded_arguments = (0,)
    syntax = CALL


class Accumulation(Fastmath):
    """One float made of a start and all lanes, in order unless `reassoc` is set."""

    start_value = operand(llvm_float)
    input = operand(llvm_vector_of(llvm_float))
    res = result(llvm_type)
    traits = (same_element_type,)
    overloaded_arguments = (1,)


class vector_reduce_add(IntegerReduction, name="intr.vector.reduce.add"):
    """Add the lanes."""


class vector_reduce_mul(IntegerReduction, name="intr.vector.reduce.mul"):
    """Multiply the lanes."""


class vector_reduce_and(IntegerReduction, name="intr.vector.reduce.and"):
    """Keep the bits that are set in every lane."""


class vector_reduce_or(IntegerReduction, name="intr.vector.reduce.or"):
    """Keep the bits that are set in any lane."""


class vector_reduce_xor(IntegerReduction, name="intr.vector.reduce.xor"):
    """Keep the bits that are set in an odd number of lanes."""


class vector_reduce_smax(IntegerReduction, name="intr.vector.reduce.smax"):
    """Take the largest lane, as signed."""


class vector_reduce_smin(IntegerReduction, name="intr.vector.reduce.smin"):
    """Take the smallest lane, as signed."""


class vector_reduce_umax(IntegerReduction, name="intr.vector.reduce.umax"):
    """Take the largest lane, as unsigned."""


class vector_reduce_umin(IntegerReduction, name="intr.vector.reduce.umin"):
    """Take the smallest lane, as unsigned."""


class vector_reduce_fmax(FloatReduction, name="intr.vector.reduce.fmax"):
    """Take the largest lane, passing over quiet NaNs."""


class vector_reduce_fmin(FloatReduction, name="intr.vector.reduce.fmin"):
    """Take the smallest lane, passing over quiet NaNs."""


class vector_reduce_fmaximum(FloatReduction, name="intr.vector.reduce.fmaximum"):
    """Take the largest lane, or NaN if any is one."""


class vector_reduce_fminimum(FloatReduction, name="intr.vector.reduce.fminimum"):
    """Take the smallest lane, or NaN if any is one."""


class vector_reduce_fadd(Accumulation, name="intr.vector.reduce.fadd"):
    """Add the lanes to a start."""


class vector_reduce_fmul(Accumulation, name="intr.vector.reduce.fmul"):
    """Multiply a start by the lanes."""


class vscale(Intrinsic, name="intr.vscale"):
    """Give the factor by which this machine multiplies the length of a scalable vector."""

    res = result(llvm_type)
    overloaded_results = (0,)


class StepVectorOp(Intrinsic, name="intr.stepvector"):
    """Number the lanes from 0."""

    res = result(llvm_vector_of(signless_integer))
    traits = (pure,)
    overloaded_results = (0,)
    syntax = "attr-dict `:` type($res)"


class GetActiveLaneMaskOp(Intrinsic, name="intr.get.active.lane.mask"):
    """Pick the lanes whose number, added to `base`, is below `n`."""

    base = operand(signless_integer)
    n = operand(signless_integer)
    res = result(llvm_type)
    traits = (pure,)
    overloaded_results = overloaded_arguments = (0,)
    syntax = "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)"


class vector_insert(Intrinsic, name="intr.vector.insert"):
    """Replace the lanes from `pos` on with a shorter vector."""

    dstvec = operand(any_vector)
    srcvec = operand(any_vector)
    pos = attribute(i64)
    res = result(any_vector, same_as("dstvec"))
    traits = (pure,)
    overloaded_results, overloaded_arguments = (0,), (1,)
    immediates = {"pos": 2}
    syntax = "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($dstvec)"

    @check
    def _fits(srcvec: TypeInfo, dstvec: TypeInfo) -> str | None:
        return _fits_in(srcvec, dstvec)


class vector_extract(Intrinsic, name="intr.vector.extract"):
    """Take the lanes from `pos` on as a shorter vector."""

    srcvec = operand(any_vector)
    pos = attribute(i64)
    res = result(any_vector)
    traits = (pure,)
    overloaded_results = overloaded_arguments = (0,)
    immediates = {"pos": 1}
    syntax = "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)"

    @check
    def _fits(srcvec: TypeInfo, res: TypeInfo) -> str | None:
        return _fits_in(res, srcvec)


class vector_interleave2(Intrinsic, name="intr.vector.interleave2"):
    """Take lanes from two vectors in turn."""

    vec1 = operand(any_vector)
    vec2 = operand(any_vector, same_as("vec1"))
    res = result(any_vector)
    traits = (pure, same_element_type)
    overloaded_results = (0,)

    @check
    def _twice_as_long(vec1: TypeInfo, res: TypeInfo) -> str | None:
        if (_lanes(res), res.scalable) != (2 * _lanes(vec1), vec1.scalable):
            return f"its result must be twice as long as {vec1}, not {res}"
        return None


class vector_deinterleave2(Intrinsic, name="intr.vector.deinterleave2"):
    """Give a struct of the even lanes and the odd lanes."""

    vec = operand(any_vector)
    res = result(llvm_type)
    traits = (pure,)
    overloaded_arguments = (0,)


class MatrixColumnMajorLoadOp(Intrinsic, name="intr.matrix.column.major.load"):
    """Load a matrix whose columns start `stride` elements apart."""

    data = operand(any_pointer)
    stride = operand(signless_integer)
    isVolatile = attribute(bool)
    rows = attribute(i32)
    columns = attribute(i32)
    res = result(any_vector)
    overloaded_results, overloaded_arguments = (0,), (1,)
    immediates = {"isVolatile": 2, "rows": 3, "columns": 4}
    syntax = """$data `,` `<` `stride` `=` $stride `>` attr-dict
        `:` type($res) `from` qualified(type($data)) `stride` type($stride)"""


class MatrixColumnMajorStoreOp(Intrinsic, name="intr.matrix.column.major.store"):
    """Store a matrix so that its columns start `stride` elements apart."""

    matrix = operand(any_vector)
    data = operand(any_pointer)
    stride = operand(signless_integer)
    isVolatile = attribute(bool)
    rows = attribute(i32)
    columns = attribute(i32)
    overloaded_arguments = (0, 2)
    immediates = {"isVolatile": 3, "rows": 4, "columns": 5}
    syntax = """$matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict
        `:` type($matrix) `to` qualified(type($data)) `stride` type($stride)"""


class MatrixMultiplyOp(Intrinsic, name="intr.matrix.multiply"):
    """Multiply two matrices."""

    lhs = operand(any_vector)
    rhs = operand(any_vector)
    lhs_rows = attribute(i32)
    lhs_columns = attribute(i32)
    rhs_columns = attribute(i32)
    res = result(any_vector)
    overloaded_results, overloaded_arguments = (0,), (0, 1)
    immediates = {"lhs_rows": 2, "lhs_columns": 3, "rhs_columns": 4}
    syntax = "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)"


class MatrixTransposeOp(Intrinsic, name="intr.matrix.transpose"):
    """Swap the rows and columns of a matrix."""

    matrix = operand(any_vector)
    rows = attribute(i32)
    columns = attribute(i32)
    res = result(any_vector)
    overloaded_results = (0,)
    immediates = {"rows": 1, "columns": 2}
    syntax = "$matrix attr-dict `:` type($matrix) `into` type($res)"
