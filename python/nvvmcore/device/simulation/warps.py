"""One warp of each block of a batch: its registers, where each lane stands, and whose turn it is."""

from __future__ import annotations

import math
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from nvvmcore.device.base import KernelError
from nvvmcore.device.ptx.tokens import line_at
from nvvmcore.device.ptx.types import Array
from nvvmcore.device.simulation.heap import WIDEST
from nvvmcore.device.simulation.memory import STACK_START

if TYPE_CHECKING:
    from nvvmcore.device.simulation.batches import Batch
    from nvvmcore.device.simulation.decoding import Op
    from nvvmcore.device.simulation.linking import Routine

T = TypeVar("T")
Getter = Callable[["Warps"], Array]
Setter = Callable[["Warps", Array], None]
Step = Callable[["Warps"], bool | None]
"""Runs an instruction in the active lanes. It gives True if it has itself said where they go."""

_TRIPS_IN_A_TURN = 1024
_STACK_BYTES, _ALL_STACKS_BYTES, _DEEPEST_CALL = 512 << 10, 1 << 30, 1024


class Frame:
    """A call. Lanes that make the same calls share their frames, whenever they make them.

    The blocks of a cluster do not: each `rank` has its own, and so runs apart from the others.
    """

    def __init__(self, w: Warps, routine: Routine, caller: Place | None, rank: int = 0) -> None:
        self.routine, self.caller = routine, caller
        self.rank: int = caller.frame.rank if caller else rank
        self.depth: int = caller.frame.depth + 1 if caller else 0
        self.registers = [w.batch.garbage[type.name] for type in routine.register_types]
        self.base, self.top = np.zeros((2, w.size), np.int64)
        self.callees = weakref.WeakValueDictionary[tuple[int, "Routine"], Frame]()
        self.last_trips: dict[int, tuple[int, list[Array]]] = {}


class Place(NamedTuple):
    frame: Frame
    pc: int

    @property
    def op(self) -> Op:
        return self.frame.routine.code[self.pc]


class Wait(NamedTuple):
    place: Place
    lanes: Array
    reason: str
    is_over: Callable[[Warps], Any]
    then: Step


