"""Matrices that one warp loads and multiplies. A lane's share is a vector with a row for each 8-row tile."""

from __future__ import annotations

from nvvmcore.define import (
    TypeInfo,
    array_of,
    attribute,
    bf16,
    check,
    convergent,
    f16,
    f32,
    f64,
    i16,
    i32,
    i64,
    index,
    int_attr,
    no_memory_effect,
    operand,
    reads,
    result,
    unit,
    vector,
)
from nvvmcore.dialects.addressing import ranked_memref
from nvvmcore.dialects.nvgpu.base import NVGPUOp, any_vector, element_bits, sharing_complaint

_LANES = 32
_FACTORS = "`(` $matrixA `,` $matrixB `,` $matrixC `)`"
_TYPES = "attr-dict `:` `(` type($matrixA) `,` type($matrixB) `,` type($matrixC) `)` `->` type($res)"


class LdMatrixOp(NVGPUOp, name="ldmatrix"):
    """Load tiles of 8 rows from shared memory, with 32 bits of each for every lane."""

    srcMemref = operand(ranked_memref)
    indices = operand(index, variadic=True)
    transpose = attribute(bool)
    numTiles = attribute(i32)
    res = result(any_vector)
    traits = (convergent,)
    effects = (reads("srcMemref"),)
    syntax = "$srcMemref `[` $indices `]` attr-dict `:` type($srcMemref) `->` type($res)"

    @check
    def _loads_registers(srcMemref: TypeInfo, res: TypeInfo, transpose: bool, numTiles: int) -> str | None:
        if srcMemref.element != res.element:
            return f"{srcMemref} and {res} must have one element type"
        if not 0 < (bits := element_bits(res)) <= 32:
            return f"it loads integers or floats of up to 32 bits, not {res.element}"
        if transpose and bits != 16:
            return f"it can transpose only elements of 16 bits, not {res.element}"
        if res.shape != (numTiles, 32 // bits):
            return f"going by `numTiles`, its result must be {numTiles}x{32 // bits}, not {res}"
        return sharing_complaint("`srcMemref`", srcMemref)


def _product_complaint(matrices: tuple[TypeInfo, ...], shape: tuple[int, ...], sparsity: int) -> str | None:
    """Complain unless three vectors are a lane's shares of a product. A has one in `sparsity` elements."""
    (a, b, _), (m, n, k) = matrices, shape
    element, bits = a.element, element_bits(a)
    if element != b.element:
        return f"{a} and {b} must have one element type"
    is_narrow_integer = element is not None and element.kind == "integer" and bits in (4, 8)
    if not (is_narrow_integer or element in (f16, bf16, f32) or (element == f64 and sparsity == 1)):
        return f"it cannot multiply matrices of {element}"
    # A tile's row is spread over four lanes, each with one register of it.
    packed = max(32 // bits, 1)
    rows, columns, depth = m // 8, n // 8, k // (4 * packed)
    shares = ((rows * depth // sparsity, packed), (depth * columns, packed), (rows * columns, 2))
    totals = (m * k // sparsity, k * n, m * n)
    for name, matrix, (tiles, width), total in zip("ABC", matrices, shares, totals, strict=True):
        if tiles * width * _LANES != total:
            return f"m{m}n{n}k{k} is not made of whole tiles of {element}"
        if matrix.shape != (tiles, width):
            return f"for m{m}n{n}k{k}, a lane's share of {name} must be {tiles}x{width}, not {matrix}"
    return None


class _Mma(NVGPUOp):
    matrixA, matrixB, matrixC = operand(any_vector), operand(any_vector), operand(any_vector)
    res = result(any_vector)
    traits = (no_memory_effect, convergent)

    @check
    def _rounds_only_f32(matrixA: TypeInfo, tf32Enabled: bool) -> str | None:
        return (
            f"`tf32Enabled` is for f32, not {matrixA.element}"
            if tf32Enabled and matrixA.element != f32
            else None
        )


class MmaSyncOp(_Mma, name="mma.sync"):
    """Give `A * B + C`, of the sizes `mmaShape`: m, n and k. `tf32Enabled` lets f32 be rounded to tf32."""

    mmaShape = attribute(array_of(i64, min_len=3, max_len=3))
    tf32Enabled = attribute(unit)
    syntax = f"{_FACTORS} {_TYPES}"

    @check
    def _has_the_shares(
        matrixA: TypeInfo, matrixB: TypeInfo, matrixC: TypeInfo, mmaShape: tuple[int, ...]
    ) -> str | None:
        return _product_complaint((matrixA, matrixB, matrixC), mmaShape, sparsity=1)


class MmaSparseSyncOp(_Mma, name="mma.sp.sync"):
    """Give `A * B + C`, where A holds two of each four elements and the metadata says which."""

    sparseMetadata = operand(vector(2, i16))
    mmaShape = attribute(array_of(i64, min_len=3, max_len=3))
    sparsitySelector = attribute(int_attr(i32, min=0, max=1), default=0)
    tf32Enabled = attribute(unit)
    syntax = f"{_FACTORS} `metadata` `(` $sparseMetadata `)` {_TYPES}"

    @check
    def _has_the_shares(
        matrixA: TypeInfo, matrixB: TypeInfo, matrixC: TypeInfo, mmaShape: tuple[int, ...]
    ) -> str | None:
        return _product_complaint((matrixA, matrixB, matrixC), mmaShape, sparsity=2)
