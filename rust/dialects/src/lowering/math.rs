//! The math ops that are not one intrinsic each.

use nvvmcore::Result;
use nvvmcore::intern::Type;
use nvvmcore::intern::dense::Scalar;
use nvvmcore::ir::{Op, Value};
use nvvmcore::num::Float;
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Literal;

use super::arith::each_row;
use super::emit::{lane_width, set_plain};
use super::library::{by_lanes, can_unroll};
use super::{Lowering, Outcome, exactly, one, present};
use crate::folds::lanes::splat;
use crate::llvm::types::{is_compatible_outer, literal_struct};
use crate::lowering::{Lower, Lowerings};

pub const NATIVES: Lowerings = &[
    ("math.expm1", Lower::converts(|lowering, op, x| formula(lowering, op, x, expm1))),
    ("math.log1p", Lower::converts(|lowering, op, x| formula(lowering, op, x, log1p))),
    ("math.rsqrt", Lower::converts(|lowering, op, x| formula(lowering, op, x, rsqrt))),
    ("math.clampf", Lower::converts(|lowering, op, x| formula(lowering, op, x, clamp))),
    ("math.sincos", Lower::converts(sincos)),
    ("math.fpowi", Lower::converts(float_power)),
    ("math.ipowi", Lower::expands(integer_power)),
];

/// A power is unrolled, with a few ops for each bit of its exponent.
const WIDEST_POWER: u32 = 128;

impl Lowering<'_> {
    /// The spellings of an op's fast-math flags.
    pub(super) fn fast_math(&self, op: Op) -> impl Iterator<Item = &'static str> + use<> {
        let (ctx, op) = (&*self.ctx, self.ctx.op(op));
        let field = op.layout().attributes.iter().find(|field| field.name == "fastmath");
        let schema = field.and_then(|field| field.constraint.enum_schema(ctx));
        let flags = op.attr("fastmath").and_then(|flags| ctx.as_enum(flags));
        schema.zip(flags).into_iter().flat_map(|(schema, flags)| schema.words(flags))
    }

    fn has_llvm_floats(&self, op: Op) -> Result<bool> {
        Ok(is_compatible_outer(self.ctx, self.ctx.element_or_self(self.source_type(op)?)))
    }
}

/// Makes llvm ops that have the fast-math flags of one op.
struct Steps<'l, 'c> {
    lowering: &'l mut Lowering<'c>,
    flags: &'l Literal,
}

impl Steps<'_, '_> {
    fn typed(&mut self, name: &str, operands: &[Value], ty: Type) -> Result<Value> {
        let mut new = self.lowering.blueprint(name)?;
        new.operands.extend_from_slice(operands);
        new.results = Some([ty][..].into());
        set_plain(self.lowering.ctx, &mut new, "fastmathFlags", self.flags)?;
        let new = self.lowering.insert(&mut new)?;
        present(self.lowering.ctx.ir[new].results.first())
    }

    fn apply(&mut self, name: &str, operands: &[Value]) -> Result<Value> {
        self.typed(name, operands, self.lowering.type_of(operands[0]))
    }

    fn one_like(&mut self, value: Value) -> Result<Value> {
        let ty = self.lowering.type_of(value);
        let number = splat(self.lowering.ctx, ty, |scalar| match scalar {
            Scalar::Float(format) => Some(Float::from_f64(format, 1.0)),
            Scalar::Int(_) => None,
        });
        self.lowering.value("llvm.mlir.constant", &[], &[("value", present(number)?)], Some(ty))
    }
}

fn in_steps(
    lowering: &mut Lowering,
    op: Op,
    operands: &[Value],
    row: impl Fn(&mut Steps, &[Value]) -> Result<Values>,
) -> Outcome {
    if !lowering.has_llvm_floats(op)? {
        return Ok(None);
    }
    let flags = Literal::Text(lowering.fast_math(op).chain(["none"]).collect::<Vec<_>>().join(", "));
    each_row(lowering, op, operands, |lowering, operands, _| {
        row(&mut Steps { lowering, flags: &flags }, operands)
    })
}

