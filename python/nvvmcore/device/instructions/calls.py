"""Calls, returns and the stack. Arguments and results are copied between frames, as rows of bytes."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from nvvmcore.device.instructions.system_calls import SYSTEM_CALLS
from nvvmcore.device.ptx.modules import Function, Variable
from nvvmcore.device.ptx.operands import Group, Name, Operand
from nvvmcore.device.ptx.types import TYPES, U64, Array, Type
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.warps import Frame, Getter, Setter, Step, Warps

if TYPE_CHECKING:
    from nvvmcore.device.simulation.linking import Routine


class _Slot(NamedTuple):
    """A register or a `.param` variable of the frame that the active lanes stand in."""

    size: int
    get: Getter
    put: Setter


def _slot(routine: Routine, variable: Variable, name: str) -> _Slot:
    if variable.space == "reg":
        index, raw = routine.slot(variable, name), variable.type.raw
        return _Slot(
            variable.size,
            lambda w: w.active(w.registers[index])[:, None].view(np.uint8),
            lambda w, rows: w.assign(index, np.ascontiguousarray(rows).view(raw)[:, 0]),
        )
    offset = routine.offset(variable)

    def cells(w: Warps) -> tuple[Array, Array]:
        return w.lanes[:, None], w.active(w.frame.base)[:, None] + offset + np.arange(variable.size)

    return _Slot(
        variable.size, lambda w: w.stack[cells(w)], lambda w, rows: w.stack.__setitem__(cells(w), rows)
    )


def _operand(op: Op, operand: Operand) -> _Slot:
    variable = op.meaning(operand)
    if not isinstance(operand, Name) or not isinstance(variable, Variable):
        raise op.error("a call takes registers and .param variables")
    if variable.space != "reg" and not op.routine.is_in_frame(variable):
        raise op.error(f"a call cannot take {variable.name}")
    return _slot(op.routine, variable, operand.text)


class _Call:
    def __init__(self, op: Op) -> None:
        def listed() -> list[_Slot]:
            is_there = bool(op.operands) and isinstance(op.operands[0], Group)
            return [_operand(op, item) for item in op.items(mark="(")] if is_there else []

        op.ignore("uni")
        self.results, self.callee, self.arguments = listed(), op.take(), listed()

    def fits(self, function: Function) -> bool:
        given = [[slot.size for slot in slots] for slots in (self.arguments, self.results)]
        wanted = [[one.size for one in some] for some in (function.parameters, function.results)]
        return not function.is_kernel and given in (wanted, [wanted[0], []])

    def __call__(self, w: Warps) -> bool:
        place, lanes, addresses = w.place, w.lanes, self.address(w)
        for address in np.unique(addresses).tolist():
            w.stand(place, lanes[addresses == address])
            routine = w.batch.kernel.routines.get(address)
            if routine is None or not self.fits(routine.function):
                raise w.failure(f"there is no function with these parameters at {address:#x}")
            frame = place.frame.callees.get((place.pc, routine)) or Frame(w, routine, place)
            place.frame.callees[place.pc, routine] = frame
            values = [slot.get(w) for slot in self.arguments]
            w.enter(frame, w.active(place.frame.top))
            w.stand(place._replace(frame=frame, pc=0), w.lanes)
            for parameter, rows in zip(routine.function.parameters, values, strict=True):
                _slot(routine, parameter, parameter.name).put(w, rows)
            w.go(0)
        return True

    address: Getter


@instruction("call")
def _call(op: Op) -> Step:
    call = _Call(op)
    callee = op.meaning(call.callee)
    if not isinstance(callee, Function):
        op.meaning(op.take())  # the prototype, or the list of callees
    elif not call.fits(callee):
        raise op.error(f"the call does not match the declaration of {callee.name}")
    elif callee.body is None and callee.name in SYSTEM_CALLS:
        return _system_call(op, call, callee)
    call.address = op.getter(call.callee, U64)
    return call


def _system_call(op: Op, call: _Call, callee: Function) -> Step:
    sizes, result_size, run = SYSTEM_CALLS[callee.name]
    if [slot.size for slot in call.arguments] != sizes or any(
        one.size != result_size for one in call.results
    ):
        raise op.error(f"{callee.name} is declared with the wrong parameters")

    def step(w: Warps) -> None:
        columns = [slot.get(w).view(f"i{slot.size}")[:, 0].tolist() for slot in call.arguments]
        results = run(w, *columns)
        w.batch.changes += 1
        for slot in call.results:
            slot.put(w, np.array(results, f"i{slot.size}")[:, None].view(np.uint8))

    return step


@instruction("ret")
def _return(op: Op) -> Step:
    op.ignore("uni")
    op.falls_through = False
    results = [_slot(op.routine, one, one.name) for one in op.routine.function.results]

    def step(w: Warps) -> bool:
        if (caller := w.frame.caller) is None:
            return w.exit()
        call, values = caller.op.step, [slot.get(w) for slot in results]
        assert isinstance(call, _Call)
        w.stand(caller, w.lanes)
        for slot, rows in zip(call.results, values, strict=False):
            slot.put(w, rows)
        return w.go(caller.pc + 1)

    return step


@instruction("alloca", "u32 u64")
def _allocate(op: Op, type: Type) -> Step:
    put, size = op.target(type), op.source(TYPES[f"s{type.bits}"])
    alignment = op.constant(tuple(2**power for power in range(24))) if op.operands else 8

    def step(w: Warps) -> None:
        top, sizes = w.active(w.frame.top), size(w)
        start = top + -top % alignment
        w.move_top(w.frame, np.where(sizes < 0, -1, start + sizes))
        put(w, start)

    return step


@instruction("stacksave", "u32 u64")
def _save_stack(op: Op, type: Type) -> Step:
    put = op.target(type)
    return lambda w: put(w, w.frame.top[w.lanes])


@instruction("stackrestore", "u32 u64")
def _restore_stack(op: Op, type: Type) -> Step:
    top = op.source(type)
    return lambda w: w.move_top(w.frame, top(w).astype(np.int64))
