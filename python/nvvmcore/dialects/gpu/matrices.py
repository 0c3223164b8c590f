"""Matrices that the lanes of a subgroup hold together, and their products."""

from __future__ import annotations

from nvvmcore.define import (
    Enum,
    TypeConstraint,
    TypeDef,
    TypeInfo,
    any_float,
    array_of,
    attribute,
    check,
    convergent,
    derived,
    f16,
    f32,
    f64,
    i8,
    i32,
    i64,
    index,
    instance_of,
    integer,
    memref_of,
    no_memory_effect,
    one_of,
    operand,
    parameter,
    pure,
    reads,
    result,
    same_as,
    signless_integer,
    string,
    type_attr,
    unit,
    vector_of,
    writes,
)
from nvvmcore.dialects.gpu.base import BareEnumAttr, GPUOp, dialect, row_complaint

_bytes = (integer(8, "signed"), integer(8, "unsigned"))
_words = (i32, integer(32, "signed"), integer(32, "unsigned"))
_ROLES = ("AOp", "BOp", "COp")


def _element(matrix: TypeInfo) -> TypeInfo | None:
    if matrix.kind != MMAMatrixType.type_name:
        raise ValueError(f"expected a !gpu.mma_matrix, not {matrix}")
    return matrix.element


class MMAMatrixType(TypeDef, dialect=dialect, name="mma_matrix"):
    """A matrix spread over a subgroup. `operand` is its role in `C += A * B`: "AOp", "BOp" or "COp"."""

    shape = parameter(array_of(i64, min_len=2, max_len=2))
    element = parameter(type_attr(one_of(*_bytes, *_words, f16, f32, f64)))
    operand = parameter(string)
    syntax = "`<` custom<gpu.sizes>($shape) `` $element `,` $operand `>`"

    @check
    def _has_a_role(operand: str) -> str | None:
        return None if operand in _ROLES else f'its role must be "AOp", "BOp" or "COp", not {operand!r}'


class MMAElementwiseOp(Enum, spelling=str.lower):
    """What is done to each element of matrices."""

    ADDF, MULF, SUBF, MAXF, MINF, DIVF, ADDI, MULI, SUBI, DIVS, DIVU, NEGATEF, NEGATES, EXTF = Enum.cases(14)


class MMAElementwiseOpAttr(BareEnumAttr, name="mma_element_wise", enum=MMAElementwiseOp):
    """The operation of `gpu.subgroup_mma_elementwise`."""


def _matrix_of(*elements: TypeInfo) -> TypeConstraint:
    return instance_of(
        MMAMatrixType, ..., one_of(*elements), summary=f"a !gpu.mma_matrix of {one_of(*elements)}"
    )


_matrix = instance_of(MMAMatrixType)
_factor = _matrix_of(*_bytes, f16, f32, f64)
_stored = one_of(i8, i32, f16, f32, f64)
_memory = memref_of(_stored | vector_of(_stored, ranks=[1]), ranked=True)
_number = signless_integer | any_float


class SubgroupMmaLoadMatrixOp(GPUOp, name="subgroup_mma_load_matrix"):
    """Load a matrix whose rows are `leadDimension` elements apart."""

    srcMemref = operand(_memory)
    indices = operand(index, variadic=True)
    leadDimension = attribute(index)
    transpose = attribute(unit)
    res = result(_matrix)
    traits = (convergent,)
    effects = (reads("srcMemref"),)
    syntax = "$srcMemref `[` $indices `]` attr-dict `:` type($srcMemref) `->` qualified(type($res))"

    @check
    def _reads_rows(srcMemref: TypeInfo) -> str | None:
        return row_complaint("srcMemref", srcMemref)


class SubgroupMmaStoreMatrixOp(GPUOp, name="subgroup_mma_store_matrix"):
    """Store an accumulator, with its rows `leadDimension` elements apart."""

    src = operand(_matrix_of(*_bytes, i32, f16, f32, f64))
    dstMemref = operand(_memory)
    indices = operand(index, variadic=True)
    leadDimension = attribute(index)
    transpose = attribute(unit)
    traits = (convergent,)
    effects = (writes("dstMemref"),)
    syntax = "$src `,` $dstMemref `[` $indices `]` attr-dict `:` qualified(type($src)) `,` type($dstMemref)"

    @check
    def _writes_an_accumulator(src: TypeInfo, dstMemref: TypeInfo) -> str | None:
        if src.operand != "COp":
            return f'only a "COp" matrix can be stored, not {src}'
        return row_complaint("dstMemref", dstMemref)


class SubgroupMmaComputeOp(GPUOp, name="subgroup_mma_compute"):
    """Give `C + A * B`."""

    opA = operand(_factor)
    opB = operand(_factor)
    opC = operand(_matrix_of(i32, f16, f32, f64), same_as("res"))
    a_transpose = attribute(unit)
    b_transpose = attribute(unit)
    res = result(_matrix, same_as("opC"))
    traits = (no_memory_effect, convergent)
    syntax = """$opA `,` $opB `,` $opC attr-dict
        `:` qualified(type($opA)) `,` qualified(type($opB)) `->` qualified(type($res))"""

    @check
    def _is_a_product(opA: TypeInfo, opB: TypeInfo, opC: TypeInfo) -> str | None:
        if (opA.operand, opB.operand, opC.operand) != _ROLES:
            return 'its matrices must be an "AOp", a "BOp" and a "COp", in that order'
        (m, k), (depth, n) = opA.shape or (0, 0), opB.shape or (0, 0)
        if k == depth and opC.shape == (m, n):
            return None
        return f"a {m}x{k} matrix times a {depth}x{n} one cannot be added to {opC}"


class SubgroupMmaConstantMatrixOp(GPUOp, name="subgroup_mma_constant_matrix"):
    """Give a matrix with one value in every place."""

    value = operand(one_of(*_bytes, i32, f16, f32), derived(_element, "res"))
    res = result(_matrix)
    traits = (pure,)
    syntax = "$value attr-dict `:` qualified(type($res))"


class SubgroupMmaElementwiseOp(GPUOp, name="subgroup_mma_elementwise"):
    """Apply an operation to matrices, element by element."""

    args = operand(_matrix, variadic=True)
    opType = attribute(MMAElementwiseOpAttr)
    res = result(_matrix)
    traits = (pure,)
    syntax = "$opType $args attr-dict `:` functional-type($args, $res)"


class SubgroupMmaExtractThreadLocalOp(GPUOp, name="subgroup_mma_extract_thread_local"):
    """Give one of the elements of a matrix that this lane holds."""

    matrix = operand(_matrix)
    indices = operand(index, variadic=True)
    res = result(_number, derived(_element, "matrix"))
    traits = (pure,)
    syntax = "$matrix `[` $indices `]` attr-dict `:` qualified(type($matrix)) `->` type($res)"


class SubgroupMmaInsertThreadLocalOp(GPUOp, name="subgroup_mma_insert_thread_local"):
    """Give a matrix in which one of the elements that this lane holds is replaced."""

    value = operand(_number, derived(_element, "matrix"))
    matrix = operand(_matrix)
    indices = operand(index, variadic=True)
    res = result(_matrix)
    traits = (pure,)
    syntax = """$value `,` $matrix `[` $indices `]` attr-dict
        `:` type($value) `,` qualified(type($matrix)) `->` qualified(type($res))"""
