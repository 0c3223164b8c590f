"""Functions of complex numbers. Where one has several values, the op gives the principal one."""

from nvvmcore.define import any_float, result, same_as
from nvvmcore.dialects.complex.base import BinaryOp, UnaryOp, part_of_complex


class _ToReal(UnaryOp):
    result = result(any_float, part_of_complex)


class _ToComplex(UnaryOp):
    result = result(same_as("complex"))


class AbsOp(_ToReal, name="abs"):
    """Give the distance from zero."""


class AngleOp(_ToReal, name="angle"):
    """Give the angle from the positive real axis, from -pi to pi."""


class NegOp(_ToComplex, name="neg"):
    """Flip the signs of both parts."""


class ConjOp(_ToComplex, name="conj"):
    """Flip the sign of the imaginary part."""


class SignOp(_ToComplex, name="sign"):
    """Give the number at distance 1 in the same direction, or zero for zero."""


class SqrtOp(_ToComplex, name="sqrt"):
    """Give the square root whose real part is not negative."""


class RsqrtOp(_ToComplex, name="rsqrt"):
    """Give 1 over the square root."""


class ExpOp(_ToComplex, name="exp"):
    """Raise e to the power of a number."""


class Expm1Op(_ToComplex, name="expm1"):
    """Give `exp(z) - 1`, with all its digits near zero."""


class LogOp(_ToComplex, name="log"):
    """Give the natural logarithm."""


class Log1pOp(_ToComplex, name="log1p"):
    """Give `log(1 + z)`, with all its digits near zero."""


class SinOp(_ToComplex, name="sin"):
    """Give the sine."""


class CosOp(_ToComplex, name="cos"):
    """Give the cosine."""


class TanOp(_ToComplex, name="tan"):
    """Give the tangent."""


class TanhOp(_ToComplex, name="tanh"):
    """Give the hyperbolic tangent."""


class Atan2Op(BinaryOp, name="atan2"):
    """Extend the angle of the point (`rhs`, `lhs`) to complex coordinates."""
