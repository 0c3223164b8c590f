"""Instructions with no effect here, where there are no caches, no timing and no weak memory."""

import numpy as np

from nvvmcore.device.ptx.types import U64, Type
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.warps import Step, Warps

ORDERS = "weak volatile mmio relaxed acquire release acq_rel cta cluster gpu sys"


def take_cache_policy(op: Op) -> None:
    """Take the modifiers for caches, and the last operand that one of them has."""
    if op.flag("L2::cache_hint") and op.operands:
        op.source(U64)
    op.modifiers = [word for word in op.modifiers if not word.startswith(("L1::", "L2::"))]


@instruction(
    """fence membar prefetch prefetchu applypriority discard cp.async.bulk.prefetch
    griddepcontrol setmaxnreg pmevent"""
)
def _nothing(op: Op) -> Step:
    op.modifiers.clear()
    op.operands.clear()
    return lambda w: None


@instruction("createpolicy")
def _create_policy(op: Op) -> Step:
    put = op.target(U64)
    _nothing(op)
    return lambda w: put(w, np.zeros(len(w.lanes)))


@instruction("nanosleep", "u32")
def _sleep(op: Op, type: Type) -> Step:
    op.source(type)

    def step(w: Warps) -> None:
        w.polling = w.polling or "in a loop that sleeps"

    return step
