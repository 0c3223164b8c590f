"""mbarriers. The copies that one counts are made only when a thread would otherwise have to wait for them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import numpy as np

from nvvmcore.device.instructions.hints import ORDERS
from nvvmcore.device.ptx.types import PRED, U32, U64, Array, Type
from nvvmcore.device.simulation import memory
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.warps import Getter, Step, Warps

if TYPE_CHECKING:
    from nvvmcore.device.simulation.batches import Batch

SPACES = "shared shared::cta shared::cluster"
_MOST = 2**20 - 1


class MBarrier:
    def __init__(self, count: int) -> None:
        self.expected = self.pending = count
        self.phase = self.bytes = 0
        self._deferred = deque[Callable[[], None]]()

    def defer(self, w: Warps, lanes: Array, work: Callable[[], None]) -> None:
        """`work` will run as if in `lanes`, at the present instruction."""
        place = w.place

        def run() -> None:
            with w.standing(place, lanes):
                work()

        self._deferred.append(run)
        w.batch.changes += 1

    def catch_up(self) -> None:
        """Do deferred work until the phase ends."""
        phase = self.phase
        while self._deferred and self.phase == phase:
            self._deferred.popleft()()

    def count(self, w: Warps, lane: int, arrivals: int = 0, bytes: int = 0) -> None:
        """Count arrivals off, and bytes on. Either may be negative."""
        self.pending, self.bytes = self.pending - arrivals, self.bytes + bytes
        if not 0 <= self.pending <= _MOST or abs(self.bytes) > _MOST:
            raise w.failure(f"the mbarrier's counts leave their range: it now lacks {self}", lane)
        if self.pending == self.bytes == 0:
            self.phase, self.pending = self.phase + 1, self.expected
        w.batch.changes += 1

    def __str__(self) -> str:
        return f"{self.pending} arrivals and {self.bytes} bytes"


def _table(batch: Batch) -> dict[int, MBarrier]:
    return {}


def _keys(w: Warps, space: str, addresses: Array, lanes: Array) -> Array:
    if space == "generic":
        w.forbid(~memory.is_in_window(addresses, "shared"), "an mbarrier must be in shared memory", lanes)
    ((_, _, keys),) = memory.cells(w, space, addresses, 8, "uses an mbarrier of", lanes)
    return keys


def mbarriers_at(
    w: Warps, space: str, addresses: Array, lanes: Array | None = None
) -> Iterator[tuple[MBarrier, list[int]]]:
    """Each mbarrier that some addresses name, with their indices."""
    lanes, table, indices = w.lanes if lanes is None else lanes, w.batch.state(_table), dict[int, list[int]]()
    for index, key in enumerate(_keys(w, space, addresses, lanes).tolist()):
        indices.setdefault(key, []).append(index)
    for key, which in indices.items():
        if key not in table:
            raise w.failure(f"the mbarrier at {addresses[which[0]]:#x} is not initialised", lanes[which[0]])
        yield table[key], which


def take_mbarrier(op: Op) -> tuple[str, Getter]:
    space = op.space(SPACES)
    op.ignore(ORDERS)
    return space, op.address(space)


@instruction("mbarrier.init mbarrier.inval", "b64")
def _make(op: Op, type: Type) -> Step:
    (space, address), count = take_mbarrier(op), op.source(U32) if op.name.endswith("init") else None

    def step(w: Warps) -> None:
        table, keys = w.batch.state(_table), _keys(w, space, address(w), w.lanes).tolist()
        for key in keys:
            table.pop(key, None)
        if count:
            counts = count(w)
            w.forbid(
                counts - 1 >= _MOST, lambda i: f"an mbarrier counts from 1 to {_MOST}, and not {counts[i]}"
            )
            table.update(zip(keys, map(MBarrier, counts.tolist()), strict=True))

    return step


@instruction("mbarrier.expect_tx mbarrier.complete_tx", "b64")
def _count_bytes(op: Op, type: Type) -> Step:
    (space, address), count, sign = take_mbarrier(op), op.source(U32), 1 if "expect" in op.name else -1

    def step(w: Warps) -> None:
        counts = count(w).tolist()
        for barrier, which in mbarriers_at(w, space, address(w)):
            for index in which:
                barrier.count(w, w.lanes[index], bytes=sign * counts[index])

    return step


@instruction("mbarrier.arrive mbarrier.arrive_drop", "b64")
def _arrive(op: Op, type: Type) -> Step:
    """The state that it gives is the phase, above 32 bits for the arrivals that were pending."""
    has_bytes, may_not_end = op.flag("expect_tx"), op.flag("noComplete")
    put, (space, address) = op.target(U64), take_mbarrier(op)
    count = op.source(U32) if has_bytes or op.operands else op.getter(1, U32)

    def step(w: Warps) -> None:
        counts, lanes, states = count(w).tolist(), w.lanes.tolist(), np.empty(len(w.lanes), np.uint64)
        for barrier, which in mbarriers_at(w, space, address(w)):
            for index in which:
                if not barrier.pending:
                    barrier.catch_up()
                arrivals, bytes = (1, counts[index]) if has_bytes else (counts[index], 0)
                phase, states[index] = barrier.phase, barrier.phase << 32 | barrier.pending
                barrier.expected -= arrivals * op.name.endswith("drop")
                barrier.count(w, lanes[index], arrivals, bytes)
                if may_not_end and barrier.phase != phase:
                    raise w.failure("an arrival with .noComplete ends the mbarrier's phase", lanes[index])
        put(w, states)

    return step


@instruction("mbarrier.pending_count", "b64")
def _pending_count(op: Op, type: Type) -> Step:
    return op.computes(lambda state: state, U32, U64)


@instruction("mbarrier.test_wait mbarrier.try_wait", "b64")
def _test(op: Op, type: Type) -> Step:
    """Neither blocks: `try_wait` may give up at any time, and here it does so at once."""
    has_parity, put, (space, address) = op.flag("parity"), op.target(PRED), take_mbarrier(op)
    state = op.source(U32 if has_parity else U64)
    if op.operands and "try" in op.name:
        op.source(U32)

    def step(w: Warps) -> None:
        parities, has_ended = (state(w) if has_parity else state(w) >> 32) & 1, np.empty(len(w.lanes), bool)
        for barrier, which in mbarriers_at(w, space, address(w)):
            if (parities[which] == barrier.phase & 1).any():
                barrier.catch_up()
            has_ended[which] = parities[which] != barrier.phase & 1
            if not has_ended[which].all():
                w.polling = f"for an mbarrier that lacks {barrier}"
        put(w, has_ended)

    return step
