"""What each op computes, in exact Python. It owes nothing to the folds or to the lowerings.

A signature has a letter for each operand and, after `>`, for each result: `u` and `s` are an integer that is
read as unsigned or signed, `f` a float, and `b` an i1. Capitals are a second type. A function gives `None`
where the result is poison or undefined. One that asks for `t`, `T` or `how` gets the types, or the value that
stands beside its attributes.
"""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

import numpy as np
from sweep.scalars import FLOATS, INDEX

from nvvmcore.dialects import arith, llvm


class Meaning(NamedTuple):
    signature: str
    function: Callable
    ulps: int = 0
    attributes: tuple = (("", None),)
    types: Callable = lambda t, T: True


MEANINGS = {}


def means(names, signature, function, **more):
    """An op goes by its name without `arith.`, `math.`, `llvm.`, `intr.` and `vp.`, or by its full name."""
    MEANINGS.update(dict.fromkeys(names.split(), Meaning(signature, function, **more)))


def each_case(attribute, enum):
    return tuple((f"{attribute} = {case.value} : i64", str(case).lstrip("_")) for case in enum)


def both_ways(attribute):
    return (f"{attribute} = false", False), (f"{attribute} = true", True)


# Integers


def bounds(t, letter):
    low = -(2 ** (t.width - 1)) if letter == "s" else 0
    return low, low + 2**t.width - 1


def clamped(number, t, letter):
    low, high = bounds(t, letter)
    return min(max(number, low), high)


def dividing(whole, remainder=False):
    def divide(a, b, t):
        if b == 0 or (a, b) == (bounds(t, "s")[0], -1):
            return None
        quotient = whole(Fraction(a, b))
        return a - b * quotient if remainder else quotient

    return divide


def shifting(shift):
    return lambda a, b, t: shift(a, b, t) if 0 <= b < t.width else None


def integer_power(a, b, t):
    if b < 0 and abs(a) != 1:
        return 0 if a else None
    return pow(a, abs(b), 2**t.width)


def of_sign(s):
    means(f"max{s}i {s}max", f"{s}{s}>{s}", max)
    means(f"min{s}i {s}min", f"{s}{s}>{s}", min)
    means(f"div{s}i {s}div", f"{s}{s}>{s}", dividing(math.trunc))
    means(f"rem{s}i {s}rem", f"{s}{s}>{s}", dividing(math.trunc, remainder=True))
    means(f"ceildiv{s}i", f"{s}{s}>{s}", dividing(math.ceil))
    means(f"mul{s}i_extended", f"{s}{s}>{s}{s}", lambda a, b, t: (a * b, a * b >> t.width))
    means(f"{s}shl.sat", f"{s}u>{s}", shifting(lambda a, b, t: clamped(a << b, t, s)))
    means(f"{s}cmp", f"{s}{s}>S", lambda a, b: (a > b) - (a < b), types=lambda t, T: T.width in (7, 32))
    for name in ("add", "sub", "mul"):
        overflowing(s, name, getattr(operator, name))


def overflowing(s, name, exact):
    means(f"{s}{name}.sat", f"{s}{s}>{s}", lambda a, b, t: clamped(exact(a, b), t, s))
    means(
        f"{s}{name}.with.overflow {name}{s}i_extended" if name == "add" else f"{s}{name}.with.overflow",
        f"{s}{s}>{s}b",
        lambda a, b, t: (exact(a, b), exact(a, b) != clamped(exact(a, b), t, s)),
    )


def integers_relate(a, b, t, how):
    return getattr(operator, how[-2:])(*(map(t.signed, (a, b)) if how[0] == "s" else (a, b)))


def digits(a, t):
    return f"{a:0{t.width}b}"


def zeros(strip):
    return lambda a, t, how: None if how and not a else t.width - len(strip(digits(a, t), "0"))


of_sign("s")
of_sign("u")
for name in ("add", "sub", "mul", "and", "or", "xor"):
    means(f"{name} {name}i", "uu>u", getattr(operator, f"__{name}__"))
