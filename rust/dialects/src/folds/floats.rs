//! Float arithmetic and comparison, as IEEE 754 has them.

use std::cmp::Ordering;

use nvvmcore::Context;
use nvvmcore::ir::Op;
use nvvmcore::natives::{Entry, Table};
use nvvmcore::num::Float;
use nvvmcore::schema::Traits;

use super::lanes::{self, Site, boolean, splat, uniform};
use super::{Operands, Outcome, constant, each};

pub const NATIVES: Table = &[
    ("float.neg", each!(Float, |_, [a]| a.format().is_signed().then(|| a.neg()))),
    ("float.add", each!(Float, |site, [a, b]| computed(site, a.add(b)))),
    ("float.sub", each!(Float, |site, [a, b]| computed(site, a.sub(b)))),
    ("float.mul", each!(Float, |site, [a, b]| computed(site, a.mul(b)))),
    ("float.div", each!(Float, |site, [a, b]| divided(site, a.div(b), b))),
    ("float.rem", each!(Float, |site, [a, b]| divided(site, a.rem(b), b))),
    ("float.fma", each!(Float, |site, [a, b, c]| computed(site, a.fma(b, c)))),
    ("float.maximum", each!(Float, |site, pair| extreme(site, pair, Ordering::Greater, true))),
    ("float.minimum", each!(Float, |site, pair| extreme(site, pair, Ordering::Less, true))),
    ("float.maxnum", each!(Float, |site, pair| extreme(site, pair, Ordering::Greater, false))),
    ("float.minnum", each!(Float, |site, pair| extreme(site, pair, Ordering::Less, false))),
    ("float.compare", Entry::Fold(compare)),
];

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

/// The predicates are `false`, six ordered relations, `ord`, the same six unordered, `uno` and `true`.
fn holds(predicate: u64, order: Option<Ordering>) -> bool {
    let Some(order) = order else { return predicate >= 8 };
    match predicate {
        1 | 8 => order.is_eq(),
        2 | 9 => order.is_gt(),
        3 | 10 => order.is_ge(),
        4 | 11 => order.is_lt(),
        5 | 12 => order.is_le(),
        6 | 13 => order.is_ne(),
        _ => matches!(predicate, 7 | 15),
    }
}

fn compare(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    let predicate = ctx.op(op).attr(0).and_then(|predicate| ctx.as_enum(predicate));
    let (Some(predicate), Some(ty)) = (predicate, ctx.op(op).all_result_types().next()) else {
        return Ok(None);
    };
    if known.iter().any(|&attr| uniform(ctx, attr).is_some_and(Float::is_nan)) {
        return constant(splat(ctx, ty, |_| Some(boolean(holds(predicate, None)))));
    }
    constant(lanes::map(ctx, op, known, 0, |site, [a, b]: [Float; 2]| {
        keeps_subnormals(site).then(|| boolean(holds(predicate, a.compare(b))))
    }))
}
