"""Rounding floats to whole numbers, in each element of a vector."""

from __future__ import annotations

from nvvmcore.define import (
    operand,
    pure,
    result,
)
from nvvmcore.dialects.llvm.intrinsics.base import CALL, Intrinsic
from nvvmcore.dialects.llvm.intrinsics.floats import FloatUnary
from nvvmcore.dialects.llvm.types import floats, llvm_float, llvm_type


class RoundToInteger(Intrinsic):
    """A rounding whose result is an integer."""

    val = operand(floats)
    res = result(llvm_type)
    traits = (pure,)
    overloaded_results = overloaded_arguments = (0,)
    syntax = CALL


class FCeilOp(FloatUnary, name="intr.ceil"):
    """Round up to a whole number."""


class FFloorOp(FloatUnary, name="intr.floor"):
    """Round down to a whole number."""


class FTruncOp(FloatUnary, name="intr.trunc"):
    """Round toward zero to a whole number."""


class RoundOp(FloatUnary, name="intr.round"):
    """Round to the nearest whole number, with ties away from zero."""


class RoundEvenOp(FloatUnary, name="intr.roundeven"):
    """Round to the nearest whole number, with ties to the even one."""


class RintOp(FloatUnary, name="intr.rint"):
    """Round to a whole number in the current mode, and perhaps signal that it was inexact."""


class NearbyintOp(FloatUnary, name="intr.nearbyint"):
    """Round to a whole number in the current mode, and signal nothing."""


class LroundOp(RoundToInteger, name="intr.lround"):
    """Round to the nearest `long`, with ties away from zero."""


class LlroundOp(RoundToInteger, name="intr.llround"):
    """Round a scalar to the nearest `long long`, with ties away from zero."""

    val = operand(llvm_float)


class LrintOp(RoundToInteger, name="intr.lrint"):
    """Round to a `long` in the current mode."""


class LlrintOp(RoundToInteger, name="intr.llrint"):
    """Round to a `long long` in the current mode."""
