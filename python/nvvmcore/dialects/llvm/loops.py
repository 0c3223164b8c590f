"""Hints that a branch gives the optimiser about the loop that it closes.

A `followup` field annotates a loop that the transformation leaves behind.
"""

from nvvmcore.define import DefinedConstraint, array_of, fused_location, int_attr, parameter
from nvvmcore.dialects.llvm.aliasing import AccessGroupAttr
from nvvmcore.dialects.llvm.base import LLVMAttr

_switch = parameter(bool, optional=True)
_number = parameter(int_attr(), optional=True)
_followup = parameter(DefinedConstraint("llvm.loop_annotation"), optional=True)


class LoopVectorizeAttr(LLVMAttr, name="loop_vectorize", alias=True):
    """Whether and how widely to vectorise."""

    disable = predicateEnable = scalableEnable = _switch
    width = _number
    followupVectorized = followupEpilogue = followupAll = _followup


class LoopInterleaveAttr(LLVMAttr, name="loop_interleave", alias=True):
    """How many iterations to interleave."""

    count = parameter(int_attr())


class LoopUnrollAttr(LLVMAttr, name="loop_unroll", alias=True):
    """Whether and how far to unroll."""

    disable = _switch
    count = _number
    runtimeDisable = full = _switch
    followupUnrolled = followupRemainder = followupAll = _followup


class LoopUnrollAndJamAttr(LLVMAttr, name="loop_unroll_and_jam", alias=True):
    """Whether and how far to unroll an outer loop and fuse the copies of its inner one."""

    disable = _switch
    count = _number
    followupOuter = followupInner = followupRemainderOuter = followupRemainderInner = followupAll = _followup


class LoopLICMAttr(LLVMAttr, name="loop_licm", alias=True):
    """Whether to hoist invariant code, and to copy the loop for that."""

    disable = versioningDisable = _switch


class LoopDistributeAttr(LLVMAttr, name="loop_distribute", alias=True):
    """Whether to split the body into several loops."""

    disable = _switch
    followupCoincident = followupSequential = followupFallback = followupAll = _followup


class LoopPipelineAttr(LLVMAttr, name="loop_pipeline", alias=True):
    """Whether to overlap iterations, and how many cycles apart they start."""

    disable = _switch
    initiationinterval = _number


class LoopPeeledAttr(LLVMAttr, name="loop_peeled", alias=True):
    """How many iterations have been peeled off already."""

    count = _number


class LoopUnswitchAttr(LLVMAttr, name="loop_unswitch", alias=True):
    """Whether to copy the loop for conditions that are invariant on only some paths."""

    partialDisable = _switch


class LoopAnnotationAttr(LLVMAttr, name="loop_annotation", alias=True, bytecode=18):
    """All hints about one loop, and where it starts and ends in the source."""

    disableNonforced = _switch
    vectorize = parameter(LoopVectorizeAttr, optional=True)
    interleave = parameter(LoopInterleaveAttr, optional=True)
    unroll = parameter(LoopUnrollAttr, optional=True)
    unrollAndJam = parameter(LoopUnrollAndJamAttr, optional=True)
    licm = parameter(LoopLICMAttr, optional=True)
    distribute = parameter(LoopDistributeAttr, optional=True)
    pipeline = parameter(LoopPipelineAttr, optional=True)
    peeled = parameter(LoopPeeledAttr, optional=True)
    unswitch = parameter(LoopUnswitchAttr, optional=True)
    mustProgress = isVectorized = _switch
    startLoc = endLoc = parameter(fused_location, optional=True)
    parallelAccesses = parameter(array_of(AccessGroupAttr, bare=True), default=())
