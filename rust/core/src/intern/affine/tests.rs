use proptest::prelude::*;

use super::AffineKind::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::write_affine_expr;
use super::*;
use crate::num::seeded_runner;

const OPERATORS: [(&str, AffineKind); 5] =
    [("+", Add), ("*", Mul), ("mod", Mod), ("floordiv", FloorDiv), ("ceildiv", CeilDiv)];

/// Builds an expression from postfix text, such as `d0 2 *`, and prints it.
fn simplified(postfix: &str) -> String {
    let mut exprs = AffineExprs::default();
    let mut stack = Vec::new();
    for word in postfix.split(' ') {
        let expr = match (OPERATORS.iter().find(|(name, _)| *name == word), word.split_at(1)) {
            (Some(&(_, kind)), _) => {
                let (right, left) = (stack.pop().unwrap(), stack.pop().unwrap());
                exprs.binary(kind, left, right)
            }
            (_, ("d", position)) => exprs.dim(position.parse().unwrap()),
            (_, ("s", position)) => exprs.symbol(position.parse().unwrap()),
            _ => exprs.constant(word.parse().unwrap()),
        };
        stack.push(expr);
    }
    let mut out = Vec::new();
    write_affine_expr(&exprs, stack[0], &mut out);
    String::from_utf8(out).unwrap()
}

#[test]
fn expressions_take_mlirs_form() {
    for (postfix, want) in [
        ("d1 d0 +", "d0 + d1"),
        ("2 s0 + d0 +", "d0 + s0 + 2"),
        ("d0 2 * d0 +", "d0 * 3"),
        ("d0 2 * s0 *", "(d0 * s0) * 2"),
        ("d0 d1 -3 * + -1 +", "d0 - d1 * 3 - 1"),
        ("d0 s0 1 + -1 * +", "d0 - (s0 + 1)"),
        ("d0 -1 * 3 mod", "(-d0) mod 3"),
        ("d0 d1 + d1 4 floordiv -4 * +", "d0 + d1 mod 4"),
        ("d0 d0 s0 floordiv s0 * -1 * +", "d0 mod s0"),
        ("d0 8 * d1 + 4 floordiv", "d0 * 2 + d1 floordiv 4"),
        ("d0 8 * d1 + 4 mod", "d1 mod 4"),
        ("-7 2 ceildiv", "-3"),
        ("d0 0 floordiv", "d0 floordiv 0"),
    ] {
        assert_eq!(simplified(postfix), want, "{postfix}");
    }
}

#[test]
fn constants_that_would_overflow_stay_apart() {
    let (min, max) = (i64::MIN, i64::MAX);
    assert_eq!(simplified(&format!("d0 {max} + 1 + d1 +")), format!("d0 + {max} + 1 + d1"));
    assert_eq!(simplified(&format!("d0 {max} * 2 *")), format!("(d0 * {max}) * 2"));
    assert_eq!(simplified(&format!("{min} -1 floordiv")), format!("{min} floordiv -1"));
    assert_eq!(simplified(&format!("d0 {min} +")), format!("d0 + {min}"));
}

/// `None` where the operator is undefined or overflows.
fn apply(kind: AffineKind, a: i128, b: i128) -> Option<i128> {
    let floor = |a: i128| a.checked_mul(b.signum())?.checked_div_euclid(b.checked_abs()?);
    match kind {
        Add => a.checked_add(b),
        Mul => a.checked_mul(b),
        Mod => a.checked_rem_euclid(b.max(0)),
        FloorDiv => floor(a),
        CeilDiv => floor(a.checked_neg()?)?.checked_neg(),
    }
}

fn evaluate(exprs: &AffineExprs, expr: AffineExpr, point: [i64; 3]) -> Option<i128> {
    match exprs.get(expr) {
        AffineExprData::Dim(position) => Some(point[position as usize].into()),
        AffineExprData::Symbol(_) => Some(point[2].into()),
        AffineExprData::Constant(value) => Some(value.into()),
        AffineExprData::Binary(kind, a, b) => {
            apply(kind, evaluate(exprs, a, point)?, evaluate(exprs, b, point)?)
        }
    }
}

#[test]
fn simplification_keeps_the_value() {
    let check = |(point, steps): ([i64; 3], Vec<(usize, usize, usize)>)| {
        let mut exprs = AffineExprs::default();
        let mut built = vec![exprs.dim(0), exprs.dim(1), exprs.symbol(0)];
        built.extend([-4, -1, 2, 4, i64::MIN, i64::MAX].map(|value| exprs.constant(value)));
        for (operator, left, right) in steps {
            let (kind, left, right) =
                (OPERATORS[operator].1, built[left % built.len()], built[right % built.len()]);
            let expr = exprs.binary(kind, left, right);
            let [a, b, got] = [left, right, expr].map(|expr| evaluate(&exprs, expr, point));
            let want = a.zip(b).and_then(|(a, b)| apply(kind, a, b));
            prop_assert!(want.zip(got).is_none_or(|(want, got)| want == got), "{want:?} became {got:?}");
            built.push(expr);
        }
        Ok(())
    };
    let steps = prop::collection::vec((0..5usize, 0..1000usize, 0..1000usize), 30);
    seeded_runner(1000).run(&(prop::array::uniform3(-50..50i64), steps), check).unwrap();
}

#[test]
fn only_the_dimensions_in_order_are_the_identity() {
    let mut exprs = AffineExprs::default();
    let mut map = AffineMap::identity(&mut exprs, 2);
    assert!(map.is_identity(&exprs) && !AffineMap { dims: 3, ..map.clone() }.is_identity(&exprs));
    map.results.reverse();
    assert!(!map.is_identity(&exprs));
}
