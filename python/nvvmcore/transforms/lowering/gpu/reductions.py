"""One value from those of all threads in a warp or a block."""

from __future__ import annotations

from collections.abc import Callable
from math import prod

from nvvmcore import ir
from nvvmcore.dialects import arith, gpu, llvm, nvvm
from nvvmcore.transforms.lowering.blocks import inline
from nvvmcore.transforms.lowering.combining import combining
from nvvmcore.transforms.lowering.facts import attribute_around, only_computes
from nvvmcore.transforms.lowering.gpu.ids import WARP_SIZE, lane_id, thread_count, thread_rank, warps_for
from nvvmcore.transforms.lowering.gpu.shuffles import Exchange
from nvvmcore.transforms.lowering.instructions import compare, i32, step
from nvvmcore.transforms.lowering.symbols import add_global, first_element
from nvvmcore.transforms.lowering.tables import lowers
from nvvmcore.transforms.lowering.tracing import PassOver, Refusal, only_if
from nvvmcore.transforms.lowering.types import SHARED, array, as_type, converted, integer, llvm_type

Combine = Callable[[ir.Value, ir.Value], ir.Value]


@lowers(gpu.SubgroupReduceOp)
def redux(value: ir.Value, op: gpu.AllReduceOperation, uniform: bool, cluster_size: int | None) -> ir.Value:
    """A reduction of `i32` that a whole warp runs together is one instruction."""
    only_if(uniform and cluster_size is None and value.type == integer(32))
    if not (kind := combining(op, value.type).redux):
        raise PassOver
    return nvvm.ReduxOp(value.type, value, nvvm.ReduxKind[kind.upper()], i32(-1)).result


def _require(uniform: bool, group: str) -> None:
    if not uniform:
        raise Refusal(f"all threads of the {group} must reach it together; if they do, mark it `uniform`")


def _warp_width(threads: ir.Value, rank: ir.Value, lane: ir.Value) -> ir.Value:
    """Count the lanes of this warp. The last of a block may lack some."""
    return llvm.intr_umin(llvm.sub(threads, llvm.sub(rank, lane)), i32(WARP_SIZE))


@lowers(gpu.SubgroupReduceOp)
def subgroup_reduce(
    value: ir.Value, op: gpu.AllReduceOperation, uniform: bool, cluster_size: int | None, cluster_stride: int
) -> ir.Value:
    """Join groups of lanes in pairs. Each lane holds its group's value, but only the first must exist."""
    _require(uniform, "warp")
    if (span := (cluster_size or WARP_SIZE) * cluster_stride) > WARP_SIZE:
        raise Refusal(f"its cluster spans {span} lanes, but a warp has {WARP_SIZE}")
    known, lane = attribute_around("gpu.known_block_size"), lane_id()
    is_full = isinstance(known, ir.DenseI32ArrayAttr) and prod(known) % WARP_SIZE == 0
    width = i32(WARP_SIZE) if is_full else _warp_width(thread_count(), thread_rank(), lane)
    exchange, distance = Exchange.among(width, "bfly"), cluster_stride
    while distance < span:
        offset = i32(distance)
        if not is_full:
            offset = llvm.or_(offset, llvm.and_(lane, i32(distance - cluster_stride)))
        theirs, *exists = exchange(converted(value), offset, ask=not is_full)
        both = combining(op, value.type)(value, as_type(theirs, value.type))
        value, distance = arith.select(exists[0], both, value) if exists else both, 2 * distance
    return value


def _reduce_lanes(
    combine: Combine, value: ir.Value, lane: ir.Value, count: ir.Value, width: ir.Value
) -> ir.Value:
    """Give lane 0 what the values of the first `count` lanes combine to. The warp has `width` lanes."""
    exchange = Exchange.among(width, "down")
    for offset in map(i32, (1, 2, 4, 8, 16)):
        both = combine(value, exchange(value, offset)[0])
        value = llvm.select(compare("ult", llvm.add(lane, offset), count), both, value)
    return value


@lowers(gpu.AllReduceOp)
def all_reduce(
    value: ir.Value, op: gpu.AllReduceOperation | None, uniform: bool, body: ir.Region
) -> ir.Value:
    """Each warp leaves its result in shared memory, and the first warp combines those.

    No thread branches: one with nothing to say stores to a slot that is never read. The body runs also for
    lanes that do not count, so it must do nothing but compute.
    """
    _require(uniform, "block")
    type = value.type
    only_if(llvm_type(type) == type and (op is not None or only_computes(body)))

    def combine(left: ir.Value, right: ir.Value) -> ir.Value:
        return inline(body, [left, right], [type])[0] if op is None else combining(op, type)(left, right)

    room = array(type, WARP_SIZE + 2)
    slots = first_element(add_global("__wg_reduction", room, "internal", addr_space=SHARED), room, SHARED)
    zero, result, unread = i32(0), i32(WARP_SIZE), i32(WARP_SIZE + 1)

    def pass_on(value: ir.Value, who: ir.Value, slot: ir.Value, next: ir.Value) -> ir.Value:
        """The threads whose `who` is zero store to `slot`, and then all load from `next`."""
        written = step(slots, type, llvm.select(compare("eq", who, zero), slot, unread))
        read = step(slots, type, next)
        llvm.store(value, written)
        nvvm.barrier0()
        return llvm.load(type, read)

    threads, rank = thread_count(), thread_rank()
    warps, warp, lane = warps_for(threads), llvm.udiv(rank, i32(WARP_SIZE)), llvm.urem(rank, i32(WARP_SIZE))
    width = _warp_width(threads, rank, lane)
    of_warps = pass_on(_reduce_lanes(combine, value, lane, width, width), lane, warp, lane)
    return pass_on(_reduce_lanes(combine, of_warps, lane, warps, width), rank, result, result)
