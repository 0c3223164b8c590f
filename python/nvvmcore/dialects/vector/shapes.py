"""Ops that give the same elements, or the same bits, in another shape."""

from __future__ import annotations

from nvvmcore.define import (
    DenseArray,
    TypeInfo,
    attribute,
    check,
    dense_array,
    derived,
    i64,
    index,
    native,
    operand,
    result,
    same_as,
    same_element_type,
    vector_of,
)
from nvvmcore.dialects.addressing import ranked_memref, shape_of, static_memref
from nvvmcore.dialects.vector.base import PureOp, any_vector, axes_of, axial_vector, row_bits, scalar_of


class _Cast(PureOp):
    source = operand(any_vector)
    result = result(any_vector)
    syntax = "$source attr-dict `:` type($source) `to` type($result)"


class BitCastOp(_Cast, name="bitcast"):
    """Read the bits of each innermost row as elements of another type."""

    @check
    def keeps_the_bits(source: TypeInfo, result: TypeInfo) -> str | None:
        before, after = shape_of(source), shape_of(result)
        if len(before) != len(after) or before[:-1] != after[:-1] or source.scalable != result.scalable:
            return f"the shapes of {source} and {result} may differ only in their last size"
        bits = row_bits(source), row_bits(result)
        if None not in bits and bits[0] != bits[1]:
            return f"a row of {source} has {bits[0]} bits, but one of {result} has {bits[1]}"
        return None


def _length(vector: TypeInfo) -> tuple[int, int]:
    """Give the number of elements, as a constant and the power of `vscale` that multiplies it."""
    length = 1
    for size in shape_of(vector):
        length = min(length * size, 2**128)
    return length, len(vector.scalable)


class ShapeCastOp(_Cast, name="shape_cast"):
    """Give the same elements, in the same order, another shape."""

    traits = (same_element_type,)

    @check
    def keeps_the_length(source: TypeInfo, result: TypeInfo) -> str | None:
        if _length(source) != _length(result):
            return f"{source} and {result} do not have the same number of elements"
        return None


class BroadcastOp(PureOp, name="broadcast"):
    """Repeat a scalar or a vector, along new outer dimensions and along those of size 1."""

    source = operand()
    vector = result(any_vector)
    syntax = "$source attr-dict `:` type($source) `to` type($vector)"

    @check
    def stretches(source: TypeInfo, vector: TypeInfo) -> str | None:
        if scalar_of(source) != vector.element:
            return f"the source must be {vector.element} or a vector of that, not {source}"
        before, after = axes_of(source), axes_of(vector)
        pairs = zip(reversed(before), reversed(after), strict=False)
        if len(before) > len(after) or any(old not in ((1, False), new) for old, new in pairs):
            return f"each size of {source} must be 1, or the size as far from the end of {vector}"
        return None


class TransposeOp(PureOp, name="transpose"):
    """Reorder the dimensions. The result's dimension `i` is the operand's dimension `permutation[i]`."""

    vector = operand(any_vector)
    permutation = attribute(dense_array(i64))
    result = result(any_vector)
    traits = (same_element_type,)
    syntax = "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)"

    @check
    def permutes(vector: TypeInfo, permutation: DenseArray, result: TypeInfo) -> str | None:
        axes = axes_of(vector)
        if sorted(permutation.values) != list(range(len(axes))):
            return f"the permutation must name each of the {len(axes)} dimensions once"
        if [axes[dim] for dim in permutation.values] != axes_of(result):
            return f"{result} does not have the sizes of {vector} in that order"
        return None


def _last_size(vector: TypeInfo) -> int:
    if vector.kind != "vector":
        raise ValueError(f"{vector} is not a vector")
    return vector.shape[-1] if vector.shape else 1


def _with_last_size(vector: TypeInfo, last: int) -> str:
    sizes = enumerate([*shape_of(vector)[:-1], last])
    axes = "".join(f"[{size}]x" if dim in vector.scalable else f"{size}x" for dim, size in sizes)
    return f"vector<{axes}{vector.element}>"


def _twice_as_long(vector: TypeInfo) -> str:
    if _last_size(vector) >= 2**62:
        raise ValueError("the vector is too long to be doubled")
    return _with_last_size(vector, 2 * _last_size(vector))


def _half_as_long(vector: TypeInfo) -> str:
    if _last_size(vector) % 2:
        raise ValueError("only a vector whose last size is even can be halved")
    return _with_last_size(vector, _last_size(vector) // 2)


class InterleaveOp(PureOp, name="interleave"):
    """Take elements from two vectors in turn, along the last dimension."""

    lhs = operand(any_vector)
    rhs = operand(same_as("lhs"))
    result = result(derived(_twice_as_long, "lhs"))
    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)"


class DeinterleaveOp(PureOp, name="deinterleave"):
    """Part the elements at even places along the last dimension from those at odd places."""

    source = operand(axial_vector)
    res1 = result(derived(_half_as_long, "source"), label="res1")
    res2 = result(same_as("res1"))
    syntax = "$source attr-dict `:` type($source) `->` type($res1)"


def _flattened(memref: TypeInfo) -> tuple[tuple[int, ...], TypeInfo | None]:
    """Give a memref's sizes followed by those of its element, and the scalar inside them all."""
    inner = memref.element
    if inner and inner.kind == "vector":
        return shape_of(memref) + shape_of(inner), inner.element
    return shape_of(memref), inner


def _is_dense(memref: TypeInfo) -> bool:
    """Say whether a memref has the identity layout, or strides that come to the same."""
    strides = [1]
    for size in reversed(shape_of(memref)):
        strides.append(min(strides[-1] * size, 2**63))
    return not memref.layout or (memref.offset, memref.strides) == (0, tuple(reversed(strides[:-1])))


class TypeCastOp(PureOp, name="type_cast"):
    """View a memref's innermost dimensions as vectors, or its vectors as dimensions."""

    memref = operand(static_memref)
    result = result(ranked_memref)
    checks = (native("same_memory_space"),)
    syntax = "$memref attr-dict `:` type($memref) `to` type($result)"

    @check
    def keeps_the_scalars(memref: TypeInfo, result: TypeInfo) -> str | None:
        if result.layout or not _is_dense(memref):
            return "both memrefs must have the identity layout"
        if _flattened(memref) != _flattened(result):
            return f"{memref} and {result} do not hold the same scalars in the same shape"
        return None


class StepOp(PureOp, name="step"):
    """Give the vector 0, 1, 2 and so on."""

    result = result(vector_of(index, ranks=[1]))
    syntax = "attr-dict `:` type($result)"


class VectorScaleOp(PureOp, name="vscale"):
    """Give the factor by which scalable sizes are multiplied on this machine."""

    res = result(index, label="vscale")
    syntax = "attr-dict"
