"""Conversions of bf16 and of the floats that LLVM lacks, in integer ops; and the ops that apply a scale."""

from __future__ import annotations

from collections.abc import Callable, Container
from math import frexp, inf, isfinite, isnan, ldexp, nan
from typing import NamedTuple

from nvvmcore import ir
from nvvmcore.dialects import arith, llvm
from nvvmcore.dialects.arith import FastMathFlags, RoundingMode
from nvvmcore.transforms.lowering.expansions import bits_of, cmpi, number
from nvvmcore.transforms.lowering.rounding import from_integer
from nvvmcore.transforms.lowering.rows import by_rows
from nvvmcore.transforms.lowering.tables import LoweringTable, Traced, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import as_type, element_of, integer, width_of, with_element

# The bits after the point, in IEEE's format of each width.
_FRACTION = {32: 23, 64: 52, 128: 112}
_NEAREST_EVEN = (None, RoundingMode.to_nearest_even)


def _bits(value: float, width: int = 32) -> int:
    """Give the bits of a number that is not negative, in IEEE's format of a width."""
    fraction = _FRACTION[width]
    bias = (1 << (width - fraction - 2)) - 1
    if not isfinite(value):
        return (2 * bias + 1) << fraction | isnan(value) << (fraction - 1)
    exponent = max(frexp(value)[1] - 1, 1 - bias)
    return ((exponent + bias - 1) << fraction) + int(ldexp(value, fraction - exponent))


def _with(build: Callable[..., ir.Value], value: ir.Value, bits: int) -> ir.Value:
    return build(value, number(bits, value.type))


def _except(otherwise: ir.Value, tested: ir.Value, predicate: str, bound: int, bits: int) -> ir.Value:
    """Give `bits` where `tested` compares so with `bound`, and `otherwise` elsewhere."""
    limit, special = number(bound, tested.type), number(bits, otherwise.type)
    return arith.select(cmpi(predicate, tested, limit), special, otherwise)


def _float_from(bits: ir.Value, format: ir.Type) -> ir.Value:
    """Give the float whose bits are the low ones of an integer."""
    if width_of(bits.type) != width_of(format):
        bits = arith.trunci(with_element(bits.type, integer(width_of(format))), bits)
    return arith.bitcast(with_element(bits.type, element_of(format)), bits)


def _reformat(
    value: ir.Value, format: ir.Type, fastmath: FastMathFlags | None, rounding: RoundingMode | None = None
) -> ir.Value:
    """Give a float in another format."""
    type = with_element(value.type, element_of(format))
    if type == value.type:
        return value
    if width_of(value.type) == width_of(type):
        value = _reformat(value, ir.F32Type.get(), fastmath)
    if width_of(value.type) < width_of(type):
        return arith.extf(type, value, fastmath=fastmath)
    return arith.truncf(type, value, roundingmode=rounding, fastmath=fastmath)


class _Format(NamedTuple):
    """A signed float of at most 8 bits. `infinity` and `nan` are the bits of those, where it has them."""

    width: int
    fraction: int
    bias: int
    greatest: int
    infinity: int | None = None
    nan: int | None = None


# Where the NaN is 0x80, there is no negative zero.
_FORMATS = {
    "f4E2M1FN": _Format(4, 1, 1, 0x07),
    "f6E2M3FN": _Format(6, 3, 1, 0x1F),
    "f6E3M2FN": _Format(6, 2, 3, 0x1F),
    "f8E3M4": _Format(8, 4, 3, 0x6F, 0x70, 0x78),
    "f8E4M3": _Format(8, 3, 7, 0x77, 0x78, 0x7C),
    "f8E5M2": _Format(8, 2, 15, 0x7B, 0x7C, 0x7E),
    "f8E4M3FN": _Format(8, 3, 7, 0x7E, nan=0x7F),
    "f8E4M3FNUZ": _Format(8, 3, 8, 0x7F, nan=0x80),
    "f8E4M3B11FNUZ": _Format(8, 3, 11, 0x7F, nan=0x80),
    "f8E5M2FNUZ": _Format(8, 2, 16, 0x7F, nan=0x80),
}


def _decodes(names: Container[str], to_f32: Callable[[ir.Value, str], ir.Value]) -> Traced:
    """Widen through f32, which holds all their values. The function turns a format's bits into an f32's."""

    @lowers(arith.ExtFOp)
    def decode(in_: ir.Value, out: ir.Type, fastmath: FastMathFlags | None) -> ir.Value:
        only_if((name := str(element_of(in_.type))) in names)
        wide = to_f32(arith.extui(with_element(out, integer(32)), bits_of(in_)), name)
        return _reformat(_float_from(wide, ir.F32Type.get()), out, fastmath)

    return decode


