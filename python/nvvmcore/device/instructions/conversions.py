"""`cvt`, between all formats."""

from collections.abc import Callable

import numpy as np

from nvvmcore.device.instructions.integers import saturated
from nvvmcore.device.instructions.rounding import (
    MODES,
    TO_INTEGER,
    Exact,
    clamped,
    flushed,
    narrowed,
    rounded,
    two_sum,
)
from nvvmcore.device.ptx.types import F32, F64, FLOATS, INTEGERS, S32, U32, Array, Type
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.warps import Step

_FORMATS = f"u8 s8 {INTEGERS} {FLOATS} e4m3x2 e5m2x2"


@instruction("cvt", _FORMATS)
def _convert(op: Op, source: Type) -> Step:
    result = op.type(f"{_FORMATS} tf32")
    if not (source.is_float or result.is_float):
        saturates = op.flag("sat")
        return op.computes(lambda a: saturated(a, result.dtype) if saturates else a, result, source)
    convert = _to_float(op, result, source) if result.is_float else _to_integer(op, result, source)
    if result.name.endswith("x2") and source is F32:
        return op.computes(lambda a, b: convert(np.stack([b, a], axis=1).ravel()), result, F32, F32)
    if result.name.endswith("x2") != source.name.endswith("x2"):
        raise op.lacks()
    return op.computes(convert, result, source)


def _widened(values: Array, source: Type, flushes: bool) -> Exact:
    if source.size == 8 and not source.is_float:
        return two_sum((values >> 32) * 2.0**32, (values & 0xFFFF_FFFF).astype(np.float64))
    wide = values.astype(np.float64)
    return flushed(wide, F32) if flushes and source is F32 else wide, None


def _to_float(op: Op, result: Type, source: Type) -> Callable[[Array], Array]:
    whole = TO_INTEGER.get(op.option("rni rzi rmi rpi")[:2])
    mode = op.option(f"{MODES} rna" if result.name == "tf32" else MODES) or "rn"
    flushes, clamps = op.flag("ftz"), [name for name in ("sat", "relu", "satfinite") if op.flag(name)]

    def convert(values: Array) -> Array:
        value, error = _widened(values, source, flushes)
        value = rounded((whole(value) if whole else value, error), result, mode)
        value = flushed(value, F32) if flushes and result is F32 else value
        for clamp in clamps:
            value = clamped(value, clamp, result)
        return narrowed(value, result)

    return convert


def _to_integer(op: Op, result: Type, source: Type) -> Callable[[Array], Array]:
    whole, flushes = TO_INTEGER[op.choice("rni rzi rmi rpi")[:2]], op.flag("ftz")
    op.ignore("sat")
    info = np.iinfo(result.dtype)
    for_nan = (info.min or info.max // 2 + 1) if source is F64 or result.size == 8 else 0

    def convert(values: Array) -> Array:
        value = whole(_widened(values, source, flushes)[0])
        integers: Array = np.maximum(value, info.min).astype(result.dtype)
        integers[value >= info.max] = info.max
        integers[np.isnan(value)] = for_nan
        return integers

    return convert


@instruction("cvt.pack")
def _pack(op: Op) -> Step:
    """Saturate two integers into the low bits, above which come those of a third."""
    name = op.choice("u16 s16 u8 s8 u4 s4 u2 s2")
    bits = int(name[1:])
    least = -(2 ** (bits - 1)) if name[0] == "s" else 0
    op.require("sat s32 b32" if bits < 16 else "sat s32")

    def pack(a: Array, b: Array, rest: Array | int = 0) -> Array:
        high, low = (one.clip(least, least + 2**bits - 1).view(np.uint32) & 2**bits - 1 for one in (a, b))
        packed: Array = rest << 2 * bits | high << bits | low
        return packed

    return op.computes(pack, U32, S32, S32, *[U32] * (bits < 16))
