//! Checks that the host has compiled to conditions on their arguments, and that so run without it.
//!
//! `nvvmcore.define.faults` writes these, and says what each quantity means.

use std::borrow::Cow;

use serde::Deserialize;

use super::{AttrConstraint, AttrField, Literal, Snapshot, TypeConstraint};
use crate::diagnostic::refuse;
use crate::intern::{Attr, AttrData, Defined, Entries, Shaped, Type, TypeData};
use crate::{Context, Diagnostic, Result};

/// A condition under which something is refused, and the pieces of the complaint.
#[derive(Debug, Deserialize)]
pub struct Fault(Quantity, Vec<Quantity>);

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Quantity {
    Argument(usize),
    Int(i64),
    Text(String),
    Measure(Measure, Box<Self>),
    Part(Box<Self>, String),
    FirstBut(Box<Self>, String, Vec<String>),
    Minus(Box<Self>, i64),
    IsType(Box<Self>, TypeConstraint),
    IsAttribute(Box<Self>, AttrConstraint),
    Among(Box<Self>, Vec<Self>),
    Less(Box<Self>, Box<Self>),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
    Ask(usize, Box<Self>),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Measure {
    Count,
    Element,
    Rank,
    Shape,
    Space,
    Type,
    Width,
}

/// An argument of a check, or the value of a quantity.
#[derive(Clone, PartialEq)]
pub enum Fact<'c> {
    Absent,
    Bool(bool),
    Int(i64),
    Case(i64, &'c str),
    Text(Cow<'c, str>),
    Type(Type),
    Attr(Attr),
    Dict(Entries),
    /// The length of a variadic field.
    List(usize),
    /// Sizes, and which of them are scalable.
    Shape(Option<&'c [i64]>, &'c [i64]),
}

impl<'c> Fact<'c> {
    pub fn of_field(ctx: &Context, field: &'static AttrField, attr: Option<Attr>) -> Self {
        let is_integer = matches!(field.constraint.leading(), AttrConstraint::Integer { .. });
        let number = match (attr, &field.default) {
            (Some(attr), _) if is_integer && ctx.attr_type(attr) == Some(Type::I1) => {
                return Self::Bool(ctx.as_i64(attr) != Some(0));
            }
            (Some(attr), _) => ctx.as_enum(attr),
            (None, &Some(Literal::Bool(value))) => return Self::Bool(value),
            (None, &Some(Literal::Int(value))) => Some(value as u64),
            (None, _) => None,
        };
        match (field.constraint.enum_schema(ctx), number, attr) {
            (Some(cases), Some(number), _) if let Some(case) = cases.spelling(number) => {
                Self::Case(number as i64, case)
            }
            (Some(_), Some(number), _) | (None, Some(number), None) => Self::Int(number as i64),
            _ => attr.map_or(Self::Absent, Self::Attr),
        }
    }

    fn holds(&self) -> bool {
        !matches!(self, Self::Absent | Self::Bool(false) | Self::List(0))
    }

    fn number(&self, ctx: &Context) -> Option<i64> {
        match *self {
            Self::Bool(value) => Some(value.into()),
            Self::Int(value) | Self::Case(value, _) => Some(value),
            Self::Attr(attr) => ctx.as_i64(attr),
            _ => None,
        }
    }

    fn equals(&self, ctx: &Context, other: &Self) -> bool {
        match (self, other) {
            (Self::Case(_, case), Self::Text(text)) => case == text,
            (&Self::Attr(attr), Self::Text(text)) => {
                ctx.as_str(attr).is_some_and(|it| &ctx[it] == text.as_bytes())
            }
            _ => self == other || self.number(ctx).is_some_and(|number| other.number(ctx) == Some(number)),
        }
    }

    fn measure(&self, ctx: &'c Context, measure: Measure) -> Option<Self> {
        let int = |number: usize| Self::Int(number as i64);
        Some(match (measure, self) {
            (Measure::Count, &Self::List(count)) => int(count),
            (Measure::Count, &Self::Attr(attr)) => int(ctx.as_dense_array(attr)?.len()),
            (Measure::Element, &Self::Type(ty)) => Self::Type(ctx.element_or_self(ty)),
            (Measure::Rank, &Self::Type(ty)) => {
                int(ctx.shaped(ty).map_or(Some(&[][..]), |it| it.shape)?.len())
            }
            (Measure::Shape, &Self::Type(ty)) => {
                let Shaped { shape, scalable, .. } = ctx.shaped(ty)?;
                Self::Shape(shape, scalable)
            }
            (Measure::Space, &Self::Type(ty)) if let TypeData::MemRef { space, .. } = ctx[ty] => {
                Self::Attr(space?)
            }
            (Measure::Type, &Self::Attr(attr)) => Self::Type(ctx.attr_type(attr)?),
            (Measure::Type, Self::Bool(_)) => Self::Type(Type::I1),
            (Measure::Width, &Self::Type(ty)) => Self::Int(ctx.bit_width(ty)?.into()),
            _ => return None,
        })
    }

    fn part(&self, ctx: &Context, name: &str) -> Result<Self> {
        let Defined { schema, slots } = match *self {
            Self::Absent => return Ok(Self::Absent),
            Self::Dict(entries) => return Ok(ctx.lookup(entries, name).map_or(Self::Absent, Self::Attr)),
            Self::Attr(attr) if let AttrData::Defined(defined) = ctx[attr] => defined,
            Self::Type(ty) if let TypeData::Defined(Defined { schema, slots }) = ctx[ty] => {
                Defined { schema, slots: ctx.body(ty).unwrap_or(slots) }
            }
            _ => refuse!("a check reads `{name}` of {}, which has no parameters", self.show(ctx)),
        };
        match schema.layout.attributes.iter().zip(&ctx[slots]).find(|(field, _)| field.name == name) {
            Some((field, &attr)) => Ok(Self::of_field(ctx, field, attr)),
            None => refuse!("a check reads `{name}` of {schema}, which has no such parameter"),
        }
    }

    fn show(&self, ctx: &Context) -> String {
        match (self, self.number(ctx)) {
            (Self::Bool(value), _) => value.to_string(),
            (Self::Case(_, case), _) => case.to_string(),
            (_, Some(number)) => number.to_string(),
            (Self::Text(text), _) => text.to_string(),
            (&Self::Type(ty), _) => ctx.show(ty),
            (&Self::Attr(attr), _) => ctx.show(attr),
            (Self::List(count), _) => format!("a list of {count}"),
            (Self::Shape(Some(sizes), _), _) => format!("{sizes:?}"),
            _ => "none".into(),
        }
    }
}

impl Quantity {
    fn value<'c>(&'c self, ctx: &'c Context, arguments: &[Fact<'c>]) -> Result<Fact<'c>> {
        let value = |of: &'c Self| of.value(ctx, arguments);
        let any = |all: &'c [Self], test: &dyn Fn(Fact) -> bool| {
            all.iter().try_fold(false, |found, one| Result::<bool>::Ok(found || test(value(one)?)))
        };
        Ok(match self {
            &Self::Argument(position) => arguments.get(position).cloned().unwrap_or(Fact::Absent),
            &Self::Int(number) => Fact::Int(number),
            Self::Text(text) => Fact::Text(text.into()),
            Self::Measure(measure, of) => value(of)?.measure(ctx, *measure).unwrap_or(Fact::Absent),
            Self::Part(of, name) => value(of)?.part(ctx, name)?,
            Self::FirstBut(of, prefix, known) => {
                let Fact::Dict(entries) = value(of)? else { return Ok(Fact::Absent) };
                let mut names = ctx[entries].iter().map(|&(name, _)| String::from_utf8_lossy(&ctx[name]));
                let other =
                    names.find(|name| name.starts_with(prefix) && !known.iter().any(|one| one == name));
                other.map_or(Fact::Absent, Fact::Text)
            }
            Self::Minus(of, less) => {
                value(of)?.number(ctx).and_then(|it| it.checked_sub(*less)).map_or(Fact::Absent, Fact::Int)
            }
            Self::IsType(of, wanted) => {
                Fact::Bool(matches!(value(of)?, Fact::Type(ty) if wanted.allows(ctx, ty)))
            }
            Self::IsAttribute(of, wanted) => {
                Fact::Bool(matches!(value(of)?, Fact::Attr(attr) if wanted.allows(ctx, attr)))
            }
            Self::Among(of, choices) => {
                let given = value(of)?;
                Fact::Bool(any(choices, &|choice| given.equals(ctx, &choice))?)
            }
            Self::Less(left, right) => Fact::Bool(
                value(left)?.number(ctx).zip(value(right)?.number(ctx)).is_some_and(|(a, b)| a < b),
            ),
            Self::Not(of) => Fact::Bool(!value(of)?.holds()),
            Self::All(parts) => Fact::Bool(!any(parts, &|part| !part.holds())?),
            Self::Any(parts) => Fact::Bool(any(parts, &|part| part.holds())?),
            Self::Ask(hook, of) => {
                let Fact::Attr(attr) = value(of)? else { return Ok(Fact::Absent) };
                match ctx.registry.answer(*hook, vec![Snapshot::of_field(ctx, Some(attr))])? {
                    Literal::Text(complaint) => Fact::Text(complaint.into()),
                    _ => Fact::Absent,
                }
            }
        })
    }
}

/// Complains of the first fault that the arguments have.
pub fn check_faults<'c>(ctx: &'c Context, faults: &'c [Fault], arguments: &[Fact<'c>]) -> Result {
    for Fault(condition, pieces) in faults {
        if condition.value(ctx, arguments)?.holds() {
            let pieces = pieces.iter().map(|piece| Ok(piece.value(ctx, arguments)?.show(ctx)));
            return Err(Diagnostic::unplaced(pieces.collect::<Result<String>>()?));
        }
    }
    Ok(())
}
