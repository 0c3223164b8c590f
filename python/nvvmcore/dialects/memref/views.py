"""Views that pick some of a memref's elements, or visit them in another order."""

from __future__ import annotations

from nvvmcore.define import (
    MapInfo,
    TypeInfo,
    affine_map,
    attribute,
    check,
    dense_array,
    i8,
    i64,
    index,
    memref_of,
    native,
    operand,
    result,
)
from nvvmcore.dialects.addressing import ranked_memref, shape_of
from nvvmcore.dialects.memref.base import (
    ViewingOp,
    any_memref,
    has_no_layouts,
    keeps_element,
    one_size_each,
    strided_memref,
)

_OFFSETS, _SIZES, _STRIDES = (
    f"custom<index_list>(${name}, $static_{name})" for name in ("offsets", "sizes", "strides")
)
_ENDING = "attr-dict `:` type($source) `to` type($result)"


class _Strided(ViewingOp):
    fields_come_last = True
    offsets = operand(index, variadic=True)
    sizes = operand(index, variadic=True)
    strides = operand(index, variadic=True)
    static_offsets = attribute(dense_array(i64))
    static_sizes = attribute(dense_array(i64))
    static_strides = attribute(dense_array(i64))


class SubViewOp(_Strided, name="subview"):
    """View a box of a memref's elements. The result may drop dimensions of size 1."""

    source = operand(strided_memref)
    result = result(strided_memref, label="subview")
    checks = (native("memref.subview"), keeps_element)
    syntax = f"$source `` {_OFFSETS} {_SIZES} {_STRIDES} {_ENDING}"


class ReinterpretCastOp(_Strided, name="reinterpret_cast"):
    """View the buffer under a memref afresh. The memref's own offset, sizes and strides play no part."""

    source = operand(any_memref)
    result = result(strided_memref, label="reinterpret_cast")
    checks = (native("memref.reinterpret_cast"), keeps_element)
    syntax = f"""$source `to` `offset` `` `:` {_OFFSETS} `` `,` `sizes` `` `:` {_SIZES}
        `` `,` `strides` `` `:` {_STRIDES} {_ENDING}"""


class ViewOp(ViewingOp, name="view"):
    """View a buffer of bytes, from `byte_shift` on, as a memref of any shape and element type."""

    source = operand(memref_of(i8, ranks=[1]))
    byte_shift = operand(index)
    sizes = operand(index, variadic=True)
    result = result(ranked_memref, label="view")
    checks = (has_no_layouts,)
    syntax = f"$source `[` $byte_shift `]` `` `[` $sizes `]` {_ENDING}"

    @check
    def has_its_sizes(result: TypeInfo, sizes: tuple[TypeInfo, ...]) -> str | None:
        return one_size_each(result, len(sizes))


class TransposeOp(ViewingOp, name="transpose"):
    """View a memref with its dimensions in another order."""

    in_ = operand(strided_memref)
    permutation = attribute(affine_map)
    result = result(strided_memref, label="transpose")
    syntax = "$in custom<bare_affine_map>($permutation) attr-dict `:` type($in) `to` type($result)"

    @check
    def permutes(in_: TypeInfo, permutation: MapInfo, result: TypeInfo) -> str | None:
        shape, order = shape_of(in_), [dim for dim in permutation.results if isinstance(dim, int)]
        counts = (permutation.dims, len(permutation.results), permutation.symbols)
        if counts != (len(shape), len(shape), 0) or len(set(order)) != len(shape):
            return f"the map must give each of the {len(shape)} dimensions once"
        wanted = [(shape[dim], in_.strides[dim]) for dim in order]
        if (wanted, in_.offset) != (list(zip(shape_of(result), result.strides, strict=True)), result.offset):
            return f"{result} does not have the offset of {in_}, and its sizes and strides in the new order"
        return keeps_element(in_, result)
