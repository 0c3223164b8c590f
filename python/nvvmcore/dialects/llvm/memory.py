"""Allocating, addressing, reading and writing memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from nvvmcore import ir
from nvvmcore.define import (
    DefinedConstraint,
    Faults,
    Quantity,
    Trait,
    allocates,
    array_of,
    attribute,
    check,
    dense_array,
    i32,
    i64,
    instance_of,
    native,
    native_type,
    operand,
    per_call,
    pure,
    reads,
    result,
    signless_integer,
    stack_allocation,
    string,
    type_attr,
    unit,
    writes,
)
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.enums import AtomicOrdering, GEPNoWrapFlags
from nvvmcore.dialects.llvm.types import any_pointer, integers, llvm_type, loadable, pointers

SYNCSCOPE = "(`syncscope` `(` $syncscope^ `)`)?"


class AliasAnalysis:
    """What is known of the memory that an op accesses: its loop groups, alias scopes and source types."""

    fields_come_last = True
    access_groups = attribute(array_of(DefinedConstraint("llvm.access_group")), optional=True)
    alias_scopes = attribute(array_of(DefinedConstraint("llvm.alias_scope")), optional=True)
    noalias_scopes = attribute(array_of(DefinedConstraint("llvm.alias_scope")), optional=True)
    tbaa = attribute(array_of(DefinedConstraint("llvm.tbaa_tag")), optional=True)
    traits: ClassVar[tuple[Trait, ...]] = (per_call("alias_scopes", "noalias_scopes"),)


class Dereferenceable:
    """A promise that some bytes can be read through the resulting pointer."""

    fields_come_last = True
    dereferenceable = attribute(DefinedConstraint("llvm.dereferenceable"), optional=True)

    @check
    def gives_pointer(dereferenceable: Quantity, res: Quantity) -> Faults:
        """Only a pointer can be dereferenced."""
        complaint = f"it is marked `dereferenceable`, so it must give one pointer, not {res}"
        yield dereferenceable & (res != any_pointer), complaint


def unfit_for_atomics(value: Quantity, when: Quantity | None = None) -> Faults:
    """Complain of a type that hardware cannot move in one piece."""
    fits = value.among(any_pointer, instance_of("llvm.ppc_fp128")) | value.width.among(
        *(8 << n for n in range(21))
    )
    yield (
        ~fits if when is None else when & ~fits,
        f"an atomic access takes a pointer, or a number of 8, 16, 32, ... bits, not {value}",
    )


def _faulty_access(
    value: Quantity, ordering: Quantity, scope: Quantity, alignment: Quantity, wrong: AtomicOrdering
) -> Faults:
    is_atomic = ordering != AtomicOrdering.not_atomic
    yield ~is_atomic & scope, "only an atomic access has a `syncscope`"
    yield ordering.among(wrong, AtomicOrdering.acq_rel), f"its ordering cannot be {ordering}"
    yield is_atomic & ~alignment, "an atomic access needs an `alignment`"
    yield from unfit_for_atomics(value, when=is_atomic)


class AllocaOp(LLVMOp, name="alloca"):
    """Reserves room for some elements in the thread's stack frame, until the function returns."""

    arraySize = operand(signless_integer)
    alignment = attribute(i64, optional=True, default=0)
    elem_type = attribute(type_attr(native_type("llvm.allocatable", "a type that can be kept in memory")))
    inalloca = attribute(unit)
    res = result(any_pointer)
    effects = (allocates("res"),)
    traits = (stack_allocation,)
    syntax = """(`inalloca` $inalloca^)? $arraySize `x` $elem_type attr-dict
        `:` `` custom<llvm.drop_zero>(ref($alignment)) functional-type($arraySize, $res)"""


