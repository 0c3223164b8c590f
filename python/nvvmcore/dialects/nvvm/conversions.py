"""Conversions to and from the narrow float formats, which are packed into integers."""

from __future__ import annotations

from nvvmcore.define import (
    Enum,
    TypeInfo,
    attribute,
    bf16,
    check,
    f16,
    f32,
    floating,
    i8,
    i16,
    i32,
    one_of,
    operand,
    pure,
    result,
    type_attr,
    vector,
)
from nvvmcore.define.llvm_forms import Operand, Term, cast, llvm_form
from nvvmcore.dialects.nvvm.base import NVVMEnumAttr, NVVMOp, call, must_be
from nvvmcore.dialects.nvvm.chips import BLACKWELL, SM80, SM89, SM90, SM100, Chips, only

_STOCHASTIC = only(100, 103).from_ptx(87)

_e4m3, _e5m2, _ue8m0 = floating("f8E4M3FN", 8), floating("f8E5M2", 8), floating("f8E8M0FNU", 8)
_fp8 = _e4m3 | _e5m2
_fp6 = floating("f6E2M3FN", 6) | floating("f6E3M2FN", 6)
_fp4 = floating("f4E2M1FN", 4)
_f16x2, _bf16x2, _i8x2, _i8x4 = vector(2, f16), vector(2, bf16), vector(2, i8), vector(4, i8)


class FPRoundingMode(Enum, spelling=str.lower):
    """To nearest with ties to even, down, up, towards zero, to nearest with ties away, or stochastically."""

    NONE, RN, RM, RP, RZ, RNA, RS = Enum.cases(7)


class FPRoundingModeAttr(NVVMEnumAttr, name="fp_rnd_mode", enum=FPRoundingMode):
    """The way that a conversion rounds."""


class SaturationMode(Enum, spelling=str.lower):
    """Whether what is too large becomes the largest finite number."""

    NONE, SATFINITE = Enum.cases(2)


class SaturationModeAttr(NVVMEnumAttr, name="sat_mode", enum=SaturationMode):
    """PTX's `.satfinite`, or its absence."""


def _rounds_to_power_of_two(rnd: FPRoundingMode) -> str | None:
    return must_be(f"for {_ue8m0}, its rounding", rnd, FPRoundingMode.RZ, FPRoundingMode.RP)


def _format(narrow: TypeInfo) -> str:
    """Spell a narrow float as PTX does: `f8E4M3FN` is `e4m3`."""
    return str(narrow)[2:6].lower()


def _modifiers(rnd: FPRoundingMode, relu: bool, sat: SaturationMode = SaturationMode.NONE) -> str:
    return f".{rnd}{'.relu' * relu}{'.satfinite' * sat}"


def _packed(name: str, dst: TypeInfo, needs: Chips | None = None) -> Term:
    """Call a conversion whose pair of results comes in an i16."""
    return cast("trunc" if dst == i8 else "bitcast", call(name, returns=i16, needs=needs), dst)


class ConvertFloatToTF32Op(NVVMOp, name="convert.float.to.tf32", since=SM80):
    """Round an f32 to tf32. Here and in the other conversions, `relu` makes negative results zero."""

    src = operand(f32)
    rnd = attribute(FPRoundingModeAttr, default=FPRoundingMode.NONE)
    sat = attribute(SaturationModeAttr, default=SaturationMode.NONE)
    relu = attribute(bool, default=False)
    res = result(i32)
    syntax = "$src attr-dict"

    @check
    def _rounding_exists(rnd: FPRoundingMode, relu: bool) -> str | None:
        if relu:
            return must_be("with `relu`, its rounding", rnd, FPRoundingMode.RN, FPRoundingMode.RZ)
        return must_be("its rounding", rnd, FPRoundingMode.RN, FPRoundingMode.RZ, FPRoundingMode.RNA)

    @llvm_form
    def _form(rnd: FPRoundingMode, sat: SaturationMode, relu: bool) -> Term:
        plain, saturating = (SM80, SM80.from_ptx(81)) if rnd is FPRoundingMode.RNA else (SM90, SM100)
        return call(f"f2tf32{_modifiers(rnd, relu, sat)}", needs=saturating if sat else plain)


