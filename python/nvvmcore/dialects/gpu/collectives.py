"""What the threads of a subgroup or a block do together."""

from __future__ import annotations

import math

from nvvmcore.define import (
    BlockInfo,
    Enum,
    TypeInfo,
    any_float,
    attribute,
    check,
    convergent,
    elementwise,
    i1,
    i32,
    i64,
    implicit_terminator,
    index,
    int_attr,
    isolated_from_above,
    no_memory_effect,
    operand,
    pure,
    recursive_memory_effects,
    region,
    result,
    return_like,
    same_as,
    signless_integer,
    unit,
    vector_of,
)
from nvvmcore.dialects.gpu.base import BareEnumAttr, GPUOp

_number = signless_integer | any_float
_numbers = (_number | vector_of(_number, ranks=[1], scalable=False)).described(
    "a signless integer, a float, or a fixed-length 1-D vector of those"
)


class ShuffleMode(Enum, spelling=str.lower):
    """How the offset picks a lane: by flipping bits of one's own index, as a distance, or as an index."""

    XOR, DOWN, UP, IDX = Enum.cases(4)


class AllReduceOperation(Enum, spelling=str.lower):
    """How a reduction combines two values."""

    ADD, MUL, MINUI, MINSI, MINNUMF, MAXUI, MAXSI, MAXNUMF, AND, OR, XOR, MINIMUMF, MAXIMUMF = Enum.cases(13)


class BroadcastType(Enum):
    """Which lane's value is broadcast."""

    first_active_lane, specific_lane = Enum.cases(2)


class ShuffleModeAttr(BareEnumAttr, name="shuffle_mode", enum=ShuffleMode):
    """The mode of a shuffle."""


class AllReduceOperationAttr(BareEnumAttr, name="all_reduce_op", enum=AllReduceOperation):
    """The operation of a reduction."""


class BroadcastTypeAttr(BareEnumAttr, name="broadcast", enum=BroadcastType):
    """The source of a broadcast."""


def _power_of_two(what: str, number: int) -> str | None:
    return None if number > 0 and number.bit_count() == 1 else f"{what} must be a power of two, not {number}"


def _count(types: tuple[TypeInfo, ...], noun: str) -> str:
    return f"{len(types)} {noun}{'s' * (len(types) != 1)}"


def _listed(types: tuple[TypeInfo, ...]) -> str:
    return f"({', '.join(map(str, types))})"


def _shares_in(whole: TypeInfo, share: TypeInfo) -> int | None:
    """Count the vectors of the type `share` that tile one of the type `whole`."""
    outer, inner = whole.shape or (), share.shape or ()
    if {whole.kind, share.kind} != {"vector"} or (whole.element, len(outer)) != (share.element, len(inner)):
        return None
    divides = not any(size % part for size, part in zip(outer, inner, strict=True))
    return math.prod(outer) // math.prod(inner) if divides else None


class BarrierOp(GPUOp, name="barrier"):
    """Wait for all threads of the block, after which each sees what the others wrote before."""

    traits = (convergent,)
    syntax = "attr-dict"


class ShuffleOp(GPUOp, name="shuffle"):
    """Take another lane's value, and say whether that lane is among the first `width`."""

    value = operand(_numbers)
    offset = operand(i32)
    width = operand(i32)
    mode = attribute(ShuffleModeAttr)
    shuffleResult = result(same_as("value"), label="shuffleResult")
    valid = result(i1)
    traits = (no_memory_effect, convergent)
    syntax = "$mode $value `,` $offset `,` $width attr-dict `:` type($value)"


class RotateOp(GPUOp, name="rotate"):
    """Take the value of the lane `offset` further on, in a ring of `width` lanes."""

    value = operand(_numbers)
    offset = attribute(int_attr(i32, min=0))
    width = attribute(i32)
    rotateResult = result(same_as("value"), label="rotateResult")
    valid = result(i1)
    traits = (no_memory_effect, convergent)
    syntax = "$value `,` $offset `,` $width attr-dict `:` type($value)"

    @check
    def _stays_in_the_ring(offset: int, width: int) -> str | None:
        return _power_of_two("the width", width) or (
            None if offset < width else f"the offset must be less than the width, {width}"
        )


class SubgroupBroadcastOp(GPUOp, name="subgroup_broadcast"):
    """Give every lane of the subgroup the value of one lane."""

    src = operand(same_as("result"))
    lane = operand(i32, optional=True)
    broadcast_type = attribute(BroadcastTypeAttr)
    result = result(same_as("src"))
    traits = (no_memory_effect, elementwise, convergent)
    syntax = "$src `,` $broadcast_type ($lane^)? attr-dict `:` type($result)"

    @check
    def _names_its_lane(lane: TypeInfo | None, broadcast_type: BroadcastType) -> str | None:
        is_specific = broadcast_type == BroadcastType.specific_lane
        if is_specific == (lane is not None):
            return None
        return f"`{broadcast_type}` {'needs a' if is_specific else 'takes no'} lane"


