"""The arith dialect: arithmetic on integers and floats, and on vectors and tensors of them."""

from nvvmcore.dialects.arith import casts, comparisons, constants, floats, integers

__all__ = ["casts", "comparisons", "constants", "floats", "integers"]
