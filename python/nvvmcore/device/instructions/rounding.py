"""Exact results, and their rounding to every format in every mode.

An exact result is an f64 that is nearest to it, with an error: the sign of what that leaves out.
"""

import math
from functools import cache

import ml_dtypes
import numpy as np

from nvvmcore.device.ptx.types import F32, F64, Array, Type

Exact = tuple[Array, Array | None]
TO_INTEGER = {"rn": np.rint, "rz": np.trunc, "rm": np.floor, "rp": np.ceil}
MODES = " ".join(TO_INTEGER)


@cache
def limits(type: Type) -> tuple[int, float, float]:
    """The bits of a format's fraction, its least normal number, and its greatest."""
    info = ml_dtypes.finfo(type.dtype)  # type: ignore[no-untyped-call]
    if type.name == "tf32":
        return 10, float(info.tiny), (2 - 2**-10) * 2**127
    return info.nmant, float(info.tiny), float(info.max)


def two_sum(a: Array, b: Array) -> tuple[Array, Array]:
    total = a + b
    part = total - a
    return total, (a - (total - part)) + (b - part)


def fused(a: Array, b: Array, c: Array, type: Type) -> tuple[Array, Array]:
    """`a * b + c`, of numbers that a `type` can hold."""
    if type is not F64:
        return two_sum(a * b, c)
    nearest, error = np.array(list(map(_fused, a.tolist(), b.tolist(), c.tolist()))).T
    return nearest, error


def _fused(a: float, b: float, c: float) -> tuple[float, int]:
    if not (math.isfinite(a) and math.isfinite(b)):
        return a * b + c, 0
    if not math.isfinite(c):
        return c, 0
    (p, q), (r, s), (t, u) = a.as_integer_ratio(), b.as_integer_ratio(), c.as_integer_ratio()
    top, bottom = p * r * u + t * q * s, q * s * u
    try:
        nearest = top / bottom if top else a * b + c
    except OverflowError:
        return (math.inf, -1) if top > 0 else (-math.inf, 1)
    p, q = nearest.as_integer_ratio()
    rest = top * q - p * bottom
    return nearest, (rest > 0) - (rest < 0)


def rounded(exact: Exact, type: Type, mode: str) -> Array:
    """Round to the precision and the range of `type`. The result may still be held in f64s."""
    value, error = exact
    if error is not None and not (type is F64 and mode == "rn"):
        beyond = np.nextafter(value, error * np.inf)
        if type is F64:
            moves = {"rz": np.abs(beyond) < np.abs(value), "rm": error < 0, "rp": error > 0}[mode]
        else:  # an odd last bit stands for the error, so that the next rounding is the only one
            moves = (np.abs(error) > 0) & (value.view(np.int64) & 1 == 0)
        value = np.where(moves, beyond, value)
    if type is F64 or (type is F32 and mode == "rn"):
        return value.astype(type.dtype, copy=False)
    fraction, least, greatest = limits(type)
    unit = np.ldexp(1.0, np.frexp(np.maximum(np.abs(value), least))[1] - 1 - fraction)
    units = value / unit
    result = (np.trunc(units + np.copysign(0.5, units)) if mode == "rna" else TO_INTEGER[mode](units)) * unit
    stays_finite = {"rz": np.isfinite(value), "rm": value > 0, "rp": value < 0}.get(mode, False)
    overflow = np.where(stays_finite & np.isfinite(value), greatest, np.inf)
    return np.where(np.abs(result) > greatest, np.copysign(overflow, value), result)


def flushed(values: Array, type: Type) -> Array:
    return np.where(np.abs(values) < limits(type)[1], values * 0, values)


def narrowed(values: Array, type: Type) -> Array:
    """Hold rounded values in their own type. Below f64, a GPU has one NaN: every bit but the sign."""
    result = values.astype(type.dtype)
    if type is not F64 and np.count_nonzero(is_nan := values != values):
        result.view(f"u{result.itemsize}")[is_nan] = 2 ** (8 * result.itemsize - 1) - 1
    return result


def clamped(values: Array, clamp: str, type: Type) -> Array:
    match clamp:
        case "sat":
            return np.where(values > 0, np.minimum(values, 1), 0)
        case "relu":
            return np.where(values <= 0, 0, values)
    return values.clip(-limits(type)[2], limits(type)[2])
