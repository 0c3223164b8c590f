//! Conversions to and from bf16, f4E2M1FN and f8E8M0FNU in integer ops, and the ops that apply a scale.

use std::cmp::Ordering;

use nvvmcore::Result;
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::ir::{Op, Value};
use nvvmcore::num::FloatFormat::{self, BF16, F4E2M1FN, F8E8M0FNU, F16, F32, F64, F128, TF32};
use nvvmcore::num::{Float, Int, Signedness};
use nvvmcore::schema::{Literal, Types};

use super::emit::{int_splat, lane_width, set_plain};
use super::{Lowering, Outcome, exactly, one, present};
use crate::lowering::{Lower, Lowerings};

pub const NATIVES: Lowerings = &[
    ("from_bf16", Lower::expands(|lowering, op, operands| decode(lowering, op, operands, BF16, from_bf16))),
    (
        "from_f4e2m1",
        Lower::expands(|lowering, op, operands| decode(lowering, op, operands, F4E2M1FN, from_f4e2m1)),
    ),
    (
        "from_f8e8m0",
        Lower::expands(|lowering, op, operands| decode(lowering, op, operands, F8E8M0FNU, from_f8e8m0)),
    ),
    ("to_bf16", Lower::expands(to_bf16)),
    ("to_f4e2m1", Lower::expands(to_f4e2m1)),
    ("to_f8e8m0", Lower::expands(to_f8e8m0)),
    (
        "arith.scaling_extf",
        Lower::expands(|lowering, op, operands| scale(lowering, op, operands, "arith.mulf")),
    ),
    (
        "arith.scaling_truncf",
        Lower::expands(|lowering, op, operands| scale(lowering, op, operands, "arith.divf")),
    ),
];

const NEAREST_EVEN: &str = "to_nearest_even";
const NEAREST_AWAY: &str = "to_nearest_away";
const TOWARD_ZERO: &str = "toward_zero";

impl Lowering<'_> {
    fn format_of(&self, ty: Type) -> Result<FloatFormat> {
        present(if let TypeData::Float(format) = self.ctx[self.ctx.element_or_self(ty)] {
            Some(format)
        } else {
            None
        })
    }

    /// An integer constant of the type of `like`.
    fn pattern(&mut self, like: Value, bits: u128) -> Result<Value> {
        let ty = self.type_of(like);
        let bits = Int::from_bigint(lane_width(self.ctx, ty)?, &bits.into());
        let value = int_splat(self.ctx, ty, bits)?;
        self.value("arith.constant", &[], &[("value", value)], Some(ty))
    }

    fn with(&mut self, name: &str, value: Value, bits: u128) -> Result<Value> {
        let constant = self.pattern(value, bits)?;
        self.compute(name, &[value, constant])
    }

    /// `bits` where `tested` compares so with `bound`, and `otherwise` elsewhere.
    fn except(
        &mut self,
        otherwise: Value,
        (tested, predicate, bound): (Value, &str, u128),
        bits: u128,
    ) -> Result<Value> {
        let (bound, special) = (self.pattern(tested, bound)?, self.pattern(otherwise, bits)?);
        let holds = self.cmpi(predicate, tested, bound)?;
        self.select(holds, special, otherwise)
    }

    /// The float whose bits are the low ones of an integer.
    fn float_from(&mut self, bits: Value, format: FloatFormat) -> Result<Value> {
        let integer = self.ctx.integer_type(format.width(), Signedness::Signless)?;
        let bits = if self.lane_type(bits) == integer {
            bits
        } else {
            self.cast_lanes("arith.trunci", bits, integer)?
        };
        self.cast_lanes("arith.bitcast", bits, Type::float(format))
    }

    /// An op with one result in the shape of its first operand, and with the fast-math flags of `source`.
    fn flagged(
        &mut self,
        source: Op,
        name: &str,
        operands: &[Value],
        format: FloatFormat,
        rounding: Option<&str>,
    ) -> Result<Value> {
        let (mut new, like) = (self.blueprint(name)?, self.type_of(operands[0]));
        new.operands.extend_from_slice(operands);
        new.results = Some(Types::from_slice(&[self.ctx.with_element(like, Type::float(format))?]));
        new.set(self.ctx, "fastmath", self.ctx.op(source).attr("fastmath"));
        if let Some(rounding) = rounding {
            set_plain(self.ctx, &mut new, "roundingmode", &Literal::Text(rounding.into()))?;
        }
        let new = self.insert(&mut new)?;
        present(self.ctx.ir[new].results.first())
    }

    /// A float in another format.
    fn reformat(
        &mut self,
        source: Op,
        value: Value,
        format: FloatFormat,
        rounding: Option<&str>,
    ) -> Result<Value> {
        let old = self.format_of(self.type_of(value))?;
        match old.width().cmp(&format.width()) {
            _ if old == format => Ok(value),
            Ordering::Less => self.flagged(source, "arith.extf", &[value], format, None),
            Ordering::Greater => self.flagged(source, "arith.truncf", &[value], format, rounding),
            Ordering::Equal => {
                let wide = self.reformat(source, value, F32, None)?;
                self.reformat(source, wide, format, rounding)
            }
        }
    }
}

