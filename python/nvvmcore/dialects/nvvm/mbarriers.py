"""Barriers in shared memory, whose phase ends when all arrivals and all expected bytes have come."""

from __future__ import annotations

from nvvmcore.define import (
    Faults,
    Quantity,
    TypeInfo,
    attribute,
    check,
    convergent,
    i1,
    i32,
    i64,
    one_of,
    operand,
    result,
)
from nvvmcore.define.llvm_forms import Operand, Term, cast, constant, llvm_form
from nvvmcore.dialects.nvvm import results
from nvvmcore.dialects.nvvm.assembly import instruction
from nvvmcore.dialects.nvvm.base import NVVMOp, call
from nvvmcore.dialects.nvvm.chips import SM80, SM90, SM90_PTX80, Chips
from nvvmcore.dialects.nvvm.enums import MemScopeKind, MemScopeKindAttr
from nvvmcore.dialects.nvvm.memory_spaces import cluster_pointer, generic_pointer, shared_pointer


def _scope_is_near(scope: Quantity) -> Faults:
    yield scope.must_be("its scope", MemScopeKind.CTA, MemScopeKind.CLUSTER)


def _remote_gives_no_state(addr: Quantity, res: Quantity) -> Faults:
    yield (
        res & (addr == cluster_pointer),
        f"a barrier behind {addr} may be another CTA's, so it gives no result",
    )


def _shared(addr: Operand) -> str:
    return ".shared" * (addr.type == shared_pointer)


def _parity(stateOrPhase: Operand) -> str:
    return ".parity" * (stateOrPhase.type == i32)


def _in_shared_memory(addr: Operand) -> Term:
    return cast("addrspacecast", addr, shared_pointer) if addr.type == generic_pointer else addr


def _is_plain(scope: MemScopeKind, relaxed: bool, addr: Operand) -> bool:
    """Say whether an access is one that the instructions of sm_80, which name no scope, can express."""
    return scope is MemScopeKind.CTA and not relaxed and addr.type != cluster_pointer


def _scoped(
    name: str,
    scope: MemScopeKind,
    relaxed: bool,
    addr: Operand,
    *more: Term | None,
    returns: TypeInfo | None,
    plain: Chips = SM90_PTX80,
) -> Term:
    """Call an intrinsic that names a scope. For a plain access, LLVM writes none, and it needs `plain`."""
    needs = plain if _is_plain(scope, relaxed, addr) else SM90.from_ptx(86 if relaxed else 80)
    space = "cluster" if addr.type == cluster_pointer else "cta"
    name = f"mbarrier.{name}{'.relaxed' * relaxed}.scope.{scope}.space.{space}"
    return call(name, _in_shared_memory(addr), more, returns=returns, needs=needs)


def _arrival(name: str, scope: MemScopeKind, relaxed: bool, addr: Operand, count: Operand | None) -> Term:
    if count is None and _is_plain(scope, relaxed, addr):
        return call(f"mbarrier.{name}.shared", _in_shared_memory(addr), returns=i64)
    state = None if addr.type == cluster_pointer else i64
    return _scoped(name, scope, relaxed, addr, count or constant(1), returns=state)


class MBarrierOp(NVVMOp):
    """An op on the barrier at `addr`."""

    addr = operand(generic_pointer | shared_pointer)
    traits = (convergent,)


class MBarrierInitOp(MBarrierOp, name="mbarrier.init", since=SM80):
    """Set up a barrier that expects `count` arrivals in each phase."""

    count = operand(i32)
    predicate = operand(i1, optional=True)
    syntax = "$addr `,` $count (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands)"

    @llvm_form
    def _form(addr: Operand, count: Operand, predicate: Operand | None) -> Term:
        if predicate:
            return instruction(
                f"mbarrier.init{_shared(addr)}.b64 [$0], $1;", addr, count, predicate=predicate
            )
        return call(f"mbarrier.init{_shared(addr)}")


class MBarrierInvalOp(MBarrierOp, name="mbarrier.inval", since=SM80):
    """End a barrier's life, so that its memory can hold something else."""

    syntax = "$addr attr-dict `:` type(operands)"

    @llvm_form
    def _form(addr: Operand) -> Term:
        return call(f"mbarrier.inval{_shared(addr)}")


