"""Loads and stores in every state space, with their checks.

An address in the global, const or param space is also a generic one. Shared and local memory have windows.
A shared address has the rank of its block in the cluster above its low 24 bits, as on a GPU.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from nvvmcore.device.ptx.types import Array
from nvvmcore.device.simulation.heap import WIDEST

if TYPE_CHECKING:
    from nvvmcore.device.simulation.warps import Warps

WINDOW_BYTES = 1 << 30
WINDOWS = {"shared::cluster": 0x0100_0000_8000_0000, "local": 0x0200_0000_C000_0000}
WINDOWS["shared"] = WINDOWS["shared::cluster"]
RANK_SHIFT = 24
STACK_START = 64
_ALL = slice(None)


def load(w: Warps, space: str, addresses: Array, size: int, lanes: Array | None = None) -> Array:
    """Give a row of `size` bytes for each address. `lanes` says who reads each, if not the active ones."""
    rows = np.empty((len(addresses), size), np.uint8)
    for which, memory, indices in cells(w, space, addresses, size, "reads", lanes):
        if which is _ALL:
            return memory.take(indices, axis=0)
        rows[which] = memory.take(indices, axis=0)
    return rows


def store(w: Warps, space: str, addresses: Array, rows: Array, lanes: Array | None = None) -> None:
    """Write a row, of any type, at each address."""
    rows = np.ascontiguousarray(rows).reshape(len(addresses), -1).view(np.uint8)
    whole = f"V{rows.shape[1]}"
    for which, memory, indices in cells(w, space, addresses, rows.shape[1], "writes", lanes):
        memory.view(whole)[indices, 0] = rows.view(whole)[which, 0]
    w.batch.changes += 1


def cells(
    w: Warps, space: str, addresses: Array, size: int, verb: str, lanes: Array | None = None
) -> Iterator[tuple[Any, Array, Array]]:
    """For each memory that some addresses lie in: which they are, it in rows of `size`, and their rows."""
    lanes = w.lanes if lanes is None else lanes
    action = f"it {verb} {size} byte{'s' * (size > 1)}"
    check_aligned(w, addresses, size, action, lanes)
    which: Any = _ALL
    while len(addresses):
        inside, memory, offsets = _first_region(w, space, addresses, size, action, lanes)
        if len(offsets) == len(addresses):
            yield which, memory.reshape(-1, size), offsets >> size.bit_length() - 1
            return
        which = np.arange(len(addresses)) if which is _ALL else which
        yield which[inside], memory.reshape(-1, size), offsets >> size.bit_length() - 1
        which, addresses, lanes = which[~inside], addresses[~inside], lanes[~inside]


def check_aligned(
    w: Warps, addresses: Array, alignment: int, action: str, lanes: Array | None = None
) -> None:
    w.forbid(
        addresses & (alignment - 1),
        lambda i: f"misaligned: {action} at {addresses[i]:#x}, which is not a multiple of {alignment}",
        lanes,
    )


def own_shared(w: Warps) -> Array:
    """Where the shared memory of each active lane's block starts."""
    return (w.lanes >> 5) % w.batch.cluster_size << RANK_SHIFT


def is_in_window(addresses: Array, space: str) -> Array:
    return (addresses - WINDOWS[space]).view(np.uint64) < WINDOW_BYTES


def _first_region(
    w: Warps, space: str, addresses: Array, size: int, action: str, lanes: Array
) -> tuple[Any, Array, Array]:
    """Which addresses lie in the same memory as the first, that memory, and their offsets in it."""
    if space in WINDOWS:
        addresses = addresses & 0xFFFF_FFFF
        if space == "local":
            return _ALL, w.stack, _stack_offsets(w, addresses, size, action, lanes)
        return _ALL, w.batch.shared, shared_offsets(w, space, addresses, size, action, lanes)
    first = int(addresses[0])
    for window, start in WINDOWS.items() if space == "generic" else ():
        if 0 <= first - start < WINDOW_BYTES:
            inside = is_in_window(addresses, window)
            return inside, *_first_region(w, window, addresses[inside] - start, size, action, lanes[inside])[
                1:
            ]
    near = w.batch.heap.nearest(first)
    if near is None or not 0 <= first - near.start <= near.size - size:
        where = "no allocation is near"
        if near and -(1 << 20) < first - near.start < near.size + (1 << 20):
            where = f"that is byte {first - near.start} of {near}"
        raise w.failure(f"out of bounds: {action} at {first % 2**64:#x}; {where}", lanes[0])
    if space not in (near.space, "generic") or (near.space != "global" and "reads" not in action):
        raise w.failure(f"{action} in the {space} space, but the address lies in {near}", lanes[0])
    offsets = addresses - near.start
    inside = offsets.view(np.uint64) <= near.size - size
    return inside, near.data, (offsets if inside.all() else offsets[inside]) + near.start % WIDEST


def _stack_offsets(w: Warps, addresses: Array, size: int, action: str, lanes: Array) -> Array:
    w.forbid(
        (addresses < STACK_START) | (addresses + size > w.frame.top[lanes]),
        lambda i: f"out of bounds: {action} at {addresses[i]:#x} of local memory, outside the thread's stack",
        lanes,
    )
    offsets: Array = lanes * w.stack.shape[1] + addresses
    return offsets


def shared_offsets(w: Warps, space: str, addresses: Array, size: int, action: str, lanes: Array) -> Array:
    """Where shared addresses lie in the memory of the whole batch."""
    batch, blocks, offsets = w.batch, lanes >> 5, addresses
    if batch.cluster_size > 1:
        ranks, own = addresses >> RANK_SHIFT, blocks % batch.cluster_size
        is_valid = ranks < batch.cluster_size if space == "shared::cluster" else ranks == own
        offsets = np.where(is_valid, addresses & ((1 << RANK_SHIFT) - 1), addresses)
        blocks = np.where(is_valid, blocks - own + ranks, blocks)
        w.forbid(
            batch.has_exited[blocks] & (blocks != lanes >> 5),
            lambda i: f"{action} in the shared memory of block {ranks[i]} of the cluster, which has exited",
            lanes,
        )
    w.forbid(
        batch.layout.room.take(offsets, mode="clip") < size,
        lambda i: f"out of bounds: {action} at {batch.layout.describe(int(offsets[i]))}",
        lanes,
    )
    places: Array = blocks * len(batch.layout.room) + offsets
    return places
