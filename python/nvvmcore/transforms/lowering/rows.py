"""Unrolling over vectors. In LLVM a vector is nested arrays of rows, and each row is a vector of lanes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.transforms.lowering.instructions import extract, i32
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import (
    converted,
    element_of,
    llvm_type,
    member_type,
    positions,
    shape_of,
)

Position = tuple[int, ...]
# Makes one row or lane of each result, from the results' types and that part of each operand.
Part = Callable[..., Sequence[ir.Value]]


def fixed_shape(type: ir.Type) -> list[int]:
    """Give the shape of a scalar or a vector that can be unrolled lane by lane, or pass over."""
    only_if(not isinstance(type, ir.ShapedType) or (isinstance(type, ir.VectorType) and not type.scalable))
    positions(shape_of(type), type, "lanes")
    return shape_of(type)


def row_positions(type: ir.Type) -> Iterator[Position]:
    """Go through the rows of a vector of a fixed size."""
    return positions(fixed_shape(type)[:-1], type)


def from_rows(
    types: Sequence[ir.Type],
    row: Callable[[Position, list[ir.Type]], Sequence[ir.Value | None]],
    starts: Sequence[ir.Value] = (),
) -> list[ir.Value]:
    """Make values of one shape, in their LLVM types, from what `row` gives for a position and its types.

    A row for which it gives `None` is that of `starts`, or else poison.
    """
    outer, types = shape_of(types[0])[:-1], [llvm_type(type) for type in types]
    places, row_types = positions(outer, types[0]), [member_type(type, [0] * len(outer)) for type in types]
    wholes = dict(enumerate(starts))
    for place in places:
        for at, new in enumerate(row(place, row_types)):
            if new is not None and place:
                wholes[at] = llvm.insertvalue(wholes.get(at) or llvm.mlir_poison(types[at]), new, place)
            elif new is not None:
                wholes[at] = new
    return [wholes.get(at) or llvm.mlir_poison(type) for at, type in enumerate(types)]


def by_rows(types: Sequence[ir.Type], operands: Sequence[ir.Value], part: Part) -> list[ir.Value]:
    """Make results row by row, or once for scalars. An operand that is no vector goes to every row."""
    values = [converted(operand) for operand in operands]

    def row(place: Position, types: list[ir.Type]) -> Sequence[ir.Value]:
        return part(
            types,
            *(
                extract(value, *place) if isinstance(value.type, llvm.ArrayType) else value
                for value in values
            ),
        )

    return from_rows(types, row, [llvm.mlir_poison(llvm_type(type)) for type in types if shape_of(type)[1:]])


def by_lanes(types: Sequence[ir.Type], operands: Sequence[ir.Value], part: Part) -> list[ir.Value]:
    """Make results lane by lane, or once for scalars."""
    fixed_shape(types[0])

    def row(types: list[ir.Type], *rows: ir.Value) -> Sequence[ir.Value]:
        if not isinstance(types[0], ir.VectorType):
            return part(types, *rows)
        wholes: list[ir.Value] = [llvm.mlir_poison(type) for type in types]
        for lane in map(i32, range(types[0].shape[0])):
            made = part([*map(element_of, types)], *(llvm.extractelement(row, lane) for row in rows))
            wholes = [llvm.insertelement(whole, new, lane) for whole, new in zip(wholes, made, strict=True)]
        return wholes

    return by_rows(types, operands, row)


def copies_by_rows(op: ir.OpView) -> list[ir.Value]:
    """Repeat an op for each row. The core asks for this when a `Direct` row meets several dimensions."""

    def copy(types: list[ir.Type], *rows: ir.Value) -> list[ir.Value]:
        new = op.operation.clone()
        for position, row in enumerate(rows):
            new.operands[position] = row
        for result, type in zip(new.results, types, strict=True):
            result.set_type(type)
        return list(new.results)

    return by_rows([result.type for result in op.results], list(op.operands), copy)