def _from_small(narrow: ir.Value, name: str) -> ir.Value:
    """A normal number has the bits of an f32, less a constant. A smaller one counts the least steps."""
    (width, fraction, bias, greatest, infinity, nan_bits) = _FORMATS[name]
    size, single = (
        _with(arith.andi, narrow, (1 << (width - 1)) - 1),
        with_element(narrow.type, ir.F32Type.get()),
    )
    normal = _with(arith.addi, _with(arith.shli, size, 23 - fraction), (127 - bias) << 23)
    tiny = arith.mulf(arith.uitofp(single, size), number(ldexp(1, 1 - bias - fraction), single))
    wide: ir.Value = arith.select(cmpi("ult", size, number(1 << fraction, size.type)), bits_of(tiny), normal)
    if nan_bits == 0x80:
        wide = _except(wide, narrow, "eq", nan_bits, _bits(nan))
    elif nan_bits:
        wide = _except(wide, size, "ugt", greatest, _bits(nan))
    if infinity:
        wide = _except(wide, size, "eq", infinity, _bits(inf))
    return arith.ori(wide, _with(arith.shli, _with(arith.shrui, narrow, width - 1), 31))


def _from_f8e8m0(narrow: ir.Value, _: str) -> ir.Value:
    """The bits are an f32's exponent, but that 0 is 2^-127 and 255 is a NaN."""
    wide = _except(_with(arith.shli, narrow, 23), narrow, "eq", 0, _bits(2**-127))
    return _except(wide, narrow, "eq", 255, _bits(nan))


@lowers(arith.TruncFOp)
def _to_bf16(in_: ir.Value, out: ir.Type, roundingmode: RoundingMode | None) -> ir.Value:
    """Take the top half of an f32, after adding what makes the bottom half carry when it should round up."""
    only_if(isinstance(element_of(in_.type), ir.F32Type) and isinstance(element_of(out), ir.BF16Type))
    only_if(roundingmode in _NEAREST_EVEN)
    wide = bits_of(in_)
    bias = _with(arith.addi, _with(arith.andi, _with(arith.shrui, wide, 16), 1), 0x7FFF)
    rounded = _with(arith.shrui, arith.addi(wide, bias), 16)
    size = _with(arith.andi, wide, 2**31 - 1)
    return _float_from(_except(rounded, size, "ugt", _bits(inf), _bits(nan) >> 16), out)


def _magnitude(value: ir.Value, fastmath: FastMathFlags | None) -> tuple[ir.Value, ir.Value, int]:
    """Give a float's bits without and with its sign, and their count, in f32 or a wider format."""
    width = next(width for width in _FRACTION if width >= width_of(value.type))
    bits = bits_of(_reformat(value, ir.Type.parse(f"f{width}"), fastmath))
    return _with(arith.andi, bits, 2 ** (width - 1) - 1), bits, width


def _encodes(names: Container[str]) -> Traced:
    @lowers(arith.TruncFOp)
    def encode(
        in_: ir.Value, out: ir.Type, roundingmode: RoundingMode | None, fastmath: FastMathFlags | None
    ) -> ir.Value:
        only_if((name := str(element_of(out))) in names)
        return _float_from(_to_small(*_magnitude(in_, fastmath), _FORMATS[name], roundingmode), out)

    return encode


def _to_small(
    size: ir.Value, bits: ir.Value, width: int, format: _Format, mode: RoundingMode | None
) -> ir.Value:
    """Shift the significand down to the format's, further for a subnormal, and round by what falls off.

    What is too large becomes the infinity, or else the NaN, or else the greatest value.
    """
    fraction, zero, one = _FRACTION[width], number(0, size.type), number(1, size.type)
    least = number((_bits(1, width) >> fraction) + 1 - format.bias, size.type)
    exponent, sign = _with(arith.shrui, size, fraction), _with(arith.shrui, bits, width - 1)
    # Shifted so far, a significand is below half of the least step, and only matters if it is not zero.
    under = _with(arith.minui, arith.subi(least, arith.minui(exponent, least)), format.fraction + 2)
    leading = _with(arith.shli, arith.minui(exponent, one), fraction)
    significand = arith.ori(_with(arith.andi, size, (1 << fraction) - 1), leading)
    shift = _with(arith.addi, under, fraction - format.fraction)
    most = arith.subi(arith.shli(one, shift), one)
    is_outward = cmpi("eq" if mode == RoundingMode.upward else "ne", sign, zero)
    if mode in (RoundingMode.upward, RoundingMode.downward):
        carry: ir.Value = arith.select(is_outward, most, zero)
    elif mode == RoundingMode.toward_zero:
        carry = zero
    else:
        tie = arith.andi(arith.shrui(significand, shift), one) if mode in _NEAREST_EVEN else one
        carry = arith.addi(arith.shrui(most, one), tie)
    above = _with(arith.shli, arith.subi(arith.maxui(exponent, least), least), format.fraction)
    code: ir.Value = arith.addi(above, arith.shrui(arith.addi(significand, carry), shift))

    beyond = format.infinity or format.nan or format.greatest
    overflowed = _except(code, code, "ugt", format.greatest, beyond)
    if mode in _NEAREST_EVEN or mode == RoundingMode.to_nearest_away:
        code = overflowed
    else:
        kept = _except(_with(arith.minui, code, format.greatest), size, "eq", _bits(inf, width), beyond)
        code = kept if mode == RoundingMode.toward_zero else arith.select(is_outward, overflowed, kept)
    code = _except(code, size, "ugt", _bits(inf, width), format.nan or format.greatest)
    signed = arith.ori(code, _with(arith.shli, sign, format.width - 1))
    return _except(signed, code, "eq", 0, 0) if format.nan == 0x80 else signed


