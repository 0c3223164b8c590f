//! The right side of a rule.

use serde::Deserialize;

use super::Slots;
use super::numbers::Number;
use crate::diagnostic::refuse;
use crate::intern::{Attr, Type};
use crate::ir::FieldKey;
use crate::rewrite::Rewriter;
use crate::schema::{AttrField, Literal, TypeConstraint};
use crate::{Context, Result};

/// Whose constants a rule makes when the dialect of the op that it replaces has none.
const FALLBACK_DIALECT: &str = "arith";

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Constant {
        number: NumberSource,
        ty: TypeSource,
        into: usize,
    },
    Op {
        name: String,
        operands: Vec<Vec<usize>>,
        attrs: Vec<(String, AttrSource)>,
        /// `None` to infer them.
        types: Option<Vec<TypeSource>>,
        into: Vec<usize>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NumberSource {
    Number(Number),
    Answer(usize),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeSource {
    Of(usize),
    Exact(TypeConstraint),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttrSource {
    Slot(usize),
    Literal(Literal),
    Answer(usize),
    /// Those of some flags that each of these attributes has.
    Common(u64, Vec<usize>),
}

impl Step {
    /// Gives `false` if a type cannot hold the constant that it is asked to.
    pub(super) fn run(&self, rewriter: &mut Rewriter, slots: &mut Slots) -> Result<bool> {
        match self {
            Self::Constant { number, ty, into } => {
                let ty = ty.get(rewriter.ctx, slots)?;
                let number = match number {
                    NumberSource::Number(number) => &number.literal(rewriter.ctx, ty),
                    NumberSource::Answer(answer) => &slots.answers[*answer],
                };
                let Ok(Some(constant)) = number.to_constant(rewriter.ctx, ty) else { return Ok(false) };
                let dialect = match rewriter.ctx.op(slots.root).info().dialect {
                    Some(own) if own.constant_maker.is_some() => Some(own),
                    _ => rewriter.ctx.registry.dialect(FALLBACK_DIALECT)?,
                };
                let Some(dialect) = dialect else { return Ok(false) };
                slots.values[*into] = rewriter.constant(dialect, constant, ty)?;
                Ok(slots.values[*into].is_some())
            }
            Self::Op { name, operands, attrs, types, into } => {
                let mut blueprint = rewriter.blueprint(name)?;
                operands
                    .iter()
                    .for_each(|field| blueprint.push_field(field.iter().map(|&slot| slots.value(slot))));
                let fields = &rewriter.ctx[blueprint.kind].layout.attributes;
                for (key, source) in attrs {
                    let Some(field) = FieldKey::find(key.as_str(), fields) else {
                        refuse!("{name} has no `{key}`")
                    };
                    let attr = source.get(rewriter.ctx, slots, &fields[field])?;
                    blueprint.set(rewriter.ctx, field, attr);
                }
                if let Some(types) = types {
                    blueprint.results =
                        Some(types.iter().map(|ty| ty.get(rewriter.ctx, slots)).collect::<Result<_>>()?);
                }
                let results = rewriter.insert_or_fold(&mut blueprint)?;
                into.iter().zip(&results).for_each(|(&slot, &result)| slots.values[slot] = Some(result));
                Ok(results.len() == into.len())
            }
        }
    }
}

impl TypeSource {
    fn get(&self, ctx: &mut Context, slots: &Slots) -> Result<Type> {
        match self {
            Self::Of(slot) => Ok(ctx.ir.type_of(slots.value(*slot))),
            Self::Exact(constraint) => constraint
                .only_type(ctx)?
                .map_or_else(|| refuse!("a rule's `type=` is not one exact type"), Ok),
        }
    }
}

impl AttrSource {
    fn get(&self, ctx: &mut Context, slots: &Slots, field: &AttrField) -> Result<Option<Attr>> {
        match self {
            Self::Slot(slot) => Ok(slots.attrs[*slot]),
            Self::Literal(literal) => field.build(ctx, literal),
            Self::Answer(answer) => field.build(ctx, &slots.answers[*answer]),
            Self::Common(mask, sources) => {
                match sources.iter().fold(*mask, |all, &slot| all & slots.flags(ctx, slot)) {
                    0 if field.optional => Ok(None),
                    flags => field.build(ctx, &Literal::Int(flags as i64)),
                }
            }
        }
    }
}