/// The operand of a conversion, its format and that of the result; or `None` if constants cannot have its shape.
fn conversion(
    lowering: &Lowering,
    op: Op,
    operands: &[Value],
) -> Result<Option<(Value, FloatFormat, FloatFormat)>> {
    let [value] = exactly(operands)?;
    let (from, to) =
        (lowering.format_of(lowering.type_of(value))?, lowering.format_of(lowering.source_type(op)?)?);
    Ok(lowering.has_static_shape(value).then_some((value, from, to)))
}

fn rounding(lowering: &Lowering, op: Op) -> &'static str {
    lowering.ctx.op(op).case("roundingmode").unwrap_or(NEAREST_EVEN)
}

fn bits(format: FloatFormat, value: f64) -> u128 {
    Float::from_f64(format, value).bits()
}

/// Widens through f32, which holds every value of these formats. `to_f32` turns their bits into its bits.
fn decode(
    lowering: &mut Lowering,
    op: Op,
    operands: &[Value],
    format: FloatFormat,
    to_f32: fn(&mut Lowering, Value) -> Result<Value>,
) -> Outcome {
    let Some((value, _, to)) = conversion(lowering, op, operands)?.filter(|found| found.1 == format) else {
        return Ok(None);
    };
    let narrow = lowering.bits_of(value)?;
    let narrow = lowering.cast_lanes("arith.extui", narrow, Type::I32)?;
    let wide = to_f32(lowering, narrow)?;
    let wide = lowering.float_from(wide, F32)?;
    one(lowering.reformat(op, wide, to, None)?)
}

fn from_bf16(lowering: &mut Lowering, narrow: Value) -> Result<Value> {
    lowering.with("arith.shli", narrow, 16)
}

/// From 1.0 up, the three low bits are those of an f32's exponent and fraction, less a constant.
fn from_f4e2m1(lowering: &mut Lowering, narrow: Value) -> Result<Value> {
    let size = lowering.with("arith.andi", narrow, 7)?;
    let wide = lowering.with("arith.shli", size, 22)?;
    let wide = lowering.with("arith.addi", wide, bits(F32, 0.5))?;
    let wide = lowering.except(wide, (size, "eq", 1), bits(F32, 0.5))?;
    let wide = lowering.except(wide, (size, "eq", 0), 0)?;
    let sign = lowering.with("arith.andi", narrow, 8)?;
    let sign = lowering.with("arith.shli", sign, 28)?;
    lowering.compute("arith.ori", &[wide, sign])
}

/// The bits are an f32's exponent, but that 0 is 2^-127 and 255 is a NaN.
fn from_f8e8m0(lowering: &mut Lowering, narrow: Value) -> Result<Value> {
    let wide = lowering.with("arith.shli", narrow, 23)?;
    let wide = lowering.except(wide, (narrow, "eq", 0), bits(F32, 2_f64.powi(-127)))?;
    lowering.except(wide, (narrow, "eq", 255), bits(F32, f64::NAN))
}

/// The top half of an f32, after adding what makes the bottom half carry when it should round up.
fn to_bf16(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let (Some((value, F32, BF16)), NEAREST_EVEN) =
        (conversion(lowering, op, operands)?, rounding(lowering, op))
    else {
        return Ok(None);
    };
    let wide = lowering.bits_of(value)?;
    let top = lowering.with("arith.shrui", wide, 16)?;
    let odd = lowering.with("arith.andi", top, 1)?;
    let bias = lowering.with("arith.addi", odd, 0x7fff)?;
    let rounded = lowering.compute("arith.addi", &[wide, bias])?;
    let rounded = lowering.with("arith.shrui", rounded, 16)?;
    let size = lowering.with("arith.andi", wide, u128::from(u32::MAX >> 1))?;
    let narrow = lowering.except(rounded, (size, "ugt", bits(F32, f64::INFINITY)), bits(BF16, f64::NAN))?;
    one(lowering.float_from(narrow, BF16)?)
}

