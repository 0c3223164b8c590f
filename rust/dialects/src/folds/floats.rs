//! Float arithmetic and comparison, as IEEE 754 has them.

use std::cmp::Ordering;

use nvvmcore::Context;
use nvvmcore::ir::Op;
use nvvmcore::natives;
use nvvmcore::num::Float;
use nvvmcore::schema::Traits;

use super::integers::relates;
use super::lanes::{self, Site, boolean, splat, uniform};
use super::{BINARY, COMPARISON, Operands, Outcome, TERNARY, UNARY, constant, each};

natives! {
    "float.neg" [UNARY] => each!(Float, |_, [a]| a.format().is_signed().then(|| a.neg()));
    "float.add" [BINARY] => each!(Float, |site, [a, b]| computed(site, a.add(b)));
    "float.sub" [BINARY] => each!(Float, |site, [a, b]| computed(site, a.sub(b)));
    "float.mul" [BINARY] => each!(Float, |site, [a, b]| computed(site, a.mul(b)));
    "float.div" [BINARY] => each!(Float, |site, [a, b]| divided(site, a.div(b), b));
    "float.rem" [BINARY] => each!(Float, |site, [a, b]| divided(site, a.rem(b), b));
    "float.fma" [TERNARY] => each!(Float, |site, [a, b, c]| computed(site, a.fma(b, c)));
    "float.maximum" [BINARY] => each!(Float, |site, pair| extreme(site, pair, Ordering::Greater, true));
    "float.minimum" [BINARY] => each!(Float, |site, pair| extreme(site, pair, Ordering::Less, true));
    "float.maxnum" [BINARY] => each!(Float, |site, pair| extreme(site, pair, Ordering::Greater, false));
    "float.minnum" [BINARY] => each!(Float, |site, pair| extreme(site, pair, Ordering::Less, false));
    "float.compare" [COMPARISON] => Fold(compare);
}

/// Whether the op's function leaves subnormal numbers as IEEE 754 has them.
pub(super) fn keeps_subnormals(site: Site) -> bool {
    site.op.enclosing_with(Traits::FUNCTION_LIKE).is_none_or(|function| {
        let modes = ["denormal_fp_math", "denormal_fp_math_f32"].map(|field| function.string(field));
        modes.iter().flatten().all(|mode| matches!(*mode, b"ieee" | b"ieee,ieee"))
    })
}

/// A format with no sign and no zero has no arithmetic.
fn computed(site: Site, result: Float) -> Option<Float> {
    (result.format().is_signed() && keeps_subnormals(site)).then_some(result)
}

/// A format with no NaN has no result for a division by zero.
fn divided(site: Site, result: Float, divisor: Float) -> Option<Float> {
    computed(site, result).filter(|_| !divisor.is_zero() || result.is_nan() || result.is_infinite())
}

/// The operand that lies to one `side` of the other. Minus zero is below plus zero.
fn extreme(site: Site, [a, b]: [Float; 2], side: Ordering, nan_wins: bool) -> Option<Float> {
    let first = match a.compare(b) {
        Some(order) => order.then(b.is_negative().cmp(&a.is_negative())) == side,
        None => a.is_nan() == nan_wins,
    };
    keeps_subnormals(site).then_some(if first { a } else { b })
}

/// With a NaN, the predicates that start with `u` hold.
fn holds(predicate: &str, order: Option<Ordering>) -> Option<bool> {
    match (predicate.trim_start_matches('_'), order) {
        ("true", _) | ("ord", Some(_)) => Some(true),
        ("false", _) | ("uno", Some(_)) => Some(false),
        (word, None) => Some(word.starts_with('u')),
        (word, Some(order)) => relates(word.get(1..)?, order),
    }
}

fn compare(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    let Some(ty) = ctx.op(op).all_result_types().next() else { return Ok(None) };
    if known.iter().any(|&attr| uniform(ctx, attr).is_some_and(Float::is_nan)) {
        let holds = ctx.op(op).case(0).and_then(|predicate| holds(predicate, None));
        return constant(splat(ctx, ty, |_| holds.map(boolean)));
    }
    constant(lanes::map(ctx, op, known, 0, |site, [a, b]: [Float; 2]| {
        holds(site.op.case(0)?, a.compare(b)).filter(|_| keeps_subnormals(site)).map(boolean)
    }))
}
