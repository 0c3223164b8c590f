"""Barriers in shared memory."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm, nvgpu, nvvm
from nvvmcore.transforms.lowering.descriptors import describe
from nvvmcore.transforms.lowering.instructions import as_i32, extract, step
from nvvmcore.transforms.lowering.nvgpu.types import barriers_of
from nvvmcore.transforms.lowering.symbols import add_global, first_element
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.types import SHARED, array, converted, integer


def barrier_at(barriers: ir.Value, number: ir.Value) -> ir.Value:
    """Give the address of one barrier of a group."""
    return step(extract(converted(barriers), 1), integer(64), converted(number))


@lowers(nvgpu.MBarrierCreateOp)
def _create(barriers: nvgpu.MBarrierGroupType) -> ir.Value:
    type = array(integer(64), barriers.num_barriers)
    name = add_global("__mbarrier", type, "internal", addr_space=SHARED, alignment=8)
    return describe(barriers_of(barriers), first_element(name, type, SHARED))


@lowers(nvgpu.MBarrierGetOp)
def _get(barriers: ir.Value, mbarId: ir.Value, mbarrierPointer: ir.Type) -> ir.Value:
    return llvm.ptrtoint(mbarrierPointer, barrier_at(barriers, mbarId))


@lowers(nvgpu.MBarrierInitOp)
def _init(barriers: ir.Value, mbarId: ir.Value, count: ir.Value, predicate: ir.Value | None) -> None:
    nvvm.MBarrierInitOp(barrier_at(barriers, mbarId), as_i32(count), predicate=predicate)


@lowers(nvgpu.MBarrierArriveOp)
def _arrive(barriers: ir.Value, mbarId: ir.Value) -> ir.OpView:
    return nvvm.MBarrierArriveOp(integer(64), barrier_at(barriers, mbarId))


@lowers(nvgpu.MBarrierArriveNoCompleteOp)
def _arrive_early(barriers: ir.Value, mbarId: ir.Value, count: ir.Value) -> ir.OpView:
    return nvvm.MBarrierArriveNocompleteOp(integer(64), barrier_at(barriers, mbarId), as_i32(count))


@lowers(nvgpu.MBarrierArriveExpectTxOp)
def _expect(barriers: ir.Value, mbarId: ir.Value, txcount: ir.Value, predicate: ir.Value | None) -> None:
    nvvm.MBarrierArriveExpectTxOp(None, barrier_at(barriers, mbarId), as_i32(txcount), predicate=predicate)


@lowers(nvgpu.MBarrierTestWaitOp)
def _test(barriers: ir.Value, mbarId: ir.Value, token: ir.Value) -> ir.OpView:
    return nvvm.MBarrierTestWaitOp(integer(1), barrier_at(barriers, mbarId), converted(token))


@lowers(nvgpu.MBarrierTryWaitParityOp)
def _wait(barriers: ir.Value, mbarId: ir.Value, phaseParity: ir.Value, ticks: ir.Value) -> None:
    nvvm.MBarrierTryWaitParityOp(barrier_at(barriers, mbarId), as_i32(phaseParity), as_i32(ticks))


BARRIERS = LoweringTable(_create, _get, _init, _arrive, _arrive_early, _expect, _test, _wait)
