"""Moves of 8 by 8 matrices. In `ldmatrix` and `stmatrix`, lane `8 * m + r` names row `r` of matrix `m`."""

import numpy as np

from nvvmcore.device.instructions.fragments import fragments_of, matrices
from nvvmcore.device.ptx.types import U32, Array, Type
from nvvmcore.device.simulation import memory
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.meetings import aligned
from nvvmcore.device.simulation.warps import Step, Warps


def _transposed(stacked: Array) -> Array:
    return stacked.reshape(len(stacked), -1, 8, 8).swapaxes(2, 3).reshape(stacked.shape)


@instruction("ldmatrix stmatrix", "b16")
def _move_rows(op: Op, type: Type) -> Step:
    op.require("sync aligned m8n8")
    count, transposes = int(op.choice("x1 x2 x4")[1]), op.flag("trans")
    space, loads = op.space("shared shared::cta"), op.name == "ldmatrix"
    put = op.targets(U32, count) if loads else None
    address = op.address(space)
    get = None if loads else op.sources(U32, count)

    def step(w: Warps) -> None:
        addresses, lanes = (one.reshape(-1, 32)[:, : 8 * count].ravel() for one in (address(w), w.lanes))
        if space == "generic":
            w.forbid(~memory.is_in_window(addresses, "shared"), "the row is not in shared memory", lanes)
        if put:
            stacked = memory.load(w, space, addresses, 16, lanes).view(np.uint16).reshape(-1, 8 * count, 8)
            put(w, fragments_of(_transposed(stacked) if transposes else stacked, 2))
        elif get:
            stacked = matrices(get(w).view(np.uint16), 8 * count, 2)
            memory.store(w, space, addresses, _transposed(stacked) if transposes else stacked, lanes)

    return aligned(step)


@instruction("movmatrix", "b16")
def _transpose(op: Op, type: Type) -> Step:
    op.require("sync aligned m8n8 trans")
    put, get = op.targets(U32, 1), op.sources(U32, 1)
    return aligned(lambda w: put(w, fragments_of(_transposed(matrices(get(w).view(np.uint16), 8, 2)), 2)))
