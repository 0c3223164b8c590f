//! Arithmetic on integers of a width that only the target knows: a result must be right at 32 bits and at 64.
//!
//! Sums, products and bitwise ops are that by themselves, and use the folds of any integer.

use std::cmp::{max_by, min_by};

use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Op, Value};
use nvvmcore::natives;
use nvvmcore::num::Int;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::{Context, Result};

use super::integers::{self, holds};
use super::lanes::uniform;
use super::{BINARY, COMPARISON, Operands, Outcome, UNARY, constant, each};

macro_rules! at_both_widths {
    ($rule:expr) => {
        each!(Int, |_, [a, b]| agreed(&a, &b, $rule))
    };
}

natives! {
    "index.divs" [BINARY] => at_both_widths!(|a, b| a.div(b, true));
    "index.divu" [BINARY] => at_both_widths!(|a, b| a.div(b, false));
    "index.ceildivs" [BINARY] => at_both_widths!(|a, b| a.ceil_div(b, true));
    "index.ceildivu" [BINARY] => at_both_widths!(|a, b| a.ceil_div(b, false));
    "index.floordivs" [BINARY] => at_both_widths!(|a, b| a.floor_div(b, true));
    "index.rems" [BINARY] => at_both_widths!(|a, b| a.rem(b, true));
    "index.remu" [BINARY] => at_both_widths!(|a, b| a.rem(b, false));
    "index.maxs" [BINARY] => at_both_widths!(|a, b| Some(max_by(a, b, |a, b| a.compare(b, true)).clone()));
    "index.maxu" [BINARY] => at_both_widths!(|a, b| Some(max_by(a, b, |a, b| a.compare(b, false)).clone()));
    "index.mins" [BINARY] => at_both_widths!(|a, b| Some(min_by(a, b, |a, b| a.compare(b, true)).clone()));
    "index.minu" [BINARY] => at_both_widths!(|a, b| Some(min_by(a, b, |a, b| a.compare(b, false)).clone()));
    "index.shl" [BINARY] => at_both_widths!(|a, b| Some(a.shl(b)?.0));
    "index.shrs" [BINARY] => at_both_widths!(|a, b| a.shr(b, true));
    "index.shru" [BINARY] => at_both_widths!(|a, b| a.shr(b, false));
    "index.casts" [UNARY] => Fold(|ctx, op, known| cast(ctx, op, known, Int::sext));
    "index.castu" [UNARY] => Fold(|ctx, op, known| cast(ctx, op, known, Int::zext));
    "index.cmp" [COMPARISON] => Fold(compare);
    "index.constant" => ConstantMaker(make_constant);
}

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
    let Some(predicate) = source.case(0).filter(|_| left != right) else {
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
        "eq" | "ne" => decided(true).or_else(|| decided(false)),
        _ => decided(predicate.starts_with('s')),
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
