"""Barriers in shared memory, whose phase ends when all arrivals and all expected bytes have come."""

from __future__ import annotations

from nvvmcore.define import TypeInfo, attribute, check, convergent, i1, i32, i64, one_of, operand, result
from nvvmcore.dialects.nvvm.base import NVVMOp, lowers_to_ptx, must_be
from nvvmcore.dialects.nvvm.chips import SM80, SM90
from nvvmcore.dialects.nvvm.enums import MemScopeKind, MemScopeKindAttr
from nvvmcore.dialects.nvvm.memory_spaces import cluster_pointer, generic_pointer, shared_pointer


def _scope_is_near(scope: MemScopeKind) -> str | None:
    return must_be("its scope", scope, MemScopeKind.CTA, MemScopeKind.CLUSTER)


def _remote_gives_no_state(addr: TypeInfo, res: TypeInfo | None) -> str | None:
    if addr == cluster_pointer and res:
        return f"a barrier behind {addr} may be another CTA's, so it gives no result"
    return None


class MBarrierOp(NVVMOp):
    """An op on the barrier at `addr`."""

    addr = operand(generic_pointer | shared_pointer)
    traits = (convergent,)


class MBarrierInitOp(MBarrierOp, name="mbarrier.init", since=SM80):
    """Set up a barrier that expects `count` arrivals in each phase."""

    count = operand(i32)
    predicate = operand(i1, optional=True)
    traits = (lowers_to_ptx,)
    syntax = "$addr `,` $count (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands)"


class MBarrierInvalOp(MBarrierOp, name="mbarrier.inval", since=SM80):
    """End a barrier's life, so that its memory can hold something else."""

    syntax = "$addr attr-dict `:` type(operands)"


class Transaction(MBarrierOp, since=SM90):
    """A change in the number of bytes that the phase still waits for."""

    addr = operand(shared_pointer | cluster_pointer)
    txcount = operand(i32)
    scope = attribute(MemScopeKindAttr, default=MemScopeKind.CTA)
    checks = (_scope_is_near,)
    syntax = "$addr `,` $txcount attr-dict `:` type(operands)"


class MBarrierExpectTxOp(Transaction, name="mbarrier.expect_tx"):
    """Make the phase wait for `txcount` more bytes."""


class MBarrierCompleteTxOp(Transaction, name="mbarrier.complete_tx"):
    """Tell the barrier that `txcount` bytes have come."""


class Arrival(MBarrierOp):
    """An arrival. It can give the barrier's state before it, unless the barrier may be another CTA's."""

    addr = operand(one_of(generic_pointer, shared_pointer, cluster_pointer))
    res = result(i64, optional=True)
    checks = (_scope_is_near, _remote_gives_no_state)


class CountedArrival(Arrival, since=SM80):
    """An arrival that stands for `count` of them, or for one."""

    count = operand(i32, optional=True)
    scope = attribute(MemScopeKindAttr, default=MemScopeKind.CTA)
    relaxed = attribute(bool, default=False)
    syntax = "$addr (`,` $count^)? attr-dict `:` type($addr) (`->` type($res)^)?"


class MBarrierArriveOp(CountedArrival, name="mbarrier.arrive"):
    """Arrive on a barrier."""


class MBarrierArriveDropOp(CountedArrival, name="mbarrier.arrive_drop"):
    """Arrive on a barrier, and be left out of all later phases."""


class ExpectingArrival(Arrival, since=SM90):
    """An arrival that first makes the phase wait for `txcount` more bytes."""

    txcount = operand(i32)
    scope = attribute(MemScopeKindAttr, default=MemScopeKind.CTA)
    relaxed = attribute(bool, default=False)


class MBarrierArriveExpectTxOp(ExpectingArrival, name="mbarrier.arrive.expect_tx"):
    """Announce bytes that are on their way, and arrive."""

    predicate = operand(i1, optional=True)
    traits = (lowers_to_ptx,)
    syntax = """$addr `,` $txcount (`,` `predicate` `=` $predicate^)? attr-dict
        `:` type(operands) (`->` type($res)^)?"""

    @check
    def _predicated_form_is_plain(
        predicate: TypeInfo | None, addr: TypeInfo, scope: MemScopeKind, relaxed: bool, res: TypeInfo | None
    ) -> str | None:
        if not predicate:
            return None
        if res or relaxed:
            return f"with a predicate, it cannot {'have a result' if res else 'be relaxed'}"
        return must_be("with a predicate, its scope", scope, MemScopeKind.CTA) or must_be(
            "with a predicate, its address", addr, generic_pointer, shared_pointer
        )


class MBarrierArriveDropExpectTxOp(ExpectingArrival, name="mbarrier.arrive_drop.expect_tx"):
    """Announce bytes that are on their way, arrive, and be left out of all later phases."""

    syntax = "$addr `,` $txcount attr-dict `:` type(operands) (`->` type($res)^)?"


class EarlyArrival(MBarrierOp, since=SM80):
    """`count` arrivals that must not be the last of their phase."""

    count = operand(i32)
    res = result(i64)
    syntax = "$addr `,` $count attr-dict `:` type(operands) `->` type($res)"


class MBarrierArriveNocompleteOp(EarlyArrival, name="mbarrier.arrive.nocomplete"):
    """Arrive without ending the phase, and get the barrier's state."""


class MBarrierArriveDropNocompleteOp(EarlyArrival, name="mbarrier.arrive_drop.nocomplete"):
    """Arrive without ending the phase, get the barrier's state, and be left out of all later phases."""


class PhaseQuery(MBarrierOp):
    """Whether a phase is over. An i64 names it by an arrival's state, and an i32 by its parity."""

    stateOrPhase = operand(i64 | i32)
    res = result(i1)
    checks = (_scope_is_near,)


class MBarrierTestWaitOp(PhaseQuery, name="mbarrier.test.wait", since=SM80):
    """Ask whether a phase is over, and never wait."""

    scope = attribute(MemScopeKindAttr, default=MemScopeKind.CTA)
    relaxed = attribute(bool, default=False)
    syntax = "$addr `,` $stateOrPhase attr-dict `:` type(operands) `->` type($res)"


class MBarrierTryWaitOp(PhaseQuery, name="mbarrier.try_wait", since=SM90):
    """Wait a while, or about `ticks` nanoseconds, for a phase to end, and say whether it has."""

    ticks = operand(i32, optional=True)
    scope = attribute(MemScopeKindAttr, default=MemScopeKind.CTA)
    relaxed = attribute(bool, default=False)
    syntax = "$addr `,` $stateOrPhase (`,` $ticks^)? attr-dict `:` type(operands) `->` type($res)"


class MBarrierTryWaitParityOp(MBarrierOp, name="mbarrier.try_wait.parity", since=SM90):
    """Wait until the phase with a parity is over, in a loop of tries of about `ticks` nanoseconds each."""

    phase = operand(i32)
    ticks = operand(i32)
    traits = (lowers_to_ptx,)
    syntax = "$addr `,` $phase `,` $ticks attr-dict `:` type(operands)"


class CpAsyncMBarrierArriveOp(MBarrierOp, name="cp.async.mbarrier.arrive", since=SM80):
    """Arrive when this thread's earlier `cp.async` copies are done. `noinc` makes it an expected arrival."""

    noinc = attribute(bool, default=False)
    syntax = "$addr attr-dict `:` type(operands)"
