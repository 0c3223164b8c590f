//! The numbers in rules, which stand for scalar and splat constants of any type that can hold them.

use num_bigint::BigInt;

use crate::Context;
use crate::intern::dense::{DenseValues, Scalar};
use crate::intern::{Attr, AttrData, Type};
use crate::num::{Float, FloatFormat, Int, Rounding, Signedness};
use crate::schema::terms::Number;
use crate::schema::{Literal, Snapshot};

/// What a scalar constant is, or each element of a splat.
pub enum Element {
    Int(Int, Signedness),
    Float(Float),
}

impl Element {
    #[inline]
    pub fn of(ctx: &Context, constant: Attr) -> Option<Self> {
        let int = |value, ty| Some(Self::Int(value, ctx.int_layout(ty)?.1));
        match &ctx[constant] {
            AttrData::Integer { ty, value } => int(value.clone(), *ty),
            AttrData::Float(value) => Some(Self::Float(*value)),
            AttrData::Dense { ty, values } if values.splat => match &values.values {
                DenseValues::Scalars(packed) => match packed.scalar() {
                    Scalar::Int(_) => int(packed.int(0), ctx.element_or_self(*ty)),
                    Scalar::Float(_) => Some(Self::Float(packed.float(0))),
                },
                _ => None,
            },
            _ => None,
        }
    }

    /// The number for the host, unless its floats cannot hold it.
    pub fn snapshot(&self) -> Option<Snapshot> {
        match self {
            Self::Int(value, signedness) => {
                Some(Snapshot::Int(value.to_bigint(*signedness != Signedness::Unsigned)))
            }
            Self::Float(value) => exactly(*value).map(|value| Snapshot::Float(value.to_bits())),
        }
    }
}

fn exactly(value: Float) -> Option<f64> {
    let (double, is_inexact) = value.convert(FloatFormat::F64, Rounding::NearestEven);
    (!is_inexact || value.is_nan()).then(|| double.to_f64())
}

impl Number {
    /// Floats are equal if their bits are, so the two zeros differ, but one NaN stands for all.
    #[inline]
    pub fn is(&self, element: &Element) -> bool {
        match (self, element) {
            (Self::Int(number), Element::Int(value, signedness)) => {
                Int::fitting_i64(value.width(), *number, *signedness).as_ref() == Some(value)
            }
            (Self::Wide(bytes), Element::Int(value, signedness)) => {
                Int::fitting(value.width(), &BigInt::from_signed_bytes_le(bytes), *signedness).as_ref()
                    == Some(value)
            }
            (Self::SignedMin, Element::Int(value, _)) => *value == Int::min_value(value.width(), true),
            (Self::SignedMax, Element::Int(value, _)) => *value == Int::max_value(value.width(), true),
            (Self::Int(number), Element::Float(_)) => {
                *number as f64 as i128 == i128::from(*number) && Self::Float(*number as f64).is(element)
            }
            (Self::Float(number), Element::Float(value)) if number.is_nan() => value.is_nan(),
            (Self::Float(number), Element::Float(value)) => {
                exactly(*value).map(f64::to_bits) == Some(number.to_bits())
            }
            _ => false,
        }
    }

    /// The number that this stands for in a constant of type `ty`.
    pub fn literal(&self, ctx: &Context, ty: Type) -> Literal {
        let limit = |limit: fn(u32, bool) -> Int| match ctx.int_layout(ctx.element_or_self(ty)) {
            Some((width, _)) => Literal::BigInt(limit(width, true).to_bigint(true)),
            None => Literal::None,
        };
        match self {
            Self::Int(number) => Literal::Int(*number),
            Self::Wide(bytes) => Literal::BigInt(BigInt::from_signed_bytes_le(bytes)),
            Self::Float(number) => Literal::Float(*number),
            Self::SignedMin => limit(Int::min_value),
            Self::SignedMax => limit(Int::max_value),
        }
    }
}
