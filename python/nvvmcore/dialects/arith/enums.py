"""The enums of the arith dialect, and the attributes that hold them."""

from nvvmcore.define import Enum, EnumAttr, Flags
from nvvmcore.dialects.arith.base import dialect


class CmpIPredicate(Enum, width=64):
    """A relation between integers, which are read as signed (`s`) or unsigned (`u`)."""

    eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge = Enum.cases(10)


class CmpFPredicate(Enum, spelling=str.lower, width=64):
    """A relation between floats. With a NaN, an ordered one (`o`) fails and an unordered one holds."""

    AlwaysFalse = Enum.case(0, "false")
    OEQ, OGT, OGE, OLT, OLE, ONE, ORD, UEQ, UGT, UGE, ULT, ULE, UNE, UNO = Enum.cases(14, first=1)
    AlwaysTrue = Enum.case(15, "true")


class RoundingMode(Enum):
    """Which neighbour a value becomes when its new format cannot hold it."""

    to_nearest_even, downward, upward, toward_zero, to_nearest_away = Enum.cases(5)


class AtomicRMWKind(Enum, width=64):
    """How an atomic update or a reduction combines two values."""

    addf, addi, andi, assign, maximumf, maxnumf, maxs, maxu = Enum.cases(8)
    minimumf, minnumf, mins, minu, mulf, muli, ori, xori = Enum.cases(8, first=8)


class FastMathFlags(Flags, separator=",", groups=True):
    """The liberties with IEEE 754 that a compiler may take."""

    none = Flags.case(0)
    reassoc, nnan, ninf, nsz, arcp, contract, afn = Flags.bits(7)
    fast = Flags.case(127)


class IntegerOverflowFlags(Flags, separator=", "):
    """The kinds of wrapping, signed and unsigned, that make the result poison."""

    none = Flags.case(0)
    nsw, nuw = Flags.bits(2)


class FastMathFlagsAttr(EnumAttr, dialect=dialect, name="fastmath", enum=FastMathFlags):
    """The fast-math flags of a float op."""


class IntegerOverflowFlagsAttr(EnumAttr, dialect=dialect, name="overflow", enum=IntegerOverflowFlags):
    """The overflow flags of an integer op."""
