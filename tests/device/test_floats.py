"""Floating-point instructions in every rounding mode, against exact fractions."""

import math
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from numpy import inf, nan
from numpy.testing import assert_array_equal

DTYPES = {"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64}
MODES = {"rn": round, "rz": math.trunc, "rm": math.floor, "rp": math.ceil}


def nearest(exact, name, mode):
    info = ml_dtypes.finfo(DTYPES[name])
    exponent = abs(exact.numerator).bit_length() - exact.denominator.bit_length()
    exponent -= abs(exact) < Fraction(2) ** exponent
    unit = Fraction(2) ** (max(exponent, info.minexp) - info.nmant)
    result, sign = MODES[mode](exact / unit) * unit, -1 if exact < 0 else 1
    if abs(result) <= float(info.max):
        return float(result)
    return sign * (float(info.max) if mode in ("rz", "rm" if exact > 0 else "rp") else inf)


def samples(name, seed):
    """Finite and not zero: some of any size, and some near 1 with few bits, which give ties and cancel."""
    dtype, dice = np.dtype(DTYPES[name]), np.random.default_rng(seed)
    with np.errstate(all="ignore"):
        wild = np.frombuffer(dice.bytes(96 * dtype.itemsize), dtype).astype(float)
    close = 1 + dice.integers(-3, 4, 96) * float(ml_dtypes.finfo(dtype).eps) * 2.0 ** dice.integers(0, 3, 96)
    tame = close * dice.choice([-1, 1, 2.0**-7, float(ml_dtypes.finfo(dtype).eps) / 2], 96)
    return np.concatenate([np.where(np.isfinite(wild) & (wild != 0), wild, 3), tame]).astype(dtype)


def root(a):
    scale = 2**1200
    return Fraction(2 * (whole := math.isqrt(int(a * scale**2))) + (whole**2 != a * scale**2), 2 * scale)


EXACT = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "fma": lambda a, b, c: a * b + c,
    "div": lambda a, b: a / b,
    "rcp": lambda a: 1 / a,
    "sqrt": root,
}


@pytest.mark.parametrize(
    ("operation", "mode", "name"),
    [(operation, mode, name) for operation in EXACT for mode in MODES for name in ("f32", "f64")]
    + [(operation, "rn", name) for operation in ("add", "mul", "fma") for name in ("f16", "bf16")],
)
def test_arithmetic_is_rounded_once(operation, mode, name, evaluate):
    sources = [samples(name, seed) for seed in range(EXACT[operation].__code__.co_argcount)]
    sources = [np.abs(sources[0])] if operation == "sqrt" else sources
    got = evaluate(f"{operation}.{mode}.{name}", DTYPES[name], *sources)
    rows = zip(*(map(Fraction, one.astype(float).tolist()) for one in sources), strict=True)
    assert got.astype(float).tolist() == [nearest(EXACT[operation](*row), name, mode) for row in rows]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("to", "source"),
    [("f32", "f64"), ("f16", "f64"), ("bf16", "f32"), ("f32", "s64"), ("f64", "u64"), ("f16", "s32")],
)
def test_a_conversion_is_rounded_once(to, source, mode, evaluate):
    if source in DTYPES:
        values = samples(source, 0)
    else:
        steps = np.array(
            [
                (1 << 62 | odd << 38 | low) >> shift
                for odd in (1, 3)
                for low in (0, 1)
                for shift in range(0, 64, 2)
            ]
        )
        values = np.concatenate([steps, -steps]).astype(source.replace("s", "int").replace("u", "uint"))
    got = evaluate(f"cvt.{mode}.{to}.{source}", DTYPES[to], values)
    assert got.astype(float).tolist() == [nearest(Fraction(value), to, mode) for value in values.tolist()]


TINY = 2.0**-140


