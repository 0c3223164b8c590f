"""Branches, and the ways in which a thread ends."""

import numpy as np

from nvvmcore.device.ptx.operands import Name
from nvvmcore.device.ptx.types import U32
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.warps import Step, Warps


@instruction("bra")
def _branch(op: Op) -> Step:
    op.ignore("uni")
    target, op.falls_through = op.label(op.take()), False
    return lambda w: w.jump(target)


@instruction("brx.idx")
def _branch_by_index(op: Op) -> Step:
    op.ignore("uni")
    index, names, op.falls_through = op.source(U32), op.meaning(op.take()), False
    if not isinstance(names, list):
        raise op.error("expected the label of .branchtargets")
    targets = np.array([op.label(Name(name)) for name in names])

    def step(w: Warps) -> bool:
        indices, lanes = index(w), w.lanes
        w.forbid(indices >= len(targets), lambda i: f"there is no target {indices[i]} among {len(targets)}")
        for target in np.unique(targets[indices]).tolist():
            w.stand(w.place, lanes[targets[indices] == target])
            w.jump(target)
        return True

    return step


@instruction("exit")
def _exit(op: Op) -> Step:
    op.falls_through = False
    return Warps.exit


@instruction("trap brkpt")
def _trap(op: Op) -> Step:
    def step(w: Warps) -> None:
        raise w.failure(f"the thread ran into a {op.name}")

    op.falls_through = False
    return step
