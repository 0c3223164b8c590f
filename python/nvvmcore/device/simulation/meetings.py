"""Instructions that the lanes of a warp run together. A lane is held until those that it names have come."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from nvvmcore.device.base import KernelError
from nvvmcore.device.ptx.types import Array
from nvvmcore.device.simulation.warps import Getter, Place, Step, Warps, merged

ALL_LANES = 0xFFFF_FFFF
LANES = np.arange(32, dtype=np.uint32)


def ballot(flags: Array) -> Array:
    """Pack the last axis, of 32 flags, into a word. The axis stays, with a length of one."""
    return np.packbits(flags, axis=-1, bitorder="little").view("<u4")


def whole_warp(w: Warps) -> Array:
    return np.full(len(w.lanes), ALL_LANES, np.uint32)


@dataclass
class Meeting:
    """A step. The arrays that `work` takes and gives have a row of 32 for each warp."""

    finish: Callable[..., bool | None]
    """The rest of the step, for the lanes at one instruction. It takes their share of what `work` gave."""
    work: Callable[..., Sequence[Array]] = lambda w, members: ()
    """Takes the members of each lane's meeting, which are none if it is not in one, and each source."""
    sources: Sequence[Getter] = ()
    members: Getter = whole_warp
    kind: str = ""
    """Lanes at different instructions of one kind meet each other. With no kind, none do."""

    def __call__(self, w: Warps) -> bool:
        here = w.place
        w.forbid(
            ~self.members(w) >> (w.lanes & 31).astype(np.uint32) & 1,
            "the thread is not in the mask of those that take part",
        )
        w.held[here] = self, merged(w.held.get(here, (self, None))[1], w.lanes)
        parties = {
            place: party
            for place, party in w.held.items()
            if place == here or (self.kind and party[0].kind == self.kind)
        }
        masks, *sources = _operands(w, parties)
        members = masks & ballot(w.is_alive.reshape(-1, 32))
        members[_absent(masks, members) != 0] = 0
        if not members.any():
            return True
        results = [np.broadcast_to(one, masks.shape).ravel() for one in self.work(w, members, *sources)]
        for place, (meeting, lanes) in parties.items():
            is_met = members.ravel()[lanes] != 0
            del w.held[place]
            if not is_met.all():
                w.held[place] = meeting, lanes[~is_met]
            if len(met := lanes[is_met]):
                w.stand(place, met)
                if not meeting.finish(w, *(w.active(result) for result in results)):
                    w.go(place.pc + 1, met, place.frame)
        return True


def _operands(w: Warps, parties: dict[Place, tuple[Meeting, Array]]) -> list[Array]:
    operands: list[Array] = []
    for place, (meeting, lanes) in parties.items():
        w.stand(place, lanes)
        values = [get(w) for get in (meeting.members, *meeting.sources)]
        operands = operands or [np.zeros(w.size, value.dtype) for value in values]
        for operand, value in zip(operands, values, strict=True):
            operand[lanes] = value
    return [operand.reshape(-1, 32) for operand in operands]


def _absent(masks: Array, members: Array) -> Array:
    """For each lane, its members that have not come with the same mask."""
    absent: Array = np.zeros_like(members)
    if (masks != masks[:, :1]).any():
        absent = members & ~ballot(masks[:, :, None] == masks[:, None, :])[..., 0]
    return absent


def aligned(step: Step) -> Step:
    """A step that needs all 32 lanes of a warp at one instruction, so its operands make rows of 32."""

    def checked(w: Warps) -> bool | None:
        if not w.is_whole:
            is_partial = ballot(w.is_alive.reshape(-1, 32))[:, 0] != ALL_LANES
            w.forbid(
                is_partial[w.lanes >> 5], "not reached together: it needs all 32 lanes, and some have exited"
            )
        return step(w)

    meeting = Meeting(checked)
    return lambda w: step(w) if w.is_whole else meeting(w)


def uniform(w: Warps, values: Array, what: str) -> Array:
    """The one value that all lanes of each warp give to an aligned instruction."""
    rows = values.reshape(-1, 32)
    w.forbid((rows != rows[:, :1]).ravel(), f"the lanes of the warp differ in the {what}")
    return rows[:, 0]


def failure_to_meet(w: Warps) -> KernelError:
    """The error for warps that are stuck with lanes held."""
    place, (meeting, lanes) = next(iter(w.held.items()))
    w.stand(place, lanes)
    warp = lanes[0] & ~31
    masks = dict(zip(lanes.tolist(), meeting.members(w).tolist(), strict=True))
    mask = masks[lanes[0]]
    named = (lane for lane in range(warp, warp + 32) if mask >> (lane & 31) & 1 and w.is_alive[lane])
    other = next((lane for lane in named if masks.get(lane) != mask), lanes[0])
    stops = [(at, some) for at, (_, some) in w.held.items()] + [(wait.place, wait.lanes) for wait in w.waits]
    there = next(at for at, some in stops if other in some)
    where = f"has the mask {masks[other]:#x}" if there == place else f"waits at {there.op.line}"
    return w.failure(
        f"not reached together: the thread waits for lane {other & 31} of its warp, which {where}"
    )
