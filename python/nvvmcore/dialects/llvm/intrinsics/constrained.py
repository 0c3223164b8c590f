"""Conversions of floats that state how they round and treat exceptions."""

from __future__ import annotations

from nvvmcore.define import (
    EnumConstraint,
    attribute,
    i64,
    int_attr,
    native,
    operand,
    pure,
    result,
)
from nvvmcore.dialects.llvm.enums import FPExceptionBehavior, RoundingMode
from nvvmcore.dialects.llvm.intrinsics.base import Intrinsic
from nvvmcore.dialects.llvm.types import llvm_type


class Constrained(Intrinsic):
    """A conversion that states how it treats floating-point exceptions."""

    arg_0 = operand(llvm_type)
    res = result(llvm_type)
    traits = (pure,)
    overloaded_results = overloaded_arguments = (0,)
    effects_rule = native("llvm.constrained")


class ConstrainedRounding(Constrained):
    """A conversion that also states how it rounds."""

    roundingmode = attribute(
        (EnumConstraint(RoundingMode) & int_attr(i64, max=RoundingMode.Dynamic.value)).described(
            "a case of RoundingMode other than `invalid`"
        )
    )
    fpExceptionBehavior = attribute(FPExceptionBehavior)
    immediates = {"roundingmode": 1, "fpExceptionBehavior": 2}
    syntax = "$arg_0 $roundingmode $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type($res)"


class ConstrainedFPTruncIntr(ConstrainedRounding, name="intr.experimental.constrained.fptrunc"):
    """Narrow a float."""


class ConstrainedSIToFP(ConstrainedRounding, name="intr.experimental.constrained.sitofp"):
    """Convert a signed integer to a float."""


class ConstrainedUIToFP(ConstrainedRounding, name="intr.experimental.constrained.uitofp"):
    """Convert an unsigned integer to a float."""


class ConstrainedFPExtIntr(Constrained, name="intr.experimental.constrained.fpext"):
    """Widen a float."""

    fpExceptionBehavior = attribute(FPExceptionBehavior)
    immediates = {"fpExceptionBehavior": 1}
    syntax = "$arg_0 $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type($res)"