class PairToHalves(NVVMOp, since=SM80):
    """Two f32 rounded to 16 bits each. Stochastic rounding draws on `random_bits`."""

    src_hi = operand(f32)
    src_lo = operand(f32)
    random_bits = operand(i32, optional=True)
    rnd = attribute(FPRoundingModeAttr, default=FPRoundingMode.NONE)
    sat = attribute(SaturationModeAttr, default=SaturationMode.NONE)
    relu = attribute(bool, default=False)
    traits = (pure,)
    syntax = "$src_hi `,` $src_lo (`,` $random_bits^)? attr-dict `:` type($dst)"

    @check
    def _rounding_exists(rnd: FPRoundingMode, random_bits: TypeInfo | None) -> str | None:
        if random_bits:
            return must_be("with random bits, its rounding", rnd, FPRoundingMode.RS)
        return must_be("without random bits, its rounding", rnd, FPRoundingMode.RN, FPRoundingMode.RZ)

    @llvm_form
    def _form(rnd: FPRoundingMode, sat: SaturationMode, relu: bool, dst: TypeInfo) -> Term:
        needs = _STOCHASTIC if rnd is FPRoundingMode.RS else SM80.from_ptx(81) if sat else None
        return call(f"ff2{dst.element}x2{_modifiers(rnd, relu, sat)}", needs=needs)


class ConvertF32x2ToF16x2Op(PairToHalves, name="convert.f32x2.to.f16x2"):
    """Round two f32 to a pair of f16."""

    dst = result(_f16x2)


class ConvertF32x2ToBF16x2Op(PairToHalves, name="convert.f32x2.to.bf16x2"):
    """Round two f32 to a pair of bf16."""

    dst = result(_bf16x2)


class PairToNarrow(NVVMOp):
    """Two f32 rounded to the format `dstTy`, with `a` in the upper half of the result."""

    a = operand(f32)
    b = operand(f32)
    dst = result(i16 | _i8x2)
    syntax = "$a `,` $b attr-dict `:` type($dst) `(` $dstTy `)`"

    @llvm_form
    def _form(relu: bool, dstTy: TypeInfo, dst: TypeInfo) -> Term:
        modifiers = _modifiers(FPRoundingMode.RN, relu, SaturationMode.SATFINITE)
        return _packed(f"ff.to.{_format(dstTy)}x2{modifiers}", dst)


class ConvertF32x2ToF8x2Op(PairToNarrow, name="convert.f32x2.to.f8x2", since=SM89.from_ptx(81)):
    """Round two f32 to 8-bit floats."""

    rnd = attribute(FPRoundingModeAttr, default=FPRoundingMode.NONE)
    sat = attribute(SaturationModeAttr, default=SaturationMode.NONE)
    relu = attribute(bool, default=False)
    dstTy = attribute(type_attr(one_of(_e4m3, _e5m2, _ue8m0)))

    @check
    def _form_exists(rnd: FPRoundingMode, sat: SaturationMode, relu: bool, dstTy: TypeInfo) -> str | None:
        if dstTy == _ue8m0:
            return f"{dstTy} has no sign, so it takes no `relu`" if relu else _rounds_to_power_of_two(rnd)
        return must_be(f"for {dstTy}, its rounding", rnd, FPRoundingMode.RN) or must_be(
            f"for {dstTy}, its saturation", sat, SaturationMode.SATFINITE
        )

    @llvm_form
    def _form_by_format(
        rnd: FPRoundingMode, sat: SaturationMode, relu: bool, dstTy: TypeInfo, dst: TypeInfo
    ) -> Term:
        if dstTy == _ue8m0:
            return _packed(f"ff.to.ue8m0x2{_modifiers(rnd, relu, sat)}", dst, BLACKWELL)
        return _packed(f"ff.to.{_format(dstTy)}x2{_modifiers(rnd, relu)}", dst)


class ConvertF32x2ToF6x2Op(PairToNarrow, name="convert.f32x2.to.f6x2", since=BLACKWELL):
    """Round two f32 to 6-bit floats, a byte each."""

    relu = attribute(bool, default=False)
    dstTy = attribute(type_attr(_fp6))


class ConvertF32x2ToF4x2Op(PairToNarrow, name="convert.f32x2.to.f4x2", since=BLACKWELL):
    """Round two f32 to 4-bit floats, both in one byte."""

    relu = attribute(bool, default=False)
    dstTy = attribute(type_attr(_fp4))
    dst = result(i8)


class HalvesToNarrow(NVVMOp):
    """A pair of 16-bit floats rounded to the 8-bit format `dstTy`."""

    dst = result(i16 | _i8x2)
    syntax = "$a attr-dict `:` type($a) `->` type($dst) `(` $dstTy `)`"


