"""Descriptors: the structs that memrefs become.

A ranked one is `{allocated, aligned, offset, sizes[rank], strides[rank]}`, and counts in elements. At rank 0
it has no arrays. An unranked one is `{rank, pointer}`, where the pointer leads to a ranked one.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from nvvmcore import ir
from nvvmcore.dialects import arith, llvm
from nvvmcore.transforms.lowering.instructions import extract, index_value, size_of, step
from nvvmcore.transforms.lowering.tracing import Refusal
from nvvmcore.transforms.lowering.types import (
    DYNAMIC,
    array,
    converted,
    element_of,
    index_type,
    llvm_type,
    pointer_into,
    shape_of,
    strides_and_offset,
    struct,
)

# A size, a stride, an offset or a position. A value is an `index`, or the integer that one became.
Extent: TypeAlias = int | ir.Value


class Layout(NamedTuple):
    """Where the elements of a ranked memref lie."""

    offset: Extent
    sizes: Sequence[Extent]
    strides: Sequence[Extent]

    def parts(self) -> list[Extent]:
        """List them in the order of a descriptor."""
        return [self.offset, *self.sizes, *self.strides]


def stated_layout(memref: ir.Type) -> Layout:
    """Give what a type says, with `DYNAMIC` for the rest."""
    strides, offset = strides_and_offset(memref)
    return Layout(offset, shape_of(memref), strides)


def is_known(extent: Extent, number: int) -> bool:
    """Say whether an extent is one constant."""
    return isinstance(extent, int) and extent == number


def mixed(constants: Iterable[int], values: Iterable[ir.Value]) -> list[Extent]:
    """List constants, with the next of some values for each that is `DYNAMIC`."""
    rest = iter(values)
    return [next(rest) if constant == DYNAMIC else constant for constant in constants]


def value_like(extent: Extent, like: ir.Value) -> ir.Value:
    """Give an extent as a value of the type of another."""
    if isinstance(extent, int) and isinstance(like.type, ir.IndexType):
        return arith.constant(like.type, extent)
    return index_value(extent)


def _combine(left: Extent, right: Extent, *, multiply: bool) -> Extent:
    if isinstance(left, int) and isinstance(right, int):
        if abs(number := left * right if multiply else left + right) >= 2**63:
            raise Refusal("its sizes, strides or offset do not fit in 64 bits")
        return number
    value, other = (right, left) if isinstance(left, int) else (left, right)
    assert not isinstance(value, int)
    if is_known(other, int(multiply)):
        return value
    if isinstance(value.type, ir.IndexType):
        return (arith.muli if multiply else arith.addi)(value, value_like(other, value))
    return (llvm.mul if multiply else llvm.add)(value, index_value(other))


def plus(left: Extent, right: Extent) -> Extent:
    """Add extents, now if both are constants."""
    return _combine(left, right, multiply=False)


def times(left: Extent, right: Extent) -> Extent:
    """Multiply extents, now if both are constants."""
    return _combine(left, right, multiply=True)


def row_major(sizes: Sequence[Extent]) -> tuple[Layout, Extent]:
    """Give the layout of a new memref, and how many elements it has."""
    counts: list[Extent] = [1]
    for size in reversed(sizes):
        counts.insert(0, times(counts[0], size))
    return Layout(0, sizes, counts[1:]), counts[0]


def _positions(rank: int) -> list[tuple[int, ...]]:
    return [(0,), (1,), (2,), *((member, dimension) for member in (3, 4) for dimension in range(rank))]


def pack(memref: ir.Type, parts: Sequence[Extent]) -> ir.Value:
    """Make a descriptor from all of its parts."""
    values, rank = [index_value(part) for part in parts], max(len(parts) - 3, 0) // 2
    whole: ir.Value = llvm.mlir_poison(llvm_type(memref))
    for value, position in zip(values, _positions(rank), strict=False):
        whole = llvm.insertvalue(whole, value, position)
    return whole


def describe(memref: ir.Type, address: ir.Value, layout: Layout | None = None) -> ir.Value:
    """Make the descriptor of a memref at an address. With no layout, its type must state all of that."""
    return pack(memref, [address, address, *(layout or stated_layout(memref)).parts()])


class Descriptor:
    """Reads a memref, which is given in its own type. Each read makes ops."""

    def __init__(self, memref: ir.Value) -> None:
        self.type, self.value = memref.type, converted(memref)
        self.element = llvm_type(element_of(self.type))
        self.is_ranked = isinstance(self.type, ir.MemRefType)

    def unpack(self) -> list[ir.Value]:
        """Read every part, in the order in which a function takes them."""
        places = _positions(len(shape_of(self.type))) if self.is_ranked else [(0,), (1,)]
        return [extract(self.value, *place) for place in places]

    def pointers(self, which: Sequence[int] = (0, 1)) -> list[ir.Value]:
        """Read the allocated pointer, which is 0, and the aligned one, which is 1."""
        if self.is_ranked:
            return [extract(self.value, member) for member in which]
        type, ranked = pointer_into(self.type), extract(self.value, 1)
        return [llvm.load(type, step(ranked, type, 1) if member else ranked) for member in which]

    def ranked_size(self, like: ir.Type) -> ir.Value:
        """Count the bytes of the descriptor behind an unranked one, with the pointers of a memref's type."""
        rank, elements, index = extract(self.value, 0), pointer_into(like), index_type()
        return size_of(struct(elements, elements, index, array(index, 0)), 0, 3, llvm.add(rank, rank))

    def _read(self, stated: Extent, *position: int) -> ir.Value:
        return extract(self.value, *position) if is_known(stated, DYNAMIC) else index_value(stated)

    def offset(self) -> ir.Value:
        """Read the offset, or make it if the type states it."""
        return self._read(stated_layout(self.type).offset, 2)

    def size(self, dimension: int) -> ir.Value:
        """Read a size, or make it if the type states it."""
        return self._read(shape_of(self.type)[dimension], 3, dimension)

    def stride(self, dimension: int) -> ir.Value:
        """Read a stride, or make it if the type states it."""
        return self._read(stated_layout(self.type).strides[dimension], 4, dimension)

    def address(self, indices: Sequence[ir.Value] = (), *, in_bounds: bool = False) -> ir.Value:
        """Give the address of an element, or of the first. `in_bounds` promises that it exists."""
        strides, offset = strides_and_offset(self.type)
        first, distance = extract(self.value, 1), None
        if offset:
            first = step(first, self.element, self.offset())
        # A stride may be negative, so there is no `nuw`.
        flags = llvm.IntegerOverflowFlags.nsw if in_bounds else None
        for dimension, index in enumerate(map(converted, indices)):
            part = index if strides[dimension] == 1 else llvm.mul(index, self.stride(dimension), flags)
            distance = part if distance is None else llvm.add(distance, part, flags)
        return first if distance is None else step(first, self.element, distance, in_bounds=in_bounds)
