"""The circular and hyperbolic functions, which work on each element of a vector."""

from __future__ import annotations

from nvvmcore.define import (
    TypeInfo,
    check,
)
from nvvmcore.dialects.llvm.intrinsics.floats import FloatBinary, FloatToOther, FloatUnary


class SinOp(FloatUnary, name="intr.sin"):
    """Take the sine of an angle in radians."""


class CosOp(FloatUnary, name="intr.cos"):
    """Take the cosine of an angle in radians."""


class TanOp(FloatUnary, name="intr.tan"):
    """Take the tangent of an angle in radians."""


class ASinOp(FloatUnary, name="intr.asin"):
    """Find the angle that has this sine."""


class ACosOp(FloatUnary, name="intr.acos"):
    """Find the angle that has this cosine."""


class ATanOp(FloatUnary, name="intr.atan"):
    """Find the angle that has this tangent."""


class SinhOp(FloatUnary, name="intr.sinh"):
    """Take the hyperbolic sine."""


class CoshOp(FloatUnary, name="intr.cosh"):
    """Take the hyperbolic cosine."""


class TanhOp(FloatUnary, name="intr.tanh"):
    """Take the hyperbolic tangent."""


class ATan2Op(FloatBinary, name="intr.atan2"):
    """Find the angle of the point whose y is `a` and whose x is `b`."""


class SincosOp(FloatToOther, name="intr.sincos"):
    """Give a struct of the sine and the cosine."""

    overloaded_arguments = (0,)

    @check
    def _gives_a_pair(val: TypeInfo, res: TypeInfo) -> str | None:
        if res.kind != "llvm.struct" or res.members != (val, val):
            return f"its result must be a struct of two {val}, not {res}"
        return None
