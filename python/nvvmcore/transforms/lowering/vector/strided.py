"""Rows whose lanes lie apart in memory: gathers, scatters, and the rows of transfers."""

from __future__ import annotations

from typing import NamedTuple

from nvvmcore import ir
from nvvmcore.dialects import llvm, vector
from nvvmcore.transforms.lowering.descriptors import Descriptor
from nvvmcore.transforms.lowering.instructions import constant, extract, resized, splat
from nvvmcore.transforms.lowering.rows import Position, fixed_shape, from_rows, row_positions
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.types import (
    converted,
    element_of,
    index_type,
    integer,
    strides_and_offset,
    width_of,
    with_element,
)


class Row(NamedTuple):
    """Where a row lies: from one address on, or at a vector of them. With no mask, all lanes take part."""

    address: ir.Value
    mask: ir.Value | None
    alignment: int | None = None

    def _alignment(self, type: ir.Type) -> int:
        """The intrinsics hold an alignment in 32 bits."""
        bytes = width_of(type) // 8
        return min(self.alignment or bytes & -bytes or 1, 2**30)

    def lanes(self, type: ir.Type) -> ir.Value:
        """Give the mask for a row of a type, also where all lanes take part."""
        return self.mask or constant(1, with_element(type, integer(1)))

    def read(self, others: ir.Value) -> ir.Value:
        """Load it. The lanes that are left out come from `others`."""
        type, alignment = others.type, self._alignment(others.type)
        if isinstance(self.address.type, ir.VectorType):
            return llvm.intr_masked_gather(type, self.address, self.lanes(type), [others], alignment)
        if self.mask is None:
            return llvm.load(type, self.address, alignment=alignment)
        return llvm.intr_masked_load(type, self.address, self.mask, alignment, pass_thru=others)

    def write(self, row: ir.Value) -> None:
        """Store it."""
        if isinstance(self.address.type, ir.VectorType):
            llvm.intr_masked_scatter(row, self.address, self.lanes(row.type), self._alignment(row.type))
        elif self.mask is None:
            llvm.store(row, self.address, alignment=self._alignment(row.type))
        else:
            llvm.intr_masked_store(row, self.address, self.mask, self._alignment(row.type))


def addresses(memref: Descriptor, first: ir.Value, dimension: int, distances: ir.Value) -> ir.Value:
    """Give the addresses of the elements at a row of distances from one, along a dimension."""
    if (strides := strides_and_offset(memref.type)[0]) and strides[dimension] != 1:
        distances = llvm.mul(distances, splat(memref.stride(dimension), distances.type))
    type = with_element(distances.type, first.type)
    return llvm.getelementptr(type, first, [distances], None, memref.element, None)


def _scattered(op: vector.GatherOp | vector.ScatterOp, alignment: int | None) -> dict[Position, Row]:
    """The indices count along the last dimension, and are signed unless their type says otherwise."""
    fixed_shape(op.mask.type)
    memref, index = Descriptor(op.base), element_of(op.indices.type)
    first, dimension = memref.address(list(op.offsets)), len(op.offsets) - 1
    is_unsigned = isinstance(index, ir.IntegerType) and index.is_unsigned

    def row(position: Position) -> Row:
        distances, mask = (extract(converted(one), *position) for one in (op.indices, op.mask))
        distances = resized(distances, with_element(distances.type, index_type()), signed=not is_unsigned)
        return Row(addresses(memref, first, dimension, distances), mask, alignment)

    return {position: row(position) for position in row_positions(op.mask.type)}


@lowers(vector.GatherOp)
def _gather(op: vector.GatherOp, pass_thru: ir.Value, alignment: int | None) -> list[ir.Value]:
    rows = _scattered(op, alignment)
    return from_rows([pass_thru.type], lambda at, _: [rows[at].read(extract(converted(pass_thru), *at))])


@lowers(vector.ScatterOp)
def _scatter(op: vector.ScatterOp, valueToStore: ir.Value, alignment: int | None) -> None:
    for position, row in _scattered(op, alignment).items():
        row.write(extract(converted(valueToStore), *position))


SCATTERED = LoweringTable(_gather, _scatter)
