//! What a type must be. A constraint that allows one type also builds it, so that it need not be written.

use serde::Deserialize;

use super::natives::{Native, TypePredicate};
use super::{DataKind, Literal, Reference};
use crate::intern::{Container, Defined, Type, TypeData};
use crate::num::{FloatFormat, Signedness};
use crate::{Context, Result};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeConstraint {
    Any,
    Integer {
        width: Option<u32>,
        signedness: Option<Signedness>,
    },
    Float(Option<FormatName>),
    Index,
    NoneType,
    Function,
    Tuple,
    Complex(Box<Self>),
    Shaped(Box<ShapedConstraint>),
    /// A dialect's type, with what its leading parameters must be.
    Defined(Reference, Vec<Parameter>),
    AnyOf(Vec<Self>),
    AllOf(Vec<Self>),
    Not(Box<Self>),
    Native(Native<TypePredicate>),
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct FormatName(FloatFormat);

impl TryFrom<String> for FormatName {
    type Error = String;

    fn try_from(name: String) -> std::result::Result<Self, String> {
        FloatFormat::from_name(name.as_bytes())
            .map(Self)
            .ok_or_else(|| format!("`{name}` is not a float type"))
    }
}

#[derive(Debug, Deserialize)]
pub struct ShapedConstraint {
    container: Container,
    element: TypeConstraint,
    shape: Option<Vec<i64>>,
    ranks: Option<Vec<usize>>,
    /// The numbers of elements that are allowed.
    lengths: Option<Vec<i64>>,
    scalable: Option<bool>,
    ranked: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parameter {
    Any,
    Absent,
    Int(i64),
    Type(TypeConstraint),
    Types(Vec<TypeConstraint>),
}

impl TypeConstraint {
    pub fn allows(&self, ctx: &Context, ty: Type) -> bool {
        match (self, ctx[ty]) {
            (Self::Any, _)
            | (Self::Index, TypeData::Index)
            | (Self::NoneType, TypeData::None)
            | (Self::Function, TypeData::Function { .. })
            | (Self::Tuple, TypeData::Tuple(_)) => true,
            (Self::Integer { width: bits, signedness: sign }, TypeData::Integer { width, signedness }) => {
                bits.is_none_or(|bits| bits == width) && sign.is_none_or(|sign| sign == signedness)
            }
            (Self::Float(wanted), TypeData::Float(format)) => {
                wanted.as_ref().is_none_or(|name| name.0 == format)
            }
            (Self::Complex(part), TypeData::Complex(element)) => part.allows(ctx, element),
            (Self::Shaped(constraint), _) => constraint.allows(ctx, ty),
            (Self::Defined(reference, parameters), TypeData::Defined(defined)) => {
                reference.name == defined.schema.name
                    && parameters
                        .iter()
                        .enumerate()
                        .all(|(slot, wanted)| wanted.allows(ctx, ty, defined, slot))
            }
            (Self::AnyOf(choices), _) => choices.iter().any(|choice| choice.allows(ctx, ty)),
            (Self::AllOf(parts), _) => parts.iter().all(|part| part.allows(ctx, ty)),
            (Self::Not(inner), _) => !inner.allows(ctx, ty),
            (Self::Native(predicate), _) => predicate(ctx, ty),
            _ => false,
        }
    }

    /// Whether [`Self::only_type`] gives a type.
    pub fn is_exact(&self) -> bool {
        match self {
            Self::Integer { width, signedness } => width.is_some() && signedness.is_some(),
            Self::Float(format) => format.is_some(),
            Self::Index | Self::NoneType => true,
            Self::Complex(part) => part.is_exact(),
            Self::Shaped(shaped) => {
                shaped.container == Container::Vector && shaped.shape.is_some() && shaped.element.is_exact()
            }
            Self::Defined(reference, parameters) => {
                reference.exact && parameters.iter().all(Parameter::is_exact)
            }
            _ => false,
        }
    }

    /// The type, if the constraint allows just one.
    pub fn only_type(&self, ctx: &mut Context) -> Result<Option<Type>> {
        if self.is_exact() { self.build(ctx).map(Some) } else { Ok(None) }
    }

    fn build(&self, ctx: &mut Context) -> Result<Type> {
        let data = match self {
            &Self::Integer { width: Some(width), signedness: Some(signedness) } => {
                return ctx.integer_type(width, signedness);
            }
            Self::Float(Some(name)) => return Ok(Type::float(name.0)),
            Self::Index => return Ok(Type::INDEX),
            Self::Complex(part) => TypeData::Complex(part.build(ctx)?),
            Self::Shaped(vector) => TypeData::Vector {
                shape: ctx.dims(vector.shape.as_deref().unwrap_or_default()),
                scalable: ctx.dims(&[]),
                element: vector.element.build(ctx)?,
            },
            Self::Defined(reference, parameters) => {
                let values =
                    parameters.iter().map(|parameter| parameter.build(ctx)).collect::<Result<Vec<_>>>()?;
                TypeData::Defined(reference.schema(ctx, DataKind::Type)?.build(ctx, &values)?)
            }
            _ => return Ok(Type::NONE),
        };
        ctx.ty(data)
    }

    /// The dialect's type that every allowed type is an instance of. Syntax leaves out the name of such a type.
    pub fn class(&self) -> Option<&Reference> {
        if let Self::Defined(reference, _) = self { Some(reference) } else { None }
    }
}

impl ShapedConstraint {
    fn allows(&self, ctx: &Context, ty: Type) -> bool {
        let Some(shaped) = ctx.shaped(ty) else { return false };
        shaped.container == self.container
            && self.shape.as_ref().is_none_or(|shape| shaped.shape == Some(shape))
            && self
                .ranks
                .as_ref()
                .is_none_or(|ranks| shaped.shape.is_some_and(|shape| ranks.contains(&shape.len())))
            && self
                .lengths
                .as_ref()
                .is_none_or(|all| shaped.element_count().is_some_and(|len| all.contains(&len)))
            && self.scalable.is_none_or(|scalable| scalable != shaped.scalable.is_empty())
            && self.ranked.is_none_or(|ranked| ranked == shaped.shape.is_some())
            && self.element.allows(ctx, shaped.element)
    }
}

impl Parameter {
    fn allows(&self, ctx: &Context, ty: Type, defined: Defined, slot: usize) -> bool {
        let value = ctx[ctx.body(ty).unwrap_or(defined.slots)].get(slot).copied().flatten();
        match (self, value) {
            (Self::Any, _) | (Self::Absent, None) => true,
            (Self::Int(wanted), Some(value)) => ctx.as_i64(value) == Some(*wanted),
            (Self::Type(wanted), Some(value)) => ctx.as_type(value).is_some_and(|ty| wanted.allows(ctx, ty)),
            (Self::Types(wanted), Some(value)) => ctx.as_types(value).is_some_and(|types| {
                types.len() == wanted.len()
                    && wanted.iter().zip(types).all(|(wanted, &ty)| wanted.allows(ctx, ty))
            }),
            _ => false,
        }
    }

    fn is_exact(&self) -> bool {
        match self {
            Self::Any => false,
            Self::Absent | Self::Int(_) => true,
            Self::Type(constraint) => constraint.is_exact(),
            Self::Types(constraints) => constraints.iter().all(TypeConstraint::is_exact),
        }
    }

    fn build(&self, ctx: &mut Context) -> Result<Literal> {
        Ok(match self {
            Self::Any | Self::Absent => Literal::None,
            Self::Int(value) => Literal::Int(*value),
            Self::Type(constraint) => Literal::Type(constraint.build(ctx)?),
            Self::Types(all) => {
                Literal::List(all.iter().map(|one| one.build(ctx).map(Literal::Type)).collect::<Result<_>>()?)
            }
        })
    }
}
