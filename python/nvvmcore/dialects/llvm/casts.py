"""Conversions of a scalar, or of each lane of a vector, to another type."""

from __future__ import annotations

from nvvmcore.define import Faults, Quantity, attribute, check, native, operand, pure, result, unit
from nvvmcore.dialects.llvm.arithmetic import NoWrap
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.memory import Dereferenceable
from nvvmcore.dialects.llvm.types import any_pointer, floats, integers, non_aggregate, pointers

_TYPES = "attr-dict `:` type($arg) `to` type($res)"


class Cast(LLVMOp):
    """A conversion, between integers unless a subclass says otherwise."""

    arg = operand(integers)
    res = result(integers)
    traits = (pure,)
    syntax = f"$arg {_TYPES}"


class FromUnsigned(Cast):
    """With `nneg`, an operand whose sign bit is set gives poison."""

    nonNeg = attribute(unit)
    syntax = f"(`nneg` $nonNeg^)? $arg {_TYPES}"


class Extension(Cast):
    """Makes an integer wider."""

    @check
    def widens(arg: Quantity, res: Quantity) -> Faults:
        """Each lane gets more bits."""
        yield arg.shape != res.shape, f"it keeps the number of lanes, so it cannot turn {arg} into {res}"
        is_wider = res.element.width > arg.element.width
        yield ~is_wider, f"it makes an integer wider, but {res} is no wider than {arg}"


class SExtOp(Extension, name="sext"):
    """Widens an integer with copies of its sign bit."""


class ZExtOp(FromUnsigned, Extension, name="zext"):
    """Widens an integer with zeros."""

    fold = native("cast.unsigned")


class TruncOp(Cast, NoWrap, name="trunc"):
    """Keeps the low bits of an integer."""

    syntax = f"$arg (`overflow` `<` $overflowFlags^ `>`)? {_TYPES}"


class SIToFPOp(Cast, name="sitofp"):
    """Rounds a signed integer to the nearest float."""

    res = result(floats)


class UIToFPOp(FromUnsigned, name="uitofp"):
    """Rounds an unsigned integer to the nearest float."""

    res = result(floats)


class FPToSIOp(Cast, name="fptosi"):
    """Rounds a float towards zero, to a signed integer. One that does not fit gives poison."""

    arg = operand(floats)


class FPToUIOp(Cast, name="fptoui"):
    """Rounds a float towards zero, to an unsigned integer. One that does not fit gives poison."""

    arg = operand(floats)


class FPExtOp(Cast, name="fpext"):
    """Gives the same number in a wider float type."""

    arg = operand(floats)
    res = result(floats)


class FPTruncOp(Cast, name="fptrunc"):
    """Rounds a float to a narrower float type."""

    arg = operand(floats)
    res = result(floats)


class PtrToIntOp(Cast, name="ptrtoint"):
    """The address that a pointer holds."""

    arg = operand(pointers)


class IntToPtrOp(Cast, Dereferenceable, name="inttoptr"):
    """A pointer to an address."""

    res = result(pointers)
    syntax = f"$arg (`dereferenceable` `` $dereferenceable^)? {_TYPES}"


class AddrSpaceCastOp(Cast, name="addrspacecast"):
    """A pointer to the same memory through another address space, such as from shared to generic."""

    arg = operand(pointers)
    res = result(pointers)
    fold = native("cast.undone")


class BitcastOp(Cast, name="bitcast"):
    """Reads the same bits as another type."""

    arg = operand(non_aggregate)
    res = result(non_aggregate)
    fold = native("cast.bits")

    @check
    def keeps_pointers(arg: Quantity, res: Quantity) -> Faults:
        """A pointer stays a pointer, into the same address space."""
        before, after = arg.element == any_pointer, res.element == any_pointer
        advice = "use llvm.ptrtoint or llvm.inttoptr"
        yield before != after, f"only one of {arg} and {res} holds pointers; {advice}"
        yield before & (arg.rank != res.rank), f"it cannot turn {arg} into {res}, since only one is a vector"
        is_moved = before & (arg.element != res.element)
        yield is_moved, "it cannot change the address space; use llvm.addrspacecast"
