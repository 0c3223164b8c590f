"""One value from those of all threads in a warp or a block."""

from __future__ import annotations

from collections.abc import Callable

from nvvmcore import ir
from nvvmcore.dialects import gpu, llvm, nvvm
from nvvmcore.transforms.lowering.blocks import inline
from nvvmcore.transforms.lowering.combining import combining
from nvvmcore.transforms.lowering.facts import only_computes
from nvvmcore.transforms.lowering.gpu.ids import WARP_SIZE, thread_count, thread_rank, warps_for
from nvvmcore.transforms.lowering.gpu.memory import SHARED
from nvvmcore.transforms.lowering.gpu.shuffles import Exchange
from nvvmcore.transforms.lowering.instructions import compare, i32, step
from nvvmcore.transforms.lowering.symbols import add_global, first_element
from nvvmcore.transforms.lowering.tables import lowers
from nvvmcore.transforms.lowering.tracing import PassOver, only_if
from nvvmcore.transforms.lowering.types import array, integer, llvm_type

Combine = Callable[[ir.Value, ir.Value], ir.Value]


@lowers(gpu.SubgroupReduceOp)
def redux(value: ir.Value, op: gpu.AllReduceOperation, uniform: bool, cluster_size: int | None) -> ir.Value:
    """A reduction of `i32` that a whole warp runs together is one instruction."""
    only_if(uniform and cluster_size is None and value.type == integer(32))
    if not (kind := combining(op, value.type).redux):
        raise PassOver
    return nvvm.ReduxOp(value.type, value, nvvm.ReduxKind[kind.upper()], i32(-1)).result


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
def all_reduce(value: ir.Value, op: gpu.AllReduceOperation | None, body: ir.Region) -> ir.Value:
    """Each warp leaves its result in shared memory, and the first warp combines those.

    No thread branches: one with nothing to say stores to a slot that is never read. The body runs also for
    lanes that do not count, so it must do nothing but compute.
    """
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
    width = llvm.intr_umin(llvm.sub(threads, llvm.sub(rank, lane)), i32(WARP_SIZE))
    of_warps = pass_on(_reduce_lanes(combine, value, lane, width, width), lane, warp, lane)
    return pass_on(_reduce_lanes(combine, of_warps, lane, warps, width), rank, result, result)
