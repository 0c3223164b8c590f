"""The blocks that run at one time, and the turns that their warps take."""

from __future__ import annotations

import math
import random
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from nvvmcore.device.base import KernelError
from nvvmcore.device.limits import Geometry
from nvvmcore.device.ptx.types import TYPES, Array
from nvvmcore.device.simulation.groups import Groups
from nvvmcore.device.simulation.meetings import failure_to_meet
from nvvmcore.device.simulation.shared_layout import SharedLayout
from nvvmcore.device.simulation.warps import Warps

if TYPE_CHECKING:
    from nvvmcore.device.simulation.linking import Kernel

T = TypeVar("T")
_MOST_BLOCKS, _MOST_BYTES = 256, 256 << 20
# The turn of a warp that has no other to keep abreast of, since they all wait.
_STEPS_ALONE = 32


class Launch(NamedTuple):
    kernel: Kernel
    geometry: Geometry
    parameters: int
    """Their address."""
    dice: random.Random
    max_steps: float
    abreast: bool

    def run(self) -> None:
        kernel, (grid, block, cluster, shared_bytes) = self.kernel, self.geometry
        layout = SharedLayout(kernel.shared, shared_bytes, kernel.source.generation)
        shape = np.array(cluster or (1, 1, 1))
        own = sum(
            one.frame_bytes + sum(t.size for t in one.register_types) for one in kernel.routines.values()
        )
        fitting = min(_MOST_BLOCKS, _MOST_BYTES // (len(layout.room) + own * max(32, math.prod(block))))
        at_once, clusters, steps = max(1, fitting // shape.prod()), math.prod(grid) // int(shape.prod()), 0
        for first in range(0, clusters, at_once):
            corners = _coordinates(np.arange(first, min(first + at_once, clusters)), grid // shape) * shape
            block_ids = corners[:, None] + _coordinates(np.arange(shape.prod()), shape)
            with np.errstate(all="ignore"):
                steps = Batch(self, layout, block_ids.reshape(-1, 3), steps).run()


def _coordinates(numbers: Array, shape: Array) -> Array:
    return np.stack(np.unravel_index(numbers, tuple(shape), order="F"), axis=1)


class Batch:
    """The blocks of a cluster follow each other, in the order of their ranks."""

    geometry: Geometry
    layout: SharedLayout
    blocks: int
    cluster_size: int
    steps: int

    def __init__(self, launch: Launch, layout: SharedLayout, block_ids: Array, steps: int) -> None:
        self.kernel, self.geometry, self.parameters, self.dice, self.max_steps, self.abreast = launch
        self.heap, self.layout, self.block_ids, self.steps = self.kernel.heap, layout, block_ids, steps
        self.blocks, self.cluster_size = len(block_ids), math.prod(self.geometry.cluster or ())
        self.shared = np.full(self.blocks * len(layout.room), self.heap.garbage, np.uint8)
        filled = np.full(32 * self.blocks * 16, self.heap.garbage, np.uint8)
        self.garbage: dict[str, Array] = {
            name: filled.view(type.raw)[: 32 * self.blocks] for name, type in TYPES.items()
        }
        self.garbage["pred"] = self.garbage["b8"] != 0
        self.changes = 0
        """Goes up whenever something happens that another thread may wait for."""
        self.warp_count = -(-math.prod(self.geometry.block) // 32)
        self.is_warp_alive = np.ones((self.warp_count, self.blocks), bool)
        self.has_exited = np.zeros(self.blocks, bool)
        self._states: dict[Any, Any] = {}
        self.warps = [Warps(self, number) for number in range(self.warp_count)]

    def state(self, kind: Callable[[Batch], T]) -> T:
        """What a family of instructions keeps for these blocks. It is made when it is first asked for."""
        if kind not in self._states:
            self._states[kind] = kind(self)
        state: T = self._states[kind]
        return state

    def count_exits(self, w: Warps) -> None:
        self.is_warp_alive[w.number] = w.is_alive.reshape(-1, 32).any(axis=1)
        self.has_exited = self.is_warp_alive.sum(axis=0) == 0
        self.changes += 1

    def run(self) -> int:
        """Run every thread to its end, and give the count of steps so far."""
        moving = len(self.warps)
        while not self.has_exited.all():
            steps = math.inf if not self.abreast else 1 if moving > 1 else _STEPS_ALONE
            moving = sum(w.take_turn(steps) for w in self.dice.sample(self.warps, len(self.warps)))
            if not moving:
                raise self._deadlock()
        for w in self.warps:
            w.state(Groups).finish_all(w)
        return self.steps

    def _deadlock(self) -> KernelError:
        if holding := [w for w in self.warps if w.held]:
            return failure_to_meet(holding[0])
        waits = [(w, wait) for w in self.warps for wait in w.waits]
        w, first = waits[0]
        others = {
            wait.place.op: f"\n  warp {other.number} waits {wait.reason}, at {wait.place.op.line}"
            for other, wait in reversed(waits)
            if wait.place.op is not first.place.op and first.lanes[0] >> 5 in wait.lanes >> 5
        }
        w.stand(first.place, first.lanes)
        return w.failure(f"deadlock: the thread waits {first.reason}{''.join(others.values())}")
