//! Integer arithmetic, logic and comparison.

use std::cmp::Ordering;

use nvvmcore::Context;
use nvvmcore::intern::Attr;
use nvvmcore::ir::Op;
use nvvmcore::natives;
use nvvmcore::num::{Int, Overflow};
use nvvmcore::rewrite::Folded;

use super::lanes::{self, Site, boolean, splat, uniform};
use super::{BINARY, COMPARISON, Operands, Outcome, constant, each};

const WRAPPING: &str = "[overflowFlags]; in: _ _; out: _";
const EXACT: &str = "[isExact]; in: _ _; out: _";
const PAIR: &str = "in: _ _; out: _ _";

natives! {
    "int.add" [WRAPPING] => each!(Int, |site, [a, b]| wrapped(site, a.add(&b)));
    "int.sub" [WRAPPING]
        => Fold(|ctx, op, known| cancelling(ctx, op, known, |site, [a, b]| wrapped(site, a.sub(&b))));
    "int.mul" [WRAPPING]
        => Fold(|ctx, op, known| { absorbing(ctx, op, known, Int::is_zero, |site, [a, b]| wrapped(site, a.mul(&b))) });
    "int.and" [BINARY]
        => Fold(|ctx, op, known| absorbing(ctx, op, known, Int::is_zero, |_, [a, b]| Some(a.and(&b))));
    "int.or" ["[isDisjoint]; in: _ _; out: _"]
        => Fold(|ctx, op, known| absorbing(ctx, op, known, Int::is_all_ones, or));
    "int.xor" [BINARY] => Fold(|ctx, op, known| cancelling(ctx, op, known, |_, [a, b]| Some(a.xor(&b))));
    "int.sdiv" [EXACT] => each!(Int, |site, [a, b]| divided(site, &a, &b, true));
    "int.udiv" [EXACT] => each!(Int, |site, [a, b]| divided(site, &a, &b, false));
    "int.sdiv_up" [BINARY] => each!(Int, |_, [a, b]| a.ceil_div(&b, true));
    "int.udiv_up" [BINARY] => each!(Int, |_, [a, b]| a.ceil_div(&b, false));
    "int.sdiv_down" [BINARY] => each!(Int, |_, [a, b]| a.floor_div(&b, true));
    "int.srem" [BINARY] => each!(Int, |_, [a, b]| a.rem(&b, true));
    "int.urem" [BINARY] => each!(Int, |_, [a, b]| a.rem(&b, false));
    "int.smax" [BINARY] => each!(Int, |_, [a, b]| Some(std::cmp::max_by(a, b, |a, b| a.compare(b, true))));
    "int.umax" [BINARY] => each!(Int, |_, [a, b]| Some(std::cmp::max_by(a, b, |a, b| a.compare(b, false))));
    "int.smin" [BINARY] => each!(Int, |_, [a, b]| Some(std::cmp::min_by(a, b, |a, b| a.compare(b, true))));
    "int.umin" [BINARY] => each!(Int, |_, [a, b]| Some(std::cmp::min_by(a, b, |a, b| a.compare(b, false))));
    "int.shl" [WRAPPING] => each!(Int, |site, [a, b]| wrapped(site, a.shl(&b)?));
    "int.sshr" [EXACT] => each!(Int, |site, [a, b]| shifted(site, &a, &b, true));
    "int.ushr" [EXACT] => each!(Int, |site, [a, b]| shifted(site, &a, &b, false));
    "int.add_with_carry" [PAIR]
        => Fold(|ctx, op, known| pair(ctx, op, known, Int::add, |a, b| boolean(a.add(b).1.unsigned)));
    "int.smul_wide" [PAIR]
        => Fold(|ctx, op, known| pair(ctx, op, known, Int::mul, |a, b| a.mul_high(b, true)));
    "int.umul_wide" [PAIR]
        => Fold(|ctx, op, known| pair(ctx, op, known, Int::mul, |a, b| a.mul_high(b, false)));
    "int.compare" [COMPARISON] => Fold(compare);
}

type Rule = fn(Site, [Int; 2]) -> Option<Int>;