class Warps:
    """Lane `32 * b + i` is lane `i` of this warp in block `b` of the batch.

    A live lane is in exactly one of `ready`, `waits` and `held`, or is active. Arrays in registers are never
    changed in place, so they can be shared.
    """

    batch: Batch
    number: int
    size: int
    everyone: Array
    thread_ids: Array

    def __init__(self, batch: Batch, number: int) -> None:
        self.batch, self.number, self.size = batch, number, 32 * batch.blocks
        self.everyone = np.arange(self.size)
        ranks, block = 32 * number + (self.everyone & 31), batch.geometry.block
        self.is_alive = ranks < math.prod(block)
        self.thread_ids = np.stack(
            [ranks % block[0], ranks // block[0] % block[1], ranks // (block[0] * block[1])], 1
        )
        self.stack = np.empty((self.size, 0), np.uint8)
        self.ready: dict[Place, Array] = {}
        self.waits: list[Wait] = []
        self.held: dict[Place, tuple[Any, Array]] = {}
        """Lanes that wait for others of their warp; see `meetings`."""
        self.polling = ""
        """What this trip round a loop has looked for that another thread may bring about, if anything."""
        self.watch: Callable[[Warps, Op], None] | None = None
        self._trips = 0
        self._states: dict[Any, Any] = {}
        for rank in range(batch.cluster_size):
            lanes = self.everyone[self.is_alive & ((self.everyone >> 5) % batch.cluster_size == rank)]
            self.stand(Place(Frame(self, batch.kernel.entry, None, rank), 0), lanes)
            self.enter(self.frame, np.full(len(lanes), STACK_START))
            self.go(0)

    def state(self, kind: Callable[[Warps], T]) -> T:
        """What a family of instructions keeps for these warps. It is made when it is first asked for."""
        if kind not in self._states:
            self._states[kind] = kind(self)
        state: T = self._states[kind]
        return state

    # The active lanes

    def stand(self, place: Place, lanes: Array) -> None:
        self.frame, self.pc = place
        self.registers, self.lanes, self.is_whole = self.frame.registers, lanes, len(lanes) == self.size

    @property
    def place(self) -> Place:
        return Place(self.frame, self.pc)

    @contextmanager
    def standing(self, place: Place, lanes: Array) -> Iterator[None]:
        before = self.place, self.lanes
        self.stand(place, lanes)
        yield
        self.stand(*before)

    def active(self, values: Array) -> Array:
        return values if self.is_whole else values[self.lanes]

    def assign(self, slot: int, values: Array) -> None:
        if not self.is_whole:
            values, partial = self.registers[slot].copy(), values
            values[self.lanes] = partial
        self.registers[slot] = values

    # Failures

    def failure(self, message: str, lane: int | None = None) -> KernelError:
        lane = self.lanes[0] if lane is None else lane
        kernel, statement = self.batch.kernel, self.place.op.statement
        block, thread = (
            tuple(ids.tolist()) for ids in (self.batch.block_ids[lane >> 5], self.thread_ids[lane])
        )
        line, text = line_at(kernel.source.text, statement.at)
        where, location = f"kernel {kernel.name}, block {block}, thread {thread}", None
        if statement.location and statement.location[1]:
            file, row, column = statement.location
            location = f"{kernel.source.files.get(file, '?')}:{row}:{column}"
            where += f", at {location}"
        error = KernelError(f"{message}\n  in {where}\n  PTX line {line}: {text}")
        vars(error).update(kernel=kernel.name, block=block, thread=thread, line=line, location=location)
        return error

    def forbid(
        self, is_wrong: Array, message: str | Callable[[int], str], lanes: Array | None = None
    ) -> None:
        """Stop at the first of `lanes`, or of the active ones, that is wrong. `message` takes its index."""
        if np.count_nonzero(is_wrong):
            index = int(np.flatnonzero(is_wrong)[0])
            lane = (self.lanes if lanes is None else lanes)[index]
            raise self.failure(message if isinstance(message, str) else message(index), lane)

    # Where lanes go. Each of these gives True, for a step to return.

    def go(self, pc: int, lanes: Array | None = None, frame: Frame | None = None) -> bool:
        place, lanes = Place(frame or self.frame, pc), self.lanes if lanes is None else lanes
        if len(lanes):
            self.ready[place] = merged(self.ready.get(place), lanes)
        return True

    def wait(self, reason: str, is_over: Callable[[Warps], Any], then: Step = lambda w: None) -> bool:
        """Stop until a later turn in which `is_over` holds, lane by lane, and then finish with a step."""
        self.waits.append(Wait(self.place, self.lanes, reason, is_over, then))
        return True

    def jump(self, pc: int) -> bool:
        """A loop that polls, or is long, lets others run. One that changes nothing in a trip is stuck."""
        self._trips += pc <= self.pc
        if pc > self.pc or not (self.polling or self._trips % _TRIPS_IN_A_TURN == 0):
            return self.go(pc)
        changes, state = self.batch.changes, [self.lanes, *self.registers]
        earlier, before = self.frame.last_trips.get(self.pc, (-1, []))
        self.frame.last_trips[self.pc] = changes, state
        reason, self.polling = self.polling or "in a loop that changes nothing", ""
        is_stuck = earlier == changes and all(
            old is new or np.array_equal(old, new) for old, new in zip(before, state, strict=True)
        )
        return self.wait(
            reason,
            lambda w: not is_stuck or w.batch.changes != changes,
            lambda w: w.go(pc),
        )

    def exit(self) -> bool:
        self.is_alive[self.lanes] = False
        self.batch.count_exits(self)
        held, self.held = self.held, {}
        for place, (_, lanes) in held.items():  # they may have waited for these
            self.go(place.pc, lanes, place.frame)
        return True

    # The stack

    def enter(self, frame: Frame, top: Array) -> None:
        """Give the active lanes a frame above `top`."""
        if frame.depth > _DEEPEST_CALL:
            raise self.failure(f"stack overflow: calls are nested more than {_DEEPEST_CALL} deep")
        frame.base[self.lanes] = base = top + -top % frame.routine.alignment
        self.move_top(frame, base + frame.routine.frame_bytes)

    def move_top(self, frame: Frame, top: Array) -> None:
        most = min(_STACK_BYTES + STACK_START, _ALL_STACKS_BYTES // (self.size * self.batch.warp_count))
        self.forbid((top < 0) | (top > most), f"stack overflow: the thread needs more than {most} bytes")
        frame.top[self.lanes] = top
        if (needed := int(top.max())) > (old := self.stack.shape[1]):
            width = max(needed, min(2 * old, most))
            more = width + -width % WIDEST - old
            self.stack = np.pad(self.stack, [(0, 0), (0, more)], constant_values=self.batch.heap.garbage)

    # Running

    def take_turn(self, steps: float) -> bool:
        """Run as far as can be, up to some steps, and say whether any lane moved."""
        waits, self.waits, has_moved = self.waits, [], False
        for wait in waits:
            self.stand(wait.place, wait.lanes)
            is_over = np.full(len(wait.lanes), wait.is_over(self))
            if not is_over.all():
                self.waits.append(wait._replace(lanes=wait.lanes[~is_over]))
            if is_over.any():
                self.finish(wait.then, wait.place, wait.lanes[is_over])
                has_moved = True
        ranks = self.batch.dice.sample(range(self.batch.cluster_size), self.batch.cluster_size)
        end = self.batch.steps + steps
        while self.ready and self.batch.steps < end:
            place = min(
                self.ready,
                key=lambda at: (ranks[at.frame.rank], -at.frame.depth, at.frame.routine.order[at.pc]),
            )
            self.stand(place, self.ready.pop(place))
            self._run(end)
            has_moved = True
        return has_moved

    def finish(self, step: Step, place: Place, lanes: Array) -> None:
        self.stand(place, lanes)
        if not step(self):
            self.go(place.pc + 1)

    def _run(self, end: float) -> None:
        batch, code, joins = self.batch, self.frame.routine.code, self.frame.routine.joins
        while True:
            op = code[self.pc]
            batch.steps += 1
            if batch.steps > batch.max_steps:
                raise self.failure(f"the launch has used up its {batch.max_steps} steps")
            if self._step_where(op, op.guard(self)) if op.guard else self._step(op):
                return
            self.pc += 1
            if batch.steps >= end or (self.ready and (self.pc in joins or self.place in self.ready)):
                self.go(self.pc)
                return

    def _step(self, op: Op) -> bool | None:
        if self.watch:
            self.watch(self, op)
        return op.step(self)

    def _step_where(self, op: Op, holds: Array) -> bool | None:
        if (count := np.count_nonzero(holds)) in (0, len(holds)):
            return self._step(op) if count else None
        place, lanes = self.place, self.lanes
        self.stand(place, lanes[holds])
        if self._step(op):
            return self.go(place.pc + 1, lanes[~holds], place.frame)
        self.stand(place, lanes)
        return None


def merged(some: Array | None, others: Array) -> Array:
    return others if some is None else np.sort(np.concatenate([some, others]), kind="stable")