class GEPOp(LLVMOp, name="getelementptr"):
    """Computes an address. The first index counts whole `elem_type`s, and each later one picks a part."""

    base = operand(pointers)
    dynamicIndices = operand(integers, variadic=True)
    rawConstantIndices = attribute(dense_array(i32))
    elem_type = attribute(type_attr())
    noWrapFlags = attribute(GEPNoWrapFlags, default=GEPNoWrapFlags.none, raw=True)
    res = result(pointers)
    traits = (pure,)
    checks = (native("llvm.gep"),)
    fold = native("llvm.gep")
    syntax = """($noWrapFlags^)? $base `[` custom<llvm.gep_indices>($dynamicIndices, $rawConstantIndices) `]`
        attr-dict `:` functional-type(operands, results) `,` $elem_type"""

    def __init__(
        self,
        res: ir.Type,
        base: ir.ValueLike,
        dynamicIndices: Sequence[ir.ValueLike | int],
        rawConstantIndices: Sequence[int] | ir.DenseI32ArrayAttr | None = None,
        elem_type: ir.Type | ir.TypeAttr | None = None,
        noWrapFlags: GEPNoWrapFlags | ir.Attribute | None = None,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """Build the op. With no `rawConstantIndices`, the indices may be values and integers, mixed."""
        if rawConstantIndices is None:
            dynamicIndices, rawConstantIndices = ir.split_mixed(dynamicIndices, marker=-(2**31))
        super().__init__(
            res, base, dynamicIndices, rawConstantIndices, elem_type, noWrapFlags, loc=loc, ip=ip
        )


def getelementptr(
    res: ir.Type,
    base: ir.ValueLike,
    dynamic_indices: Sequence[ir.ValueLike | int],
    raw_constant_indices: Sequence[int] | ir.DenseI32ArrayAttr | None = None,
    elem_type: ir.Type | ir.TypeAttr | None = None,
    no_wrap_flags: GEPNoWrapFlags | ir.Attribute | None = None,
    *,
    loc: ir.Location | None = None,
    ip: ir.InsertionPoint | None = None,
) -> ir.OpResult:
    """Build a `GEPOp`, and give the address."""
    return GEPOp(
        res, base, dynamic_indices, raw_constant_indices, elem_type, no_wrap_flags, loc=loc, ip=ip
    ).result


class LoadOp(LLVMOp, AliasAnalysis, Dereferenceable, name="load"):
    """Reads a value from memory."""

    addr = operand(any_pointer)
    alignment = attribute(i64, optional=True)
    volatile_ = attribute(unit)
    nontemporal = attribute(unit)
    invariant = attribute(unit)
    invariantGroup = attribute(unit)
    ordering = attribute(AtomicOrdering, default=AtomicOrdering.not_atomic)
    syncscope = attribute(string, optional=True)
    res = result(loadable)
    # Only a volatile load, or one that is monotonic or stronger, has the last two.
    effects = (reads("addr"), reads(), writes())
    effects_rule = native("llvm.load")
    syntax = f"""(`volatile` $volatile_^)? $addr (`atomic` {SYNCSCOPE} $ordering^)?
        (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)?
        (`dereferenceable` `` $dereferenceable^)? attr-dict `:` qualified(type($addr)) `->` type($res)"""

    @check
    def atomic(res: Quantity, ordering: Quantity, syncscope: Quantity, alignment: Quantity) -> Faults:
        """A load has nothing to release."""
        yield from _faulty_access(res, ordering, syncscope, alignment, AtomicOrdering.release)


class StoreOp(LLVMOp, AliasAnalysis, name="store"):
    """Writes a value to memory."""

    value = operand(loadable)
    addr = operand(any_pointer)
    alignment = attribute(i64, optional=True)
    volatile_ = attribute(unit)
    nontemporal = attribute(unit)
    invariantGroup = attribute(unit)
    ordering = attribute(AtomicOrdering, default=AtomicOrdering.not_atomic)
    syncscope = attribute(string, optional=True)
    # Only a volatile store, or one that is monotonic or stronger, has the last two.
    effects = (writes("addr"), reads(), writes())
    syntax = f"""(`volatile` $volatile_^)? $value `,` $addr (`atomic` {SYNCSCOPE} $ordering^)?
        (`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` qualified(type($addr))"""

    @check
    def atomic(value: Quantity, ordering: Quantity, syncscope: Quantity, alignment: Quantity) -> Faults:
        """A store has nothing to acquire."""
        yield from _faulty_access(value, ordering, syncscope, alignment, AtomicOrdering.acquire)


class VaArgOp(LLVMOp, name="va_arg"):
    """Takes the next argument from a variadic function's list."""

    arg = operand(any_pointer)
    res = result(llvm_type)
    syntax = "$arg attr-dict `:` functional-type($arg, $res)"
