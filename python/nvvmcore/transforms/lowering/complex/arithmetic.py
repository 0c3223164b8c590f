"""Products, quotients, lengths and roots that neither overflow nor underflow on the way.

Infinities, NaNs and the signs of zeros are treated as in Annex G of the C standard.
"""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from nvvmcore import ir
from nvvmcore.transforms.lowering.complex.reals import Real, Truth


class Pair(NamedTuple):
    """A complex number."""

    re: Real
    im: Real

    def unless(self, condition: Truth, re: Real | float, im: Real | float) -> Pair:
        """Give other parts where a condition holds."""
        return Pair(self.re.unless(condition, re), self.im.unless(condition, im))

    def times(self, factor: Real | float) -> Pair:
        """Multiply by a real number."""
        return Pair(self.re * factor, self.im * factor)

    def is_zero(self) -> Truth:
        return self.re.equals(0) & self.im.equals(0)

    def is_infinite(self) -> Truth:
        """Say whether either part is, even if the other is a NaN."""
        return self.re.is_infinite() | self.im.is_infinite()

    def extents(self) -> tuple[Real, Real]:
        """Give the magnitudes of the parts, the larger first."""
        x, y = abs(self.re), abs(self.im)
        return x.unless(swapped := x < y, y), y.unless(swapped, x)

    def direction(self) -> Pair:
        """Give 1 for each infinite part and 0 for each other, with the part's sign."""
        return Pair(*(part.signed(part.like(0).unless(part.is_infinite(), 1)) for part in self))


def multiply(z: Pair, w: Pair) -> Pair:
    """Multiply by the schoolbook's formula, as MLIR and NumPy do."""
    return Pair(z.re * w.re - z.im * w.im, z.im * w.re + z.re * w.im)


def conjugate(z: Pair) -> Pair:
    """Flip the sign of the imaginary part."""
    return Pair(z.re, -z.im)


def scale(larger: Real) -> Real:
    """Give a power of four that takes a magnitude clear of both ends of its type's range."""
    most, digits = (127, 24) if ir.FloatType(larger.value.type).width == 32 else (1023, 54)
    factor = larger.like(1).unless(larger > 2.0 ** (most - 2), 1 / 16)
    return factor.unless(larger < 2.0 ** (digits - most), 4.0**digits)


def plain_quotient(z: Pair, w: Pair) -> Pair:
    """Divide by the schoolbook's formula, whose squares may leave the range."""
    square = w.re * w.re + w.im * w.im
    return Pair((z.re * w.re + z.im * w.im) / square, (z.im * w.re - z.re * w.im) / square)


def _smith(z: Pair, w: Pair) -> Pair:
    # Both times -i, where that makes the divisor's real part the larger.
    is_steep = abs(w.re) < abs(w.im)
    (a, b), (c, d) = z.unless(is_steep, z.im, -z.re), w.unless(is_steep, w.im, -w.re)
    slope = d / c
    divisor = c + d * slope
    return Pair((a + b * slope) / divisor, (b - a * slope) / divisor)


def quotient(z: Pair, w: Pair) -> Pair:
    """Divide by Smith's method, after scaling. What that makes two NaNs may yet be infinite or zero."""
    up, down = scale(z.extents()[0]), scale(w.extents()[0])
    q = _smith(z.times(up), w.times(down)).times(down / up)
    # An infinity on one side gives the direction. Any other wild part makes a NaN of the product.
    is_huge, is_tiny = z.is_infinite(), w.is_infinite()
    heading = multiply(z.unless(is_huge, *z.direction()), conjugate(w.unless(is_tiny, *w.direction())))
    limit = heading.times(q.re.like(inf).unless(is_tiny, 0))
    is_lost = q.re.is_nan() & q.im.is_nan()
    is_one_sided = (is_huge & (abs(w.re) < inf) & (abs(w.im) < inf)) | (
        is_tiny & (abs(z.re) < inf) & (abs(z.im) < inf)
    )
    return q.unless(is_lost & is_one_sided, *limit).unless(w.is_zero(), *z.times(w.re.signed(inf)))


def slope_squared(z: Pair) -> tuple[Real, Real]:
    """Give the larger magnitude `m` of the parts, and the `s` that makes the length `m * sqrt(1 + s)`."""
    larger, smaller = z.extents()
    is_infinite = z.is_infinite()
    slope = (smaller / larger).unless(smaller.equals(0) | is_infinite, 0)
    return larger.unless(is_infinite, inf), slope * slope


def length(z: Pair) -> Real:
    """Give the distance from zero."""
    larger, square = slope_squared(z)
    return larger * (square + 1).apply("sqrt")


def sign(z: Pair) -> Pair:
    """Divide by the length. Zero stays."""
    scaled = z.times(scale(z.extents()[0])).unless(z.is_infinite(), *z.direction())
    size = length(scaled)
    return Pair(scaled.re / size, scaled.im / size).unless(z.is_zero(), *z)


def root(z: Pair) -> Pair:
    """Give the principal square root. Its larger part is a sum that does not cancel, and gives the other."""
    factor = scale(z.extents()[0])
    scaled = z.times(factor)
    larger = ((abs(scaled.re) + length(scaled)) * 0.5).apply("sqrt") / factor.apply("sqrt")
    smaller = (abs(z.im) / (larger * 2)).unless(z.is_zero(), 0)
    re, im = Pair(larger, smaller).unless(z.re < 0, smaller, larger).unless(z.im.is_infinite(), inf, inf)
    return Pair(re, z.im.signed(im))


def reciprocal(z: Pair) -> Pair:
    """Divide 1 by a number."""
    return quotient(Pair(z.re.like(1), z.re.like(0)), z)
