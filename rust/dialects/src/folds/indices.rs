//! Arithmetic on integers of a width that only the target knows: a result must be right at 32 bits and at 64.
//!
//! Sums, products and bitwise ops are that by themselves, and use the folds of any integer.

use std::cmp::{max_by, min_by};

use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Op, Value};
use nvvmcore::natives::{Entry, Table};
use nvvmcore::num::Int;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::{Context, Result};

use super::integers::{self, holds};
use super::lanes::uniform;
use super::{Operands, Outcome, constant, each};

macro_rules! at_both_widths {
    ($name:literal, $rule:expr) => {
        ($name, each!(Int, |_, [a, b]| agreed(&a, &b, $rule)))
    };
}

pub const NATIVES: Table = &[
    at_both_widths!("index.divs", |a, b| a.div(b, true)),
    at_both_widths!("index.divu", |a, b| a.div(b, false)),
    at_both_widths!("index.ceildivs", |a, b| a.ceil_div(b, true)),
    at_both_widths!("index.ceildivu", |a, b| a.ceil_div(b, false)),
    at_both_widths!("index.floordivs", |a, b| a.floor_div(b, true)),
    at_both_widths!("index.rems", |a, b| a.rem(b, true)),
    at_both_widths!("index.remu", |a, b| a.rem(b, false)),
    at_both_widths!("index.maxs", |a, b| Some(max_by(a, b, |a, b| a.compare(b, true)).clone())),
    at_both_widths!("index.maxu", |a, b| Some(max_by(a, b, |a, b| a.compare(b, false)).clone())),
    at_both_widths!("index.mins", |a, b| Some(min_by(a, b, |a, b| a.compare(b, true)).clone())),
    at_both_widths!("index.minu", |a, b| Some(min_by(a, b, |a, b| a.compare(b, false)).clone())),
    at_both_widths!("index.shl", |a, b| Some(a.shl(b)?.0)),
    at_both_widths!("index.shrs", |a, b| a.shr(b, true)),
    at_both_widths!("index.shru", |a, b| a.shr(b, false)),
    ("index.casts", Entry::Fold(|ctx, op, known| cast(ctx, op, known, Int::sext))),
    ("index.castu", Entry::Fold(|ctx, op, known| cast(ctx, op, known, Int::zext))),
    ("index.cmp", Entry::Fold(compare)),
    ("index.constant", Entry::ConstantMaker(make_constant)),
];

const WIDTHS: [u32; 2] = [32, 64];

/// The wide result, if the narrow one is its low half or is undefined.
fn agreed(a: &Int, b: &Int, rule: fn(&Int, &Int) -> Option<Int>) -> Option<Int> {
    rule(a, b).filter(|wide| rule(&a.trunc(32), &b.trunc(32)).is_none_or(|narrow| narrow == wide.trunc(32)))
}

fn cast(ctx: &mut Context, op: Op, known: Operands, extend: fn(&Int, u32) -> Int) -> Outcome {
    let from_index = ctx.op(op).operand_type(0) == Some(Type::INDEX);
    let resize =
        |value: &Int, width| if width < value.width() { value.trunc(width) } else { extend(value, width) };
    constant(super::lanes::map(ctx, op, known, 0, |site, [value]: [Int; 1]| {
        let result = resize(&value, site.result.width());
        (!from_index || resize(&value.trunc(32), result.width()) == result).then_some(result)
    }))
}

/// The least and the greatest that a value can be at a width, as signed numbers or not.
fn bounds(ctx: &Context, value: Value, width: u32, signed: bool) -> [Int; 2] {
    let number =
        |value: Value| uniform::<Int>(ctx, ctx.stated_constant(value)).map(|number| number.trunc(width));
    if let Some(number) = number(value) {
        return [number.clone(), number];
    }
    let mut bounds = [Int::min_value(width, signed), Int::max_value(width, signed)];
    let limiters = if signed { ["index.maxs", "index.mins"] } else { ["index.maxu", "index.minu"] };
    for (bound, limiter) in bounds.iter_mut().zip(limiters) {
        let limiter = ctx.definer(value).filter(|op| op.is(limiter));
        if let Some(limit) = limiter.and_then(|op| number(op.operand(1)?)) {
            *bound = limit;
        }
    }
    bounds
}

/// It is known if it comes out the same for every order that the operands can have, at each width.
fn compare(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    let source = ctx.op(op);
    let (Some(left), Some(right)) = (source.operand(0), source.operand(1)) else { return Ok(None) };
    let Some(predicate) =
        source.attr(0).and_then(|predicate| ctx.as_enum(predicate)).filter(|_| left != right)
    else {
        return integers::compare(ctx, op, known);
    };
    let range = |position: usize, value, width, signed| match uniform::<Int>(
        ctx,
        known.get(position).copied().flatten(),
    ) {
        Some(number) => [number.trunc(width), number.trunc(width)],
        None => bounds(ctx, value, width, signed),
    };
    let decided = |signed: bool| {
        let mut outcomes = WIDTHS.into_iter().flat_map(|width| {
            let (left, right) = (range(0, left, width, signed), range(1, right, width, signed));
            let orders = left[0].compare(&right[1], signed) as i8..=left[1].compare(&right[0], signed) as i8;
            orders.map(move |order| holds(predicate, |_| order.cmp(&0)))
        });
        let first = outcomes.next()?;
        first.filter(|_| outcomes.all(|outcome| outcome == first))
    };
    let outcome = match predicate {
        0 | 1 => decided(true).or_else(|| decided(false)),
        _ => decided(predicate < 6),
    };
    constant(outcome.map(Attr::boolean))
}

fn make_constant(rewriter: &mut Rewriter, value: Attr, ty: Type) -> Result<Option<Op>> {
    let name = match ty {
        _ if rewriter.ctx.attr_type(value) != Some(ty) => return super::poison::make(rewriter, value, ty),
        Type::INDEX => "index.constant",
        Type::I1 => "index.bool.constant",
        _ => return Ok(None),
    };
    rewriter.op(name, &[], &[("value", value)], Some(&[ty])).map(Some)
}
