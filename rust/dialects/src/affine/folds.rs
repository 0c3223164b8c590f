//! The values of maps and of linear indices at constant inputs, and when it is safe to compute them.

use nvvmcore::Context;
use nvvmcore::intern::affine::{AffineExpr, AffineExprData, AffineExprs, AffineKind, AffineMap};
use nvvmcore::intern::{DYNAMIC, Type};
use nvvmcore::ir::{Op, OpRef};
use nvvmcore::limits::with_stack;
use nvvmcore::natives;
use nvvmcore::rewrite::Folded;

use super::inputs::as_map;
use crate::folds::{Operands, Outcome, constant, value};

const MAPPED: &str = "map; in: _*; out: _";

natives! {
    "affine.min" [MAPPED] => Fold(|ctx, op, known| pick(ctx, op, known, i64::min));
    "affine.max" [MAPPED] => Fold(|ctx, op, known| pick(ctx, op, known, i64::max));
    "affine.divisors" ["map"] => SpeculationRule(|op| {
        let results = as_map(op.ctx, op.attr("map")).into_iter().flat_map(|map| &map.results);
        results.copied().all(|result| cannot_trap(&op.ctx.affine, result))
    });
    "affine.linearize_index" ["static_basis; in: multi_index* dynamic_basis*; out: _"] => Fold(linearize);
    "affine.delinearize_index" ["static_basis; in: _ dynamic_basis*; out: _*"]
        => Fold(delinearize), SpeculationRule(|op| op.operands("dynamic_basis").is_empty());
}

fn cannot_trap(exprs: &AffineExprs, expr: AffineExpr) -> bool {
    match exprs.get(expr) {
        AffineExprData::Binary(AffineKind::Add | AffineKind::Mul, left, right) => {
            with_stack(|| cannot_trap(exprs, left) && cannot_trap(exprs, right))
        }
        AffineExprData::Binary(_, left, right) => {
            exprs.as_constant(right) > Some(0) && with_stack(|| cannot_trap(exprs, left))
        }
        _ => true,
    }
}

/// Which operand an expression is, if it is a lone input.
fn position(ctx: &Context, map: &AffineMap, expr: AffineExpr) -> Option<usize> {
    match ctx.affine.get(expr) {
        AffineExprData::Dim(position) => Some(position as usize),
        AffineExprData::Symbol(position) => Some(map.dims as usize + position as usize),
        _ => None,
    }
}

/// Nothing is known of what overflows, or of a divisor that is not positive.
fn evaluate(ctx: &Context, map: &AffineMap, expr: AffineExpr, known: Operands) -> Option<i64> {
    let AffineExprData::Binary(kind, left, right) = ctx.affine.get(expr) else {
        return ctx
            .affine
            .as_constant(expr)
            .or_else(|| ctx.as_i64((*known.get(position(ctx, map, expr)?)?)?));
    };
    let (a, b) = with_stack(|| Some((evaluate(ctx, map, left, known)?, evaluate(ctx, map, right, known)?)))?;
    match kind {
        AffineKind::Add => a.checked_add(b),
        AffineKind::Mul => a.checked_mul(b),
        _ if b <= 0 => None,
        AffineKind::Mod => Some(a.rem_euclid(b)),
        AffineKind::FloorDiv => Some(a.div_euclid(b)),
        AffineKind::CeilDiv => Some(a.div_euclid(b) + i64::from(a % b != 0)),
    }
}

/// One of the results of an op's map.
fn pick(ctx: &mut Context, op: Op, known: Operands, better: fn(i64, i64) -> i64) -> Outcome {
    let Some(map) = as_map(ctx, ctx.op(op).attr("map")) else { return Ok(None) };
    if let [only] = *map.results
        && let Some(position) = position(ctx, map, only)
    {
        return value(ctx.ir.used(ctx.ir[op].operands()).nth(position));
    }
    let results = map.results.iter().map(|&result| evaluate(ctx, map, result, known));
    let best = results.reduce(|a, b| Some(better(a?, b?))).flatten();
    constant(best.map(|best| ctx.int_attr(Type::INDEX, best)))
}

/// The sizes of all axes but the first, of `axes`, if they are known and positive.
fn inner_sizes(op: OpRef, known: Operands, axes: usize) -> Option<Vec<i64>> {
    let mut given = known.get(known.len().checked_sub(op.operands("dynamic_basis").len())?..)?.iter();
    let size = |size| if size == DYNAMIC { op.ctx.as_i64((*given.next()?)?) } else { Some(size) };
    let sizes: Vec<Option<i64>> = op.ints("static_basis").map(size).collect();
    let inner = &sizes[sizes.len().checked_sub(axes.checked_sub(1)?)?..];
    inner.iter().map(|size| size.filter(|&size| size > 0)).collect()
}

fn linearize(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    let view = ctx.op(op);
    let axes = view.operands("multi_index").len();
    let sum = inner_sizes(view, known, axes).and_then(|sizes| {
        let mut steps = [1].into_iter().chain(sizes).zip(known);
        steps.try_fold(0_i64, |sum, (size, &index)| sum.checked_mul(size)?.checked_add(ctx.as_i64(index?)?))
    });
    if axes == 1 {
        value(view.operand("multi_index"))
    } else {
        constant(sum.map(|sum| ctx.int_attr(Type::INDEX, sum)))
    }
}

fn delinearize(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    let (view, axes) = (ctx.op(op), ctx.ir[op].results.len());
    let linear = known.first().and_then(|&linear| ctx.as_i64(linear?));
    let Some((mut rest, sizes)) = linear.zip(inner_sizes(view, known, axes)) else {
        return value(view.operand(0).filter(|_| axes == 1));
    };
    let mut indices = Vec::new();
    for size in sizes.into_iter().rev() {
        indices.push(rest.rem_euclid(size));
        rest = rest.div_euclid(size);
    }
    indices.push(rest);
    Ok(Some(indices.into_iter().rev().map(|index| Folded::Attr(ctx.int_attr(Type::INDEX, index))).collect()))
}
