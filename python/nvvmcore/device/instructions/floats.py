"""Floating-point arithmetic. An instruction that approximates gives the nearest result here."""

from collections.abc import Callable

import numpy as np

from nvvmcore.device.instructions.rounding import (
    MODES,
    Exact,
    clamped,
    flushed,
    fused,
    limits,
    narrowed,
    rounded,
)
from nvvmcore.device.ptx.types import F32, F64, FLOATS, HALVES, PRED, Array, Type
from nvvmcore.device.simulation.decoding import Op, instruction
from nvvmcore.device.simulation.warps import Step

_APPROXIMATIONS: dict[str, Callable[[Array], Array]] = {
    "sin": np.sin,
    "cos": np.cos,
    "tanh": np.tanh,
    "lg2": np.log2,
    "ex2": np.exp2,
    "rcp": np.reciprocal,
    "sqrt": np.sqrt,
    "rsqrt": lambda a: 1 / np.sqrt(a),
}


def _floating(
    op: Op, type: Type, arity: int, function: Callable[..., Exact], mode: str = "rn", is_native: bool = False
) -> Step:
    """Apply a function of f64s, or with `is_native` of the type itself; and flush and clamp."""
    flushes, clamp = op.flag("ftz"), op.option("sat relu")

    def compute(*sources: Array) -> Array:
        wide = sources if is_native else [source.astype(np.float64) for source in sources]
        result = rounded(function(*([flushed(one, type) for one in wide] if flushes else wide)), type, mode)
        result = flushed(result, type) if flushes else result
        return narrowed(clamped(result, clamp, type) if clamp else result, type)

    return op.computes(compute, type, *[type] * arity)


def _fma(a: Array, b: Array, c: Array, type: Type, mode: str) -> Exact:
    if mode != "rm":
        return fused(a, b, c, type)
    value, error = fused(-a, b, -c, type)  # so that terms which cancel give -0
    return -value, -error


@instruction("add sub mul", FLOATS)
def _arithmetic(op: Op, type: Type) -> Step:
    mode = op.option(MODES) or "rn"

    def compute(a: Array, b: Array) -> Exact:
        b = -b if op.name == "sub" else b
        if mode == "rn":  # f64 is so much wider than the others that rounding twice does no harm
            return a * b if op.name == "mul" else a + b, None
        if op.name == "mul":
            return a * b, fused(a, b, np.zeros_like(a), type)[1]
        return _fma(a, np.ones_like(a), b, type, mode)

    return _floating(op, type, 2, compute, mode, is_native=mode == "rn" and type is F32)


@instruction("fma mad", FLOATS)
def _multiply_add(op: Op, type: Type) -> Step:
    mode = op.choice(MODES)
    return _floating(op, type, 3, lambda a, b, c: _fma(a, b, c, type, mode), mode)


def _quotient(quotient: Array, a: Array, b: Array, type: Type, mode: str) -> Exact:
    """`quotient` is the nearest f64 to `a / b`."""
    if type is not F64 or mode == "rn":
        return quotient, None
    rest, error = fused(-quotient, b, a, type)
    sign = np.sign(np.where(rest == 0, error, rest)) * np.sign(b)
    return quotient, np.nan_to_num(sign)


@instruction("div", "f32 f64")
def _divide(op: Op, type: Type) -> Step:
    mode = op.choice(f"{MODES} approx full")
    if mode == "approx":  # it multiplies by a reciprocal, which vanishes for the greatest divisors
        return _floating(op, type, 2, lambda a, b: (np.where(np.abs(b) > 2.0**126, a * (0 / b), a / b), None))
    mode = "rn" if mode == "full" else mode
    return _floating(op, type, 2, lambda a, b: _quotient(a / b, a, b, type, mode), mode)


@instruction("rcp sqrt rsqrt sin cos lg2 ex2 tanh", FLOATS)
def _function(op: Op, type: Type) -> Step:
    function = _APPROXIMATIONS[op.name]
    mode = op.choice(f"{MODES} approx" if op.name in ("rcp", "sqrt") else "approx")
    if mode != "approx":
        if op.name == "rcp":
            return _floating(op, type, 1, lambda a: _quotient(1 / a, np.ones_like(a), a, type, mode), mode)
        return _floating(op, type, 1, lambda a: _quotient(np.sqrt(a), a, np.sqrt(a), type, mode), mode)
    if type is F64 and "ftz" in op.modifiers:
        return _floating(op, type, 1, lambda a: (_upper_word(function(_upper_word(a))), None))
    return _floating(op, type, 1, lambda a: (function(a), None))


def _upper_word(values: Array) -> Array:
    return (values.view(np.int64) >> 32 << 32).view(np.float64)


def extreme(name: str, a: Array, b: Array, spreads_nan: bool = False) -> Array:
    """`min` or `max`, for which -0 is below +0."""
    first_wins = ((a < b) | ((a == b) & np.signbit(a))) == (name == "min")
    return np.where(
        np.isnan(a),
        a if spreads_nan else b,
        np.where(np.isnan(b), b if spreads_nan else a, np.where(first_wins, a, b)),
    )


@instruction("min max", FLOATS)
def _extreme(op: Op, type: Type) -> Step:
    spreads_nan, joins_signs = op.flag("NaN"), op.flag("xorsign") and bool(op.choice("abs"))

    def compute(a: Array, b: Array) -> Exact:
        if not joins_signs:
            return extreme(op.name, a, b, spreads_nan), None
        magnitude = extreme(op.name, np.abs(a), np.abs(b), spreads_nan)
        return np.where(np.signbit(a) ^ np.signbit(b), -magnitude, magnitude), None

    return _floating(op, type, 2, compute)


@instruction("abs neg", FLOATS)
def _sign(op: Op, type: Type) -> Step:
    function = np.abs if op.name == "abs" else np.negative
    if "ftz" in op.modifiers or type.name in HALVES.split():
        return _floating(op, type, 1, lambda a: (function(a), None))
    return op.computes(function, type, type)


@instruction("copysign", "f32 f64")
def _copy_sign(op: Op, type: Type) -> Step:
    return op.computes(lambda a, b: np.copysign(b, a), type, type, type)


@instruction("testp", "f32 f64")
def _test(op: Op, type: Type) -> Step:
    def is_subnormal(a: Array) -> Array:
        found: Array = (a != 0) & (np.abs(a) < limits(type)[1])
        return found

    tests: dict[str, Callable[[Array], Array]] = {
        "finite": np.isfinite,
        "infinite": np.isinf,
        "number": lambda a: ~np.isnan(a),
        "notanumber": np.isnan,
        "normal": lambda a: np.isfinite(a) & ~is_subnormal(a),  # PTX counts zero as normal
        "subnormal": is_subnormal,
    }
    return op.computes(tests[op.choice(" ".join(tests))], PRED, type)
