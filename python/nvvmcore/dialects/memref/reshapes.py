"""Views of all of a memref's elements, in the same order and another shape."""

from __future__ import annotations

from nvvmcore.define import (
    DYNAMIC,
    DenseArray,
    MapInfo,
    Op,
    TypeInfo,
    array_of,
    attribute,
    check,
    dense_array,
    i64,
    index,
    memref_of,
    native,
    operand,
    reads,
    result,
    signless_integer,
)
from nvvmcore.dialects.addressing import shape_of
from nvvmcore.dialects.memref.base import (
    ViewingOp,
    any_memref,
    dialect,
    has_identity_layout,
    has_no_layouts,
    keeps_element,
    strided_memref,
)

Groups = tuple[tuple[int, ...], ...]


def times(*numbers: int) -> int:
    """Multiply sizes and strides, any of which may be dynamic."""
    total = 1
    for number in numbers:
        total = 0 if 0 in (total, number) else DYNAMIC if DYNAMIC in (total, number) else total * number
        total = total if abs(total) < 2**63 else DYNAMIC
    return total


def _groups_fit(few: TypeInfo, many: TypeInfo, groups: Groups) -> str | None:
    merged, split = shape_of(few), shape_of(many)
    if len(groups) != len(merged):
        return f"there must be a group for each dimension of {few}, but there are {len(groups)}"
    if not groups:
        return (
            None if set(split) <= {1} else f"{many} has rank 0 on the other side, so its sizes must all be 1"
        )
    if not all(groups) or [dim for group in groups for dim in group] != list(range(len(split))):
        return f"the groups must list each dimension of {many} once, in order, and none may be empty"
    for dim, (size, group) in enumerate(zip(merged, groups, strict=True)):
        sizes = split[group[0] : group[-1] + 1]
        if size != (DYNAMIC if DYNAMIC in sizes else times(*sizes)):
            return f"size {dim} of {few} is not the product of its group's sizes in {many}"
    return None


def _layout_follows(src: TypeInfo, result: TypeInfo, strides: list[int]) -> str | None:
    if has_identity_layout(src):
        return f"{src} has the identity layout, so {result} must too" if result.layout else None
    is_strided = result.layout and not isinstance(result.layout, MapInfo)
    if is_strided and (result.offset, *result.strides) == (src.offset, *strides):
        return None
    offset, *steps = ("?" if number == DYNAMIC else str(number) for number in (src.offset, *strides))
    return f"the result must have the layout strided<[{', '.join(steps)}], offset: {offset}>"


class _Regrouping(ViewingOp):
    src = operand(strided_memref)
    reassociation = attribute(array_of(array_of(i64)))

    @check
    def holds_the_same(src: TypeInfo, result: TypeInfo) -> str | None:
        return keeps_element(src, result)


class ExpandShapeOp(_Regrouping, name="expand_shape"):
    """Split each dimension into a group of the result's dimensions."""

    output_shape = operand(index, variadic=True)
    static_output_shape = attribute(dense_array(i64))
    result = result(strided_memref, label="expand_shape")
    syntax = """$src $reassociation `output_shape` custom<index_list>($output_shape, $static_output_shape)
        attr-dict `:` type($src) `into` type($result)"""

    @check
    def splits(src: TypeInfo, reassociation: Groups, result: TypeInfo) -> str | None:
        if complaint := _groups_fit(src, result, reassociation):
            return complaint
        sizes = shape_of(result)
        strides = [1] * len(sizes)
        for stride, group in zip(src.strides, reassociation, strict=True):
            for dim in reversed(group):
                strides[dim] = stride if dim == group[-1] else times(strides[dim + 1], sizes[dim + 1])
        return _layout_follows(src, result, strides)

    @check
    def states_its_shape(
        output_shape: tuple[TypeInfo, ...], static_output_shape: DenseArray, result: TypeInfo
    ) -> str | None:
        stated, sizes = static_output_shape.values, shape_of(result)
        pairs = zip(sizes, stated, strict=False)
        if len(stated) != len(sizes) or any(size not in (DYNAMIC, given) for size, given in pairs):
            return f"`output_shape` is not the shape of {result}"
        if stated.count(DYNAMIC) != len(output_shape):
            return "`output_shape` needs one value for each dynamic size in `static_output_shape`"
        return None


class CollapseShapeOp(_Regrouping, name="collapse_shape"):
    """Merge each group of dimensions into one. Within a group, the elements must lie evenly apart."""

    result = result(strided_memref, label="collapse_shape")
    syntax = "$src $reassociation attr-dict `:` type($src) `into` type($result)"

    @check
    def merges(src: TypeInfo, reassociation: Groups, result: TypeInfo) -> str | None:
        if complaint := _groups_fit(result, src, reassociation):
            return complaint
        sizes, strides = shape_of(src), []
        for group in reassociation:
            # The stride of a dimension of size 1 means nothing, and a dynamic size may turn out to be 1.
            last = next((dim for dim in reversed(group) if sizes[dim] != 1), group[0])
            stride = DYNAMIC if sizes[last] == DYNAMIC and last != group[0] else src.strides[last]
            strides.append(stride)
            for dim in reversed(group[:-1] if src.layout else ()):
                stride = times(stride, sizes[dim + 1])
                if (
                    sizes[dim] != 1
                    and stride != src.strides[dim]
                    and DYNAMIC not in (stride, src.strides[dim])
                ):
                    return f"dimensions {dim} and {dim + 1} of {src} are not contiguous"
        return _layout_follows(src, result, strides)


class ReshapeOp(Op, dialect=dialect, name="reshape"):
    """View a memref in the shape that another memref holds."""

    source = operand(any_memref)
    shape = operand(memref_of(signless_integer | index, ranks=[1]))
    result = result(any_memref, label="reshape")
    effects = (reads("shape"),)
    checks = (native("same_memory_space"), keeps_element, has_no_layouts)
    syntax = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)"

    @check
    def knows_the_rank(shape: TypeInfo, result: TypeInfo) -> str | None:
        if result.shape is not None and shape.shape != (len(result.shape),):
            return (
                f"the result has rank {len(result.shape)}, so `shape` must have that length, not be {shape}"
            )
        return None
