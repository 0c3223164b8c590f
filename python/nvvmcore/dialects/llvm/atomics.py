"""Updating memory in one indivisible step, and ordering accesses between threads."""

from __future__ import annotations

from nvvmcore.define import (
    Faults,
    Quantity,
    attribute,
    check,
    derived,
    i8,
    i16,
    i32,
    i64,
    operand,
    result,
    same_as,
    signless_integer,
    string,
    unit,
)
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.enums import AtomicBinOp, AtomicOrdering
from nvvmcore.dialects.llvm.memory import SYNCSCOPE, AliasAnalysis, unfit_for_atomics
from nvvmcore.dialects.llvm.types import any_pointer, any_struct, llvm_float, llvm_vector_of

_TYPES = "attr-dict `:` qualified(type($ptr)) `,` type($val)"
_updatable = signless_integer | llvm_float | any_pointer | llvm_vector_of(llvm_float, scalable=False)


def _too_weak(ordering: Quantity) -> Faults:
    is_weak = ordering.among(AtomicOrdering.not_atomic, AtomicOrdering.unordered)
    yield is_weak, f"an ordering must be monotonic or stronger, not {ordering}"


class AtomicRMWOp(LLVMOp, AliasAnalysis, name="atomicrmw"):
    """Combines a value with what is in memory, and gives what was there before."""

    bin_op = attribute(AtomicBinOp)
    ptr = operand(any_pointer)
    val = operand(_updatable.described("an integer, a float, a pointer or a fixed-length vector of floats"))
    ordering = attribute(AtomicOrdering)
    syncscope = attribute(string, optional=True)
    alignment = attribute(i64, optional=True)
    volatile_ = attribute(unit)
    res = result(same_as("val"))
    syntax = f"(`volatile` $volatile_^)? $bin_op $ptr `,` $val {SYNCSCOPE} $ordering {_TYPES}"

    @check
    def suits(bin_op: Quantity, val: Quantity, ordering: Quantity) -> Faults:
        """The operation can be done on the type."""
        is_exchange, is_float = (
            bin_op == AtomicBinOp.xchg,
            bin_op.among(*(op for op in AtomicBinOp if op.name[0] == "f")),
        )
        yield from unfit_for_atomics(val, when=is_exchange)
        yield is_float & val.among(signless_integer, any_pointer), f"`{bin_op}` works on floats, not on {val}"
        is_integer = ~is_exchange & ~is_float
        yield (
            is_integer & ~val.among(i8, i16, i32, i64),
            f"`{bin_op}` works on i8, i16, i32 or i64, not on {val}",
        )
        yield from _too_weak(ordering)


class AtomicCmpXchgOp(LLVMOp, AliasAnalysis, name="cmpxchg"):
    """Writes `val` if memory holds `cmp`. It gives what was there, and whether it wrote."""

    ptr = operand(any_pointer)
    cmp = operand(same_as("val"))
    val = operand(signless_integer | any_pointer)
    success_ordering = attribute(AtomicOrdering)
    failure_ordering = attribute(AtomicOrdering)
    syncscope = attribute(string, optional=True)
    alignment = attribute(i64, optional=True)
    weak = attribute(unit)
    volatile_ = attribute(unit)
    res = result(any_struct, derived("llvm.with_flag", "val"))
    syntax = f"""(`weak` $weak^)? (`volatile` $volatile_^)? $ptr `,` $cmp `,` $val
        {SYNCSCOPE} $success_ordering $failure_ordering {_TYPES}"""

    @check
    def suits(val: Quantity, success_ordering: Quantity, failure_ordering: Quantity) -> Faults:
        """A failed exchange is only a load."""
        releases = failure_ordering.among(AtomicOrdering.release, AtomicOrdering.acq_rel)
        yield releases, f"it writes nothing when it fails, so that ordering cannot be {failure_ordering}"
        yield from unfit_for_atomics(val)
        yield from _too_weak(success_ordering)
        yield from _too_weak(failure_ordering)


class FenceOp(LLVMOp, name="fence"):
    """Orders the accesses before it against those after it, as the threads in its scope see them."""

    ordering = attribute(AtomicOrdering)
    syncscope = attribute(string, optional=True)
    syntax = f"{SYNCSCOPE} $ordering attr-dict"

    @check
    def orders(ordering: Quantity) -> Faults:
        """The weaker orderings say nothing of other accesses."""
        is_weak = ordering < AtomicOrdering.acquire
        yield is_weak, f"its ordering is acquire, release, acq_rel or seq_cst, not {ordering}"