class ConvertF16x2ToF8x2Op(HalvesToNarrow, name="convert.f16x2.to.f8x2", since=SM89.from_ptx(81)):
    """Round a pair of f16 to 8-bit floats."""

    a = operand(_f16x2)
    relu = attribute(bool, default=False)
    dstTy = attribute(type_attr(_fp8))

    @llvm_form
    def _form(relu: bool, dstTy: TypeInfo, dst: TypeInfo) -> Term:
        return _packed(f"f16x2.to.{_format(dstTy)}x2{_modifiers(FPRoundingMode.RN, relu)}", dst)


class ConvertBF16x2ToF8x2Op(HalvesToNarrow, name="convert.bf16x2.to.f8x2", since=BLACKWELL):
    """Round a pair of bf16 to 8-bit powers of two."""

    a = operand(_bf16x2)
    rnd = attribute(FPRoundingModeAttr, default=FPRoundingMode.NONE)
    sat = attribute(SaturationModeAttr, default=SaturationMode.NONE)
    dstTy = attribute(type_attr(_ue8m0))
    checks = (_rounds_to_power_of_two,)

    @llvm_form
    def _form(rnd: FPRoundingMode, sat: SaturationMode, dst: TypeInfo) -> Term:
        return _packed(f"bf16x2.to.ue8m0x2{_modifiers(rnd, False, sat)}", dst)


class QuadToNarrow(NVVMOp, since=_STOCHASTIC):
    """Four f32 rounded stochastically, by the random `rbits`, to the format `dstTy`."""

    src = operand(vector(4, f32))
    rbits = operand(i32)
    relu = attribute(bool, default=False)
    dst = result(_i8x4)
    traits = (pure,)
    syntax = "$src `,` $rbits attr-dict `:` type($src) `->` type($dst) `(` $dstTy `)`"

    @llvm_form
    def _form(relu: bool, dstTy: TypeInfo) -> Term:
        return call(
            f"f32x4.to.{_format(dstTy)}x4{_modifiers(FPRoundingMode.RS, relu, SaturationMode.SATFINITE)}"
        )


class ConvertF32x4ToF8x4Op(QuadToNarrow, name="convert.f32x4.to.f8x4"):
    """Round four f32 stochastically to 8-bit floats."""

    dstTy = attribute(type_attr(_fp8))


class ConvertF32x4ToF6x4Op(QuadToNarrow, name="convert.f32x4.to.f6x4"):
    """Round four f32 stochastically to 6-bit floats, a byte each."""

    dstTy = attribute(type_attr(_fp6))


class ConvertF32x4ToF4x4Op(QuadToNarrow, name="convert.f32x4.to.f4x4"):
    """Round four f32 stochastically to 4-bit floats, two in a byte."""

    dstTy = attribute(type_attr(_fp4))
    dst = result(i16)


class NarrowToHalves(NVVMOp):
    """A pair in the format `srcType` widened to 16 bits each."""

    src = operand(_i8x2)
    dst = result(_f16x2)
    syntax = "$src attr-dict `:` type($src) `(` $srcType `)` `->` type($dst)"

    @llvm_form
    def _form(src: Operand, relu: bool, srcType: TypeInfo) -> Term:
        pair = cast("zext" if src.type == i8 else "bitcast", src, i16)
        return call(f"{_format(srcType)}x2.to.f16x2{_modifiers(FPRoundingMode.RN, relu)}", pair)


class ConvertF8x2ToF16x2Op(NarrowToHalves, name="convert.f8x2.to.f16x2", since=SM89.from_ptx(81)):
    """Widen two 8-bit floats to f16."""

    relu = attribute(bool, default=False)
    srcType = attribute(type_attr(_fp8))


class ConvertF8x2ToBF16x2Op(NarrowToHalves, name="convert.f8x2.to.bf16x2", since=BLACKWELL):
    """Widen two 8-bit powers of two to bf16."""

    srcType = attribute(type_attr(_ue8m0))
    dst = result(_bf16x2)

    @llvm_form
    def _form_of_powers(src: Operand) -> Term:
        return call("ue8m0x2.to.bf16x2", cast("bitcast", src, i16))


class ConvertF6x2ToF16x2Op(NarrowToHalves, name="convert.f6x2.to.f16x2", since=BLACKWELL):
    """Widen two 6-bit floats, a byte each, to f16."""

    relu = attribute(bool, default=False)
    srcType = attribute(type_attr(_fp6))


class ConvertF4x2ToF16x2Op(NarrowToHalves, name="convert.f4x2.to.f16x2", since=BLACKWELL):
    """Widen the two 4-bit floats in a byte to f16."""

    src = operand(i8)
    relu = attribute(bool, default=False)
    srcType = attribute(type_attr(_fp4))
