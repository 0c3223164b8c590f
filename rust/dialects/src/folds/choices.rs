//! Folds that give a value that is already there.

use nvvmcore::Context;
use nvvmcore::ir::Op;
use nvvmcore::natives;
use nvvmcore::num::Int;
use nvvmcore::rewrite::{Folded, Folds};

use super::lanes::{self, uniform};
use super::poison::is_poison;
use super::{Operands, Outcome, TERNARY, UNARY, constant, value};

natives! {
    "select" [TERNARY] => Fold(select);
    "cast.undone" => Fold(undone);
    "cast.bits" [UNARY] => Fold(bits_or_undone);
    "first_attribute" ["attrs: _ ..; out: _"] => Fold(|ctx, op, _| constant(ctx.op(op).attr(0)));
}

fn select(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    let &[condition, on_true, on_false] = known else { return Ok(None) };
    let operand = |position: usize| ctx.ir.used(ctx.ir[op].operands()).nth(position);
    match uniform::<Int>(ctx, condition) {
        Some(condition) => value(operand(if condition.is_zero() { 2 } else { 1 })),
        None if on_true.is_some_and(|attr| is_poison(ctx, attr)) => value(operand(2)),
        None if on_false.is_some_and(|attr| is_poison(ctx, attr)) => value(operand(1)),
        None if operand(1) == operand(2) || on_true.is_some() && on_true == on_false => value(operand(1)),
        None => constant(lanes::map(ctx, op, known, 0, |_, [mask, a, b]: [Int; 3]| {
            Some(if mask.is_zero() { b } else { a })
        })),
    }
}

/// For a cast that loses nothing: it changes no type, or it takes back a cast of its own kind.
fn undone(ctx: &mut Context, op: Op, _: Operands) -> Outcome {
    let ir = &ctx.ir;
    let inputs_of = |cast: Op| -> Option<Folds> {
        let fits = ir.used_types(ir[cast].operands()).eq(ir.types(ir[op].results));
        fits.then(|| ir.used(ir[cast].operands()).map(Folded::Value).collect())
    };
    let inputs = || ir.used(ir[op].operands());
    let is_opposite = |&inner: &Op| ir[inner].kind == ir[op].kind && inputs().eq(ir[inner].results.iter());
    let opposite = inputs().next().and_then(|first| ir.defining_op(first)).filter(is_opposite);
    Ok(inputs_of(op).or_else(|| inputs_of(opposite?)))
}

fn bits_or_undone(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    match undone(ctx, op, known)? {
        None => constant(lanes::map(ctx, op, known, 0, |_, [bits]: [Int; 1]| Some(bits))),
        folds => Ok(folds),
    }
}
