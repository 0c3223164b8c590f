"""Exponentials, logarithms, powers and trigonometry, from the real functions of the math dialect."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import arith
from nvvmcore.transforms.lowering.complex.arithmetic import (
    Pair,
    multiply,
    quotient,
    reciprocal,
    root,
    slope_squared,
)
from nvvmcore.transforms.lowering.complex.reals import Real, Truth
from nvvmcore.transforms.lowering.expansions import cmpi, number
from nvvmcore.transforms.lowering.types import integer, width_of

# From here on `exp(-2 * x)` is nothing beside 1, in any type.
_FAR = 40
# An integer power with no more bits is a product, which is exact where it can be.
_MULTIPLIED_BITS = 7


def _turn(angle: Real, size: Real) -> Pair:
    """Give a cosine and a sine. Where `size` is infinite, a wild angle does not spoil the cosine."""
    return Pair(angle.apply("cos").unless(angle.is_wild() & size.is_infinite(), 1), angle.apply("sin"))


def _grown(z: Pair, x: Real, factor: float = 1) -> Pair:
    """Multiply by `exp(x)`, in steps where that alone might overflow. A part that is zero stays."""
    is_large = x > 80
    step = x.unless(is_large, x * 0.25).apply("exp")
    rest = step.like(1).unless(is_large, step)
    grown = z.times(step * factor).times(rest).times(rest).times(rest)
    return Pair(*(new.unless(old.equals(0), old) for old, new in zip(z, grown, strict=True)))


def exp(z: Pair) -> Pair:
    """Raise e to a power."""
    return _grown(_turn(z.im, z.re), z.re).unless(z.re.is_infinite() & (z.re < 0) & z.im.is_wild(), 0, 0)


def expm1(z: Pair) -> Pair:
    """Subtract 1 from that. Near zero, `cos(y) - 1` is taken from the half angle."""
    whole, half_sine = exp(z), (z.im * 0.5).apply("sin")
    near = z.re.apply("expm1") * z.im.apply("cos") - half_sine * half_sine * 2
    return Pair((whole.re - 1).unless(abs(z.re) < 1, near), whole.im)


def angle(z: Pair) -> Real:
    """Give the angle from the positive real axis."""
    return z.im.apply("atan2", z.re)


def log(z: Pair) -> Pair:
    """Give the logarithm. Near the unit circle, the square of the length is taken as its distance from 1."""
    (larger, square), smaller = slope_squared(z), z.extents()[1]
    is_near = (larger > 0.5) & (larger < 2)
    excess = square.unless(is_near, (larger - 1) * (larger + 1) + smaller * smaller)
    return Pair(larger.unless(is_near, 1).apply("log") + excess.apply("log1p") * 0.5, angle(z))


def log1p(z: Pair) -> Pair:
    """Give the logarithm of 1 more."""
    whole, near = log(Pair(z.re + 1, z.im)), (z.re * (z.re + 2) + z.im * z.im).apply("log1p") * 0.5
    return Pair(whole.re.unless((abs(z.re) < 0.5) & (abs(z.im) < 0.5), near), whole.im)


def _hyperbolic(z: Pair, y: Real) -> Pair:
    """Multiply the real part by `cosh(y)` and the imaginary one by `sinh(y)`. A zero factor gives zero."""
    signed = Pair(z.re, z.im * y.signed(1))
    re, im = Pair(z.re * y.apply("cosh"), z.im * y.apply("sinh")).unless(
        abs(y) > _FAR, *_grown(signed, abs(y), 0.5)
    )
    return Pair(
        re.unless(z.re.equals(0), z.re),
        im.unless(z.im.equals(0), signed.im).unless(y.equals(0) & im.is_nan(), y),
    )


def sin(z: Pair) -> Pair:
    """Give the sine."""
    cosine, sine = _turn(z.re, z.im)
    return _hyperbolic(Pair(sine, cosine), z.im)


def cos(z: Pair) -> Pair:
    """Give the cosine."""
    cosine, sine = _turn(z.re, z.im)
    return _hyperbolic(Pair(cosine, -sine), z.im)


def tanh(z: Pair) -> Pair:
    """Give the hyperbolic tangent by Kahan's formula, which does not cancel near the poles."""
    x, y = z
    tangent, sine = y.apply("tan"), x.apply("sinh")
    secant_squared = tangent * tangent + 1
    divisor = secant_squared * sine * sine + 1
    re, im = secant_squared * (sine * sine + 1).apply("sqrt") * sine / divisor, tangent / divisor
    fading = tangent / secant_squared * 4 * (abs(x) * -2).apply("exp")
    far = x.signed(1), fading.unless(x.is_infinite() & y.is_wild(), 0)
    re, im = Pair(re, im).unless(abs(x) > (10 if width_of(x.value.type) == 32 else _FAR), *far)
    return Pair(re.unless(x.equals(0), x), im.unless(y.equals(0), y))


def tan(z: Pair) -> Pair:
    """Give the tangent, which is `-i tanh(iz)`."""
    re, im = tanh(Pair(-z.im, z.re))
    return Pair(im, -re)


def power(z: Pair, w: Pair) -> Pair:
    """Give `exp(w log(z))`. Anything to the power 0 is 1, and 0 to a power with a positive real part is 0."""
    logarithm = log(z)
    general = exp(multiply(w, logarithm).unless(w.im.equals(0), *logarithm.times(w.re)))
    return general.unless(z.is_zero() & (w.re > 0), 0, 0).unless(
        w.is_zero() | (z.re.equals(1) & z.im.equals(0)), 1, 0
    )


def integer_power(z: Pair, n: ir.Value) -> Pair:
    """Square and multiply, or for a large exponent go through the logarithm."""

    def test(predicate: str, value: ir.Value, limit: int) -> Truth:
        return Truth(z.re.maker, cmpi(predicate, value, number(limit, value.type)))

    n = n if width_of(n.type) >= 32 else arith.extsi(integer(32), n)
    is_negative = test("slt", n, 0)
    size = arith.select(is_negative.value, arith.subi(number(0, n.type), n), n)
    square, product = z.unless(is_negative, *reciprocal(z)), Pair(z.re.like(1), z.re.like(0))
    for bit in range(_MULTIPLIED_BITS):
        square = multiply(square, square) if bit else square
        is_set, is_first = (
            test(how, arith.andi(size, number(mask, n.type)), 0)
            for how, mask in (("ne", 2**bit), ("eq", 2**bit - 1))
        )
        product = product.unless(is_set, *multiply(product, square).unless(is_first, *square))
    general = power(z, Pair(z.re.like(arith.sitofp(z.re.value.type, n)), z.re.like(0)))
    return general.unless(test("ult", size, 2**_MULTIPLIED_BITS), *product)


def atan2(y: Pair, x: Pair) -> Pair:
    """Give `-i log((x + iy) / sqrt(x*x + y*y))`, which scaling both does not change."""
    size = Pair(x.extents()[0], y.extents()[0]).extents()[0]
    x, y = (Pair(z.re / size, z.im / size) for z in (x, y))
    plus, minus = Pair(x.re - y.im, x.im + y.re), Pair(x.re + y.im, x.im - y.re)
    re, im = log(quotient(plus, root(multiply(plus, minus))))
    return Pair(im, -re)