means("floordivsi", "ss>s", dividing(math.floor))
means("shl shli", "uu>u", shifting(lambda a, b, t: a << b))
means("lshr shrui", "uu>u", shifting(lambda a, b, t: a >> b))
means("ashr shrsi", "su>s", shifting(lambda a, b, t: a >> b))
means("fshl", "uuu>u", lambda a, b, c, t: (a << t.width | b) << c % t.width >> t.width)
means("fshr", "uuu>u", lambda a, b, c, t: (a << t.width | b) >> c % t.width)
means("ipowi", "ss>s", integer_power)
means("cmpi", "uu>b", integers_relate, attributes=each_case("predicate", arith.CmpIPredicate))
means("icmp", "uu>b", integers_relate, attributes=each_case("predicate", llvm.ICmpPredicate))
means("absi", "s>s", abs)
means(
    "abs",
    "s>s",
    lambda a, t, how: None if how and a == bounds(t, "s")[0] else abs(a),
    attributes=both_ways("is_int_min_poison"),
)
for name, strip in (("ctlz", str.lstrip), ("cttz", str.rstrip)):
    means(f"math.{name}", "u>u", zeros(strip))
    means(name, "u>u", zeros(strip), attributes=both_ways("is_zero_poison"))
means("ctpop", "u>u", int.bit_count)
means("bitreverse", "u>u", lambda a, t: int(digits(a, t)[::-1], 2))
means(
    "bswap",
    "u>u",
    lambda a, t: int.from_bytes(a.to_bytes(t.width // 8), "little"),
    types=lambda t, T: t.width % 16 == 0,
)

# Floats. An f64 is wide enough that rounding its sum, product, quotient or root again does no harm.


def fused(a, b, c):
    if not (math.isfinite(a) and math.isfinite(b)):
        return a * b + c
    return Fraction(a) * Fraction(b) + Fraction(c) or a * b + c if math.isfinite(c) else c


def either_way(a, b, c, t):
    """Only where it does not matter whether the product is rounded."""
    apart = t.rounded(t.rounded(a * b) + c)
    return apart if repr(apart) == repr(t.rounded(fused(a, b, c))) else None


def extreme(pick, nan_wins):
    def function(a, b):
        if a != a or b != b:
            return a if (a != a) == nan_wins else b
        return pick(a, b, key=lambda x: (x, not np.signbit(x)))

    return function


def floats_relate(a, b, how):
    if how in ("true", "false"):
        return how == "true"
    if a != a or b != b:
        return how[0] == "u"
    return how == "ord" if how in ("ord", "uno") else getattr(operator, how[1:])(a, b)


def is_of_class(a, t, how):
    size = 3 if math.isinf(a) else 2 if abs(a) >= 2.0**t.least_exponent else int(a != 0)
    return how >> (1 if a != a else 5 - size if np.signbit(a) else 6 + size) & 1


def half_away(a):
    return math.copysign(math.floor(abs(Fraction(a)) + Fraction(1, 2)), a) if math.isfinite(a) else a


def widely(function):
    return lambda *numbers: function(*map(np.longdouble, numbers))


def float_power(a, n, t):
    """A chain of products is as good as it is short, and its inverse needs it to stay a normal number."""
    size = np.power(np.longdouble(abs(a)), abs(n))
    if abs(n) > 8 and abs(a) not in (0, 0.5, 1, 2, math.inf) and a == a:
        return None
    if n < 0 and abs(a) not in (0, math.inf) and not 2.0**t.least_exponent <= size <= t.most and a == a:
        return None
    return (1 / size if n < 0 else size) * (-1 if n % 2 and np.signbit(a) else 1)


def scaled(a, n):
    return np.ldexp(np.longdouble(a), min(max(n, -5000), 5000))


maximum, minimum = extreme(max, True), extreme(min, True)
for name in ("add", "sub", "mul"):
    means(f"f{name} {name}f", "ff>f", getattr(operator, name))
means("fdiv divf", "ff>f", operator.truediv)
means("frem remf", "ff>f", np.fmod)
means("fneg negf", "f>f", operator.neg)
means("fabs absf", "f>f", abs)
means("sqrt", "f>f", np.sqrt)
means("fma", "fff>f", fused)
means("fmuladd", "fff>f", either_way)
means("copysign", "ff>f", np.copysign)
means("maximum maximumf", "ff>f", maximum)
means("minimum minimumf", "ff>f", minimum)
means("maxnum maxnumf", "ff>f", extreme(max, False))
means("minnum minnumf", "ff>f", extreme(min, False))
means("clampf", "fff>f", lambda a, low, high: maximum(minimum(a, high), low) if low <= high else None)
means("cmpf", "ff>b", floats_relate, attributes=each_case("predicate", arith.CmpFPredicate))
means("fcmp", "ff>b", floats_relate, attributes=each_case("predicate", llvm.FCmpPredicate))
for name in ("isnan", "isinf", "isfinite"):
    means(name, "f>b", getattr(math, name))
means("isnormal", "f>b", lambda a, t: is_of_class(a, t, 0x108))
CLASSES = (*(1 << bit for bit in range(10)), 0x003, 0x060, 0x090, 0x108, 0x204, 0x1F8, 0x0F0, 0x2A9)
means("is.fpclass", "f>b", is_of_class, attributes=tuple((f"bit = {bits} : i32", bits) for bits in CLASSES))
means("ceil", "f>f", np.ceil)
means("floor", "f>f", np.floor)
means("math.trunc llvm.intr.trunc", "f>f", np.trunc)
means("round", "f>f", half_away)
means("roundeven rint nearbyint", "f>f", np.rint)
means("fpowi", "fS>f", float_power, ulps=8)
means("powi", "fS>f", float_power, ulps=8)
means("ldexp", "fS>f", scaled)
means("frexp", "f>fS", lambda a: math.frexp(a) if math.isfinite(a) else None, types=lambda t, T: T.width > 8)

# The greater of the errors that CUDA's programming guide states for the f32 and the f64 function, in ulps.
ERRORS = {"exp": 2, "exp2": 2, "expm1": 1, "log": 1, "log2": 1, "log10": 2, "log1p": 1, "cbrt": 1}
ERRORS |= {"sin": 2, "cos": 2, "tan": 4, "asin": 2, "acos": 2, "atan": 2}
ERRORS |= {"sinh": 3, "cosh": 2, "tanh": 2, "asinh": 3, "acosh": 4, "atanh": 3}
for name, ulps in ERRORS.items():
    means(name, "f>f", widely(getattr(np, name)), ulps=ulps)
means("sincos", "f>ff", widely(lambda a: (np.sin(a), np.cos(a))), ulps=2)
means("exp10", "f>f", widely(lambda a: 10**a), ulps=2)
means("rsqrt", "f>f", widely(lambda a: 1 / np.sqrt(a)), ulps=2)
means("atan2", "ff>f", widely(np.atan2), ulps=3)
means("pow powf", "ff>f", widely(np.power), ulps=4)
means("erf", "f>f", math.erf, ulps=2)
means("erfc", "f>f", math.erfc, ulps=5)

# Conversions


def same(a):
    return a


def widens(t, T):
    return t.width < T.width and INDEX not in (t, T)


def narrows(t, T):
    return widens(T, t)


def converted(a, T, how):
    """The formats that lack NaN, zero or a sign are given only what they have."""
    if T.name == "f8E8M0FNU" and not T.least <= a <= T.most:
        return None
    return None if a != a and T.width < 8 else T.rounded(a, how or "even")


def to_integer(whole, letter):
    def convert(a, T):
        number = int(whole(a)) if math.isfinite(a) else math.inf
        return number if number == clamped(number, T, letter) else None

    return convert


def applying_scale(apply):
    def function(a, scale, t, T, how):
        """A quotient that is too small for the f32 or f64 that it is computed in is left out."""
        exact = apply(np.longdouble(a), scale)
        is_plain = (
            T.width > t.width
            or (t if t.width > 16 or t.name == "bf16" else FLOATS[2]).rounded(exact) == exact
        )
        return converted(exact, T, how) if is_plain else None

    return function


ROUNDINGS = {"nearest_even": "even", "nearest_away": "away", "toward_zero": "zero"}
ROUNDINGS |= {"nearest": "even", "nearestaway": "away", "wardzero": "zero", "dynamic": "even"}
ROUNDINGS |= {"to_nearest_even": "even", "to_nearest_away": "away", "upward": "up", "downward": "down"}
IN_ARITH = (
    ("", None),
    *((f"roundingmode = {mode.value} : i32", ROUNDINGS[str(mode)]) for mode in arith.RoundingMode),
)
QUIETLY = f"fpExceptionBehavior = {llvm.FPExceptionBehavior.Ignore.value} : i64"
IN_LLVM = tuple(
    (f"{text}, {QUIETLY}", ROUNDINGS[mode.removeprefix("to")])
    for text, mode in each_case("roundingmode", llvm.RoundingMode)
    if mode != "invalid"
)
CONSTRAINED = "experimental.constrained"

means("sext extsi", "s>S", same, types=widens)
means("zext extui", "u>U", same, types=widens)
means("trunc trunci", "u>U", same, types=narrows)
means("fpext extf", "f>F", converted, types=widens)
means("fptrunc", "f>F", converted, types=narrows)
means("truncf", "f>F", converted, types=narrows, attributes=IN_ARITH)
means(f"{CONSTRAINED}.fpext", "f>F", converted, types=widens, attributes=((QUIETLY, None),))
means(f"{CONSTRAINED}.fptrunc", "f>F", converted, types=narrows, attributes=IN_LLVM)
means("scaling_extf", "fe>F", applying_scale(operator.mul), types=widens)
means("scaling_truncf", "fe>F", applying_scale(operator.truediv), types=narrows)
for s, suffix in (("s", ""), ("u", "ui")):
    means(f"index_cast{suffix}", f"{s}>U", same, types=lambda t, T: (t is INDEX) != (T is INDEX))
    means(f"{s}itofp", f"{s}>F", converted, types=lambda t, T: t is not INDEX)
    means(f"{CONSTRAINED}.{s}itofp", f"{s}>F", converted, attributes=IN_LLVM)
    means(f"fpto{s}i", "f>U", to_integer(math.trunc, s), types=lambda t, T: T is not INDEX)
for name, whole in (("round", half_away), ("rint", np.rint)):
    means(f"l{name} ll{name}", "f>S", to_integer(whole, "s"), types=lambda t, T: T.width in (32, 64))

# `x` is the bits of any type.
means("bitcast", "x>X", same, types=lambda t, T: t.width == T.width and INDEX not in (t, T))
means("select merge", "bxx>x", lambda which, a, b: a if which else b)
means("freeze ssa.copy", "x>x", same)

# Reductions. `*` stands before an operand that the function gets as a list of all its lanes.


def reduces(name, letter, step):
    def function(*operands, t):
        numbers = [number for one in operands for number in (one if isinstance(one, tuple) else [one])]
        return reduce(
            lambda a, b: np.float64(t.rounded(step(a, b))) if letter == "f" else step(a, b), numbers
        )

    def masked(start, lanes, mask, t):
        return function(start, *(lane for lane, is_on in zip(lanes, mask, strict=True) if is_on), t=t)

    start = "f" * (name in ("fadd", "fmul"))
    means(f"vector.reduce.{name}", f"{start}*{letter}>{letter}", function)
    means(f"reduce.{name}", f"{letter}*{letter}*b>{letter}", masked)


for name in ("add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin", "fadd", "fmul"):
    reduces(name, MEANINGS[name].signature[0], MEANINGS[name].function)
for name in ("max", "min"):
    reduces(f"f{name}", "f", MEANINGS[f"{name}num"].function)
    reduces(f"f{name}imum", "f", MEANINGS[f"{name}imum"].function)
