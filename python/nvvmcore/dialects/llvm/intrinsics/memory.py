"""Intrinsics on memory, pointers and the stack."""

from __future__ import annotations

from nvvmcore.define import (
    any_integer,
    attribute,
    i8,
    i32,
    i64,
    int_attr,
    operand,
    pure,
    reads,
    result,
    same_as,
    signless_integer,
    tied_to_function,
    writes,
)
from nvvmcore.dialects.llvm.aliasing import AliasScopeAttr
from nvvmcore.dialects.llvm.intrinsics.base import CallAttributes, Intrinsic
from nvvmcore.dialects.llvm.memory import AliasAnalysis
from nvvmcore.dialects.llvm.types import any_pointer, llvm_type, pointer, pointers, scalar_or_vector


class Bulk(Intrinsic):
    """A write of `len` bytes."""

    dst = operand(any_pointer)
    immediates = {"isVolatile": 3}


class Copy(Bulk):
    """A write of bytes that are read from `src`."""

    src = operand(any_pointer)
    effects = (writes("dst"), reads("src"))
    overloaded_arguments = (0, 1, 2)


class Fill(Bulk):
    """A write of one byte, repeated."""

    val = operand(i8)
    effects = (writes("dst"),)
    overloaded_arguments = (0, 2)


class RuntimeLength(Intrinsic):
    """A length that is an operand."""

    len = operand(signless_integer)
    isVolatile = attribute(bool)


class FixedLength(Intrinsic):
    """A length that is an attribute."""

    len = attribute(int_attr())
    isVolatile = attribute(bool)
    immediates = {"len": 2, "isVolatile": 3}


class OnPointer(Intrinsic):
    """An intrinsic that takes one pointer."""

    ptr = operand(any_pointer)
    overloaded_arguments = (0,)
    syntax = "$ptr attr-dict `:` qualified(type($ptr))"


class OnArgumentList(Intrinsic):
    """An intrinsic that takes a `va_list`."""

    arg_list = operand(any_pointer)
    overloaded_arguments = (0,)
    syntax = "$arg_list attr-dict `:` qualified(type($arg_list))"


class MemcpyOp(CallAttributes, AliasAnalysis, RuntimeLength, Copy, name="intr.memcpy"):
    """Copy bytes between ranges that are the same or do not overlap."""


class MemmoveOp(CallAttributes, AliasAnalysis, RuntimeLength, Copy, name="intr.memmove"):
    """Copy bytes between ranges that may overlap."""


class MemcpyInlineOp(CallAttributes, AliasAnalysis, FixedLength, Copy, name="intr.memcpy.inline"):
    """Copy a fixed number of bytes, and call no function to do it."""


class MemsetOp(CallAttributes, AliasAnalysis, RuntimeLength, Fill, name="intr.memset"):
    """Set each byte of a range."""


class MemsetInlineOp(CallAttributes, AliasAnalysis, FixedLength, Fill, name="intr.memset.inline"):
    """Set a fixed number of bytes, and call no function to do it."""


class LifetimeStartOp(OnPointer, name="intr.lifetime.start"):
    """Mark where a stack slot comes into use."""


class LifetimeEndOp(OnPointer, name="intr.lifetime.end"):
    """Mark where a stack slot goes out of use."""


class StackRestoreOp(OnPointer, name="intr.stackrestore"):
    """Free what has been put on the stack since a `stacksave`."""


class LaunderInvariantGroupOp(OnPointer, name="intr.launder.invariant.group"):
    """Give a pointer to the same place that starts a new invariant group."""

    res = result(any_pointer, same_as("ptr"))


class StripInvariantGroupOp(OnPointer, name="intr.strip.invariant.group"):
    """Give a pointer to the same place that is in no invariant group."""

    res = result(any_pointer, same_as("ptr"))


class VaStartOp(OnArgumentList, name="intr.vastart"):
    """Set a list to the first of the function's extra arguments."""

    renamed = "llvm.va_start"
    traits = (tied_to_function,)


class VaEndOp(OnArgumentList, name="intr.vaend"):
    """Finish with a list of extra arguments."""

    renamed = "llvm.va_end"


class VaCopyOp(Intrinsic, name="intr.vacopy"):
    """Set one list of extra arguments to the place that another has reached."""

    dest_list = operand(any_pointer)
    src_list = operand(any_pointer)
    renamed = "llvm.va_copy"
    overloaded_arguments = (0,)
    syntax = "$src_list `to` $dest_list attr-dict `:` type(operands)"


class StackSaveOp(Intrinsic, name="intr.stacksave"):
    """Note the top of the stack."""

    res = result(llvm_type)
    overloaded_results = (0,)
    syntax = "attr-dict `:` qualified(type($res))"


class InvariantStartOp(Intrinsic, name="intr.invariant.start"):
    """Promise that some bytes do not change until the matching `invariant.end`."""

    size = attribute(i64)
    ptr = operand(any_pointer)
    res = result(pointer(0))
    overloaded_arguments = (1,)
    immediates = {"size": 0}
    syntax = "$size `,` $ptr attr-dict `:` qualified(type($ptr))"


class InvariantEndOp(Intrinsic, name="intr.invariant.end"):
    """Let the bytes of an `invariant.start` change again."""

    start = operand(pointer(0))
    size = attribute(i64)
    ptr = operand(any_pointer)
    overloaded_arguments = (2,)
    immediates = {"size": 1}
    syntax = "$start `,` $size `,` $ptr attr-dict `:` qualified(type($ptr))"


class Prefetch(Intrinsic, name="intr.prefetch"):
    """Ask for an address to be cached: for reading or writing, how closely, and as code or data."""

    addr = operand(any_pointer)
    rw = attribute(i32)
    hint = attribute(i32)
    cache = attribute(i32)
    overloaded_arguments = (0,)
    immediates = {"rw": 1, "hint": 2, "cache": 3}


class PtrMaskOp(Intrinsic, name="intr.ptrmask"):
    """Clear some bits of an address, and keep what it is derived from."""

    ptr = operand(pointers)
    mask = operand(scalar_or_vector(any_integer))
    res = result(pointers, same_as("ptr"))
    traits = (pure,)
    overloaded_arguments = (0, 1)
    syntax = "$ptr `,` $mask attr-dict `:` functional-type(operands, results)"


class ThreadlocalAddressOp(Intrinsic, name="intr.threadlocal.address"):
    """Give the address of this thread's copy of a global."""

    global_ = operand(any_pointer)
    res = result(llvm_type)
    traits = (pure,)
    overloaded_arguments = (0,)


class NoAliasScopeDeclOp(Intrinsic, name="intr.experimental.noalias.scope.decl"):
    """Mark where an alias scope starts, so that copies of the code get their own."""

    scope = attribute(AliasScopeAttr)
    immediates = {"scope": 0}
    syntax = "$scope attr-dict"