class _Reduction(GPUOp):
    @check
    def _suits_the_numbers(value: TypeInfo, op: AllReduceOperation | None) -> str | None:
        if op in (None, AllReduceOperation.ADD, AllReduceOperation.MUL):
            return None
        kind = "float" if str(op).endswith("f") else "integer"
        return None if (value.element or value).kind == kind else f"`{op}` is for {kind}s, not for {value}"


class AllReduceOp(_Reduction, name="all_reduce"):
    """Combine a value of every thread in the block, by an operation or by the region, and give it to all.

    `uniform` promises that all threads reach the op, or none does.
    """

    value = operand(_number)
    op = attribute(AllReduceOperationAttr, optional=True)
    uniform = attribute(unit)
    result = result(same_as("value"))
    body = region()
    traits = (isolated_from_above, convergent)
    syntax = """` ` `` $op $value (`uniform` $uniform^)? $body attr-dict
        `:` functional-type(operands, results)"""

    @check
    def _combines(op: AllReduceOperation | None, result: TypeInfo, body: tuple[BlockInfo, ...]) -> str | None:
        if (op is None) == (not body):
            return "it needs either an operation, such as `add`, or a body, and not both"
        if not body:
            return None
        if body[0].arguments != (result, result):
            return f"its body must take ({result}, {result}), not {_listed(body[0].arguments)}"
        if not (given := [block.yields for block in body if block.terminator == "gpu.yield"]):
            return "its body must give the combined value with gpu.yield"
        wrong = (_listed(types) for types in given if types != (result,))
        return next((f"its body must yield one {result}, not {types}" for types in wrong), None)


class SubgroupReduceOp(_Reduction, name="subgroup_reduce"):
    """Combine a value of every lane in the subgroup, or in each cluster of its lanes, and give it to all."""

    value = operand(_numbers)
    op = attribute(AllReduceOperationAttr)
    uniform = attribute(unit)
    cluster_size = attribute(i32, optional=True)
    cluster_stride = attribute(i32, default=1)
    result = result(same_as("value"))
    traits = (convergent,)
    syntax = """$op $value (`uniform` $uniform^)?
        (`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)?
        attr-dict `:` functional-type(operands, results)"""

    @check
    def _has_regular_clusters(cluster_size: int | None, cluster_stride: int) -> str | None:
        if cluster_size is None:
            return None if cluster_stride == 1 else "a cluster's stride needs its size too"
        return _power_of_two("a cluster's size", cluster_size) or _power_of_two("its stride", cluster_stride)


class WarpExecuteOnLane0Op(GPUOp, name="warp_execute_on_lane_0"):
    """Run a region on one lane. A vector that is whole inside it may be spread over all lanes outside."""

    laneid = operand(index)
    warp_size = attribute(i64)
    args = operand(variadic=True)
    results_ = result(variadic=True, name="results")
    warpRegion = region(min_blocks=1, max_blocks=1)
    traits = (implicit_terminator("gpu.yield"), recursive_memory_effects, convergent)
    syntax = """`(` $laneid `)` `` `[` $warp_size `]` (`args` `(` $args^ (`:` type($args)^)? `)`)?
        (`->` custom<gpu.result_list>(type($results))^)? $warpRegion attr-dict"""

    @check
    def _spreads_over_the_lanes(
        warp_size: int,
        args: tuple[TypeInfo, ...],
        results_: tuple[TypeInfo, ...],
        warpRegion: tuple[BlockInfo],
    ) -> str | None:
        taken, _, yielded = warpRegion[0]
        if len(taken) != len(args):
            return f"it passes {_count(args, 'argument')}, but its body takes {len(taken)}"
        if len(yielded) != len(results_):
            return f"it has {_count(results_, 'result')}, but its body yields {len(yielded)}"
        for whole, share in zip(taken + yielded, args + results_, strict=True):
            if whole != share and _shares_in(whole, share) != warp_size:
                return f"{share} is neither {whole} itself nor one of {warp_size} equal parts of it"
        return None


class YieldOp(GPUOp, name="yield"):
    """End a region, and give values to the op around it."""

    values = operand(variadic=True)
    traits = (pure, return_like)
    syntax = "attr-dict ($values^ `:` type($values))?"
