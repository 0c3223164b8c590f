"""Intrinsics for coroutines, exceptions and traps."""

from __future__ import annotations

from nvvmcore.define import attribute, i1, i8, i32, operand, result, tied_to_function
from nvvmcore.dialects.llvm.intrinsics.base import Intrinsic
from nvvmcore.dialects.llvm.types import any_pointer, llvm_type, token

_CALL = "operands attr-dict `:` functional-type(operands, results)"


class CoroutineStep(Intrinsic):
    """A coroutine intrinsic that has a result."""

    res = result(llvm_type)
    traits = (tied_to_function,)
    syntax = _CALL


class FrameQuery(CoroutineStep):
    """A fact about the coroutine's frame, which is known once the coroutine has been split."""

    overloaded_results = (0,)
    syntax = "attr-dict `:` type($res)"


class CoroIdOp(CoroutineStep, name="intr.coro.id"):
    """Give the token that identifies a coroutine."""

    align = operand(i32)
    promise = coroaddr = fnaddrs = operand(any_pointer)


class CoroBeginOp(CoroutineStep, name="intr.coro.begin"):
    """Set up the frame in the given memory, and give its handle."""

    token = operand(token)
    mem = operand(any_pointer)


class CoroSaveOp(CoroutineStep, name="intr.coro.save"):
    """Mark the point from which the coroutine can be resumed."""

    handle = operand(any_pointer)


class CoroSuspendOp(CoroutineStep, name="intr.coro.suspend"):
    """Suspend, and say whether control left, resumed or came to destroy the coroutine."""

    save = operand(token)
    final = operand(i1)
    syntax = "operands attr-dict `:` type($res)"


class CoroEndOp(CoroutineStep, name="intr.coro.end"):
    """Mark where the coroutine returns to its caller for good."""

    handle = operand(any_pointer)
    unwind = operand(i1)
    retvals = operand(token)


class CoroFreeOp(CoroutineStep, name="intr.coro.free"):
    """Give the frame's memory if it must be freed, and else null."""

    id = operand(token)
    handle = operand(any_pointer)


class CoroPromiseOp(CoroutineStep, name="intr.coro.promise"):
    """Find the promise from a handle or, with `from`, the handle from a promise."""

    handle = operand(any_pointer)
    align = operand(i32)
    from_ = operand(i1)
    res = result(any_pointer)


class CoroSizeOp(FrameQuery, name="intr.coro.size"):
    """Give the frame's size in bytes."""


class CoroAlignOp(FrameQuery, name="intr.coro.align"):
    """Give the frame's alignment."""


class CoroResumeOp(Intrinsic, name="intr.coro.resume"):
    """Continue a suspended coroutine."""

    handle = operand(any_pointer)
    syntax = "$handle attr-dict `:` qualified(type($handle))"


class EhTypeidForOp(Intrinsic, name="intr.eh.typeid.for"):
    """Give the number by which a landing pad knows a type of exception."""

    type_info = operand(any_pointer)
    res = result(llvm_type)
    overloaded_arguments = (0,)
    syntax = _CALL


class Trap(Intrinsic, name="intr.trap"):
    """Stop the program with a fault."""

    syntax = "attr-dict"


class DebugTrap(Intrinsic, name="intr.debugtrap"):
    """Stop in the debugger."""

    syntax = "attr-dict"


class UBSanTrap(Intrinsic, name="intr.ubsantrap"):
    """Stop the program with a fault that names the kind of undefined behaviour found."""

    failureKind = attribute(i8)
    immediates = {"failureKind": 0}
    syntax = "` ` `<` `{` `failureKind` `=` $failureKind `:` `i8` `}` `>` attr-dict"