class Transaction(MBarrierOp, since=SM90_PTX80):
    """A change in the number of bytes that the phase still waits for."""

    addr = operand(shared_pointer | cluster_pointer)
    txcount = operand(i32)
    scope = attribute(MemScopeKindAttr, default=MemScopeKind.CTA)
    checks = (_scope_is_near,)
    syntax = "$addr `,` $txcount attr-dict `:` type(operands)"


class MBarrierExpectTxOp(Transaction, name="mbarrier.expect_tx"):
    """Make the phase wait for `txcount` more bytes."""

    @llvm_form
    def _form(addr: Operand, txcount: Operand, scope: MemScopeKind) -> Term:
        return _scoped("expect.tx", scope, False, addr, txcount, returns=None)


class MBarrierCompleteTxOp(Transaction, name="mbarrier.complete_tx"):
    """Tell the barrier that `txcount` bytes have come."""

    @llvm_form
    def _form(addr: Operand, txcount: Operand, scope: MemScopeKind) -> Term:
        return _scoped("complete.tx", scope, False, addr, txcount, returns=None)


class Arrival(MBarrierOp):
    """An arrival. It can give the barrier's state before it, unless the barrier may be another CTA's."""

    addr = operand(one_of(generic_pointer, shared_pointer, cluster_pointer))
    res = result(i64, optional=True)
    usual_result = results.arrived
    checks = (_scope_is_near, _remote_gives_no_state)


class CountedArrival(Arrival, since=SM80):
    """An arrival that stands for `count` of them, or for one."""

    count = operand(i32, optional=True)
    scope = attribute(MemScopeKindAttr, default=MemScopeKind.CTA)
    relaxed = attribute(bool, default=False)
    syntax = "$addr (`,` $count^)? attr-dict `:` type($addr) (`->` type($res)^)?"


class MBarrierArriveOp(CountedArrival, name="mbarrier.arrive"):
    """Arrive on a barrier."""

    @llvm_form
    def _form(addr: Operand, count: Operand | None, scope: MemScopeKind, relaxed: bool) -> Term:
        return _arrival("arrive", scope, relaxed, addr, count)


class MBarrierArriveDropOp(CountedArrival, name="mbarrier.arrive_drop"):
    """Arrive on a barrier, and be left out of all later phases."""

    @llvm_form
    def _form(addr: Operand, count: Operand | None, scope: MemScopeKind, relaxed: bool) -> Term:
        return _arrival("arrive.drop", scope, relaxed, addr, count)


class ExpectingArrival(Arrival, since=SM90_PTX80):
    """An arrival that first makes the phase wait for `txcount` more bytes."""

    txcount = operand(i32)
    scope = attribute(MemScopeKindAttr, default=MemScopeKind.CTA)
    relaxed = attribute(bool, default=False)


class MBarrierArriveExpectTxOp(ExpectingArrival, name="mbarrier.arrive.expect_tx"):
    """Announce bytes that are on their way, and arrive."""

    predicate = operand(i1, optional=True)
    syntax = """$addr `,` $txcount (`,` `predicate` `=` $predicate^)? attr-dict
        `:` type(operands) (`->` type($res)^)?"""

    @check
    def _predicated_form_is_plain(
        predicate: Quantity, addr: Quantity, scope: Quantity, relaxed: Quantity, res: Quantity
    ) -> Faults:
        yield predicate & res, "with a predicate, it cannot have a result"
        yield predicate & relaxed, "with a predicate, it cannot be relaxed"
        yield scope.must_be("with a predicate, its scope", MemScopeKind.CTA, when=predicate)
        yield addr.must_be("with a predicate, its address", generic_pointer, shared_pointer, when=predicate)

    @llvm_form
    def _form(
        addr: Operand, txcount: Operand, scope: MemScopeKind, relaxed: bool, predicate: Operand | None
    ) -> Term:
        if predicate:
            text = f"mbarrier.arrive.expect_tx{_shared(addr)}.b64 _, [$0], $1;"
            return instruction(text, addr, txcount, predicate=predicate)
        return _arrival("arrive.expect.tx", scope, relaxed, addr, txcount)


