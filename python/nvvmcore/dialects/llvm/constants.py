"""Values that are known before the program runs."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import any_attr, attribute, constant_like, native, native_type, pure, result
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.types import llvm_type, token


class Known(LLVMOp):
    """A value that its type alone determines."""

    res = result(llvm_type)
    traits = (pure,)
    syntax = "attr-dict `:` type($res)"


class ConstantOp(Known, name="mlir.constant"):
    """A number, or a vector, array, string or struct of numbers."""

    value = attribute(any_attr)
    traits = (constant_like,)
    checks = (native("llvm.constant"),)
    fold = native("llvm.constant")
    syntax = "`(` $value `)` attr-dict `:` type($res)"


class UndefOp(Known, name="mlir.undef"):
    """A value whose bits are arbitrary, and may differ at each use."""

    traits = (constant_like,)
    fold = native("llvm.undef")


class PoisonOp(Known, name="mlir.poison"):
    """The result of a faulty computation, which spreads to whatever is computed from it."""

    traits = (constant_like,)
    fold = native("llvm.poison")


class ZeroOp(Known, name="mlir.zero"):
    """The value whose bits are all zero, such as the null pointer."""

    res = result((llvm_type & native_type("llvm.zeroable", "")).described("a type that LLVM has a zero of"))
    traits = (constant_like,)
    fold = native("llvm.zero")


class NoneTokenOp(Known, name="mlir.none"):
    """The token that stands for no token."""

    res = result(token)


def mlir_constant(
    value: ir.Attribute, *, loc: ir.Location | None = None, ip: ir.InsertionPoint | None = None
) -> ir.OpResult:
    """Build a constant that has the type of its attribute."""
    return ConstantOp(value, loc=loc, ip=ip).result