/// The bits of a float without its sign, with all its bits, in a format with f32's range or more. Nothing is rounded.
fn magnitude(
    lowering: &mut Lowering,
    op: Op,
    value: Value,
    from: FloatFormat,
) -> Result<(Value, Value, FloatFormat)> {
    let format = match from {
        _ if from.width() <= 32 => F32,
        F64 => F64,
        _ => F128,
    };
    let value = lowering.reformat(op, value, format, None)?;
    let all = lowering.bits_of(value)?;
    Ok((lowering.with("arith.andi", all, u128::MAX >> (129 - format.width()))?, all, format))
}

/// Counts the boundaries between the format's eight sizes that the value has passed. It has no infinity or NaN,
/// so those become the largest size.
fn to_f4e2m1(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    const SIZES: [f64; 8] = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0];
    let (Some((value, from, F4E2M1FN)), mode @ (NEAREST_EVEN | NEAREST_AWAY | TOWARD_ZERO)) =
        (conversion(lowering, op, operands)?, rounding(lowering, op))
    else {
        return Ok(None);
    };
    let (size, all, format) = magnitude(lowering, op, value, from)?;
    let mut code = lowering.pattern(size, 0)?;
    for step in 1..SIZES.len() {
        let boundary = if mode == TOWARD_ZERO { SIZES[step] } else { SIZES[step - 1].midpoint(SIZES[step]) };
        let predicate = if mode == NEAREST_EVEN && step % 2 == 1 { "ugt" } else { "uge" };
        code = lowering.except(code, (size, predicate, bits(format, boundary)), step as u128)?;
    }
    let sign = lowering.with("arith.shrui", all, (format.width() - 4).into())?;
    let sign = lowering.with("arith.andi", sign, 8)?;
    let code = lowering.compute("arith.ori", &[code, sign])?;
    one(lowering.float_from(code, F4E2M1FN)?)
}

/// The exponent of the value's size. The format has no zero and no infinity: what is too small becomes its least
/// value, and what rounds to beyond its greatest a NaN. A tie rounds up.
fn to_f8e8m0(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let (Some((value, from, F8E8M0FNU)), mode @ (NEAREST_EVEN | NEAREST_AWAY | TOWARD_ZERO)) =
        (conversion(lowering, op, operands)?, rounding(lowering, op))
    else {
        return Ok(None);
    };
    let (size, _, format) = magnitude(lowering, op, value, from)?;
    let fraction = format.precision() - 1;
    let (rounded, next, greatest) = match mode {
        TOWARD_ZERO => (size, 2.0, 254),
        _ => (lowering.with("arith.addi", size, 1 << (fraction - 1))?, 1.5, 255),
    };
    let exponent = lowering.with("arith.shrui", rounded, fraction.into())?;
    let code = lowering.with("arith.subi", exponent, (bits(format, 1.0) >> fraction) - 127)?;
    let code = lowering.except(code, (code, "ugt", greatest), greatest)?;
    let code = lowering.except(code, (size, "ult", bits(format, next * 2_f64.powi(-127))), 0)?;
    let code = lowering.except(code, (size, "uge", bits(format, f64::INFINITY)), 255)?;
    one(lowering.float_from(code, F8E8M0FNU)?)
}

/// Multiplies or divides by the power of two in the scale's exponent, in the wider of the two formats.
fn scale(lowering: &mut Lowering, op: Op, operands: &[Value], apply: &str) -> Outcome {
    let [value, scale] = exactly(operands)?;
    // One of the two may be a scalar beside a vector, and arith has no op that spreads it.
    let [lanes, scales] = [value, scale].map(|one| lowering.type_of(one));
    if lowering.ctx.with_element(lanes, Type::I1)? != lowering.ctx.with_element(scales, Type::I1)? {
        return Ok(None);
    }
    let (from, to) =
        (lowering.format_of(lowering.type_of(value))?, lowering.format_of(lowering.source_type(op)?)?);
    let wide = if from.width() > to.width() { from } else { to };
    let wide = if wide.width() < F16.width() || wide == TF32 { F32 } else { wide };
    let scale = lowering.reformat(op, scale, F8E8M0FNU, Some(TOWARD_ZERO))?;
    let scale = lowering.reformat(op, scale, wide, None)?;
    let value = lowering.reformat(op, value, wide, None)?;
    let scaled = lowering.flagged(op, apply, &[value, scale], wide, None)?;
    one(lowering.reformat(op, scaled, to, lowering.ctx.op(op).case("roundingmode"))?)
}
