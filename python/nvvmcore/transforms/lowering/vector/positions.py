"""Reading and writing the parts of a vector, and making masks from the numbers of its lanes."""

from __future__ import annotations

from collections.abc import Sequence

from nvvmcore import ir
from nvvmcore.dialects import llvm, vector
from nvvmcore.transforms.lowering.descriptors import Extent, is_known, mixed
from nvvmcore.transforms.lowering.instructions import compare, extract, index_value, splat
from nvvmcore.transforms.lowering.rows import Position, fixed_shape, from_rows, row_positions
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.types import (
    converted,
    element_of,
    index_type,
    llvm_type,
    shape_of,
    with_element,
)

# The position that stands for poison.
_NOWHERE = -1


def _if_at(index: ir.Value, number: int, chosen: ir.Value, other: ir.Value) -> ir.Value:
    """Arrays take no value as an index, and choosing among their members keeps them in registers."""
    return llvm.select(compare("eq", index, index_value(number)), chosen, other)


def _part(whole: ir.Value, index: Extent) -> ir.Value:
    """Take a member of an array or a lane of a row."""
    if not isinstance(whole.type, llvm.ArrayType):
        return llvm.extractelement(whole, index_value(index))
    if isinstance(index, int):
        return extract(whole, index)
    found = extract(whole, 0)
    for number in range(1, whole.type.length):
        found = _if_at(index, number, extract(whole, number), found)
    return found


def _with_part(whole: ir.Value, index: Extent, value: ir.Value) -> ir.Value:
    if not isinstance(whole.type, llvm.ArrayType):
        return llvm.insertelement(whole, value, index_value(index))
    if isinstance(index, int):
        return llvm.insertvalue(whole, value, [index])
    updated = whole
    for number in range(whole.type.length):
        updated = llvm.insertvalue(updated, _if_at(index, number, value, extract(whole, number)), [number])
    return updated


def _position(type: ir.Type, constants: list[int], values: list[ir.Value]) -> list[Extent]:
    """Give the position that an op names. A vector of no dimensions has one lane in LLVM."""
    if values and not ir.VectorType(type).scalable:
        fixed_shape(type)
    return mixed(constants, map(converted, values)) if shape_of(type) else [0]


@lowers(vector.ExtractOp)
def _extract(
    source: ir.Value, dynamic_position: list[ir.Value], static_position: list[int], result: ir.Type
) -> ir.Value:
    found, type = converted(source), llvm_type(result)
    position = _position(source.type, static_position, dynamic_position)
    if any(is_known(index, _NOWHERE) for index in position):
        return llvm.mlir_poison(type)
    for index in position:
        found = _part(found, index)
    # A single element may be asked for as a vector.
    return found if found.type == type else splat(found, type)


@lowers(vector.InsertOp)
def _insert(
    valueToStore: ir.Value, dest: ir.Value, dynamic_position: list[ir.Value], static_position: list[int]
) -> ir.Value:
    value, path = converted(valueToStore), [converted(dest)]
    position = _position(dest.type, static_position, dynamic_position)
    if any(is_known(index, _NOWHERE) for index in position):
        return llvm.mlir_poison(path[0].type)
    for index in position[:-1]:
        path.append(_part(path[-1], index))
    if position and isinstance(path[-1].type, ir.VectorType) and isinstance(value.type, ir.VectorType):
        value = _part(value, 0)
    for whole, index in reversed(list(zip(path, position, strict=False))):
        value = _with_part(whole, index, value)
    return value


@lowers(vector.FromElementsOp)
def _from_elements(elements: list[ir.Value], dest: ir.Type) -> list[ir.Value]:
    rest = iter(elements)

    def row(_: Position, types: list[ir.Type]) -> list[ir.Value]:
        made: ir.Value = llvm.mlir_poison(types[0])
        for lane in range(shape_of(types[0])[0]):
            made = _with_part(made, lane, converted(next(rest)))
        return [made]

    return from_rows([dest], row)


@lowers(vector.ToElementsOp)
def _to_elements(source: ir.Value) -> list[ir.Value]:
    rows = (extract(converted(source), *position) for position in row_positions(source.type))
    return [_part(row, lane) for row in rows for lane in range(shape_of(row.type)[0])]


def lane_numbers(row: ir.Type) -> ir.Value:
    """Make the row 0, 1, 2 and so on."""
    numbers = [ir.IntegerAttr.get(element_of(row), lane) for lane in range(shape_of(row)[0])]
    return llvm.mlir_constant(ir.DenseElementsAttr.get(numbers, type=row))


@lowers(vector.StepOp)
def _step(result: ir.Type) -> list[ir.Value]:
    fixed_shape(result)
    return from_rows([result], lambda _, types: [lane_numbers(types[0])])


def _mask(bounds: Sequence[ir.Value], result: ir.Type) -> list[ir.Value]:
    """A lane is set if it lies below the bound in every dimension."""
    fixed_shape(result)

    def row(position: Position, types: list[ir.Type]) -> list[ir.Value]:
        bound, wide = bounds[-1], with_element(types[0], index_type())
        for number, limit in zip(position, bounds, strict=False):
            at, none = index_value(number), index_value(0)
            bound = llvm.select(compare("slt", at, limit), bound, none)
        return [compare("slt", lane_numbers(wide), splat(bound, wide))]

    return from_rows([result], row)


POSITIONS = LoweringTable(
    *(_extract, _insert, _from_elements, _to_elements, _step),
    lowers(vector.CreateMaskOp)(lambda operands_, result: _mask([*map(converted, operands_)], result)),
    lowers(vector.ConstantMaskOp)(
        lambda mask_dim_sizes, result: _mask([*map(index_value, mask_dim_sizes)], result)
    ),
)