@lowers(arith.SIToFPOp, arith.UIToFPOp)
def _from_integer(op: ir.OpView, in_: ir.Value, out: ir.Type) -> ir.Value:
    """What an f32 must round is far beyond the signed formats. For a scale, only two leading bits count."""
    only_if(width_of(out) <= 8)
    single = with_element(out, ir.F32Type.get())
    if str(element_of(out)) in _FORMATS:
        return arith.truncf(out, ir.Operation.create(op.name, [single], [in_]))
    signed, mode = isinstance(op, arith.SIToFPOp), llvm.RoundingMode.TowardZero
    [cut] = by_rows([single], [in_], lambda types, row: [from_integer(row, types[0], mode, signed=signed)])
    return arith.truncf(out, as_type(cut, single))


@lowers(arith.FPToSIOp, arith.FPToUIOp)
def _to_integer(op: ir.OpView, in_: ir.Value, out: ir.Type) -> ir.Operation:
    only_if(width_of(in_.type) <= 8)
    return ir.Operation.create(op.name, [out], [_reformat(in_, ir.F32Type.get(), None)])


@lowers(arith.TruncFOp)
def _to_f8e8m0(
    in_: ir.Value, out: ir.Type, roundingmode: RoundingMode | None, fastmath: FastMathFlags | None
) -> ir.Value:
    """Take the exponent of the value's size. A tie rounds up.

    The format has no zero and no infinity: what is too small becomes its least value, and what rounds to
    beyond its greatest a NaN.
    """
    only_if(isinstance(element_of(out), ir.Float8E8M0FNUType))
    size, _, width = _magnitude(in_, fastmath)
    fraction = _FRACTION[width]
    if roundingmode in (RoundingMode.toward_zero, RoundingMode.downward):
        rounded, second, greatest = size, _bits(2**-126, width), 254
    elif roundingmode == RoundingMode.upward:
        rounded, second, greatest = (
            _with(arith.addi, size, (1 << fraction) - 1),
            _bits(2**-127, width) + 1,
            255,
        )
    else:
        rounded, second, greatest = (
            _with(arith.addi, size, 1 << (fraction - 1)),
            _bits(1.5 * 2**-127, width),
            255,
        )
    code = _with(arith.subi, _with(arith.shrui, rounded, fraction), (_bits(1, width) >> fraction) - 127)
    code = _except(code, code, "ugt", greatest, greatest)
    code = _except(code, size, "ult", second, 0)
    return _float_from(_except(code, size, "uge", _bits(inf, width), 255), out)


def _scaled(
    apply: Callable[..., ir.Value],
    value: ir.Value,
    scale: ir.Value,
    out: ir.Type,
    fastmath: FastMathFlags | None,
    rounding: RoundingMode | None = None,
) -> ir.Value:
    """Multiply or divide by the power of two in the scale's exponent, in a format that holds every scale."""
    # One of the two may be a scalar beside a vector, and arith has no op that spreads it.
    only_if(with_element(value.type, integer(1)) == with_element(scale.type, integer(1)))
    wide = element_of(max(out, value.type, key=width_of))
    if width_of(wide) < 16 or isinstance(wide, ir.F16Type | ir.FloatTF32Type):
        wide = ir.F32Type.get()
    scale = _reformat(
        _reformat(scale, ir.Float8E8M0FNUType.get(), fastmath, RoundingMode.toward_zero), wide, fastmath
    )
    return _reformat(
        apply(_reformat(value, wide, fastmath), scale, fastmath=fastmath), out, fastmath, rounding
    )


BF16 = LoweringTable(_decodes(["bf16"], lambda narrow, _: _with(arith.shli, narrow, 16)), _to_bf16)
F4E2M1 = LoweringTable(_decodes(["f4E2M1FN"], _from_small), _encodes(["f4E2M1FN"]))
F8E8M0 = LoweringTable(_decodes(["f8E8M0FNU"], _from_f8e8m0), _to_f8e8m0)
SMALL = LoweringTable(_decodes(_FORMATS, _from_small), _encodes(_FORMATS), _from_integer, _to_integer)
SCALING = LoweringTable(
    lowers(arith.ScalingExtFOp)(
        lambda in_, scale, out, fastmath: _scaled(arith.mulf, in_, scale, out, fastmath)
    ),
    lowers(arith.ScalingTruncFOp)(
        lambda in_, scale, out, fastmath, roundingmode: _scaled(
            arith.divf, in_, scale, out, fastmath, roundingmode
        )
    ),
)