@pytest.mark.parametrize(
    ("opcode", "dtype", "sources", "right"),
    [
        ("add.rm.f32", "f4", [[1, 0, -0.0], [-1, 0, 0]], [-0.0, 0, -0.0]),
        ("mul.ftz.f32", "f4", [[-TINY, 2.0**-70], [2.0**100, 2.0**-70]], [-0.0, 0]),
        ("fma.rn.sat.f32", "f4", [[2, -1, nan], [1, 1, 1], [0, 0, 0]], [1, 0, 0]),
        ("div.rz.f32", "f4", [[1, inf, 0], [0, 2, 0]], [inf, inf, nan]),
        ("div.approx.f32", "f4", [[2.0**127, 6], [2.0**127, 3]], [0, 2]),
        ("min.f32", "f4", [[0, nan, 1, nan], [-0.0, 2, nan, nan]], [-0.0, 2, 1, nan]),
        ("max.NaN.f32", "f4", [[-0.0, nan, 1], [0, 2, nan]], [0, nan, nan]),
        ("min.xorsign.abs.f32", "f4", [[-3, -3], [2, -5]], [-2, 3]),
        ("copysign.f32", "f4", [[-1, 1], [2, -3]], [-2, 3]),
        ("ex2.approx.ftz.f32", "f4", [[3, -140, -inf]], [8, 0, 0]),
        ("rsqrt.approx.f32", "f4", [[4, -0.0, -1]], [0.5, -inf, nan]),
        ("testp.normal.f32", "?", [[0, TINY, 1, inf]], [True, False, True, False]),
        ("setp.ltu.f32", "?", [[nan, 1, 2], [0, 2, 1]], [True, True, False]),
        ("setp.ne.f32", "?", [[nan, 1, 0], [0, 2, -0.0]], [False, True, False]),
        ("cvt.rni.f32.f32", "f4", [[2.5, -0.5, 3.5]], [2, -0.0, 4]),
        ("cvt.rna.tf32.f32", "f4", [[1 + 2**-11, -1 - 2**-12]], [1 + 2**-10, -1]),
        ("cvt.rzi.s32.f32", "i4", [[nan, 3e9, -3e9, -1.9]], [0, 2**31 - 1, -(2**31), -1]),
        ("cvt.rpi.u64.f32", "u8", [[nan, inf, -5, 0.1]], [2**63, 2**64 - 1, 0, 1]),
        ("cvt.rn.relu.satfinite.f16.f32", "f2", [[-1, 1e9, inf, nan]], [0, 65504, 65504, nan]),
        ("cvt.rn.f16x2.f32", "u4", [[1, nan], [-2, 0]], [0x3C00_C000, 0x7FFF_0000]),
        ("cvt.rn.satfinite.e4m3x2.f32", "u2", [[1e9, 17, nan], [-1, 19, 2.0**-9]], [0x7EB8, 0x585A, 0x7F01]),
        ("cvt.rn.satfinite.e5m2x2.f32", "u2", [[inf], [1.125]], [0x7B3C]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_special_values_and_modifiers_are_as_the_manual_says(opcode, dtype, sources, right, evaluate):
    got, right = evaluate(opcode, dtype, *np.array(sources, np.float32).copy()), np.array(right, dtype)
    assert_array_equal(got, right)
    assert_array_equal(np.signbit(got), np.signbit(right))


def test_packed_halves_are_worked_on_apart(evaluate):
    a, b = (np.array(values, np.float16).view(np.uint32) for values in ([1, -2, 3, nan], [4, 5, -6, 1]))
    assert_array_equal(evaluate("fma.rn.relu.f16x2", "u4", a, b, b).view(np.float16), [8, 0, 0, nan])
    assert evaluate("set.lt.u32.f16x2", "u4", a, b).tolist() == [0xFFFF_FFFF, 0]
    assert evaluate("cvt.rn.f16x2.e4m3x2", "u4", np.array([0x7EB8], np.uint16)).view(np.float16).tolist() == [
        -1,
        448,
    ]
