"""Global memory. An allocation is the host's own memory, and has the same address for kernels."""

import bisect
import ctypes
from collections import deque
from typing import NamedTuple

import numpy as np

from nvvmcore.device.ptx.types import Array

CAPACITY, _MALLOC_CAPACITY = 4 << 30, 8 << 20
# The widest access. `Allocation.data` starts and ends at a multiple of it, so it can be viewed as any type.
WIDEST = 128


class Allocation(NamedTuple):
    start: int
    size: int
    data: Array
    name: str
    space: str = "global"

    def __str__(self) -> str:
        return f"{self.name} of {self.size} bytes at {self.start:#x}"


class Heap:
    def __init__(self, garbage: int) -> None:
        self.garbage, self.used = garbage, 0
        self._starts: list[int] = []
        self._allocations: dict[int, Allocation] = {}
        self._from_malloc: dict[int, int] = {}
        self._malloc_used = 0
        # The last small allocations that were freed keep their addresses, so that a use of one shows.
        self._freed = deque[Allocation](maxlen=64)

    def allocate(self, size: int, name: str, space: str = "global", alignment: int = 256) -> Allocation:
        if not 0 <= size <= CAPACITY - self.used:
            raise ValueError(
                f"no room for {name} of {size} bytes: the simulator has {CAPACITY >> 30} GiB in all"
            )
        alignment = max(alignment, 256)
        # The margins keep a small overrun from landing in a neighbour.
        padded = np.full(size + 4 * alignment, self.garbage, np.uint8)
        skip = alignment + -padded.ctypes.data % alignment
        data = padded[skip : skip + size + -size % WIDEST]
        return self._add(Allocation(padded.ctypes.data + skip, size, data, name, space))

    def malloc(self, size: int) -> int:
        """A kernel's own allocation. As on a GPU, it is null once 8 MiB are used up."""
        if size < 0 or self._malloc_used + (cost := max(size, 64)) > _MALLOC_CAPACITY:
            return 0
        start = self.allocate(size, "a block from malloc").start
        self._from_malloc[start] = cost
        self._malloc_used += cost
        return start

    def release(self, start: int) -> bool:
        """Free what `malloc` gave, and say whether it did give this."""
        if cost := self._from_malloc.pop(start, 0):
            self._malloc_used -= cost
            self.remove(start)
        return bool(cost)

    def register(self, start: int, size: int) -> None:
        if start in self._allocations:
            self.remove(start)
        low, high = start - start % WIDEST, start + size + -(start + size) % WIDEST
        data = np.ctypeslib.as_array((ctypes.c_uint8 * (high - low)).from_address(low))
        self._add(Allocation(start, size, data, "the host's memory"))

    def _add(self, allocation: Allocation) -> Allocation:
        bisect.insort(self._starts, allocation.start)
        self._allocations[allocation.start] = allocation
        self.used += allocation.size
        return allocation

    def remove(self, start: int) -> None:
        if start not in self._allocations:
            raise ValueError(f"no allocation starts at {start:#x}")
        allocation = self._allocations.pop(start)
        self.used -= allocation.size
        if allocation.size <= 1 << 20:
            self._freed.append(allocation)
        del self._starts[bisect.bisect_left(self._starts, start)]

    def nearest(self, address: int) -> Allocation | None:
        """The allocation that holds an address, or else the closest one."""
        index = bisect.bisect_right(self._starts, address)
        near = [self._allocations[start] for start in self._starts[max(0, index - 1) : index + 1]]
        return min(
            near, key=lambda one: max(one.start - address, address + 1 - one.start - one.size), default=None
        )
