"""Loads and stores of vectors, one row at a time."""

from __future__ import annotations

from functools import cache

from nvvmcore import ir
from nvvmcore.dialects import llvm, vector
from nvvmcore.transforms.lowering.descriptors import Descriptor, pack, plus, stated_layout
from nvvmcore.transforms.lowering.instructions import extract, index_value
from nvvmcore.transforms.lowering.rows import Position, fixed_shape, from_rows, row_positions
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import converted, element_of, llvm_type, strides_and_offset, width_of
from nvvmcore.transforms.lowering.vector.strided import Row


class Place:
    """Where in a memref a vector starts.

    The op is passed over if the lanes of a row are not side by side as LLVM packs them: a memref gives each
    element whole bytes, and may have a stride.
    """

    def __init__(self, base: ir.Value, indices: list[ir.Value], type: ir.Type, alignment: int | None) -> None:
        self._memref, self._indices, self._stated = Descriptor(base), [*map(converted, indices)], alignment
        # Of one element; or `None` if each element is the whole vector.
        self.bytes: int | None = None
        if element_of(base.type) != type:
            only_if(not isinstance(element_of(base.type), ir.VectorType))
            width, shape = width_of(self._memref.element), fixed_shape(type)
            is_dense = shape[-1:] in ([], [1]) or strides_and_offset(base.type)[0][-1:] in ([], [1])
            only_if(width >= 8 and width.bit_count() == 1 and is_dense and len(shape) <= max(len(indices), 1))
            self.bytes = width // 8

    def row(self, position: Position, *, is_aligned: bool = False) -> tuple[ir.Value, int | None]:
        """Give the address of a row and its alignment. What the op states holds only of the first row."""
        indices, alignment = [*self._indices], self._stated
        for back, distance in enumerate(reversed(position), 2):
            indices[-back] = index_value(plus(indices[-back], distance))
        if alignment and self.bytes and any(position):
            alignment = min(alignment, self.bytes)
        return self._memref.address(indices), alignment or (None if is_aligned else self.bytes)


@cache
def loads_and_stores(*, is_aligned: bool = False) -> LoweringTable:
    """Make the rows for `vector.load` and `vector.store`, which may take each row to be aligned."""

    @lowers(vector.LoadOp)
    def load(
        base: ir.Value, indices: list[ir.Value], result: ir.Type, alignment: int | None, nontemporal: bool
    ) -> list[ir.Value]:
        place = Place(base, indices, result, alignment)

        def read(position: Position, types: list[ir.Type]) -> list[ir.Value]:
            address, bytes = place.row(position, is_aligned=is_aligned)
            return [llvm.load(types[0], address, alignment=bytes, nontemporal=nontemporal)]

        return from_rows([result], read) if place.bytes else read((), [llvm_type(result)])

    @lowers(vector.StoreOp)
    def store(
        valueToStore: ir.Value,
        base: ir.Value,
        indices: list[ir.Value],
        alignment: int | None,
        nontemporal: bool,
    ) -> None:
        place = Place(base, indices, valueToStore.type, alignment)
        for position in row_positions(valueToStore.type) if place.bytes else [()]:
            row = extract(converted(valueToStore), *position)
            address, bytes = place.row(position, is_aligned=is_aligned)
            llvm.store(row, address, alignment=bytes, nontemporal=nontemporal)

    return LoweringTable(load, store)


def _masked_row(place: Place, position: Position, mask: ir.Value) -> Row:
    address, alignment = place.row(position)
    return Row(address, extract(converted(mask), *position), alignment)


@lowers(vector.MaskedLoadOp, vector.ExpandLoadOp)
def _masked_load(
    op: ir.OpView,
    base: ir.Value,
    indices: list[ir.Value],
    mask: ir.Value,
    pass_thru: ir.Value,
    alignment: int | None,
) -> list[ir.Value]:
    place = Place(base, indices, pass_thru.type, alignment)

    def read(position: Position, types: list[ir.Type]) -> list[ir.Value]:
        row, others = _masked_row(place, position, mask), extract(converted(pass_thru), *position)
        if isinstance(op, vector.MaskedLoadOp):
            return [row.read(others)]
        return [llvm.intr_masked_expandload(types[0], row.address, row.lanes(types[0]), others)]

    return from_rows([pass_thru.type], read)


@lowers(vector.MaskedStoreOp, vector.CompressStoreOp)
def _masked_store(
    op: ir.OpView,
    base: ir.Value,
    indices: list[ir.Value],
    mask: ir.Value,
    valueToStore: ir.Value,
    alignment: int | None,
) -> None:
    place = Place(base, indices, valueToStore.type, alignment)
    for position in row_positions(mask.type):
        row, values = _masked_row(place, position, mask), extract(converted(valueToStore), *position)
        if isinstance(op, vector.MaskedStoreOp):
            row.write(values)
        else:
            llvm.intr_masked_compressstore(values, row.address, row.lanes(values.type))


@lowers(vector.TypeCastOp)
def type_cast(memref: ir.Value, result: ir.Type) -> ir.Value:
    """LLVM pads a row to a power of two, and aligns it as that, which a memref of scalars cannot promise."""
    old, new = (element_of(type) for type in (memref.type, result))
    bits = [width_of(llvm_type(element_of(one))) * [1, *fixed_shape(one)][-1] for one in (old, new)]
    only_if(bits[0] == bits[1] or (bits[0] > bits[1] >= 8 and bits[0].bit_count() == 1))
    return pack(result, [*Descriptor(memref).pointers(), *stated_layout(result).parts()])


MASKED = LoweringTable(_masked_load, _masked_store)