/// The result, unless it overflowed in a way that the op's flags rule out.
pub(super) fn wrapped(site: Site, (result, overflow): (Int, Overflow)) -> Option<Int> {
    let is_broken = |flag| flag == "nsw" && overflow.signed || flag == "nuw" && overflow.unsigned;
    (!site.op.flags("overflowFlags").any(is_broken)).then_some(result)
}

fn or(site: Site, [a, b]: [Int; 2]) -> Option<Int> {
    (site.op.attr("isDisjoint").is_none() || a.and(&b).is_zero()).then(|| a.or(&b))
}

fn divided(site: Site, a: &Int, b: &Int, signed: bool) -> Option<Int> {
    (site.op.attr("isExact").is_none() || a.rem(b, signed)?.is_zero()).then(|| a.div(b, signed))?
}

fn shifted(site: Site, a: &Int, b: &Int, signed: bool) -> Option<Int> {
    let result = a.shr(b, signed)?;
    (site.op.attr("isExact").is_none() || result.shl(b)?.0 == *a).then_some(result)
}

/// The constant of the op's one result that has `value` in every lane.
fn everywhere(ctx: &mut Context, op: Op, value: i64) -> Option<Attr> {
    let ty = ctx.op(op).all_result_types().next()?;
    splat(ctx, ty, |scalar| Some(Int::from_i64(scalar.width(), value)))
}

fn has_one_operand_twice(ctx: &Context, op: Op) -> bool {
    let mut operands = ctx.ir.used(ctx.ir[op].operands());
    operands.len() == 2 && operands.next() == operands.next()
}

/// For an operation that gives zero from a value and itself.
#[inline]
fn cancelling(ctx: &mut Context, op: Op, known: Operands, rule: Rule) -> Outcome {
    constant(if has_one_operand_twice(ctx, op) {
        everywhere(ctx, op, 0)
    } else {
        lanes::map(ctx, op, known, 0, rule)
    })
}

/// For an operation that gives an operand of which `absorbs` holds, whatever the other is.
#[inline]
fn absorbing(ctx: &mut Context, op: Op, known: Operands, absorbs: fn(&Int) -> bool, rule: Rule) -> Outcome {
    let decides = |&attr: &Attr| uniform(ctx, Some(attr)).is_some_and(|number| absorbs(&number));
    constant(known.iter().flatten().copied().find(decides).or_else(|| lanes::map(ctx, op, known, 0, rule)))
}

/// For an op that gives the low bits of its result, and then what lies above them.
fn pair(
    ctx: &mut Context,
    op: Op,
    known: Operands,
    low: fn(&Int, &Int) -> (Int, Overflow),
    high: fn(&Int, &Int) -> Int,
) -> Outcome {
    let low = lanes::map(ctx, op, known, 0, |_, [a, b]| Some(low(&a, &b).0));
    let high = lanes::map(ctx, op, known, 1, |_, [a, b]| Some(high(&a, &b)));
    Ok([low, high].into_iter().map(|half| half.map(Folded::Attr)).collect())
}

/// Whether a predicate holds, given the order of its operands when read as signed or not.
pub fn holds(predicate: &str, order: impl Fn(bool) -> Ordering) -> Option<bool> {
    let signed = predicate.starts_with('s');
    relates(predicate.trim_start_matches(['s', 'u']), order(signed))
}

/// Whether two numbers that have an order stand in a relation.
pub(super) fn relates(relation: &str, order: Ordering) -> Option<bool> {
    Some(match relation {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        "ge" => order.is_ge(),
        _ => return None,
    })
}

pub fn compare(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    let predicate = |ctx: &Context| ctx.op(op).case(0);
    if has_one_operand_twice(ctx, op) {
        let holds = predicate(ctx).and_then(|predicate| holds(predicate, |_| Ordering::Equal));
        return constant(holds.and_then(|holds| everywhere(ctx, op, holds.into())));
    }
    constant(lanes::map(ctx, op, known, 0, |site, [a, b]: [Int; 2]| {
        holds(predicate(site.op.ctx)?, |signed| a.compare(&b, signed)).map(boolean)
    }))
}
