//! Making the ops that terms stand for.

use smallvec::SmallVec;

use crate::diagnostic::refuse;
use crate::intern::{Attr, Type};
use crate::ir::{Op, Value};
use crate::rewrite::Rewriter;
use crate::schema::terms::{AttrSource, NumberSource, Term, TypeSource};
use crate::schema::{AttrField, FieldKey, Literal};
use crate::{Context, Result};

/// Whose constants are made when the dialect of the op that is replaced has none.
const FALLBACK_DIALECT: &str = "arith";

/// What terms refer to by number. A slot is always written before it is read.
pub struct Slots {
    /// The op that is replaced.
    pub root: Op,
    pub values: SmallVec<[Option<Value>; 16]>,
    pub attrs: SmallVec<[Option<Attr>; 4]>,
    /// What the host has said, in the order in which it was asked.
    pub answers: Vec<Literal>,
}

impl Slots {
    #[inline]
    pub fn value(&self, slot: usize) -> Value {
        self.values[slot].expect("each slot is written before it is read")
    }

    pub fn flags(&self, ctx: &Context, slot: usize) -> u64 {
        self.attrs[slot].and_then(|attr| ctx.as_enum(attr)).unwrap_or(0)
    }

    /// Makes each term, or what it `folds` to. Gives `false` if a type cannot hold a constant.
    pub fn build(&mut self, terms: &[Term], rewriter: &mut Rewriter, folds: bool) -> Result<bool> {
        terms.iter().try_fold(true, |is_made, term| Ok(is_made && self.term(term, rewriter, folds)?))
    }

    fn term(&mut self, term: &Term, rewriter: &mut Rewriter, folds: bool) -> Result<bool> {
        match term {
            Term::Constant { number, ty } => {
                let ty = self.ty(rewriter.ctx, ty)?;
                let number = match number {
                    NumberSource::Number(number) => &number.literal(rewriter.ctx, ty),
                    NumberSource::Answer(answer) => &self.answers[*answer],
                };
                let Ok(Some(constant)) = number.to_constant(rewriter.ctx, ty) else { return Ok(false) };
                let dialect = match rewriter.ctx.op(self.root).info().dialect {
                    Some(own) if own.constant_maker.is_some() => Some(own),
                    _ => rewriter.ctx.registry.dialect(FALLBACK_DIALECT)?,
                };
                let Some(dialect) = dialect else { return Ok(false) };
                let value = rewriter.constant(dialect, constant, ty)?;
                self.values.push(value);
                Ok(value.is_some())
            }
            Term::Op { name, operands, attrs, types, results } => {
                let mut blueprint = rewriter.blueprint(name)?;
                let Some(schema) = rewriter.ctx[blueprint.kind].schema else {
                    refuse!("`{name}` is not an op")
                };
                for field in operands {
                    blueprint.push_field(field.iter().map(|&slot| self.value(slot)));
                }
                let fields = &schema.layout.attributes;
                for (key, source) in attrs {
                    match (FieldKey::find(key.as_str(), fields), source) {
                        (Some(field), _) => {
                            let attr = self.attr(rewriter.ctx, source, &fields[field])?;
                            blueprint.set(rewriter.ctx, field, attr);
                        }
                        // A name with a dialect's prefix is no misspelt field.
                        (None, AttrSource::Text(text)) if key.contains('.') => {
                            let attr = rewriter.ctx.parse_attr(text.as_bytes())?;
                            blueprint.set_named(rewriter.ctx, key.as_bytes(), attr)?;
                        }
                        (None, _) => refuse!("`{name}` has no attribute `{key}`"),
                    }
                }
                if let Some(types) = types {
                    let types = types.iter().map(|ty| self.ty(rewriter.ctx, ty));
                    blueprint.results = Some(types.collect::<Result<_>>()?);
                }
                let made = match folds {
                    true => rewriter.insert_or_fold(&mut blueprint)?,
                    false => rewriter
                        .insert(&mut blueprint)
                        .map(|op| rewriter.ctx.ir[op].results.iter().collect())?,
                };
                self.values.extend(made.iter().copied().map(Some));
                Ok(made.len() == *results)
            }
        }
    }

    fn ty(&self, ctx: &mut Context, source: &TypeSource) -> Result<Type> {
        match source {
            TypeSource::Of(slot) => Ok(ctx.ir.type_of(self.value(*slot))),
            TypeSource::Text(text) => ctx.parse_type(text.as_bytes()),
            TypeSource::Exact(constraint) => constraint
                .only_type(ctx)?
                .map_or_else(|| refuse!("a rule's `type=` is not one exact type"), Ok),
        }
    }

    fn attr(&self, ctx: &mut Context, source: &AttrSource, field: &AttrField) -> Result<Option<Attr>> {
        match source {
            AttrSource::Slot(slot) => Ok(self.attrs[*slot]),
            AttrSource::Literal(literal) => field.build(ctx, literal),
            AttrSource::Text(text) => ctx.parse_attr(text.as_bytes()).map(Some),
            AttrSource::Answer(answer) => field.build(ctx, &self.answers[*answer]),
            AttrSource::Common(mask, sources) => {
                match sources.iter().fold(*mask, |all, &slot| all & self.flags(ctx, slot)) {
                    0 if field.optional => Ok(None),
                    flags => field.build(ctx, &Literal::Int(flags as i64)),
                }
            }
        }
    }
}
