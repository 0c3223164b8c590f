"""What a benchmark is, and the one rule by which every side of it is timed."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter

from inputs import Input, scaled

OURS, XDSL = "nvvmcore", "xDSL"
MEMORY = ", peak memory"  # a measure whose name ends so is in bytes, and any other in seconds
MOST_ROUNDS = 7

Figures = dict[str, float]  # by measure
Round = Callable[[], Figures]


class RefusalError(Exception):
    """A side cannot read or run its input."""


@dataclass(frozen=True)
class Case:
    """One piece of work on one input. A side named "nvvmcore, HOW" is ours, run another way."""

    work: str
    source: Input
    sides: dict[str, Round]
    budget: float = 3

    @property
    def name(self) -> str:
        return f"{self.work} {self.source.name}"


def is_ours(side: str) -> bool:
    return side.startswith(OURS)


@contextmanager
def timed(figures: Figures, measure: str) -> Iterator[None]:
    start = perf_counter()
    yield
    figures[measure] = perf_counter() - start


def best(round_: Round, budget: float) -> Figures:
    """The least of each figure, over rounds that go on until `budget` seconds are spent."""
    gc.collect()  # so that no side pays for another's garbage
    end, rounds = perf_counter() + budget, [round_()]
    while len(rounds) < scaled(MOST_ROUNDS) and perf_counter() < end:
        rounds.append(round_())
    return {measure: min(figures[measure] for figures in rounds) for measure in rounds[0]}


def measure(case: Case) -> dict[str, Figures]:
    """The figures of each side. A peer that refuses a real file is left out, and with no peer so is ours."""
    case.source.path()
    sides: dict[str, Figures] = {}
    for side in sorted(case.sides, key=is_ours):
        if is_ours(side) and case.source.real and not sides:
            break
        try:
            sides[side] = best(case.sides[side], case.budget)
        except RefusalError as error:
            if is_ours(side) or not case.source.real:
                raise RefusalError(f"{side}: {error}") from None
    return sides
