//! Plain values as the host gives them, and the numbers and constants that they stand for.

use num_bigint::BigInt;
use serde::Deserialize;

use crate::diagnostic::{count, refuse, require};
use crate::intern::dense::{Dense, DenseValues, Packed, Scalar};
use crate::intern::{Attr, AttrData, Loc, Type, TypeData};
use crate::num::{Float, Int};
use crate::{Context, Diagnostic, Result};

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Literal {
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<Self>),
    #[serde(skip)]
    BigInt(BigInt),
    /// A case of the enum with this name. Where no enum is wanted, it is its number.
    #[serde(skip)]
    Case(i64, String),
    #[serde(skip)]
    Bytes(Vec<u8>),
    #[serde(skip)]
    Dict(Vec<(Vec<u8>, Self)>),
    #[serde(skip)]
    Type(Type),
    #[serde(skip)]
    Attr(Attr),
}

impl Literal {
    pub(crate) fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::Text(text) => Some(text.as_bytes()),
            Self::Bytes(bytes) => Some(bytes),
            _ => None,
        }
    }

    pub(super) fn describe(&self, ctx: &Context) -> String {
        match self {
            Self::None => "None".into(),
            Self::Bool(value) => format!("the boolean {value}"),
            Self::Int(value) => format!("the integer {value}"),
            Self::BigInt(value) => format!("an integer of {} bits", value.bits()),
            Self::Case(_, name) => format!("a case of {name}"),
            Self::Float(value) => format!("the float {value:?}"),
            Self::Text(text) => format!("the string {text:?}"),
            Self::Bytes(_) => "bytes".into(),
            Self::List(items) => format!("a list of {}", count(items.len(), "item")),
            Self::Dict(_) => "a dictionary".into(),
            Self::Type(ty) => format!("the type {}", ctx.show(*ty)),
            Self::Attr(attr) => ctx.show(*attr),
        }
    }

    /// The items of a hook's answer, unless that is a complaint.
    pub(crate) fn granted(self) -> Result<Vec<Self>> {
        match self {
            Self::List(items) => Ok(items),
            other => refuse!("{}", String::from_utf8_lossy(other.bytes().unwrap_or_default())),
        }
    }

    /// The type with this text.
    pub(crate) fn to_type(&self, ctx: &mut Context) -> Result<Type> {
        let Some(text) = self.bytes() else { refuse!("{} is not a type", self.describe(ctx)) };
        ctx.parse_type(text).map_err(|error| error.at(Loc::UNKNOWN))
    }

    /// The number as an integer of type `ty`, which it must fit.
    pub fn to_int(&self, ctx: &Context, ty: Type) -> Result<Int> {
        let Some((width, signedness)) = ctx.int_layout(ty) else {
            refuse!("{} is not an integer type", ctx.show(ty))
        };
        let fitted = match self {
            Self::Bool(value) => Int::fitting_i64(width, i64::from(*value), signedness),
            Self::Int(value) | Self::Case(value, _) => Int::fitting_i64(width, *value, signedness),
            Self::BigInt(value) => Int::fitting(width, value, signedness),
            _ => None,
        };
        fitted.ok_or_else(|| {
            Diagnostic::unplaced(format!("{} does not fit {}", self.describe(ctx), ctx.show(ty)))
        })
    }

    /// The number as a float of type `ty`, rounded to the nearest.
    pub fn to_float(&self, ctx: &Context, ty: Type) -> Result<Float> {
        let TypeData::Float(format) = ctx[ty] else { refuse!("{} is not a float type", ctx.show(ty)) };
        let whole = |value: BigInt| {
            let digits = format!("{}.", value.magnitude());
            Float::parse_decimal(format, digits.as_bytes(), value < BigInt::ZERO)
        };
        let rounded = match self {
            Self::Float(value) => Some(Float::from_f64(format, *value)),
            Self::Int(value) => whole((*value).into()),
            Self::BigInt(value) => whole(value.clone()),
            _ => None,
        };
        rounded.ok_or_else(|| {
            Diagnostic::unplaced(format!("{} is not a value of {}", self.describe(ctx), ctx.show(ty)))
        })
    }

    /// The number as an attribute of the integer or float type `ty`.
    pub fn to_number(&self, ctx: &mut Context, ty: Type) -> Result<Attr> {
        let data = match ctx[ty] {
            TypeData::Float(_) => AttrData::Float(self.to_float(ctx, ty)?),
            _ => AttrData::Integer { ty, value: self.to_int(ctx, ty)? },
        };
        Ok(ctx.leaf(data))
    }

    /// A number, or a list of them, as a constant of type `ty`. `None` if it is no such thing.
    pub fn to_constant(&self, ctx: &mut Context, ty: Type) -> Result<Option<Attr>> {
        let element = ctx.element_or_self(ty);
        let is_number = |value: &Self| {
            matches!(value, Self::Bool(_) | Self::Int(_) | Self::Case(..) | Self::BigInt(_) | Self::Float(_))
        };
        let numbers = if let Self::List(items) = self { items } else { std::slice::from_ref(self) };
        if ctx.scalar(element).is_none() || !numbers.iter().all(is_number) {
            return Ok(None);
        }
        let Some(shaped) = ctx.shaped(ty) else {
            return is_number(self).then(|| self.to_number(ctx, ty)).transpose();
        };
        require!(
            shaped.element_count().is_some_and(|wanted| is_number(self) || wanted == numbers.len() as i64),
            "{} does not fill {}",
            self.describe(ctx),
            ctx.show(ty)
        );
        let values = Dense::new(DenseValues::Scalars(ctx.pack(element, numbers)?)).into();
        Ok(Some(ctx.leaf(AttrData::Dense { ty, values })))
    }
}

impl Context {
    /// Numbers as a run of the integer or float type `element`.
    pub fn pack(&self, element: Type, numbers: &[Literal]) -> Result<Packed> {
        let scalar = match (self[element], self.int_layout(element)) {
            (TypeData::Float(format), _) => Scalar::Float(format),
            (_, Some((width, _))) => Scalar::Int(width),
            _ => refuse!("{} is neither an integer nor a float type", self.show(element)),
        };
        let mut packed = Packed::new(scalar);
        for number in numbers {
            match scalar {
                Scalar::Float(_) => packed.push_float(number.to_float(self, element)?),
                Scalar::Int(_) => packed.push_int(&number.to_int(self, element)?),
            }
        }
        Ok(packed)
    }
}
