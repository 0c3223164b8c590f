"""Transfers. Each is first put in the order of memory, which is that of its mask, and then moved by rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, reduce
from typing import NamedTuple, TypeAlias

from nvvmcore import ir
from nvvmcore.dialects import llvm, vector
from nvvmcore.transforms.lowering.descriptors import Descriptor, plus
from nvvmcore.transforms.lowering.instructions import compare, extract, index_value, splat, step
from nvvmcore.transforms.lowering.rows import Position, fixed_shape, from_rows, row_positions
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import (
    converted,
    element_of,
    index_type,
    integer,
    shape_of,
    strides_and_offset,
    width_of,
    with_element,
)
from nvvmcore.transforms.lowering.vector.axes import dimensions_of, reordered, shaped, spread
from nvvmcore.transforms.lowering.vector.positions import lane_numbers
from nvvmcore.transforms.lowering.vector.strided import Row, addresses

TransferOp: TypeAlias = "vector.TransferReadOp | vector.TransferWriteOp"


class Transfer(NamedTuple):
    """The box of memory that a transfer moves."""

    base: ir.Value
    indices: list[ir.Value]
    # The size of each axis of the vector, by the dimension that it runs along. A broadcast is negative, and
    # the axes of an element that is a vector come after the memref's.
    sizes: dict[int, int]
    # The dimensions in which the box may reach outside.
    checked: set[int]
    mask: ir.Value | None

    @classmethod
    def of(cls, op: TransferOp) -> Transfer:
        """Read an op. It is passed over unless it moves a memref's own elements, at a fixed size."""
        type = (op.vector if isinstance(op, vector.TransferReadOp) else op.valueToStore).type
        element, axes = element_of(op.base.type), dimensions_of(op.permutation_map)
        only_if(isinstance(op.base.type, ir.MemRefType) and element_of(element) == element_of(type))
        only_if(fixed_shape(type)[len(axes) :] == fixed_shape(element))
        checked = {axis for axis, safe in zip(axes, op.in_bounds, strict=True) if axis >= 0 and not safe}
        axes += range(len(op.indices), len(op.indices) + len(shape_of(element)))
        return cls(op.base, list(op.indices), dict(zip(axes, shape_of(type), strict=True)), checked, op.mask)

    def in_memory_order(self) -> Transfer:
        """Give the same box with no broadcast, and with its axes sorted."""
        return self._replace(sizes={axis: self.sizes[axis] for axis in sorted(self.sizes) if axis >= 0})

    def masked_by(self, mask: ir.Value) -> Transfer:
        """Give the same box with another mask, which elements that are vectors cannot take."""
        only_if(not isinstance(element_of(self.base.type), ir.VectorType))
        return self._replace(mask=mask)

    def tied(self) -> list[int]:
        """List the axes that are dimensions of the memref."""
        return [axis for axis in self.sizes if 0 <= axis < len(self.indices)]

    def moved(self, position: Position, indices: Sequence[ir.Value]) -> list[ir.Value]:
        """Add to some indices a position in the first axes."""
        distances = dict(zip(self.sizes, position, strict=False))
        return [index_value(plus(index, distances.get(axis, 0))) for axis, index in enumerate(indices)]

    def map_and_bounds(self) -> tuple[ir.AffineMap, list[bool]]:
        """Give its `permutation_map` and its `in_bounds`."""
        map = ir.AffineMap.get(len(self.indices), 0, [ir.AffineDimExpr.get(axis) for axis in self.tied()])
        return map, [axis not in self.checked for axis in self.tied()]

    def read(self, padding: ir.Value) -> ir.Value:
        """Make the ops that read it, whatever its order."""
        box = self.in_memory_order()
        type, (map, in_bounds) = shaped(padding, [*box.sizes.values()]), box.map_and_bounds()
        value = vector.transfer_read(type, box.base, box.indices, map, padding, in_bounds, mask=box.mask)
        return spread(value, [*box.sizes], self.sizes)

    def write(self, value: ir.Value) -> None:
        """Make the ops that write it, whatever its order."""
        box = self.in_memory_order()
        value = reordered(value, [*self.sizes], [*box.sizes])
        vector.TransferWriteOp(None, value, box.base, box.indices, *box.map_and_bounds(), mask=box.mask)


@lowers(vector.TransferReadOp, vector.TransferWriteOp)
def sorted_transfer(op: TransferOp) -> ir.Value | None:
    box = Transfer.of(op)
    only_if([*box.sizes] != [*box.in_memory_order().sizes])
    if isinstance(op, vector.TransferReadOp):
        return box.read(op.padding)
    box.write(op.valueToStore)
    return None


def _rows(box: Transfer) -> Callable[[Position], Row]:
    """Give the way to find each row of a sorted box. An unsigned comparison also finds a negative index."""
    memory, tied, (*outer, last) = Descriptor(box.base), box.tied(), box.sizes or [-1]
    lanes, width = (
        ir.VectorType.get([box.sizes.get(last, 1)], index_type()),
        width_of(element_of(box.base.type)),
    )
    flags, starts = with_element(lanes, integer(1)), [*map(converted, box.indices)]
    is_packed = width >= 8 and width.bit_count() == 1
    is_apart = last in tied and not (is_packed and strides_and_offset(memory.type)[0][last] == 1)
    # LLVM packs the narrow lanes of an element that is a vector, and then cannot mask them.
    only_if(last in tied or is_packed or not box.checked)

    size, shared = cache(memory.size), list[ir.Value]()
    if last in box.checked:
        places = llvm.add(lane_numbers(lanes), splat(starts[last], lanes))
        shared.append(compare("ult", places, splat(size(last), lanes)))

    def row(position: Position) -> Row:
        indices = box.moved(position, starts)
        masks = [splat(compare("ult", indices[at], size(at)), flags) for at in outer if at in box.checked]
        masks += shared + ([extract(converted(box.mask), *position)] if box.mask else [])
        address = memory.address(indices)
        if inner := position[len(tied) :]:
            address = step(address, memory.element, 0, *inner)
        if is_apart:
            address = addresses(memory, address, last, lane_numbers(lanes))
        return Row(address, reduce(llvm.and_, masks) if masks else None)

    return row


@lowers(vector.TransferReadOp)
def _read(op: TransferOp, padding: ir.Value, vector: ir.Type) -> list[ir.Value]:
    box = Transfer.of(op)
    find, filler = _rows(box), cache(lambda type: splat(converted(padding), type))

    def row(position: Position, types: list[ir.Type]) -> list[ir.Value]:
        if isinstance(padding.type, ir.VectorType):
            return [find(position).read(extract(converted(padding), *position[len(box.tied()) :]))]
        return [find(position).read(filler(types[0]))]

    return from_rows([vector], row)


@lowers(vector.TransferWriteOp)
def _write(op: TransferOp, valueToStore: ir.Value) -> None:
    find = _rows(Transfer.of(op))
    for position in row_positions(valueToStore.type):
        find(position).write(extract(converted(valueToStore), *position))


TRANSFERS = LoweringTable(sorted_transfer, _read, _write)
