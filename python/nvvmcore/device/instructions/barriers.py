"""The sixteen barriers of a block, and that of a cluster. Neither waits for threads that have exited."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from nvvmcore.device.ptx.types import PRED, U32, Array
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.meetings import Meeting
from nvvmcore.device.simulation.warps import Step, Warps

if TYPE_CHECKING:
    from nvvmcore.device.simulation.batches import Batch

_NONE = -1


class _Barriers:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        # For each barrier of each block. An `expected` of 0 stands for the whole block.
        self.arrived, self.expected = np.zeros((2, batch.blocks, 16), np.int64)
        self.votes = np.zeros((batch.blocks, 16, 2), np.int64)
        self.ops = np.full((batch.blocks, 16), None)
        # For each warp of each block: the barrier that it waits at, and the last ayes and noes there.
        self.awaited = np.full((batch.warp_count, batch.blocks), _NONE)
        self.outcome = np.zeros((batch.warp_count, batch.blocks, 2), np.int64)

    def arrive(
        self, w: Warps, op: Op | None, present: Array, ids: Array, counts: Array, holds: Array
    ) -> Array:
        """Count warps in, and give their blocks. `op` is the instruction, if all warps must use the same."""
        blocks = np.flatnonzero(present.any(axis=1))
        first = present[blocks].argmax(axis=1)
        id, count, lanes = ids[blocks, first], counts[blocks, first], 32 * blocks + first
        differs = present & (ids != ids[np.arange(len(ids)), present.argmax(axis=1), None])
        w.forbid(
            differs.ravel(), "not reached together: the lanes of a warp name different barriers", w.everyone
        )
        w.forbid(id > 15, lambda i: f"there is no barrier {id[i]}: a block has 16", lanes)
        w.forbid(count % 32, lambda i: f"a barrier counts whole warps, and not {count[i]} threads", lanes)
        is_open, others, expected = (
            self.arrived[blocks, id] > 0,
            self.ops[blocks, id],
            self.expected[blocks, id],
        )
        everyone = 32 * self.batch.warp_count
        w.forbid(
            is_open & (np.where(count, count, everyone) != np.where(expected, expected, everyone)),
            lambda i: (
                f"it counts {count[i] or 'all'} threads here, but {expected[i] or 'all'} in another warp"
            ),
            lanes,
        )
        if op:
            w.forbid(
                is_open & (others != op) & (others != None),  # noqa: E711  (it is elementwise)
                lambda i: (
                    "not reached together: all threads of the block must use the same aligned barrier, "
                    f"and another warp waits at {others[i].line}"
                ),
                lanes,
            )
            self.ops[blocks, id] = op
        self.arrived[blocks, id] += 32
        self.expected[blocks, id] = count
        self.votes[blocks, id] += np.stack([present & holds, present & ~holds], axis=2).sum(axis=1)[blocks]
        self.batch.changes += 1
        return np.stack([blocks, id])

    def release(self) -> None:
        everyone = 32 * self.batch.is_warp_alive.sum(axis=0)[:, None]
        is_done = (self.arrived > 0) & (self.arrived >= np.where(self.expected, self.expected, everyone))
        if is_done.any():
            warps, blocks = np.nonzero(
                (self.awaited != _NONE) & is_done[np.arange(len(is_done)), self.awaited]
            )
            self.outcome[warps, blocks] = self.votes[blocks, self.awaited[warps, blocks]]
            self.awaited[warps, blocks] = _NONE
            self.arrived[is_done], self.votes[is_done], self.ops[is_done] = 0, 0, None

    def is_over(self, w: Warps) -> Array:
        self.release()
        is_free: Array = self.awaited[w.number, w.lanes >> 5] == _NONE
        return is_free


@instruction("bar barrier")
def _barrier(op: Op) -> Step:
    op.ignore("cta")
    action, is_aligned = op.choice("sync arrive red"), op.flag("aligned") or op.name == "bar"
    reduction = op.choice("popc and or") if action == "red" else ""
    put = op.target(op.type("u32" if reduction == "popc" else "pred")) if reduction else None
    id, has_count = op.source(U32), len(op.operands) > bool(reduction) or action == "arrive"
    count = op.source(U32) if has_count else op.getter(0, U32)
    holds = op.source(PRED) if reduction else op.getter(0, PRED)

    def work(w: Warps, members: Array, *operands: Array) -> Sequence[Array]:
        barriers = w.batch.state(_Barriers)
        blocks, ids = barriers.arrive(
            w, op if is_aligned and not has_count else None, members != 0, *operands
        )
        if action != "arrive":
            barriers.awaited[w.number, blocks] = ids
        barriers.release()
        return ()

    def give(w: Warps) -> None:
        ayes, noes = w.batch.state(_Barriers).outcome[w.number, w.lanes >> 5].T
        if put:
            put(w, {"popc": ayes, "and": noes == 0, "or": ayes > 0}[reduction])

    def finish(w: Warps) -> bool:
        return action != "arrive" and w.wait("at a barrier", w.batch.state(_Barriers).is_over, give)

    return Meeting(finish, work, [id, count, holds], kind="" if is_aligned else f"barrier.{action}")


def _cluster_counts(batch: Batch) -> Array:
    """How often each lane of each warp has arrived at its cluster's barrier, and how often it has waited."""
    return np.zeros((2, batch.warp_count, 32 * batch.blocks), np.int64)


@instruction("barrier.cluster.arrive barrier.cluster.wait")
def _cluster_barrier(op: Op) -> Step:
    op.ignore("release relaxed acquire")
    waits = op.name.endswith("wait")

    def is_over(w: Warps) -> Array:
        arrivals, rounds = w.batch.state(_cluster_counts)
        living = np.where([one.is_alive for one in w.batch.warps], arrivals, np.inf)
        least = living.reshape(len(living), -1, 32 * w.batch.cluster_size).min(axis=(0, 2))
        have_all_come: Array = least[w.lanes // (32 * w.batch.cluster_size)] >= rounds[w.number, w.lanes]
        return have_all_come

    def step(w: Warps) -> bool:
        counts = w.batch.state(_cluster_counts)[:, w.number]
        if not waits:
            w.forbid(
                w.active(counts[0] > counts[1]),
                "the thread arrives at the cluster's barrier twice, with no wait",
            )
        counts[int(waits), w.lanes] += 1
        w.batch.changes += 1
        return waits and w.wait("at the cluster's barrier", is_over)

    return Meeting(step) if op.flag("aligned") else step