class MBarrierArriveDropExpectTxOp(ExpectingArrival, name="mbarrier.arrive_drop.expect_tx"):
    """Announce bytes that are on their way, arrive, and be left out of all later phases."""

    syntax = "$addr `,` $txcount attr-dict `:` type(operands) (`->` type($res)^)?"

    @llvm_form
    def _form(addr: Operand, txcount: Operand, scope: MemScopeKind, relaxed: bool) -> Term:
        return _arrival("arrive.drop.expect.tx", scope, relaxed, addr, txcount)


class EarlyArrival(MBarrierOp, since=SM80):
    """`count` arrivals that must not be the last of their phase."""

    count = operand(i32)
    res = result(i64)
    syntax = "$addr `,` $count attr-dict `:` type(operands) `->` type($res)"


class MBarrierArriveNocompleteOp(EarlyArrival, name="mbarrier.arrive.nocomplete"):
    """Arrive without ending the phase, and get the barrier's state."""

    @llvm_form
    def _form(addr: Operand) -> Term:
        return call(f"mbarrier.arrive.noComplete{_shared(addr)}")


class MBarrierArriveDropNocompleteOp(EarlyArrival, name="mbarrier.arrive_drop.nocomplete"):
    """Arrive without ending the phase, get the barrier's state, and be left out of all later phases."""

    @llvm_form
    def _form(addr: Operand) -> Term:
        return call(f"mbarrier.arrive.drop.noComplete{_shared(addr)}")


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

    @llvm_form
    def _form(addr: Operand, stateOrPhase: Operand, scope: MemScopeKind, relaxed: bool) -> Term:
        plain = SM80.from_ptx(71) if _parity(stateOrPhase) else SM80
        name = f"test.wait{_parity(stateOrPhase)}"
        return _scoped(name, scope, relaxed, addr, stateOrPhase, returns=i1, plain=plain)


class MBarrierTryWaitOp(PhaseQuery, name="mbarrier.try_wait", since=SM90):
    """Wait a while, or about `ticks` nanoseconds, for a phase to end, and say whether it has."""

    ticks = operand(i32, optional=True)
    scope = attribute(MemScopeKindAttr, default=MemScopeKind.CTA)
    relaxed = attribute(bool, default=False)
    syntax = "$addr `,` $stateOrPhase (`,` $ticks^)? attr-dict `:` type(operands) `->` type($res)"

    @llvm_form
    def _form(
        addr: Operand, stateOrPhase: Operand, ticks: Operand | None, scope: MemScopeKind, relaxed: bool
    ) -> Term:
        name = f"try.wait{_parity(stateOrPhase)}{'.tl' * bool(ticks)}"
        return _scoped(name, scope, relaxed, addr, stateOrPhase, ticks, returns=i1, plain=SM90)


class MBarrierTryWaitParityOp(MBarrierOp, name="mbarrier.try_wait.parity", since=SM90):
    """Wait until the phase with a parity is over, in a loop of tries of about `ticks` nanoseconds each."""

    phase = operand(i32)
    ticks = operand(i32)
    syntax = "$addr `,` $phase `,` $ticks attr-dict `:` type(operands)"

    @llvm_form
    def _form(addr: Operand, phase: Operand, ticks: Operand) -> Term:
        attempt = f"mbarrier.try_wait.parity{_shared(addr)}.b64 P1, [$0], $1, $2;"
        lines = (
            "{",
            ".reg .pred P1;",
            "LAB_WAIT:",
            attempt,
            "@P1 bra.uni DONE;",
            "bra.uni LAB_WAIT;",
            "DONE:",
            "}",
        )
        return instruction("\n\t".join(lines), addr, phase, ticks)


class CpAsyncMBarrierArriveOp(MBarrierOp, name="cp.async.mbarrier.arrive", since=SM80):
    """Arrive when this thread's earlier `cp.async` copies are done. `noinc` makes it an expected arrival."""

    noinc = attribute(bool, default=False)
    syntax = "$addr attr-dict `:` type(operands)"

    @llvm_form
    def _form(addr: Operand, noinc: bool) -> Term:
        return call(f"cp.async.mbarrier.arrive{'.noinc' * noinc}{_shared(addr)}")
