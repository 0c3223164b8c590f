//! What an attribute must be. The same constraint says how a field's value is written in custom syntax.

use std::sync::OnceLock;

use serde::Deserialize;

use super::natives::{AttrPredicate, Native};
use super::{DataKind, DataSchema, EnumSchema, TypeConstraint};
use crate::diagnostic::refuse;
use crate::intern::{Attr, AttrData, LocData, Type};
use crate::num::Signedness;
use crate::{Context, Result};

/// A defined type or attribute, named in another definition. It is looked up late, as definitions may
/// refer to each other.
#[derive(Debug, Deserialize)]
pub struct Reference {
    pub name: String,
    /// Whether the constraint that holds this reference states every parameter.
    #[serde(default)]
    pub(super) exact: bool,
    /// Another enum attribute, which is read as the case of this one that has the same value.
    #[serde(default)]
    pub(super) synonym: Option<String>,
    #[serde(skip)]
    schema: OnceLock<&'static DataSchema>,
}

impl Reference {
    #[inline]
    pub fn schema(&self, ctx: &Context, kind: DataKind) -> Result<&'static DataSchema> {
        if let Some(schema) = self.schema.get() {
            return Ok(schema);
        }
        match ctx.registry.data(kind, &self.name)? {
            Some(schema) => Ok(self.schema.get_or_init(|| schema)),
            None => refuse!("a definition refers to `{}{}`, which nobody defines", kind.sigil(), self.name),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttrConstraint {
    Any,
    Unit,
    Integer {
        ty: TypeConstraint,
        min: Option<i64>,
        max: Option<i64>,
    },
    Float(TypeConstraint),
    /// An integer of `width` bits, written as a keyword. The generic form may also give it as `wrapper`.
    Enum {
        schema: EnumSchema,
        width: u32,
        wrapper: Option<String>,
    },
    String,
    /// A string that is written as `@name`.
    SymbolName,
    SymbolRef {
        flat: bool,
    },
    /// With `dialect`, the types of that dialect are written without their prefix.
    Type {
        of: TypeConstraint,
        dialect: Option<String>,
    },
    /// A parameter that is a list of types, written with commas alone.
    Types {
        of: TypeConstraint,
        dialect: Option<String>,
    },
    /// With `bare`, a parameter that is written with commas alone.
    Array {
        of: Box<Self>,
        bare: bool,
        min_len: usize,
        max_len: Option<usize>,
    },
    DenseArray(TypeConstraint),
    /// Dense or sparse elements, or a resource, of this element type.
    Elements {
        of: TypeConstraint,
        dense: bool,
    },
    /// Any attribute that has a type.
    Typed(TypeConstraint),
    Dict,
    AffineMap,
    IntegerSet,
    Distinct,
    Location {
        fused: bool,
    },
    Defined(Reference),
    AnyOf(Vec<Self>),
    AllOf(Vec<Self>),
    Native(Native<AttrPredicate>),
}

impl AttrConstraint {
    pub fn allows(&self, ctx: &Context, attr: Attr) -> bool {
        match (self, &ctx[attr]) {
            (Self::Any, _)
            | (Self::Unit, AttrData::Unit)
            | (Self::String | Self::SymbolName, AttrData::String { .. })
            | (Self::Dict, AttrData::Dict(_))
            | (Self::AffineMap, AttrData::AffineMap(_))
            | (Self::IntegerSet, AttrData::IntegerSet(_))
            | (Self::Distinct, AttrData::Distinct { .. }) => true,
            (Self::Integer { ty: wanted, min, max }, AttrData::Integer { ty, .. }) => {
                let range = min.unwrap_or(i64::MIN)..=max.unwrap_or(i64::MAX);
                wanted.allows(ctx, *ty)
                    && (min.or(*max).is_none()
                        || ctx.as_i64(attr).is_some_and(|value| range.contains(&value)))
            }
            (Self::Float(wanted), AttrData::Float(value)) => wanted.allows(ctx, Type::float(value.format())),
            (Self::Enum { schema, width, .. }, AttrData::Integer { ty, value }) => {
                ctx.is_signless_integer(*ty)
                    && value.width() == *width
                    && value.to_u64().is_some_and(|value| schema.contains(value))
            }
            (Self::SymbolRef { flat }, AttrData::SymbolRef(path)) => !flat || ctx[*path].len() == 1,
            (Self::Type { of, .. }, AttrData::Type(ty)) => of.allows(ctx, *ty),
            (Self::Types { of, .. }, AttrData::Types(list)) => {
                ctx[*list].iter().all(|&ty| of.allows(ctx, ty))
            }
            (Self::Array { of, min_len, max_len, .. }, AttrData::Array(list)) => {
                (*min_len..=max_len.unwrap_or(usize::MAX)).contains(&ctx[*list].len())
                    && ctx[*list].iter().all(|&item| of.allows(ctx, item))
            }
            (Self::DenseArray(wanted), AttrData::DenseArray { element, .. }) => wanted.allows(ctx, *element),
            (Self::Elements { of, .. }, AttrData::Dense { ty, .. })
            | (
                Self::Elements { of, dense: false },
                AttrData::Sparse { ty, .. } | AttrData::Resource { ty, .. },
            ) => of.allows(ctx, ctx.element_or_self(*ty)),
            (Self::Typed(wanted), _) => ctx.attr_type(attr).is_some_and(|ty| wanted.allows(ctx, ty)),
            (Self::Location { fused }, AttrData::Location(loc)) => {
                !fused || matches!(ctx.loc_data(*loc), LocData::Fused { .. })
            }
            (Self::Defined(reference), AttrData::Defined(defined)) => reference.name == defined.schema.name,
            (Self::AnyOf(choices), _) => choices.iter().any(|choice| choice.allows(ctx, attr)),
            (Self::AllOf(parts), _) => parts.iter().all(|part| part.allows(ctx, attr)),
            (Self::Native(predicate), _) => predicate(ctx, attr),
            _ => false,
        }
    }

    /// The constraint that decides how a value is written and built: the first of several.
    #[inline]
    pub fn leading(&self) -> &Self {
        match self {
            Self::AllOf(parts) => parts.first().unwrap_or(self),
            _ => self,
        }
    }

    /// The type of every allowed value, which custom syntax then leaves out.
    pub fn value_type(&self, ctx: &mut Context) -> Result<Option<Type>> {
        match self.leading() {
            Self::Integer { ty, .. } | Self::Float(ty) | Self::DenseArray(ty) => ty.only_type(ctx),
            Self::Enum { width, .. } => ctx.integer_type(*width, Signedness::Signless).map(Some),
            Self::String | Self::SymbolName => Ok(Some(Type::NONE)),
            _ => Ok(None),
        }
    }

    /// The enum that a value is a case of, whether stored as an integer or in an attribute of its own.
    pub fn enum_schema(&'static self, ctx: &Context) -> Option<&'static EnumSchema> {
        match self.leading() {
            Self::Enum { schema, .. } => Some(schema),
            Self::Defined(reference) => {
                match &reference.schema(ctx, DataKind::Attribute).ok()?.layout.attributes[..] {
                    [only] if matches!(only.constraint, Self::Enum { .. }) => {
                        only.constraint.enum_schema(ctx)
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

impl Context {
    /// The spelling of the enum case that `attr` holds.
    pub fn case_of(&self, constraint: &'static AttrConstraint, attr: Attr) -> Option<&'static str> {
        constraint.enum_schema(self)?.spelling(self.as_enum(attr)?)
    }

    /// The same for an enum's own attribute.
    pub fn case_in(&self, attr: Attr) -> Option<&'static str> {
        let AttrData::Defined(defined) = self[attr] else { return None };
        self.case_of(&defined.schema.layout.attributes.first()?.constraint, attr)
    }
}
