"""Conversions to and from bf16, f4E2M1FN and f8E8M0FNU in integer ops, and the ops that apply a scale."""

from __future__ import annotations

from collections.abc import Callable
from math import frexp, inf, isfinite, isnan, ldexp, nan

from nvvmcore import ir
from nvvmcore.dialects import arith
from nvvmcore.dialects.arith import FastMathFlags, RoundingMode
from nvvmcore.transforms.lowering.expansions import bits_of, cmpi, number
from nvvmcore.transforms.lowering.tables import LoweringTable, Traced, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import element_of, integer, width_of, with_element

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


def _decodes(format: type[ir.FloatType]) -> Callable[[Callable[[ir.Value], ir.Value]], Traced]:
    """Widen through f32, which holds all their values. The function turns a format's bits into an f32's."""

    def row(to_f32: Callable[[ir.Value], ir.Value]) -> Traced:
        @lowers(arith.ExtFOp)
        def decode(in_: ir.Value, out: ir.Type, fastmath: FastMathFlags | None) -> ir.Value:
            only_if(isinstance(element_of(in_.type), format))
            wide = to_f32(arith.extui(with_element(out, integer(32)), bits_of(in_)))
            return _reformat(_float_from(wide, ir.F32Type.get()), out, fastmath)

        return decode

    return row


@_decodes(ir.BF16Type)
def _from_bf16(narrow: ir.Value) -> ir.Value:
    return _with(arith.shli, narrow, 16)


@_decodes(ir.Float4E2M1FNType)
def _from_f4e2m1(narrow: ir.Value) -> ir.Value:
    """From 1.0 up, the three low bits are those of an f32's exponent and fraction, less a constant."""
    size = _with(arith.andi, narrow, 7)
    wide = _with(arith.addi, _with(arith.shli, size, 22), _bits(0.5))
    wide = _except(_except(wide, size, "eq", 1, _bits(0.5)), size, "eq", 0, 0)
    return arith.ori(wide, _with(arith.shli, _with(arith.andi, narrow, 8), 28))


@_decodes(ir.Float8E8M0FNUType)
def _from_f8e8m0(narrow: ir.Value) -> ir.Value:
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


@lowers(arith.TruncFOp)
def _to_f4e2m1(
    in_: ir.Value, out: ir.Type, roundingmode: RoundingMode | None, fastmath: FastMathFlags | None
) -> ir.Value:
    """Count the boundaries between the format's eight sizes that the value has passed.

    It has no infinity or NaN, so those become the largest size.
    """
    only_if(isinstance(element_of(out), ir.Float4E2M1FNType))
    only_if(roundingmode not in (RoundingMode.upward, RoundingMode.downward))
    (size, bits, width), sizes = _magnitude(in_, fastmath), (0, 0.5, 1, 1.5, 2, 3, 4, 6)
    code = number(0, size.type)
    for step in range(1, len(sizes)):
        boundary = (
            sizes[step] if roundingmode == RoundingMode.toward_zero else (sizes[step - 1] + sizes[step]) / 2
        )
        predicate = "ugt" if roundingmode in _NEAREST_EVEN and step % 2 else "uge"
        code = _except(code, size, predicate, _bits(boundary, width), step)
    return _float_from(arith.ori(code, _with(arith.andi, _with(arith.shrui, bits, width - 4), 8)), out)


@lowers(arith.TruncFOp)
def _to_f8e8m0(
    in_: ir.Value, out: ir.Type, roundingmode: RoundingMode | None, fastmath: FastMathFlags | None
) -> ir.Value:
    """Take the exponent of the value's size. A tie rounds up.

    The format has no zero and no infinity: what is too small becomes its least value, and what rounds to
    beyond its greatest a NaN.
    """
    only_if(isinstance(element_of(out), ir.Float8E8M0FNUType))
    only_if(roundingmode not in (RoundingMode.upward, RoundingMode.downward))
    size, _, width = _magnitude(in_, fastmath)
    fraction = _FRACTION[width]
    if roundingmode == RoundingMode.toward_zero:
        rounded, second, greatest = size, 2.0, 254
    else:
        rounded, second, greatest = _with(arith.addi, size, 1 << (fraction - 1)), 1.5, 255
    code = _with(arith.subi, _with(arith.shrui, rounded, fraction), (_bits(1, width) >> fraction) - 127)
    code = _except(code, code, "ugt", greatest, greatest)
    code = _except(code, size, "ult", _bits(second * 2**-127, width), 0)
    return _float_from(_except(code, size, "uge", _bits(inf, width), 255), out)


def _scaled(
    apply: Callable[..., ir.Value],
    value: ir.Value,
    scale: ir.Value,
    out: ir.Type,
    fastmath: FastMathFlags | None,
    rounding: RoundingMode | None = None,
) -> ir.Value:
    """Multiply or divide by the power of two in the scale's exponent, in the wider of the two formats."""
    # One of the two may be a scalar beside a vector, and arith has no op that spreads it.
    only_if(with_element(value.type, integer(1)) == with_element(scale.type, integer(1)))
    wide = element_of(max(out, value.type, key=width_of))
    if width_of(wide) < 16 or isinstance(wide, ir.FloatTF32Type):
        wide = ir.F32Type.get()
    scale = _reformat(
        _reformat(scale, ir.Float8E8M0FNUType.get(), fastmath, RoundingMode.toward_zero), wide, fastmath
    )
    return _reformat(
        apply(_reformat(value, wide, fastmath), scale, fastmath=fastmath), out, fastmath, rounding
    )


BF16 = LoweringTable(_from_bf16, _to_bf16)
F4E2M1 = LoweringTable(_from_f4e2m1, _to_f4e2m1)
F8E8M0 = LoweringTable(_from_f8e8m0, _to_f8e8m0)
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
