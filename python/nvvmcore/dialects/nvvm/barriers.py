"""The barriers at which the threads of a warp, a CTA or a cluster meet."""

from __future__ import annotations

from nvvmcore.define import (
    Enum,
    Faults,
    Quantity,
    attribute,
    check,
    convergent,
    i1,
    i32,
    operand,
    result,
    unit,
)
from nvvmcore.define.llvm_forms import Operand, Step, Term, cast, constant, llvm_form
from nvvmcore.dialects.nvvm.assembly import instruction
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, call
from nvvmcore.dialects.nvvm.chips import SM20, SM30, SM90


class BarrierReduction(Enum, spelling=str.lower):
    """How a barrier combines its threads' predicates: it counts them, or asks if all or any are true."""

    POPC, AND, OR = Enum.cases(3)


class BarrierReductionAttr(NVVMEnumAttr, name="reduction", enum=BarrierReduction):
    """The operation of `barrier.red`."""


class Meeting(NVVMOp):
    """An op that threads must reach together."""

    traits = (convergent,)
    syntax = "attr-dict"


class SyncWarpOp(Meeting, name="bar.warp.sync", since=SM30.from_ptx(60)):
    """Wait for the lanes that `mask` names."""

    mask = operand(i32)
    syntax = "$mask attr-dict `:` type($mask)"
    llvm_form = call("bar.warp.sync")


class Barrier0Op(Meeting, name="barrier0", since=SM20):
    """Wait for all threads of the CTA at barrier 0, as `__syncthreads()` does."""

    llvm_form = call("barrier.cta.sync.aligned.all", constant(0))


class BarrierOp(Meeting, name="barrier", since=SM20):
    """Wait at one of the CTA's 16 barriers for all threads or some. Barrier 0 can also combine predicates."""

    barrierId = operand(i32, optional=True)
    numberOfThreads = operand(i32, optional=True)
    reductionOp = attribute(BarrierReductionAttr, optional=True)
    reductionPredicate = operand(i32, optional=True)
    res = result(i32, optional=True)
    syntax = """(`id` `=` $barrierId^)? (`number_of_threads` `=` $numberOfThreads^)?
        (qualified($reductionOp)^ $reductionPredicate)? (`->` type($res)^)? attr-dict"""

    @check
    def _count_has_id(barrierId: Quantity, numberOfThreads: Quantity) -> Faults:
        yield numberOfThreads & ~barrierId, "`number_of_threads` needs an `id` too"

    @check
    def _reduction_is_whole(
        barrierId: Quantity, reductionOp: Quantity, reductionPredicate: Quantity, res: Quantity
    ) -> Faults:
        yield ~reductionOp != ~reductionPredicate, "a reduction needs both its kind and its predicate"
        yield reductionOp & barrierId, "a reduction uses barrier 0, so it takes no `id`"
        yield res & ~reductionOp, "only a reduction has a result"

    @llvm_form
    def _form(
        barrierId: Operand | None,
        numberOfThreads: Operand | None,
        reductionOp: BarrierReduction | None,
        reductionPredicate: Operand | None,
    ) -> Term:
        arguments = barrierId or constant(0), numberOfThreads
        extent = "aligned.count" if numberOfThreads else "aligned.all"
        if reductionPredicate is None:
            return call(f"barrier.cta.sync.{extent}", arguments)
        # LLVM's enums take longer to make than a kernel with plain barriers takes to translate.
        from nvvmcore.dialects.llvm.enums import ICmpPredicate

        is_true = Step("llvm.icmp", i1, reductionPredicate, constant(0), predicate=str(int(ICmpPredicate.ne)))
        combined = i32 if reductionOp is BarrierReduction.POPC else i1
        return cast(
            "zext", call(f"barrier.cta.red.{reductionOp}.{extent}", arguments, is_true, returns=combined), i32
        )


class BarrierArriveOp(Meeting, name="barrier.arrive", since=SM20):
    """Count this warp in at one of the CTA's barriers, and go on without waiting."""

    barrierId = operand(i32, optional=True)
    numberOfThreads = operand(i32)
    syntax = "(`id` `=` $barrierId^)? `number_of_threads` `=` $numberOfThreads attr-dict"

    @llvm_form
    def _form(barrierId: Operand | None, numberOfThreads: Operand) -> Term:
        return instruction(
            "bar.arrive $0, $1;" if barrierId else "bar.arrive 0, $0;", barrierId, numberOfThreads
        )


class ClusterMeeting(Meeting, since=SM90):
    """One half of the cluster's barrier. `aligned` promises that the whole warp runs this same op."""

    aligned = attribute(unit)


class ClusterArriveOp(ClusterMeeting, name="cluster.arrive"):
    """Count this thread in at the cluster's barrier, and release its earlier writes."""

    @llvm_form
    def _form(aligned: bool) -> Term:
        return call("barrier.cluster.arrive" + ".aligned" * aligned)


class ClusterArriveRelaxedOp(ClusterMeeting, name="cluster.arrive.relaxed", since=SM90.from_ptx(80)):
    """Count this thread in at the cluster's barrier, and order no memory."""

    @llvm_form
    def _form(aligned: bool) -> Term:
        return call("barrier.cluster.arrive.relaxed" + ".aligned" * aligned)


class ClusterWaitOp(ClusterMeeting, name="cluster.wait"):
    """Wait until all threads of the cluster have arrived at its barrier."""

    @llvm_form
    def _form(aligned: bool) -> Term:
        return call("barrier.cluster.wait" + ".aligned" * aligned)
