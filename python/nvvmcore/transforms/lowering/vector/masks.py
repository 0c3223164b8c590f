"""`vector.mask`, which is lowered together with the op inside it."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import arith, vector
from nvvmcore.transforms.lowering import facts
from nvvmcore.transforms.lowering.combining import combining
from nvvmcore.transforms.lowering.instructions import filled
from nvvmcore.transforms.lowering.rows import fixed_shape
from nvvmcore.transforms.lowering.tables import lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import as_type, llvm_type, shape_of
from nvvmcore.transforms.lowering.vector.axes import spread
from nvvmcore.transforms.lowering.vector.products import (
    contract,
    kind_of,
    multi_reduction,
    outer_product,
    signless,
)
from nvvmcore.transforms.lowering.vector.transfers import Transfer


def _both(mask: ir.Value, own: ir.Value | None) -> ir.Value:
    return mask if own is None else arith.andi(mask, own)


def _read(op: vector.TransferReadOp, mask: ir.Value, passthru: ir.Value | None = None) -> ir.Value:
    box = Transfer.of(op).masked_by(_both(mask, op.mask))
    if passthru is None:
        return box.read(op.padding)
    # Where every axis is a broadcast, the mask has one lane.
    axes = [*box.in_memory_order().sizes]
    lanes = spread(mask if axes else vector.extract(mask, [], [0]), axes, box.sizes)
    return arith.select(lanes, box.read(op.padding), passthru)


def _reduction(op: vector.ReductionOp, mask: ir.Value) -> ir.Value:
    """The lanes that are left out get the value that changes nothing."""
    lanes, kind = signless(op.vector), kind_of(op)
    identity = combining(kind, lanes.type).identity(llvm_type(lanes.type))
    others = arith.constant(lanes.type, filled(lanes.type, identity))
    lanes = as_type(arith.select(mask, lanes, others), op.vector.type)
    return vector.reduction(op.dest.type, kind, lanes, acc=op.acc, fastmath=op.fastmath)


@lowers(vector.MaskOp)
def masked() -> list[ir.Value]:
    """Each op that can be masked takes the mask in its own way."""
    (mask, *passthru), inner = facts.masked_op()
    fixed_shape(mask.type)
    match inner:
        case vector.TransferReadOp():
            return [_read(inner, mask, *passthru)]
        case vector.TransferWriteOp():
            Transfer.of(inner).masked_by(_both(mask, inner.mask)).write(inner.valueToStore)
            return []
        case vector.GatherOp():
            fields = inner.base, inner.offsets, inner.indices, _both(mask, inner.mask), inner.pass_thru
            return [vector.gather(inner.result.type, *fields, alignment=inner.alignment)]
        case vector.ReductionOp():
            return [_reduction(inner, mask)]
        case vector.MultiDimReductionOp():
            return [multi_reduction(inner, mask)]
        case vector.OuterProductOp():
            return [outer_product(inner, mask)]
        case vector.ContractionOp():
            return [contract(inner, mask)]
    # It holds only its terminator.
    only_if(all(shape_of(one.type) == shape_of(mask.type) for one in passthru))
    return [arith.select(mask, inner.operands[0], *passthru)] if passthru else list(inner.operands)
