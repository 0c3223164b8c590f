"""Ops that change what is known of a memref, and ops that ask about one."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import (
    DYNAMIC,
    Op,
    TypeInfo,
    any_type,
    attribute,
    cheap_to_repeat,
    check,
    conditionally_speculatable,
    derived,
    i32,
    index,
    int_attr,
    memref_of,
    native,
    no_memory_effect,
    operand,
    pure,
    result,
    same_as,
    same_element_type,
    same_shape,
    same_variadic_operand_size,
)
from nvvmcore.dialects.addressing import power_of_two, ranked_memref
from nvvmcore.dialects.memref.base import ViewingOp, any_memref, dialect, strided_memref

_CAST = "$source attr-dict `:` type($source) `to` type($dest)"


def _layout(memref: TypeInfo) -> object:
    """Give something that is equal for memrefs of one shape if they state the same layout."""
    return memref.layout and (vars(memref.layout), memref.strides, memref.offset)


class CastOp(ViewingOp, name="cast"):
    """Forget a memref's rank, sizes, strides or offset, or assert them."""

    source = operand(any_memref)
    dest = result(any_memref, label="cast")
    traits = (same_element_type, same_shape)
    syntax = _CAST

    @check
    def could_be_one_memref(source: TypeInfo, dest: TypeInfo) -> str | None:
        if source.shape is None or dest.shape is None:
            return "at least one side must have a rank" if source.shape == dest.shape else None
        if source.strides is None or dest.strides is None:
            agree = _layout(source) == _layout(dest)
        else:
            pairs = zip((source.offset, *source.strides), (dest.offset, *dest.strides), strict=True)
            agree = not (source.layout or dest.layout) or all(a == b or DYNAMIC in (a, b) for a, b in pairs)
        return None if agree else f"the layouts of {source} and {dest} contradict each other"


class MemorySpaceCastOp(Op, dialect=dialect, name="memory_space_cast"):
    """Address the same memory through another memory space."""

    source = operand(any_memref)
    dest = result(any_memref, label="memspacecast")
    traits = (pure, same_element_type)
    syntax = _CAST

    @check
    def changes_nothing_else(source: TypeInfo, dest: TypeInfo) -> str | None:
        if (source.shape, _layout(source)) != (dest.shape, _layout(dest)):
            return f"{source} and {dest} may differ only in their memory spaces"
        return None


class AssumeAlignmentOp(Op, dialect=dialect, name="assume_alignment"):
    """Give the same memref, with a promise that its start is a multiple of `alignment` bytes."""

    memref = operand(ranked_memref)
    alignment = attribute(int_attr(i32) & power_of_two)
    result = result(same_as("memref"), label="assume_align")
    traits = (no_memory_effect,)  # the promise may hold only where it stands
    syntax = "$memref `,` $alignment attr-dict `:` type($memref)"


class DistinctObjectsOp(Op, dialect=dialect, name="distinct_objects"):
    """Give the same memrefs, with a promise that no two of them share memory."""

    operands_ = operand(ranked_memref, variadic=True, name="operands")
    results_ = result(ranked_memref, variadic=True, name="results")
    traits = (no_memory_effect,)  # the promise may hold only where it stands
    syntax = "$operands attr-dict `:` custom<same_types>(type($operands), type($results))"

    @check
    def keeps_the_types(operands: tuple[TypeInfo, ...], results: tuple[TypeInfo, ...]) -> str | None:
        if not operands or operands != results:
            return "it takes one or more memrefs, and its results must have their types"
        return None

    def __init__(
        self,
        operands_: ir.Values,
        *,
        results: list[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build the op, with a result for each operand."""
        values = ir.values_of(operands_)
        super().__init__(results or [value.type for value in values], values, loc=loc, ip=ip)


def distinct_objects(
    operands_: ir.Values,
    *,
    results: list[ir.Type] | None = None,
    loc: ir.Location | None = None,
    ip: ir.InsertionPoint | None = None,
) -> ir.OpResult | ir.OpResultList:
    """Give the same memrefs, with a promise that no two of them share memory."""
    made = DistinctObjectsOp(operands_, results=results, loc=loc, ip=ip).results
    return made[0] if len(made) == 1 else made


class RankOp(Op, dialect=dialect, name="rank"):
    """Give the number of dimensions."""

    memref = operand(any_memref)
    result = result(index)
    traits = (pure,)
    syntax = "$memref attr-dict `:` type($memref)"


class DimOp(Op, dialect=dialect, name="dim"):
    """Give the size of one dimension."""

    result = result(index, label="dim")
    source = operand((any_memref & ~memref_of(any_type, ranks=[0])).described("a memref whose rank is not 0"))
    index = operand(index)
    traits = (no_memory_effect, conditionally_speculatable, cheap_to_repeat)
    speculation_rule = native("memref.dim")
    syntax = "attr-dict $source `,` $index `:` type($source)"


class ExtractAlignedPointerAsIndexOp(Op, dialect=dialect, name="extract_aligned_pointer_as_index"):
    """Give the address of the buffer under a memref. The memref's offset is not added."""

    source = operand(any_memref)
    aligned_pointer = result(index, label="intptr")
    traits = (pure,)
    syntax = "$source `:` type($source) `->` type(results) attr-dict"


class ExtractStridedMetadataOp(Op, dialect=dialect, name="extract_strided_metadata"):
    """Take a memref apart, into its buffer, its offset, and a size and a stride for each dimension."""

    source = operand(strided_memref)
    base_buffer = result(derived("memref.base", "source"), label="base_buffer")
    offset = result(index)
    sizes = result(derived("memref.index_for_each_dimension", "source"), variadic=True)
    strides = result(derived("memref.index_for_each_dimension", "source"), variadic=True)
    traits = (pure, same_variadic_operand_size)
    syntax = "$source `:` type($source) `->` type(results) attr-dict"
