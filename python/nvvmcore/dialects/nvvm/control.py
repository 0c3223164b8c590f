"""Ops that steer how a thread runs, and PTX that is written out by hand."""

from __future__ import annotations

from nvvmcore.define import (
    Enum,
    Faults,
    Quantity,
    TypeInfo,
    any_type,
    attribute,
    check,
    convergent,
    i1,
    i16,
    i32,
    int_attr,
    operand,
    result,
    string,
)
from nvvmcore.define.llvm_forms import Intrinsic, Operand, Outcome, Term, constant, llvm_form
from nvvmcore.dialects.nvvm.assembly import instruction, user_ptx
from nvvmcore.dialects.nvvm.base import BareEnumAttr, NVVMOp, call
from nvvmcore.dialects.nvvm.chips import SM20, SM70, SM90, only


class SetMaxRegisterAction(Enum):
    """Whether a warp takes registers from its CTA's pool or gives some back."""

    decrease, increase = map(Enum.case, (1, 0))


class SetMaxRegisterActionAttr(BareEnumAttr, name="action", enum=SetMaxRegisterAction):
    """The action of `setmaxnreg`."""


class GridDepActionKind(Enum):
    """Whether a grid waits for those that it depends on, or lets those start that depend on it."""

    wait, launch_dependents = Enum.cases(2)


class GridDepActionKindAttr(BareEnumAttr, name="grid_dep_action", enum=GridDepActionKind):
    """The action of `griddepcontrol`."""


class Exit(NVVMOp, name="exit", since=SM20):
    """End this thread."""

    traits = (convergent,)
    syntax = "attr-dict"
    llvm_form = call("exit")


class Breakpoint(NVVMOp, name="breakpoint", since=SM20):
    """Stop in the debugger."""

    syntax = "attr-dict"
    llvm_form = Intrinsic("llvm.debugtrap")


class NanosleepOp(NVVMOp, name="nanosleep", since=SM70.from_ptx(63)):
    """Sleep for about `duration` nanoseconds."""

    duration = operand(i32)
    syntax = "attr-dict $duration"
    llvm_form = call("nanosleep")


class PMEventOp(NVVMOp, name="pmevent", since=SM20):
    """Raise one of the profiler's 16 events, or those in a mask."""

    maskedEventId = attribute(i16, optional=True)
    eventId = attribute(int_attr(i32, min=0, max=15), optional=True)
    syntax = "attr-dict (`id` `=` $eventId^)? (`mask` `=` $maskedEventId^)?"

    @check
    def _names_events_once(maskedEventId: int | None, eventId: int | None) -> str | None:
        if (maskedEventId is None) == (eventId is None):
            return f"it needs either an `id` or a `mask`{', not both' * (eventId is not None)}"
        return None

    @llvm_form
    def _form(maskedEventId: int | None, eventId: int | None) -> Term:
        mask = (maskedEventId or 0) & 0xFFFF if eventId is None else 1 << eventId
        # LLVM writes a mask with the last event in it as a negative number, which is not valid PTX.
        if mask >> 15:
            return instruction(f"pmevent.mask {mask};")
        return call("pm.event.mask", constant(mask, i16))


class SetMaxRegisterOp(NVVMOp, name="setmaxregister", since=only(90, 100, 110, 120, families=True)):
    """Change how many registers each thread of this warpgroup may use."""

    regCount = attribute(int_attr(i32, min=24, max=256))
    action = attribute(SetMaxRegisterActionAttr)
    traits = (convergent,)
    syntax = "$action $regCount attr-dict"

    @check
    def _counts_in_eights(regCount: Quantity) -> Faults:
        yield ~regCount.among(*range(24, 257, 8)), f"its count must be a multiple of 8, not {regCount}"

    @llvm_form
    def _form(regCount: int, action: SetMaxRegisterAction) -> Term:
        return call(f"setmaxnreg.{action.spelling[:3]}.sync.aligned.u32", constant(regCount))


class GriddepcontrolOp(NVVMOp, name="griddepcontrol", since=SM90):
    """Order this grid with the one before or after it, when their launches overlap."""

    kind = attribute(GridDepActionKindAttr)
    syntax = "$kind attr-dict"

    @llvm_form
    def _form(kind: GridDepActionKind) -> Term:
        return call(f"griddepcontrol.{kind.spelling.replace('_', '.')}")


class InlinePtxOp(NVVMOp, name="inline_ptx", since=SM20):
    """Run PTX text, in which `{$r0}`, `{$rw0}` and `{$w0}` name what it reads, updates and writes.

    Each later use of an operand that it updates gets the new value.
    """

    readOnlyArgs = operand(any_type, variadic=True)
    readWriteArgs = operand(any_type, variadic=True)
    ptxCode = attribute(string)
    predicate = operand(i1, optional=True)
    writeOnlyArgs = result(any_type, variadic=True)
    # The text may hold a barrier.
    traits = (convergent,)
    syntax = """$ptxCode (`ro` `(` $readOnlyArgs^ `:` type($readOnlyArgs) `)`)?
        (`rw` `(` $readWriteArgs^ `:` type($readWriteArgs) `)`)? (`,` `predicate` `=` $predicate^)?
        attr-dict (`->` type($writeOnlyArgs)^)?"""

    @llvm_form
    def _form(
        ptxCode: str,
        readOnlyArgs: tuple[Operand, ...],
        readWriteArgs: tuple[Operand, ...],
        writeOnlyArgs: tuple[TypeInfo, ...],
        predicate: Operand | None,
    ) -> Outcome | str:
        return user_ptx(ptxCode, readOnlyArgs, readWriteArgs, writeOnlyArgs, predicate)
