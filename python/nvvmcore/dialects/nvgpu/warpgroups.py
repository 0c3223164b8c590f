"""Products of matrices in shared memory, by the four warps of a warpgroup."""

from __future__ import annotations

from nvvmcore.define import (
    TypeInfo,
    any_type,
    attribute,
    check,
    convergent,
    f32,
    i64,
    instance_of,
    operand,
    parameter,
    reads,
    result,
    type_attr,
    unit,
    vector_of,
    writes,
)
from nvvmcore.dialects.addressing import ranked_memref
from nvvmcore.dialects.nvgpu.base import NVGPUOp, NVGPUType
from nvvmcore.dialects.nvgpu.tensor_maps import TensorMapSwizzleKind, map_complaint, tensor_map

_ROWS = 64
_EIGHT_BITS = ("f8E5M2", "f8E4M3FN")
# The elements that may be multiplied with each other, and those that their products may be added to.
_PRODUCTS = (
    (("f16",), ("f16", "f32")),
    (("bf16",), ("f16", "f32")),
    (("tf32",), ("f32",)),
    (_EIGHT_BITS, ("f32",)),
)


class WarpgroupMatrixDescriptorType(NVGPUType, name="warpgroup.descriptor"):
    """Says where in shared memory a factor is, and how it is laid out."""

    tensor = parameter(type_attr(ranked_memref))


class WarpgroupAccumulatorType(NVGPUType, name="warpgroup.accumulator"):
    """A matrix that is spread over the registers of a warpgroup."""

    fragmented = parameter(type_attr(vector_of(any_type)))


_factor = instance_of(WarpgroupMatrixDescriptorType)
_accumulator = instance_of(WarpgroupAccumulatorType)


def _width_complaint(columns: int, element: TypeInfo) -> str | None:
    is_integer = element.kind == "integer" and element.width in (1, 8)
    if not is_integer and str(element) not in ("f16", "bf16", "f32", "tf32", *_EIGHT_BITS):
        return f"a warpgroup has no matrices of {element}"
    step = 16 if is_integer and columns > 32 else 8
    if 8 <= columns <= 256 and columns % step == 0:
        return None
    return f"the number of columns must be a multiple of {step} up to 256, not {columns}"


class WarpgroupGenerateDescriptorOp(NVGPUOp, name="warpgroup.generate.descriptor"):
    """Describe a tile that a tensor map has loaded, as a factor."""

    tensor = operand(ranked_memref)
    tensorMap = operand(tensor_map)
    descriptor = result(_factor)
    effects = (reads("tensor"),)
    syntax = "$tensor `,` $tensorMap attr-dict `:` type($tensor) `,` type($tensorMap) `->` type($descriptor)"

    @check
    def _is_swizzled(tensorMap: TypeInfo) -> str | None:
        if tensorMap.swizzle != TensorMapSwizzleKind.SWIZZLE_128B:
            return f"the tensor map's swizzle must be `swizzle_128b`, not `{tensorMap.swizzle}`"
        return map_complaint(tensorMap)


class WarpgroupMmaInitAccumulatorOp(NVGPUOp, name="warpgroup.mma.init.accumulator"):
    """Give an accumulator of zeros."""

    matrixC = result(_accumulator)
    syntax = "attr-dict `->` type($matrixC)"

    @check
    def _fits_the_instruction(matrixC: TypeInfo) -> str | None:
        whole = matrixC.fragmented
        if len(whole.shape) != 2 or whole.shape[0] % _ROWS:
            return f"an accumulator must be a matrix with a multiple of {_ROWS} rows, not {whole}"
        return _width_complaint(whole.shape[1], whole.element)


class WarpgroupMmaOp(NVGPUOp, name="warpgroup.mma"):
    """Give `A * B + C`, and wait until at most `waitGroup` groups of products are unfinished."""

    descriptorA = operand(_factor)
    descriptorB = operand(_factor)
    waitGroup = attribute(i64, optional=True, default=1)
    transposeA = attribute(unit)
    transposeB = attribute(unit)
    matrixC = operand(_accumulator)
    matrixD = result(_accumulator)
    traits = (convergent,)
    syntax = """$descriptorA `,` $descriptorB `,` $matrixC attr-dict
        `:` type($descriptorA) `,` type($descriptorB) `,` type($matrixC) `->` type($matrixD)"""

    @check
    def _has_a_layout(transposeA: bool, transposeB: bool) -> str | None:
        return "`transposeA` needs `transposeB` too" if transposeA and not transposeB else None

    @check
    def _is_a_product(
        descriptorA: TypeInfo, descriptorB: TypeInfo, matrixC: TypeInfo, matrixD: TypeInfo
    ) -> str | None:
        a, b, c = descriptorA.tensor, descriptorB.tensor, matrixC.fragmented
        if matrixC != matrixD:
            return f"its result must have the type of C, {matrixC}"
        if not len(a.shape) == len(b.shape) == 2 or (a.shape[1], c.shape) != (
            b.shape[0],
            (a.shape[0], b.shape[1]),
        ):
            return f"{a} times {b} cannot be added to {c}: they must be MxK, KxN and MxN"
        factors, total = {str(a.element), str(b.element)}, str(c.element)
        if not any(factors.issubset(kinds) and total in totals for kinds, totals in _PRODUCTS):
            return f"products of {a.element} and {b.element} cannot be added to {total}"
        return _width_complaint(b.shape[1], a.element)


class WarpgroupMmaStoreOp(NVGPUOp, name="warpgroup.mma.store"):
    """Store an accumulator of `f32`."""

    matrixD = operand(_accumulator)
    dstMemref = operand(ranked_memref)
    effects = (writes("dstMemref"),)
    syntax = "$matrixD `,` $dstMemref attr-dict `:` type($matrixD) `to` type($dstMemref)"

    @check
    def _fills_the_memref(matrixD: TypeInfo, dstMemref: TypeInfo) -> str | None:
        whole = matrixD.fragmented
        if whole.element != f32:
            return f"it stores only f32, not {whole.element}"
        fits = len(whole.shape) == 2 and whole.shape == (dstMemref.shape or ())[:2]
        return None if fits else f"{dstMemref} must have the rows and columns of {whole}"
