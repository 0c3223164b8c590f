"""`wgmma`: four warps multiply asynchronously. Each works out its own 16 rows.

A product is made when it starts, from what shared memory holds then. Until it is waited for, it is an error
to use its result or to change its factors, so the run is right whenever a GPU would have made it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from nvvmcore.device.instructions.fragments import (
    FACTORS,
    SUMS,
    Product,
    bits_of,
    fragments_of,
    numbers,
    register_of,
    registers_for,
    run_of,
    take_shape,
)
from nvvmcore.device.instructions.mma import take_matrix
from nvvmcore.device.instructions.tensor_maps import swizzled
from nvvmcore.device.ptx.operands import Group
from nvvmcore.device.ptx.types import PRED, TYPES, Array
from nvvmcore.device.simulation import memory
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.groups import Groups
from nvvmcore.device.simulation.meetings import aligned, uniform
from nvvmcore.device.simulation.warps import Frame, Step, Warps

if TYPE_CHECKING:
    from nvvmcore.device.simulation.batches import Batch

_KIND = "wgmma"
_SWIZZLES = np.array([16, 128, 64, 32])  # 16 is none


class _Flight:
    """The registers with unfinished results, each with its group in every lane. A `mov` passes that on."""

    def __init__(self, w: Warps) -> None:
        self.groups: dict[tuple[Frame, int], Array] = {}
        self.first_unfinished = np.zeros(w.size, np.int64)
        self.started = np.zeros(w.batch.blocks, np.int64)
        self._none = np.full(w.size, -1)

    def mark(self, w: Warps, slots: list[int], groups: Array) -> None:
        for slot in slots:
            marks = groups
            if not w.is_whole:
                marks = self.groups.get((w.frame, slot), self._none).copy()
                marks[w.lanes] = groups[w.lanes]
            self.groups[w.frame, slot] = marks
        w.watch = self.watch

    def watch(self, w: Warps, op: Op) -> None:
        if op.name == "wgmma.mma_async":
            return
        groups = self._none
        for slot in op.reads:
            if (w.frame, slot) in self.groups:
                groups = np.maximum(groups, self.groups[w.frame, slot])
        if groups is not self._none and op.name != "mov":
            w.forbid(
                w.active(groups >= self.first_unfinished),
                "it uses the result of a wgmma that was not waited for",
            )
        self.mark(
            w, [at for at in op.writes if groups is not self._none or (w.frame, at) in self.groups], groups
        )

    def land(self, w: Warps, first: Array) -> None:
        first = self.first_unfinished = np.maximum(self.first_unfinished, first)
        self.groups = {key: groups for key, groups in self.groups.items() if (groups >= first).any()}
        w.watch = self.watch if self.groups else None


def _warpgroup(w: Warps) -> list[Warps]:
    warps = w.batch.warps[w.number & ~3 :][:4]
    if len(warps) < 4:
        raise w.failure(f"not reached together: it needs four warps, and this warpgroup has {len(warps)}")
    return warps


def _first_comers(batch: Batch) -> dict[tuple[int, int, int], tuple[Op, int]]:
    """For the nth product of a warpgroup of a block: its instruction, and how many warps have started it."""
    return {}


def _check_same_instruction(w: Warps, op: Op) -> None:
    comers, started, blocks = w.batch.state(_first_comers), w.state(_Flight).started, w.lanes[::32] >> 5
    for block, number in zip(blocks.tolist(), started[blocks].tolist(), strict=True):
        first, count = comers.pop(key := (block, w.number >> 2, number), (op, 0))
        if first is not op:
            raise w.failure(
                f"not reached together: another warp of the warpgroup ran {first.line}", 32 * block
            )
        if count + 1 < len(_warpgroup(w)):
            comers[key] = op, count + 1
    started[blocks] += 1


def _pieces(descriptors: Array, first: int, rows: int, is_transposed: bool) -> Array:
    """For each descriptor, the address of every 16 bytes that make up some rows of A, or columns of B."""
    fields = descriptors[:, None, None]
    start, leading, stride = ((fields >> shift & 0x3FFF) << 4 for shift in (0, 16, 32))
    width = _SWIZZLES[fields >> 62 & 3]
    if is_transposed:
        k, piece = np.ogrid[:16, first // 8 : (first + rows) // 8]
        across, down = np.where(width == 16, stride, leading), np.where(width == 16, leading, stride)
        offsets = k % 8 * width + k // 8 * down + 16 * piece % width + 16 * piece // width * across
    else:
        row, piece = np.ogrid[first : first + rows, :2]
        offsets = row % 8 * width + row // 8 * stride + piece * np.where(width == 16, leading, 16)
    return swizzled(start + offsets, width, fields >> 49 & 7)


def _from_shared(
    w: Warps, descriptors: Array, first: int, rows: int, is_transposed: bool, element: str
) -> Array:
    pieces = _pieces(uniform(w, descriptors, "descriptor"), first, rows, is_transposed)
    addresses = pieces.reshape(len(pieces), -1) + memory.own_shared(w)[::32, None]

    def read(warps: Array | slice) -> Array:
        lanes = w.lanes[::32].repeat(addresses.shape[1])
        return memory.load(w, "shared", addresses[warps].ravel(), 16, lanes).reshape(
            -1, 16 * addresses.shape[1]
        )

    def check(which: Array) -> None:
        has_changed = (read(which[::32] >> 5) != data[which[::32] >> 5]).any(axis=1)
        w.forbid(
            has_changed,
            "a factor in shared memory was changed before this wgmma was waited for",
            w.lanes[::32],
        )

    data = read(slice(None))
    w.state(Groups).start(w, _KIND, check)
    values = numbers(data, element)
    return (
        values.reshape(len(data), -1, rows).swapaxes(1, 2)
        if is_transposed
        else values.reshape(len(data), rows, -1)
    )


@instruction("wgmma.mma_async")
def _multiply(op: Op) -> Step:
    op.require("sync aligned")
    (m, n, k), (d, a, b) = take_shape(op), (op.choice(names) for names in (SUMS, FACTORS, FACTORS))
    if m != 64 or n > 256 or not k * bits_of(a) == k * bits_of(b) == 256 or "f64" in (a, b, d):
        raise op.lacks(": it has no sparse form" * ("sp" in op.modifiers))
    product, results = Product(op, d, a), op.operands[:1]
    put = op.targets(register_of(d), registers_for(op, 16, n, d))
    op.operands[:0] = results
    get_c = take_matrix(op, 16, n, d, 2)
    is_in_registers = bool(op.operands) and isinstance(op.operands[0], Group)
    get_a = take_matrix(op, 16, k, a, run_of(a)) if is_in_registers else op.source(TYPES["s64"])
    get_b, adds = op.source(TYPES["s64"]), op.source(PRED)
    sign = 1 if d == "s32" else op.constant((-1, 1)) * op.constant((-1, 1))
    transposes_a = bits_of(a) == 16 and not is_in_registers and bool(op.constant((0, 1)))
    transposes_b = bits_of(b) == 16 and bool(op.constant((0, 1)))

    def step(w: Warps) -> None:
        _check_same_instruction(w, op)
        left = (
            get_a(w)
            if is_in_registers
            else _from_shared(w, get_a(w), 16 * (w.number & 3), 16, transposes_a, a)
        )
        right = _from_shared(w, get_b(w), 0, n, transposes_b, b)
        sums = np.where(uniform(w, adds(w), "scale of D")[:, None, None], get_c(w), 0)
        put(w, fragments_of(product(sign * left, right, sums), 2))
        w.state(_Flight).mark(w, op.writes, w.state(Groups).committed[_KIND].copy())

    return aligned(step)


@instruction("wgmma.fence wgmma.commit_group")
def _fence_or_commit(op: Op) -> Step:
    op.require("sync aligned")
    return aligned(lambda w: None if op.name == "wgmma.fence" else w.state(Groups).commit(w, _KIND))


@instruction("wgmma.wait_group")
def _wait(op: Op) -> Step:
    """A product is the whole warpgroup's: it ends for all four warps, and not before all have started it."""
    op.require("sync aligned")
    latest = op.constant()

    def is_started(w: Warps) -> Array:
        first = w.state(Groups).first_of_latest(w, _KIND, latest)
        return w.active(
            np.all([one.state(Groups).committed[_KIND] >= first for one in _warpgroup(w)], axis=0)
        )

    def finish(w: Warps) -> None:
        first = w.state(Groups).first_of_latest(w, _KIND, latest)
        for one in _warpgroup(w):
            one.state(Groups).finish_before(one, _KIND, first)
        w.state(_Flight).land(w, first)

    reason = "for the other warps of its warpgroup, which do not reach the wgmma together"
    return aligned(lambda w: finish(w) if is_started(w).all() else w.wait(reason, is_started, finish))
