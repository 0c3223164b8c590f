"""`cp.async`. From its start a copy's destination holds garbage, and it gets its data as late as can be."""

from functools import partial

import numpy as np

from nvvmcore.device.instructions.hints import take_cache_policy
from nvvmcore.device.instructions.mbarriers import MBarrier, mbarriers_at, take_mbarrier
from nvvmcore.device.ptx.operands import Name
from nvvmcore.device.ptx.types import PRED, U32, Array, Type
from nvvmcore.device.simulation import memory
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.groups import Groups
from nvvmcore.device.simulation.warps import Getter, Step, Warps

_KIND = "cp.async"


def _take_length(op: Op, size: int) -> Getter:
    """How many bytes are read. A predicate in its place says that none are."""
    if len(op.operands) <= ("L2::cache_hint" in op.modifiers):
        return op.getter(size, U32)
    if isinstance(op.operands[0], Name) and op.register(op.operands[0], None)[1] is PRED:
        ignores = op.source(PRED)
        return lambda w: np.where(ignores(w), 0, size)
    return op.source(U32)


@instruction("cp.async.ca cp.async.cg")
def _copy(op: Op) -> Step:
    op.choice("shared shared::cta")
    op.require("global")
    to, source = op.address("shared"), op.address("global")
    size = op.constant((16,) if op.name.endswith("cg") else (4, 8, 16))
    length = _take_length(op, size)
    take_cache_policy(op)

    def step(w: Warps) -> None:
        targets, sources, lengths = to(w), source(w), length(w)
        w.forbid(lengths > size, lambda i: f"it reads {lengths[i]} bytes for a copy of {size}")
        memory.check_aligned(w, sources * (lengths > 0), size, f"it reads {size} bytes")
        memory.store(w, "shared", targets, np.full((len(targets), size), w.batch.heap.garbage, np.uint8))

        def finish(which: Array) -> None:
            rows, is_whole = np.zeros((len(which), size), np.uint8), lengths[which] == size
            rows[is_whole] = memory.load(w, "global", sources[which][is_whole], size, w.lanes[is_whole])
            row, byte = np.nonzero((np.arange(size) < lengths[which, None]) & ~is_whole[:, None])
            rows[row, byte] = memory.load(w, "global", sources[which][row] + byte, 1, w.lanes[row])[:, 0]
            memory.store(w, "shared", targets[which], rows)

        w.state(Groups).start(w, _KIND, finish)

    return step


@instruction("cp.async.commit_group cp.async.bulk.commit_group")
def _commit(op: Op) -> Step:
    kind = op.name.rpartition(".")[0]
    return lambda w: w.state(Groups).commit(w, kind)


@instruction("cp.async.wait_group cp.async.wait_all cp.async.bulk.wait_group")
def _wait(op: Op) -> Step:
    kind, takes_all = op.name.rpartition(".")[0], op.name.endswith("all")
    latest = 0 if takes_all else op.constant()
    op.ignore("read")

    def step(w: Warps) -> None:
        groups = w.state(Groups)
        if takes_all:
            groups.commit(w, kind)
        groups.finish_before(w, kind, groups.first_of_latest(w, kind, latest))

    return step


@instruction("cp.async.mbarrier.arrive", "b64")
def _arrive_when_done(op: Op, type: Type) -> Step:
    adds_itself, (space, address) = not op.flag("noinc"), take_mbarrier(op)

    def arrive(w: Warps, barrier: MBarrier, latest: int) -> None:
        lanes = w.lanes
        w.state(Groups).finish(w, _KIND, lambda one: np.isin(one.lanes, lanes) & (one.number < latest))
        for lane in lanes.tolist():
            barrier.count(w, lane, 1)

    def step(w: Warps) -> None:
        for barrier, which in mbarriers_at(w, space, address(w)):
            if adds_itself:
                barrier.count(w, w.lanes[which[0]], -len(which))
            barrier.defer(w, w.lanes[which], partial(arrive, w, barrier, w.state(Groups).started))

    return step
