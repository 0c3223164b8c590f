"""Splitting transfers and prints into smaller ones, within the vector dialect."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial, reduce

from nvvmcore import ir
from nvvmcore.dialects import arith, memref, scf, vector
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import positions
from nvvmcore.transforms.lowering.vector.axes import part, spread, with_part
from nvvmcore.transforms.lowering.vector.printing import by_scalars
from nvvmcore.transforms.lowering.vector.transfers import Transfer, TransferOp, sorted_transfer


def _guarded(
    tests: Sequence[ir.Value], make: Callable[[], ir.Value | None], *other: ir.Value
) -> list[ir.Value]:
    """Give the value, if any, of what `make` builds where all tests hold, and else another."""
    if not tests:
        return ir.values_of(make())
    choice = scf.IfOp(reduce(arith.andi, tests), [one.type for one in other], has_else=bool(other))
    with ir.InsertionPoint(choice.then_block):
        scf.yield_(ir.values_of(make()))
    if other:
        scf.yield_(other, ip=ir.InsertionPoint(choice.regions[1].blocks[0]))
    return list(choice.results)


@cache
def _table(rank: int) -> LoweringTable:
    @lowers(vector.TransferReadOp, vector.TransferWriteOp)
    def split(op: TransferOp) -> ir.Value | None:
        box = Transfer.of(op)
        # A mask cannot have a rank of 0.
        outer = box.tied()[: max(len(box.sizes) - max(rank, box.mask is not None), 0)]
        only_if(outer)
        inner = {axis: size for axis, size in box.sizes.items() if axis not in outer}
        checked = [axis for axis in outer if axis in box.checked]
        bounds = {axis: memref.dim(box.base, arith.constant(ir.IndexType.get(), axis)) for axis in checked}
        if isinstance(op, vector.TransferReadOp):
            whole = spread(op.padding, [*box.sizes][len(box.tied()) :], box.sizes)
        else:
            whole = op.valueToStore

        for position in positions([box.sizes[axis] for axis in outer], whole.type):
            indices, old = box.moved(position, box.indices), spread(part(whole, position), [*inner], inner)
            slice = box._replace(indices=indices, sizes=inner, mask=box.mask and part(box.mask, position))
            tests = [arith.cmpi(arith.CmpIPredicate.ult, indices[axis], bounds[axis]) for axis in checked]
            if isinstance(op, vector.TransferReadOp):
                (new,) = _guarded(tests, partial(slice.read, op.padding), old)
                whole = with_part(whole, position, new)
            else:
                _guarded(tests, partial(slice.write, old))
        return whole if op.results else None

    return LoweringTable(sorted_transfer, split, by_scalars)


class ConvertVectorToSCF(Pass, name="convert-vector-to-scf"):
    """Split transfers into those of a lower rank, with scf.if for the bounds, and prints into scalars."""

    target_rank = option(1, "The highest rank of a transfer that stays whole")
    full_unroll = option(False, "Read for MLIR's pipelines; transfers are always unrolled")
    lower_tensors = option(False, "Read for MLIR's pipelines; transfers of tensors stay")
    lower_scalable = option(False, "Read for MLIR's pipelines; transfers of scalable vectors stay")

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        if self.target_rank < 0:
            raise ValueError(f"the option 'target-rank' of '{self.name}' cannot be negative")

    def run(self, op: ir.Operation) -> None:
        _table(self.target_rank).apply(op)
