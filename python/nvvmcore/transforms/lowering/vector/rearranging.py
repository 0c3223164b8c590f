"""The ops that only move lanes. Each says where a lane comes from, and `gather` does the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import prod

from nvvmcore import ir
from nvvmcore.dialects import llvm, vector
from nvvmcore.transforms.lowering.instructions import extract, index_value, splat
from nvvmcore.transforms.lowering.rows import Position, fixed_shape, from_rows
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.types import converted, llvm_type, positions, shape_of

# The number of an operand, and a place in it.
Origin = tuple[int, Position]


def _number_of(place: Iterable[int], shape: Sequence[int]) -> int:
    number = 0
    for index, size in zip(place, shape, strict=False):
        number = number * size + index
    return number


def _place_of(number: int, shape: Sequence[int]) -> Position:
    return tuple(number // prod(shape[dimension + 1 :]) % size for dimension, size in enumerate(shape))


def gather(op: ir.OpView, origin: Callable[[int, Position], Origin | None]) -> list[ir.Value]:
    """Make an op's results. For a result's number and a place in it, `origin` gives a lane, or `None`."""
    operands = [converted(operand) for operand in op.operands]
    widths = [[1, *fixed_shape(operand.type)][-1] for operand in op.operands]

    @cache
    def fetch(row: Origin) -> ir.Value:
        return extract(operands[row[0]], *row[1])

    def result(number: int, type: ir.Type) -> ir.Value:
        # The rows that stay where they are in an operand of the same type need no op.
        shape, starts = fixed_shape(type), [value for value in operands[-1:] if value.type == llvm_type(type)]

        def row(position: Position, types: list[ir.Type]) -> list[ir.Value | None]:
            places = [(*position, lane) for lane in range(shape[-1])] if shape else [()]
            origins = enumerate(origin(number, place) for place in places)
            picks = {to: ((one[0], one[1][:-1]), [0, *one[1]][-1]) for to, one in origins if one}
            used = list(dict.fromkeys(row for row, _ in picks.values()))
            if not used:
                return [None]
            first, second, width = used[0], used[-1], widths[used[0][0]]
            if width == len(places) and picks == {lane: (first, lane) for lane in range(width)}:
                return [None if starts and first == (len(operands) - 1, position) else fetch(first)]
            if len(used) <= 2 and widths[second[0]] == width:
                mask = {to: lane + width * (row != first) for to, (row, lane) in picks.items()}
                lanes = [mask.get(to, -1) for to in range(len(places))]
                return [llvm.shufflevector(types[0], fetch(first), fetch(second), lanes)]
            made: ir.Value = llvm.mlir_poison(types[0])
            for to, (source, lane) in picks.items():
                whole, read, written = fetch(source), index_value(lane), index_value(to)
                made = llvm.insertelement(made, llvm.extractelement(whole, read), written)
            return [made]

        return from_rows([type], row, starts)[0]

    return [result(number, one.type) for number, one in enumerate(op.results)]


@lowers(vector.BroadcastOp)
def _broadcast(op: ir.OpView, source: ir.Value, vector: ir.Type) -> list[ir.Value]:
    if not isinstance(source.type, ir.VectorType):
        positions(shape_of(vector), vector, "lanes")
        row = cache(lambda type: splat(converted(source), type))
        return from_rows([vector], lambda _, types: [row(types[0])])
    shape = source.type.shape
    return gather(op, lambda _, place: (0, tuple(map(int.__mod__, place[len(place) - len(shape) :], shape))))


@lowers(vector.ShapeCastOp)
def _shape_cast(op: ir.OpView, source: ir.Value, result: ir.VectorType) -> list[ir.Value]:
    old, new = shape_of(source.type), result.shape
    return gather(op, lambda _, place: (0, _place_of(_number_of(place, new), old)))


@lowers(vector.ShuffleOp)
def _shuffle(op: ir.OpView, v1: ir.Value, mask: list[int]) -> list[ir.Value]:
    length = [*shape_of(v1.type), 1][0]

    def origin(_: int, place: Position) -> Origin | None:
        is_second = (chosen := mask[place[0]]) >= length
        return (int(is_second), (chosen - length * is_second, *place[1:])) if chosen >= 0 else None

    return gather(op, origin)


@lowers(vector.TransposeOp)
def _transpose(op: ir.OpView, permutation: list[int]) -> list[ir.Value]:
    inverse = sorted(range(len(permutation)), key=permutation.__getitem__)
    return gather(op, lambda _, place: (0, tuple(place[dimension] for dimension in inverse)))


@lowers(vector.ExtractStridedSliceOp)
def _extract_slice(op: ir.OpView, offsets: list[int], result: ir.VectorType) -> list[ir.Value]:
    starts = offsets + [0] * result.rank
    return gather(op, lambda _, place: (0, tuple(map(int.__add__, place, starts))))


@lowers(vector.InsertStridedSliceOp)
def _insert_slice(op: ir.OpView, valueToStore: ir.Value, offsets: list[int]) -> list[ir.Value]:
    shape = shape_of(valueToStore.type)
    lacking = len(offsets) - len(shape)

    def origin(_: int, place: Position) -> Origin:
        inner = tuple(map(int.__sub__, place, offsets))
        is_inside = all(0 <= index < size for index, size in zip(inner, [1] * lacking + shape, strict=True))
        return (0, inner[lacking:]) if is_inside else (1, place)

    return gather(op, origin)


REARRANGING = LoweringTable(
    *(_broadcast, _shape_cast, _shuffle, _transpose, _extract_slice, _insert_slice),
    lowers(vector.InterleaveOp)(lambda op: gather(op, lambda _, at: (at[-1] % 2, (*at[:-1], at[-1] // 2)))),
    lowers(vector.DeinterleaveOp)(lambda op: gather(op, lambda half, at: (0, (*at[:-1], 2 * at[-1] + half)))),
)
