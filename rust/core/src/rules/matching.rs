//! The left side of a rule.

use serde::Deserialize;

use crate::ir::{Definition, FieldKey, Op};
use crate::limits::with_stack;
use crate::recipes::{Element, Slots};
use crate::rewrite::Definers;
use crate::schema::terms::Number;
use crate::schema::{Literal, Snapshot, TypeConstraint};
use crate::{Context, Result};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    Op(Shape),
    SameValue(usize, usize),
    SameType(usize, usize),
    SameAttr(usize, usize),
    /// Whether a value is, or is not, a constant.
    Constant(usize, bool),
    Number(usize, Number),
    Type(usize, TypeConstraint),
    /// Whether a value has just so many uses.
    Uses(usize, usize),
    /// Whether an attribute has all of these flags.
    Flags(usize, u64),
    /// Keeps the answer of a hook, and fails if that has none.
    Ask {
        hook: usize,
        reads: Vec<Reading>,
        answer: usize,
    },
}

/// What an op must look like, and the slots that its parts go to.
#[derive(Deserialize)]
pub struct Shape {
    /// The slot of a value, and which result of this op it must be. `None` for the root.
    defines: Option<(usize, usize)>,
    name: String,
    results: usize,
    /// The slots of the values of each field.
    operands: Vec<Vec<usize>>,
    attrs: Vec<(String, usize)>,
    literals: Vec<(String, Literal)>,
    /// Two slots that are also tried the other way round.
    commutes: Option<(usize, usize)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    Type(usize),
    Number(usize),
    Attr(usize),
}

/// What must define the operands of the root.
pub fn needs(tests: &[Test]) -> Definers {
    let Some(Test::Op(root)) = tests.first() else { return Definers::NONE };
    let is_operand = |slot| root.operands.iter().flatten().any(|&operand| operand == slot);
    let needed = tests.iter().map(|test| match *test {
        Test::Op(Shape { defines: Some((slot, _)), ref name, .. }) if is_operand(slot) => {
            Definers::named(name.as_bytes())
        }
        Test::Constant(slot, true) | Test::Number(slot, _) if is_operand(slot) => Definers::CONSTANT,
        Test::SameValue(a, b) if a != b && is_operand(a) && is_operand(b) => Definers::REPEATED,
        _ => Definers::NONE,
    });
    needed.collect()
}

pub fn all_hold(tests: &[Test], ctx: &mut Context, slots: &mut Slots) -> Result<bool> {
    for (index, test) in tests.iter().enumerate() {
        if !test.holds(ctx, slots)? {
            return Ok(false);
        } else if let Test::Op(Shape { commutes: Some((left, right)), .. }) = *test {
            if with_stack(|| all_hold(&tests[index + 1..], ctx, slots))? {
                return Ok(true);
            }
            slots.values.swap(left, right);
        }
    }
    Ok(true)
}

impl Test {
    #[inline]
    fn holds(&self, ctx: &mut Context, slots: &mut Slots) -> Result<bool> {
        let type_of = |slot| ctx.ir.type_of(slots.value(slot));
        Ok(match *self {
            Self::Op(ref shape) => match shape.find(ctx, slots) {
                Some(op) => shape.bind(ctx, op, slots)?,
                None => false,
            },
            Self::SameValue(a, b) => slots.values[a] == slots.values[b],
            Self::SameType(a, b) => type_of(a) == type_of(b),
            Self::SameAttr(a, b) => slots.attrs[a] == slots.attrs[b],
            Self::Constant(slot, wanted) => ctx.constant_of(slots.value(slot))?.is_some() == wanted,
            Self::Number(slot, ref number) => {
                element(ctx, slots, slot)?.is_some_and(|found| number.is(&found))
            }
            Self::Type(slot, ref constraint) => constraint.allows(ctx, type_of(slot)),
            Self::Uses(slot, count) => ctx.ir.uses(slots.value(slot)).take(count + 1).count() == count,
            Self::Flags(slot, wanted) => slots.flags(ctx, slot) & wanted == wanted,
            Self::Ask { hook, ref reads, answer } => {
                let arguments = reads.iter().map(|reading| reading.take(ctx, slots));
                let Some(arguments) = arguments.collect::<Result<_>>()? else { return Ok(false) };
                slots.answers.truncate(answer);
                slots.answers.push(ctx.registry.answer(hook, arguments)?);
                !matches!(slots.answers[answer], Literal::None)
            }
        })
    }
}

#[inline]
fn element(ctx: &mut Context, slots: &Slots, slot: usize) -> Result<Option<Element>> {
    Ok(ctx.constant_of(slots.value(slot))?.and_then(|constant| Element::of(ctx, constant)))
}

impl Shape {
    #[inline]
    fn find(&self, ctx: &Context, slots: &Slots) -> Option<Op> {
        let Some((slot, wanted)) = self.defines else { return Some(slots.root) };
        match ctx.ir.definition(slots.value(slot)) {
            Definition::Result(op, position) if position == wanted && ctx.op(op).is(&self.name) => Some(op),
            _ => None,
        }
    }

    #[inline]
    fn bind(&self, ctx: &mut Context, op: Op, slots: &mut Slots) -> Result<bool> {
        let view = ctx.op(op);
        let (mut operands, is_segmented) =
            (ctx.ir.used(view.data().operands()), view.layout().operand_sizes.is_some());
        for (field, own) in self.operands.iter().enumerate() {
            if own.len() > operands.len() || is_segmented && view.operands(field).len() != own.len() {
                return Ok(false);
            }
            own.iter().for_each(|&slot| slots.values[slot] = operands.next());
        }
        if operands.len() != 0 || view.data().results.len() != self.results {
            return Ok(false);
        }
        drop(operands);
        self.attrs.iter().for_each(|(name, slot)| slots.attrs[*slot] = view.attr(name.as_str()));
        let fields = &view.layout().attributes;
        for (name, literal) in &self.literals {
            let Some(field) = FieldKey::find(name.as_str(), fields) else { return Ok(false) };
            if fields[field].build(ctx, literal)? != ctx.op(op).attr(field) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Reading {
    fn take(&self, ctx: &mut Context, slots: &Slots) -> Result<Option<Snapshot>> {
        Ok(match *self {
            Self::Type(slot) => Some(Snapshot::of_type(ctx, ctx.ir.type_of(slots.value(slot)))),
            Self::Number(slot) => element(ctx, slots, slot)?.and_then(|element| element.snapshot()),
            Self::Attr(slot) => Some(Snapshot::of_field(ctx, slots.attrs[slot])),
        })
    }
}
