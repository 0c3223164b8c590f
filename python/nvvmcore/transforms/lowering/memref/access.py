"""The ops that read, write or promise something of a memref's elements."""

from __future__ import annotations

from collections.abc import Callable

from nvvmcore import ir
from nvvmcore.dialects import llvm, memref
from nvvmcore.dialects.arith import AtomicRMWKind
from nvvmcore.transforms.lowering.blocks import inline, new_block
from nvvmcore.transforms.lowering.combining import combining
from nvvmcore.transforms.lowering.descriptors import Descriptor
from nvvmcore.transforms.lowering.instructions import bitcast, constant, index_value, members
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import PassOver, only_if
from nvvmcore.transforms.lowering.types import converted, integer, is_native, llvm_type, width_of

# Each pair of distinct objects takes an assumption. It is only a hint, so further ones are left out.
_MOST_DISTINCT = 64


@lowers(memref.LoadOp)
def _load(
    memref: ir.Value, indices: list[ir.Value], result: ir.Type, alignment: int | None, nontemporal: bool
) -> ir.Value:
    address = Descriptor(memref).address(indices, in_bounds=True)
    return llvm.load(llvm_type(result), address, alignment=alignment, nontemporal=nontemporal)


@lowers(memref.StoreOp)
def _store(
    value: ir.Value, memref: ir.Value, indices: list[ir.Value], alignment: int | None, nontemporal: bool
) -> None:
    address = Descriptor(memref).address(indices, in_bounds=True)
    llvm.store(converted(value), address, alignment=alignment, nontemporal=nontemporal)


@lowers(memref.PrefetchOp)
def _prefetch(
    memref: ir.Value, indices: list[ir.Value], isWrite: bool, localityHint: int, isDataCache: bool
) -> None:
    llvm.intr_prefetch(Descriptor(memref).address(indices), int(isWrite), localityHint, int(isDataCache))


def _assume(fact: str, *about: ir.Value) -> None:
    llvm.intr_assume(constant(1, integer(1)), [about], None, op_bundle_tags=[fact])


@lowers(memref.AssumeAlignmentOp)
def _assume_alignment(memref: ir.Value, alignment: int) -> ir.Value:
    _assume("align", Descriptor(memref).address(), index_value(alignment))
    return converted(memref)


@lowers(memref.DistinctObjectsOp)
def _distinct_objects(operands_: list[ir.Value]) -> list[ir.Value]:
    addresses: list[ir.Value] = []
    for operand in operands_[: _MOST_DISTINCT if len(operands_) > 1 else 0]:
        addresses.append(Descriptor(operand).address())
        for earlier in addresses[:-1]:
            _assume("separate_storage", earlier, addresses[-1])
    return [converted(operand) for operand in operands_]


def _atomic_width(type: ir.Type) -> int:
    """Give the width of an element that LLVM can update atomically."""
    width = width_of(type)
    only_if(is_native(type) and not isinstance(type, ir.ShapedType) and width >= 8 and width.bit_count() == 1)
    return width


@lowers(memref.AtomicRMWOp)
def _update(kind: AtomicRMWKind, value: ir.Value, memref: ir.Value, indices: list[ir.Value]) -> ir.Value:
    _atomic_width(value.type)
    if not (name := "xchg" if kind == AtomicRMWKind.assign else combining(kind, integer(1)).atomicrmw):
        raise PassOver
    address = Descriptor(memref).address(indices)
    return llvm.atomicrmw(llvm.AtomicBinOp[name], address, value, llvm.AtomicOrdering.acq_rel)


def _exchange_until_unchanged(
    memref: ir.Value, indices: list[ir.Value], type: ir.Type, compute: Callable[[ir.Value], ir.Value]
) -> ir.Value:
    """Loop until what `compute` makes of the element is stored before another thread has changed that.

    LLVM compares only integers, so a float goes round as its bits.
    """
    bits, address = integer(_atomic_width(type)), Descriptor(memref).address(indices)
    attempt, rest = new_block(bits), new_block()
    llvm.br([llvm.load(bits, address)], attempt)
    with ir.InsertionPoint(attempt):
        old = bitcast(attempt.arguments[0], type)
        orderings = llvm.AtomicOrdering.acq_rel, llvm.AtomicOrdering.monotonic
        found, stored = members(
            llvm.cmpxchg(address, attempt.arguments[0], bitcast(compute(old), bits), *orderings)
        )
        llvm.cond_br(stored, [], [found], rest, attempt)
    return old


@lowers(memref.AtomicRMWOp, splits=True)
def atomic_product(
    kind: AtomicRMWKind, value: ir.Value, memref: ir.Value, indices: list[ir.Value]
) -> ir.Value:
    only_if(kind in (AtomicRMWKind.mulf, AtomicRMWKind.muli))
    multiply: Callable[..., ir.Value] = llvm.fmul if kind == AtomicRMWKind.mulf else llvm.mul
    return _exchange_until_unchanged(memref, indices, value.type, lambda old: multiply(old, value))


@lowers(memref.GenericAtomicRMWOp, splits=True)
def _update_by_body(
    memref: ir.Value, indices: list[ir.Value], result: ir.Type, atomic_body: ir.Region
) -> ir.Value:
    return _exchange_until_unchanged(
        memref, indices, result, lambda old: inline(atomic_body, [old], [result])[0]
    )


ACCESS = LoweringTable(
    _load, _store, _prefetch, _assume_alignment, _distinct_objects, _update, _update_by_body
)
