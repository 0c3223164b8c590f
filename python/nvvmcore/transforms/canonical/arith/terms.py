"""The operators, variables and facts about types that several families of rules share."""

from nvvmcore.define import TypeInfo
from nvvmcore.dialects.arith import casts, comparisons, integers
from nvvmcore.dialects.arith.base import bools
from nvvmcore.rewrite import Variable, operators, variables

xor, cmp = operators(integers.XOrIOp, comparisons.CmpIOp)
sext, zext, sitofp, uitofp = operators(casts.ExtSIOp, casts.ExtUIOp, casts.SIToFPOp, casts.UIToFPOp)
shr_signed, shr_unsigned = operators(integers.ShRSIOp, integers.ShRUIOp)

x, y, z, inner, out = variables("x y z inner out")
like_x = Variable("like_x", type=x)
bit = Variable("bit", type=bools)
a, b = variables("a b", constant=True)
v = Variable("v", constant=False)
# Attributes: flags, and a predicate.
f, g, p = variables("f g p")


def element(type: TypeInfo) -> TypeInfo:
    """Give the type of each element, or a scalar type as it is."""
    return type.element or type


def width(type: TypeInfo, index: int = 64) -> int:
    """Count the bits of each element."""
    bits = element(type).width
    return index if bits is None else bits


def exact_bits(type: TypeInfo) -> int:
    """Say up to which power of two a float type holds every integer. Tiny formats count as holding none."""
    return (element(type).precision or 0) if width(type) >= 16 else -1
