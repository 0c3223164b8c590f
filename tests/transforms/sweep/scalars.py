"""The types of the sweep: the edge values of each, exact rounding, and the bits that stand for a value."""

import math
import random
from functools import cache, cached_property

import ml_dtypes
import numpy as np


class Scalar:
    def __init__(self, name, width):
        self.name, self.width = name, width
        self.size = max(1 << (width - 1).bit_length(), 8) // 8  # of the integer that holds it in memory

    def __repr__(self):
        return self.name


class Integer(Scalar):
    def signed(self, bits):
        return bits - (bits >> self.width - 1 << self.width)

    @cached_property
    def edges(self):
        width, rng = self.width, random.Random(self.width)
        half, root = 1 << width - 1, 1 << width // 2
        numbers = [0, 1, 2, 3, 7, -1, -2, -3, width - 1, width, width + 1, half - 1, half, half + 1]
        numbers += [root - 1, root, -root, half >> 1, *(rng.getrandbits(width) >> by for by in (0, 0, 3, 9))]
        return sorted({number % (2 * half) for number in numbers})

    def edges_beside(self, other):
        """Adds the integers at and beside the ties of a float."""
        if not isinstance(other, Float):
            return self.edges
        digits = other.fraction + 1
        shifts = {0, *(max(top - digits - 1, 0) for top in (other.most_exponent, self.width - 1, self.width))}
        lows = (0, 1, 3, 2**digits - 1)
        ties = [(2**digits + low << shift) + by for shift in shifts for low in lows for by in (-1, 0, 1)]
        return sorted({*self.edges, *(sign * tie % 2**self.width for tie in ties for sign in (1, -1))})

    def bits(self, values):
        return [int(value) % 2**self.width for value in values]

    def shown(self, bits):
        return hex(bits)

    def agree(self, found, wanted, ulps):
        return found == wanted


class Float(Scalar):
    def __init__(self, name, dtype):
        info = ml_dtypes.finfo(dtype)
        super().__init__(name, info.bits)
        self.dtype, self.fraction = dtype, int(info.nmant)
        self.least_exponent, self.most_exponent = int(info.minexp), int(info.maxexp)
        self.least, self.most = float(info.smallest_subnormal), float(info.max)

    def held(self, values):
        return np.array(values, np.float64).astype(self.dtype)

    def bits(self, values):
        return self.held(values).view(f"u{self.size}").tolist()

    @cache  # noqa: B019
    def shown(self, bits):
        return float(np.array(bits, f"u{self.size}").view(self.dtype))

    def values(self, sizes):
        numbers = [self.rounded(sign * size) for size in sizes for sign in (1, -1)]
        return [np.float64(self.shown(bits)) for bits in sorted(set(self.bits([*numbers, math.nan])))]

    @cached_property
    def sizes(self):
        normal, unit = 2.0**self.least_exponent, 2.0**-self.fraction
        return [0.0, self.least, normal, 0.5, 1, 1 + unit, 2, 2.5, 3, 0.1, 1 / unit + 1, self.most, math.inf]

    @cached_property
    def edges(self):
        return self.values(self.sizes)

    def edges_beside(self, other):
        """For an op of one operand: adds where functions turn, and what another type must round."""
        if self.width <= 8:
            return [np.float64(self.shown(bits)) for bits in range(2**self.width)]
        unit, rng = 2.0**-self.fraction, random.Random(0)
        sizes = [*self.sizes, 2.0**self.least_exponent - self.least, 0.5 - unit / 4, 1 - unit / 2, 1.5]
        sizes += [0.5 / unit + 0.5, 1e-10, 1e-4, math.pi / 2, math.pi, 10, 11, 17, 88.5, 100, 130, 709.5, 740]
        sizes += [1e6, 1e22, *(2 ** rng.uniform(-6, 6) for _ in range(24))]
        if isinstance(other, Integer):
            tops = 2.0 ** (other.width - 1), 2.0**other.width, 2.0 ** (other.width // 2)
            sizes += [size for top in tops for size in (top, top - 1, top - 0.5, top * (1 - unit / 2))]
        elif other not in (None, self):
            step = 2.0**-other.fraction
            ties = [1 + step * part for part in (0, 0.25, 0.5, 0.75, 1.5)]
            ties += [other.least * part for part in (0.25, 0.5, 1, 1.5, 2.5)]
            ties += [other.most, other.most + step * 2.0 ** (other.most_exponent - 2)]
            sizes += [tie * (1 + by * unit) for tie in ties for by in (-1, 0, 1)]
        return self.values(sizes)

    def rounded(self, number, mode="even"):
        """Rounds any kind of number once. What overflows to an infinity is left so, for `held`."""
        if number == 0 or number != number or abs(number) == math.inf:
            return float(number)
        top, bottom = abs(number).as_integer_ratio()
        exponent = top.bit_length() - bottom.bit_length()
        exponent -= top << max(-exponent, 0) < bottom << max(exponent, 0)
        step = max(exponent, self.least_exponent) - self.fraction
        whole, rest = divmod(top << max(-step, 0), bottom := bottom << max(step, 0))
        is_outward = mode == ("down" if number < 0 else "up")
        if is_nearest := mode in ("even", "away"):
            whole += 2 * rest + (mode == "away" or whole & 1) > bottom
        else:
            whole += is_outward and rest > 0
        size = math.ldexp(whole, step) if whole.bit_length() + step <= 1024 else math.inf
        if size > self.most:
            size = math.inf if is_nearest or is_outward else self.most
        return -size if number < 0 else size

    def agree(self, found, wanted, ulps):
        """Any NaN will do for another. A 16-bit float is computed as an f32, and so is at most one off."""
        nans = [math.isnan(self.shown(bits)) for bits in (found, wanted)]
        return all(nans) if any(nans) else abs(found - wanted) <= (ulps if self.width > 16 else min(ulps, 1))


INTEGERS = [Integer(f"i{width}", width) for width in (1, 7, 8, 16, 24, 32, 48, 64, 100, 128)]
BOOL, INDEX = INTEGERS[0], Integer("index", 64)
FLOATS = [Float("bf16", ml_dtypes.bfloat16), *(Float(f"f{n}", np.dtype(f"float{n}")) for n in (16, 32, 64))]
SMALL_FLOATS = [
    Float(f"f{name}", getattr(ml_dtypes, f"float{name[0]}_{name[1:].lower()}"))
    for name in (
        *("4E2M1FN", "6E2M3FN", "6E3M2FN", "8E3M4", "8E4M3", "8E5M2", "8E4M3FN"),
        *("8E4M3FNUZ", "8E4M3B11FNUZ", "8E5M2FNUZ", "8E8M0FNU"),
    )
]
TYPES = {type.name: type for type in (*INTEGERS, INDEX, *FLOATS, *SMALL_FLOATS)}