type Formula = fn(&mut Steps, &[Value]) -> Result<Value>;

fn formula(lowering: &mut Lowering, op: Op, operands: &[Value], formula: Formula) -> Outcome {
    in_steps(lowering, op, operands, |steps, operands| Ok(Values::from_slice(&[formula(steps, operands)?])))
}

fn expm1(steps: &mut Steps, x: &[Value]) -> Result<Value> {
    let (unit, power) = (steps.one_like(x[0])?, steps.apply("llvm.intr.exp", x)?);
    steps.apply("llvm.fsub", &[power, unit])
}

fn log1p(steps: &mut Steps, x: &[Value]) -> Result<Value> {
    let unit = steps.one_like(x[0])?;
    let sum = steps.apply("llvm.fadd", &[unit, x[0]])?;
    steps.apply("llvm.intr.log", &[sum])
}

fn rsqrt(steps: &mut Steps, x: &[Value]) -> Result<Value> {
    let (unit, root) = (steps.one_like(x[0])?, steps.apply("llvm.intr.sqrt", x)?);
    steps.apply("llvm.fdiv", &[unit, root])
}

fn clamp(steps: &mut Steps, operands: &[Value]) -> Result<Value> {
    let [value, least, most] = exactly(operands)?;
    let capped = steps.apply("llvm.intr.minimum", &[value, most])?;
    steps.apply("llvm.intr.maximum", &[capped, least])
}

fn sincos(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    in_steps(lowering, op, operands, |steps, x| {
        let ty = steps.lowering.type_of(x[0]);
        let pair = literal_struct(steps.lowering.ctx, &[ty, ty])?;
        let pair = steps.typed("llvm.intr.sincos", x, pair)?;
        (0..2).map(|member| steps.lowering.extract(pair, &[member])).collect()
    })
}

/// LLVM's intrinsic has one exponent for all lanes, and the op has one for each.
fn float_power(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    if !can_unroll(lowering.ctx, lowering.source_type(op)?)? {
        return Ok(None);
    }
    in_steps(lowering, op, operands, |steps, row| {
        let (flags, ty) = (steps.flags, steps.lowering.type_of(row[0]));
        by_lanes(steps.lowering, row, &[ty], |lowering, lane, _| {
            Ok(Values::from_slice(&[Steps { lowering, flags }.apply("llvm.intr.powi", lane)?]))
        })
    })
}

/// By squaring. With a negative exponent that is right for 1 and -1, and any other base gives zero.
fn integer_power(lowering: &mut Lowering, _: Op, operands: &[Value]) -> Outcome {
    let [base, exponent] = exactly(operands)?;
    let width = lane_width(lowering.ctx, lowering.type_of(base))?;
    if width > WIDEST_POWER || !lowering.has_static_shape(base) {
        return Ok(None);
    }
    let (zero, unit) = (lowering.number(base, 0)?, lowering.number(base, 1)?);
    let (mut power, mut square, mut bit) = (unit, base, unit);
    for _ in 0..width {
        let masked = lowering.compute("arith.andi", &[exponent, bit])?;
        let (is_set, more) =
            (lowering.cmpi("ne", masked, zero)?, lowering.compute("arith.muli", &[power, square])?);
        power = lowering.select(is_set, more, power)?;
        square = lowering.compute("arith.muli", &[square, square])?;
        bit = lowering.compute("arith.addi", &[bit, bit])?;
    }
    let minus_one = lowering.number(base, -1)?;
    let is_other = [lowering.cmpi("ne", base, unit)?, lowering.cmpi("ne", base, minus_one)?];
    let (is_other, is_negative) =
        (lowering.compute("arith.andi", &is_other)?, lowering.cmpi("slt", exponent, zero)?);
    let vanishes = lowering.compute("arith.andi", &[is_other, is_negative])?;
    one(lowering.select(vanishes, zero, power)?)
}
