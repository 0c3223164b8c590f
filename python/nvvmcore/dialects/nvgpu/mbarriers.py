"""Barriers in shared memory, which count arrivals and bytes."""

from nvvmcore.define import any_attr, i1, i32, i64, index, instance_of, operand, parameter, result, ui32
from nvvmcore.dialects.gpu.base import plain_type
from nvvmcore.dialects.nvgpu.base import PREDICATE, NVGPUOp, NVGPUType


class MBarrierGroupType(NVGPUType, name="mbarrier.group"):
    """An array of barriers."""

    memorySpace = parameter(any_attr)
    num_barriers = parameter(ui32, default=1)


class MBarrierTokenType(NVGPUType, name="mbarrier.token"):
    """The phase that a barrier was in when a thread arrived."""


group = instance_of(MBarrierGroupType)
_token = plain_type(MBarrierTokenType)
_BARRIER = "$barriers `[` $mbarId `]`"
_TYPE = "attr-dict `:` type($barriers)"


class MBarrierCreateOp(NVGPUOp, name="mbarrier.create"):
    """Set memory aside for barriers."""

    barriers = result(group)
    syntax = "attr-dict `->` type($barriers)"


class _OnBarrier(NVGPUOp):
    barriers = operand(group)


class MBarrierGetOp(_OnBarrier, name="mbarrier.get"):
    """Give a barrier's address."""

    mbarId = operand(index)
    mbarrierPointer = result(i32 | i64)
    syntax = f"{_BARRIER} {_TYPE} `->` type($mbarrierPointer)"


class MBarrierInitOp(_OnBarrier, name="mbarrier.init"):
    """Set how many arrivals complete a phase of a barrier."""

    count = operand(index)
    mbarId = operand(index)
    predicate = operand(i1, optional=True)
    syntax = f"{_BARRIER} `,` $count {PREDICATE} {_TYPE}"


class MBarrierArriveOp(_OnBarrier, name="mbarrier.arrive"):
    """Arrive at a barrier."""

    mbarId = operand(index)
    token = result(_token)
    syntax = f"{_BARRIER} {_TYPE} `->` type($token)"


class MBarrierArriveNoCompleteOp(_OnBarrier, name="mbarrier.arrive.nocomplete"):
    """Arrive at a barrier `count` times, which must not complete its phase."""

    mbarId = operand(index)
    count = operand(index)
    token = result(_token)
    syntax = f"{_BARRIER} `,` $count {_TYPE} `->` type($token)"


class MBarrierArriveExpectTxOp(_OnBarrier, name="mbarrier.arrive.expect_tx"):
    """Arrive at a barrier, and have its phase wait for `txcount` more bytes to be copied."""

    txcount = operand(index)
    mbarId = operand(index)
    predicate = operand(i1, optional=True)
    syntax = f"{_BARRIER} `,` $txcount {PREDICATE} {_TYPE}"


class MBarrierTestWaitOp(_OnBarrier, name="mbarrier.test.wait"):
    """Say, without waiting, whether the token's phase is complete."""

    token = operand(_token)
    mbarId = operand(index)
    waitComplete = result(i1)
    syntax = f"{_BARRIER} `,` $token {_TYPE} `,` type($token)"


class MBarrierTryWaitParityOp(_OnBarrier, name="mbarrier.try_wait.parity"):
    """Wait for the phase with a parity to complete, sleeping for up to `ticks` at a time."""

    phaseParity = operand(i1)
    ticks = operand(index)
    mbarId = operand(index)
    syntax = f"{_BARRIER} `,` $phaseParity `,` $ticks {_TYPE}"
