"""Asynchronous work that threads commit in groups. It is done only when a wait demands it."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nvvmcore.device.ptx.types import Array
from nvvmcore.device.simulation.warps import Place, Warps

Work = Callable[[Array], None]
"""Takes the indices of some of the lanes that started it. Those are active, at that instruction."""


class Pending(NamedTuple):
    number: int
    place: Place
    lanes: Array
    groups: Array
    work: Work
    is_left: Array


class Groups:
    """Each `kind` of work, such as cp.async, has groups of its own."""

    def __init__(self, w: Warps) -> None:
        self.committed = defaultdict[str, Array](lambda: np.zeros(w.size, np.int64))
        self.pending = defaultdict[str, list[Pending]](list)
        self.started = 0

    def start(self, w: Warps, kind: str, work: Work) -> None:
        groups = self.committed[kind][w.lanes]
        self.pending[kind].append(
            Pending(self.started, w.place, w.lanes, groups, work, np.ones(len(groups), bool))
        )
        self.started += 1

    def commit(self, w: Warps, kind: str) -> None:
        self.committed[kind][w.lanes] += 1

    def first_of_latest(self, w: Warps, kind: str, latest: int) -> Array:
        """For every lane, the first of its `latest` groups if it is active, and else the first of all."""
        first = np.zeros(w.size, np.int64)
        first[w.lanes] = self.committed[kind][w.lanes] - latest
        return first

    def finish_before(self, w: Warps, kind: str, first: Array) -> None:
        self.finish(w, kind, lambda one: one.groups < first[one.lanes])

    def finish(self, w: Warps, kind: str, is_due: Callable[[Pending], Array]) -> None:
        for one in self.pending[kind]:
            if len(which := np.flatnonzero(one.is_left & is_due(one))):
                one.is_left[which] = False
                with w.standing(one.place, one.lanes[which]):
                    one.work(which)
        self.pending[kind] = [one for one in self.pending[kind] if one.is_left.any()]

    def finish_all(self, w: Warps) -> None:
        for kind in self.pending:
            self.finish(w, kind, lambda one: one.is_left)
