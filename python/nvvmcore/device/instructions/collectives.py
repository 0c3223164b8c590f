"""What the lanes of a warp work out together. Each array has a row of 32 for each warp."""

from collections.abc import Callable, Sequence

import numpy as np

from nvvmcore.device.instructions.bits import LOGIC
from nvvmcore.device.ptx.types import PRED, U32, Array, Type
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.meetings import LANES, Meeting, ballot
from nvvmcore.device.simulation.warps import Setter, Step, Warps


def _collective(
    op: Op, work: Callable[..., Sequence[Array]], targets: Sequence[Setter], *sources: Type
) -> Step:
    """The last operand names the lanes that take part."""

    def finish(w: Warps, *results: Array) -> None:
        for put, result in zip(targets, results, strict=True):
            put(w, result)

    return Meeting(finish, work, [op.source(type) for type in sources], op.source(U32), op.statement.opcode)


@instruction("bar.warp.sync")
def _synchronise(op: Op) -> Step:
    return _collective(op, lambda w, members: (), ())


@instruction("shfl.sync", "b32")
def _shuffle(op: Op, type: Type) -> Step:
    mode = op.choice("up down bfly idx")

    def work(w: Warps, members: Array, values: Array, offset: Array, control: Array) -> Sequence[Array]:
        lane, offset, segment = np.arange(32), offset & 31, control >> 8 & 31
        limit = lane & segment | control & 31 & ~segment
        if mode == "idx":
            source = lane & segment | offset & ~segment
        else:
            source = lane - offset if mode == "up" else lane + offset if mode == "down" else lane ^ offset
        is_valid = source >= limit if mode == "up" else source <= limit
        source = np.where(is_valid, source, lane)
        got = np.take_along_axis(values, source, axis=1)
        return np.where(members >> source & 1, got, w.batch.garbage["b32"][0]), is_valid

    return _collective(op, work, op.target_and_predicate(type), type, U32, U32)


@instruction("vote.sync", "pred b32")
def _vote(op: Op, type: Type) -> Step:
    mode = op.choice("all any uni" if type is PRED else "ballot")

    def work(w: Warps, members: Array, holds: Array) -> Sequence[Array]:
        ayes = ballot(holds) & members
        return [
            {"all": ayes == members, "any": ayes != 0, "uni": (ayes == members) | (ayes == 0)}.get(mode, ayes)
        ]

    return _collective(op, work, [op.target(type)], PRED)


@instruction("match", "b32 b64")
def _match(op: Op, type: Type) -> Step:
    op.require("sync")
    mode = op.choice("any all")

    def work(w: Warps, members: Array, values: Array) -> Sequence[Array]:
        alike = ballot(values[:, :, None] == values[:, None, :])[..., 0] & members
        return alike if mode == "any" else np.where(alike == members, members, 0), alike == members

    return _collective(op, work, op.target_and_predicate(U32), type)


@instruction("redux.sync", "u32 s32 b32")
def _reduce(op: Op, type: Type) -> Step:
    name, info = op.choice("add min max and or xor"), np.iinfo(type.dtype)
    join = {"add": np.add, "min": np.minimum, "max": np.maximum, **LOGIC}[name]
    neutral = type.dtype.type({"min": info.max, "max": info.min, "and": info.max | info.min}.get(name, 0))

    def work(w: Warps, members: Array, values: Array) -> Sequence[Array]:
        terms = np.where(members[:, :, None] >> LANES & 1, values[:, None, :], neutral)
        return [join.reduce(terms, axis=2, dtype=type.dtype)]

    return _collective(op, work, [op.target(type)], type)


@instruction("elect.sync")
def _elect(op: Op) -> Step:
    def work(w: Warps, members: Array) -> Sequence[Array]:
        leader = np.bitwise_count(~members & members - 1)
        return leader, leader == LANES

    return _collective(op, work, op.target_and_predicate(U32))


@instruction("activemask", "b32")
def _active_mask(op: Op, type: Type) -> Step:
    put = op.target(type)
    return lambda w: put(w, ballot(np.isin(w.everyone, w.lanes).reshape(-1, 32))[w.lanes >> 5, 0])
