"""Reductions of vectors."""

from __future__ import annotations

from functools import cache

from nvvmcore import ir
from nvvmcore.dialects import llvm, vector
from nvvmcore.dialects.arith import FastMathFlags
from nvvmcore.dialects.vector import CombiningKind
from nvvmcore.transforms.lowering.combining import combining
from nvvmcore.transforms.lowering.instructions import constant, fast_math
from nvvmcore.transforms.lowering.tables import Traced, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import converted, is_float, is_native, llvm_type


@cache
def reduction(*, in_any_order: bool = False) -> Traced:
    """Make the row for `vector.reduction`, which may let sums and products of floats be reordered."""

    @lowers(vector.ReductionOp)
    def reduce(
        kind: CombiningKind, vector: ir.Value, acc: ir.Value | None, fastmath: FastMathFlags, dest: ir.Type
    ) -> ir.Value:
        only_if(is_native(dest) or not is_float(dest))
        how, type, flags = combining(kind, dest), llvm_type(dest), fast_math(fastmath)

        def build(name: str, *operands: ir.Value) -> ir.Value:
            attributes = {"fastmathFlags": llvm.FastmathFlagsAttr.get(flags)} if is_float(dest) else {}
            return ir.Operation.create(f"llvm.{name}", [type], [*map(converted, operands)], attributes).result

        intrinsic = f"intr.vector.reduce.{how.vector_reduce}"
        if how.arith in ("addf", "mulf"):
            # These go from the first lane to the last, and start from the accumulator or else the identity.
            flags |= llvm.FastmathFlags.reassoc if in_any_order else llvm.FastmathFlags.none
            return build(intrinsic, acc or constant(-0.0 if how.arith == "addf" else 1, type), vector)
        reduced = build(intrinsic, vector)
        return reduced if acc is None else build(how.llvm, acc, reduced)

    return reduce
