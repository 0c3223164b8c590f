"""Copies that one thread starts for many bytes, plain or through a tensor map, and stores to other blocks.

Each is made as late as can be: when its mbarrier or its group is waited for. Until then, shared memory that
it will overwrite holds garbage.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from nvvmcore.device.instructions.atomics import REDUCTIONS, operation_of, update
from nvvmcore.device.instructions.hints import ORDERS, take_cache_policy
from nvvmcore.device.instructions.mbarriers import SPACES, MBarrier, mbarriers_at
from nvvmcore.device.instructions.moves import vector_length
from nvvmcore.device.instructions.tensor_maps import box_at, tiling_at
from nvvmcore.device.ptx.operands import Group
from nvvmcore.device.ptx.types import BITS, FLOATS, INTEGERS, S32, TYPES, U32, Array, Type
from nvvmcore.device.simulation import memory
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.groups import Groups
from nvvmcore.device.simulation.warps import Step, Warps

_BY_MBARRIER = "mbarrier::complete_tx::bytes"
_NAN = 0x7FF7  # repeated, it is a NaN of every width
_MOST_BYTES = 1 << 20


class _Transfer(NamedTuple):
    """Elements of a `type`, with the address that each goes to. `read` gives them when the time has come."""

    type: Type
    to: Array
    read: Callable[[], Array]


def _reader(w: Warps, space: str, addresses: Array, type: Type) -> Callable[[], Array]:
    return lambda: memory.load(w, space, addresses, type.size, w.lanes.repeat(len(addresses))).view(
        type.dtype
    )


def _asynchronous(op: Op, space: str, plan: Callable[[Warps], _Transfer]) -> Step:
    """Take the modifiers and operands that say how a copy ends. `plan` runs with one lane active."""
    reduction = op.choice(REDUCTIONS) if "red" in op.name else ""
    has_mbarrier = op.choice("bulk_group" if space == "global" else _BY_MBARRIER) == _BY_MBARRIER
    mbarrier = op.address(space) if has_mbarrier else None
    receivers = op.source(TYPES["b16"]) if has_mbarrier and op.flag("multicast::cluster") else None
    op.ignore("noftz")
    take_cache_policy(op)

    def deliver(w: Warps, transfer: _Transfer, barrier: MBarrier | None, _: Any = None) -> None:
        rows, lanes = transfer.read(), w.lanes.repeat(len(transfer.to))
        if len(rows) and (operation := operation_of(reduction, transfer.type)):
            update(w, space, transfer.to, operation, rows, lanes=lanes)
        elif len(rows):
            memory.store(w, space, transfer.to, rows, lanes)
        if barrier:
            barrier.count(w, w.lanes[0], bytes=-rows.nbytes)

    def start(w: Warps) -> None:
        transfer = plan(w)
        if reduction and not operation_of(reduction, transfer.type):
            raise w.failure(f"there is no .{reduction} of .{transfer.type.name}")
        if not mbarrier:
            return w.state(Groups).start(w, "cp.async.bulk", partial(deliver, w, transfer, None))
        for shift in _shifts(w, int(receivers(w)[0]), mbarrier(w)) if receivers else [0]:
            shifted = transfer._replace(to=transfer.to + shift)
            if len(shifted.to) and not reduction:
                garbage = np.full((len(shifted.to), shifted.type.size), w.batch.heap.garbage, np.uint8)
                memory.store(w, space, shifted.to, garbage, w.lanes.repeat(len(garbage)))
            for barrier, _ in mbarriers_at(w, space, mbarrier(w) + shift):
                barrier.defer(w, w.lanes, partial(deliver, w, shifted, barrier))
        return None

    def step(w: Warps) -> None:
        for lane in w.lanes[:, None]:
            with w.standing(w.place, lane):
                start(w)

    return step


def _shifts(w: Warps, mask: int, address: Array) -> list[int]:
    """From a shared address to the same one in each block of a mask."""
    if mask >> w.batch.cluster_size:
        raise w.failure(f"the mask {mask:#x} names blocks beyond the cluster's {w.batch.cluster_size}")
    own = int(address[0] & 0xFFFF_FFFF) >> memory.RANK_SHIFT
    return [rank - own << memory.RANK_SHIFT for rank in range(16) if mask >> rank & 1]


def _take_spaces(op: Op) -> tuple[str, str]:
    to, source = op.space(f"global {SPACES}"), op.space("global shared::cta")
    if "generic" in (to, source) or to == source == "global":
        raise op.lacks()
    return to, source


@instruction("cp.async.bulk cp.reduce.async.bulk")
def _copy(op: Op) -> Step:
    spaces = _take_spaces(op)
    type = op.type(f"{BITS} {INTEGERS} {FLOATS}") if "reduce" in op.name else TYPES["b128"]
    (to, source), size = [op.address(space) for space in spaces], op.source(U32)

    def plan(w: Warps) -> _Transfer:
        for address, verb in (to, "writes"), (source, "reads"):
            memory.check_aligned(w, address(w), 16, f"the copy {verb}")
        if (count := int(size(w)[0])) % 16 or count > _MOST_BYTES:
            raise w.failure(
                f"the copy has {count} bytes, and needs a multiple of 16 that shared memory can hold"
            )
        offsets = np.arange(0, count, type.size)
        return _Transfer(type, to(w) + offsets, _reader(w, spaces[1], source(w) + offsets, type))

    return _asynchronous(op, spaces[0], plan)


@instruction("cp.async.bulk.tensor cp.reduce.async.bulk.tensor")
def _copy_box(op: Op) -> Step:
    rank, (to_space, source_space) = int(op.choice("1d 2d 3d 4d 5d")[0]), _take_spaces(op)
    op.ignore("tile")
    if "global" not in (to_space, source_space) or any("im2col" in word for word in op.modifiers):
        raise op.lacks()
    loads = source_space == "global"
    shared = op.address(to_space) if loads else None
    match op.take():
        case Group("[", [address, Group("{", items)]) if len(items) == rank:
            descriptor, corner = op.pointer(address, "generic"), [op.getter(item, S32) for item in items]
        case _:
            raise op.error(f"expected a tensor map and {rank} coordinates, in brackets")
    start = shared or op.address(source_space)

    def plan(w: Warps) -> _Transfer:
        tiling, coordinates = tiling_at(w, descriptor(w)), [int(get(w)[0]) for get in corner]
        if not loads and min(coordinates) < 0:
            raise w.failure(f"a box that is stored cannot start before its tensor, as {coordinates} does")
        in_shared, in_tensor, is_inside = box_at(w, tiling, coordinates, start(w))
        type = TYPES[tiling.element]
        if not loads:
            return _Transfer(type, in_tensor[is_inside], _reader(w, source_space, in_shared[is_inside], type))

        def read() -> Array:
            fill = np.full(len(in_shared) * type.size // 2, _NAN * tiling.fill, np.uint16)
            rows = fill.view(type.dtype)[:, None]
            rows[is_inside] = _reader(w, "global", in_tensor[is_inside], type)()
            return rows

        return _Transfer(type, in_shared, read)

    return _asynchronous(op, to_space, plan)


@instruction("st.async red.async", "b32 b64 u32 u64 s32 s64 f32 f64")
def _store_remotely(op: Op, type: Type) -> Step:
    space, count = op.space("shared::cluster"), vector_length(op)
    to, get = op.address(space), op.sources(type, count)
    op.ignore(ORDERS)

    def plan(w: Warps) -> _Transfer:
        memory.check_aligned(w, to(w), count * type.size, "it writes")
        return _Transfer(type, to(w) + type.size * np.arange(count), get(w).reshape(-1, 1).copy)

    return _asynchronous(op, space, plan)
