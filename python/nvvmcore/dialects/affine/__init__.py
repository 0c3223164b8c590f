"""The affine dialect: loops, conditions and subscripts that are affine functions of counters and symbols."""

from nvvmcore.define import export
from nvvmcore.dialects.affine.base import dialect
from nvvmcore.dialects.arith.enums import (
    AtomicRMWKind,
    CmpFPredicate,
    CmpIPredicate,
    FastMathFlags,
    IntegerOverflowFlags,
    RoundingMode,
)

export(dialect, __name__, "loops.for_", "indices.linearize_index")
