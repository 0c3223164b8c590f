"""The ways in which a reduction or an atomic update combines two values, and what each dialect calls them."""

from __future__ import annotations

from typing import NamedTuple

from nvvmcore import ir
from nvvmcore.transforms.lowering.types import is_float, width_of


class Combining(NamedTuple):
    """One way, by the names of its arith op, its llvm op, and its cases in those ops that have it."""

    arith: str
    llvm: str
    vector_reduce: str
    atomicrmw: str | None
    redux: str | None

    def __call__(self, left: ir.Value, right: ir.Value) -> ir.Value:
        """Combine two values with the arith op."""
        return ir.Operation.create(f"arith.{self.arith}", [left.type], [left, right]).result

    def identity(self, type: ir.Type) -> float:
        """Give the number that leaves any other of a type as it is. A negative one stands for its bits."""
        half, inf, nan = 2 ** width_of(type) // 2, float("inf"), float("nan")
        integers = {"muli": 1, "andi": -1, "minui": -1, "minsi": half - 1, "maxsi": -half}
        floats = {"addf": -0.0, "mulf": 1, "minnumf": nan, "maxnumf": nan, "minimumf": inf, "maximumf": -inf}
        return (integers | floats).get(self.arith, 0)


_ALL = {
    row.arith: row
    for row in (
        Combining("addi", "add", "add", "add", "add"),
        Combining("muli", "mul", "mul", None, None),
        Combining("andi", "and", "and", "_and", "and"),
        Combining("ori", "or", "or", "_or", "or"),
        Combining("xori", "xor", "xor", "_xor", "xor"),
        Combining("minui", "intr.umin", "umin", "umin", "umin"),
        Combining("minsi", "intr.smin", "smin", "min", "min"),
        Combining("maxui", "intr.umax", "umax", "umax", "umax"),
        Combining("maxsi", "intr.smax", "smax", "max", "max"),
        Combining("addf", "fadd", "fadd", "fadd", None),
        Combining("mulf", "fmul", "fmul", None, None),
        Combining("minnumf", "intr.minnum", "fmin", "fmin", None),
        Combining("maxnumf", "intr.maxnum", "fmax", "fmax", None),
        Combining("minimumf", "intr.minimum", "fminimum", "fminimum", None),
        Combining("maximumf", "intr.maximum", "fmaximum", "fmaximum", None),
    )
}


def combining(kind: object, type: ir.Type) -> Combining:
    """Find what a case of gpu's, vector's or memref's enum of kinds means for a type."""
    return _ALL.get(str(kind)) or _ALL[f"{kind}{'f' if is_float(type) else 'i'}"]
