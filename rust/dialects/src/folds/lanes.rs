//! Scalars, splats and dense constants as one thing: numbers in lanes.

use nvvmcore::Context;
use nvvmcore::intern::dense::{Dense, DenseValues, Packed, Scalar};
use nvvmcore::intern::{Attr, AttrData, Container, Type};
use nvvmcore::ir::{Op, OpRef};
use nvvmcore::limits::MAX_FOLDED_WIDTH;
use nvvmcore::num::{Float, Int};
use smallvec::SmallVec;

use super::Operands;
use super::poison::is_poison;

#[derive(Clone, Copy)]
pub enum Lanes<'c> {
    Int(&'c Int),
    Float(Float),
    /// A run of one number stands for every lane.
    Packed(&'c Packed),
}

impl<'c> Lanes<'c> {
    #[inline]
    pub fn of(ctx: &'c Context, attr: Attr) -> Option<Self> {
        match &ctx[attr] {
            AttrData::Integer { value, .. } => Some(Self::Int(value)),
            AttrData::Float(value) => Some(Self::Float(*value)),
            AttrData::Dense { values, .. } => match &values.values {
                DenseValues::Scalars(packed) => Some(Self::Packed(packed)),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn stored(self) -> usize {
        if let Self::Packed(packed) = self { packed.len() } else { 1 }
    }

    pub fn get<N: Number>(self, lane: usize) -> Option<N> {
        let lane = if self.stored() == 1 { 0 } else { lane };
        (lane < self.stored()).then(|| N::read(self, lane))?
    }
}

/// What a lane is read and written as. An [`Int`] also stands for the bits of a float.
pub trait Number: Sized {
    fn read(lanes: Lanes, lane: usize) -> Option<Self>;

    /// Its bits, if they can be a value of `scalar`.
    fn into_bits(self, scalar: Scalar) -> Option<Int>;
}

fn bits_of(value: Float) -> Int {
    Int::from_bigint(value.format().width(), &value.bits().into())
}

impl Number for Int {
    #[inline]
    fn read(lanes: Lanes, lane: usize) -> Option<Self> {
        Some(match lanes {
            Lanes::Int(value) => value.clone(),
            Lanes::Float(value) => bits_of(value),
            Lanes::Packed(packed) => packed.int(lane),
        })
    }

    #[inline]
    fn into_bits(self, scalar: Scalar) -> Option<Int> {
        (self.width() == scalar.width()).then_some(self)
    }
}

impl Number for Float {
    #[inline]
    fn read(lanes: Lanes, lane: usize) -> Option<Self> {
        match lanes {
            Lanes::Int(_) => None,
            Lanes::Float(value) => Some(value),
            Lanes::Packed(packed) => matches!(packed.scalar(), Scalar::Float(_)).then(|| packed.float(lane)),
        }
    }

    fn into_bits(self, scalar: Scalar) -> Option<Int> {
        (scalar == Scalar::Float(self.format())).then(|| bits_of(self))
    }
}

pub fn boolean(holds: bool) -> Int {
    Int::from_u64(1, holds.into())
}

/// The number in every lane of a constant, if they all have the same.
#[inline]
pub fn uniform<N: Number>(ctx: &Context, attr: Option<Attr>) -> Option<N> {
    Lanes::of(ctx, attr?).filter(|lanes| lanes.stored() == 1)?.get(0)
}

/// A constant of type `ty` from the number in each of `count` lanes. One number stands for all.
pub fn build<N: Number>(
    ctx: &Context,
    ty: Type,
    count: usize,
    number: impl Fn(usize, Scalar) -> Option<N>,
) -> Option<AttrData> {
    let scalar = ctx.scalar(ctx.element_or_self(ty)).filter(|scalar| scalar.width() <= MAX_FOLDED_WIDTH)?;
    let bits = |lane: usize| number(lane, scalar)?.into_bits(scalar);
    let Some(shaped) = ctx.shaped(ty) else {
        let value = bits(0).filter(|_| count == 1)?;
        return Some(match scalar {
            Scalar::Int(_) => AttrData::Integer { ty, value },
            Scalar::Float(format) => {
                AttrData::Float(Float::from_bits(format, value.to_bigint(false).try_into().ok()?))
            }
        });
    };
    let size = shaped.element_count().filter(|_| shaped.container != Container::MemRef)? as usize;
    if count != 1 && count != size {
        return None;
    }
    let mut packed = Packed::with_capacity(scalar, count);
    for lane in 0..count.min(size) {
        packed.push_int(&bits(lane)?);
    }
    Some(AttrData::Dense { ty, values: Dense::new(DenseValues::Scalars(packed)).into() })
}

/// The constant of type `ty` that has one number in every lane.
pub fn splat<N: Number>(ctx: &mut Context, ty: Type, number: impl Fn(Scalar) -> Option<N>) -> Option<Attr> {
    build(ctx, ty, 1, |_, scalar| number(scalar)).map(|data| ctx.leaf(data))
}

/// The op that is being folded, and what each lane of its result holds.
#[derive(Clone, Copy)]
pub struct Site<'c> {
    pub op: OpRef<'c>,
    pub result: Scalar,
}

/// One result of an op whose `N` operands are all constant and of that result's shape, lane by lane.
/// If `rule` has no number for some lane, there is none. Poison in any operand is the result.
#[inline]
pub fn map<A: Number, R: Number, const N: usize>(
    ctx: &mut Context,
    op: Op,
    operands: Operands,
    result: usize,
    rule: impl Fn(Site, [A; N]) -> Option<R>,
) -> Option<Attr> {
    if let Some(&poison) = operands.iter().flatten().find(|&&attr| is_poison(ctx, attr)) {
        return Some(poison);
    } else if operands.len() != N || operands.contains(&None) {
        return None;
    }
    let (op, ty) = (ctx.op(op), ctx.ir.type_of(ctx.ir[op].results.get(result)?));
    let shape = |ty: Type| ctx.shaped(ty).map(|shaped| (shaped.shape, shaped.scalable));
    let inputs = operands.iter().zip(op.all_operand_types()).map(|(attr, given)| {
        Lanes::of(ctx, attr.filter(|&attr| ctx.attr_type(attr) == Some(given) && shape(given) == shape(ty))?)
    });
    let inputs: SmallVec<[Lanes; N]> = inputs.collect::<Option<_>>()?;
    let count = inputs.iter().map(|input| input.stored()).max()?;
    let data = build(ctx, ty, count, |lane, result| {
        let numbers = inputs.iter().map(|input| input.get::<A>(lane));
        let numbers: SmallVec<[A; N]> = numbers.collect::<Option<_>>()?;
        rule(Site { op, result }, numbers.into_inner().ok()?)
    })?;
    drop(inputs);
    Some(ctx.leaf(data))
}
