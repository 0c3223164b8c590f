//! Patterns that use what the types and the makers of memrefs say.

use nvvmcore::intern::{DYNAMIC, Type, TypeData};
use nvvmcore::ir::{Op, OpRef, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::{Context, Result};

use super::views::View;

natives! {
    "memref.cast.chain" ["memref.cast"] => Rewrite(shorten_casts);
    "memref.uncast" ["memref.load memref.store memref.dealloc memref.dim memref.view"] => Rewrite(use_uncast);
    "memref.dim.known" ["memref.dim"] => Rewrite(known_size);
    "memref.rank.known" ["memref.rank"] => Rewrite(known_rank);
    "memref.never_read" ["memref.alloc memref.alloca"] => Rewrite(erase_never_read);
    "memref.alloc memref.alloca" ["alignment; in: dynamicSizes* _*"] => ByName;
    "memref.view" ["in: .. sizes"] => ByName;
    "memref.load" ["in: memref _*"] => ByName;
    "memref.store" ["in: _ memref _*"] => ByName;
}

/// What a value was before a `memref.cast`.
fn uncast(ctx: &Context, value: Value) -> Option<Value> {
    ctx.definer(value).filter(|op| op.is("memref.cast"))?.operand(0).filter(|&source| source != value)
}

fn shape(ctx: &Context, value: Value) -> Option<&[i64]> {
    ctx.shaped(ctx.ir.type_of(value))?.shape
}

/// Whether one cast can lead from a type to another.
fn is_castable(ctx: &Context, from: Type, to: Type) -> bool {
    let is_ranked = |ty| matches!(ctx[ty], TypeData::MemRef { shape: Some(_), .. });
    let numbers = |ty| View::of(ctx, ty).map(|view| [vec![view.offset], view.sizes, view.strides].concat());
    match (numbers(from), numbers(to)) {
        _ if !(is_ranked(from) && is_ranked(to)) => is_ranked(from) || is_ranked(to),
        (Ok(from), Ok(to)) => {
            from.len() == to.len()
                && from.into_iter().zip(to).all(|(a, b)| a == b || a == DYNAMIC || b == DYNAMIC)
        }
        _ => false,
    }
}

fn shorten_casts(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &*rewriter.ctx;
    let (Some(source), Some(to)) = (ctx.op(op).operand(0), ctx.op(op).result_type(0)) else {
        return Ok(false);
    };
    let mut earlier = [uncast(ctx, source), Some(source)].into_iter().flatten();
    if let Some(same) =
        earlier.find(|&value| ctx.ir.type_of(value) == to && ctx.ir.defining_op(value) != Some(op))
    {
        rewriter.replace(op, &[same]);
    } else if let Some(first) =
        uncast(ctx, source).filter(|&first| is_castable(ctx, ctx.ir.type_of(first), to))
    {
        rewriter.ctx.ir.set_uses(op, &[first], &[]);
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// An op that takes a memref of any shape may take it as it was before a cast, if that had a rank and no layout.
fn use_uncast(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &*rewriter.ctx;
    let named = ctx.op(op).operands("memref").first();
    let Some(operand) = named.or(ctx.ir[op].operands().first()) else { return Ok(false) };
    let is_plain = |&value: &Value| {
        matches!(ctx[ctx.ir.type_of(value)], TypeData::MemRef { shape: Some(_), layout: None, .. })
    };
    let Some(source) = uncast(ctx, ctx.ir[operand].value).filter(is_plain) else { return Ok(false) };
    if ctx.op(op).is("memref.dim") && shape(ctx, source) == Some(&[]) {
        return Ok(false);
    }
    rewriter.ctx.ir.set_operand(operand, source);
    Ok(true)
}

fn replace_with_index(rewriter: &mut Rewriter, op: Op, number: i64) -> Result<bool> {
    let number = rewriter.ctx.int_attr(Type::INDEX, number);
    let constant = rewriter.value("arith.constant", &[], &[("value", number)], Some(Type::INDEX))?;
    rewriter.replace(op, &[constant]);
    Ok(true)
}

fn known_rank(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let rank =
        rewriter.ctx.op(op).operand(0).and_then(|memref| shape(rewriter.ctx, memref)).map(<[i64]>::len);
    rank.map_or(Ok(false), |rank| replace_with_index(rewriter, op, rank as i64))
}

/// The operand of its maker that gave a memref its `nth` dynamic size.
fn given_size(ctx: &Context, memref: Value, nth: usize) -> Option<Value> {
    let maker = ctx.definer(memref)?;
    let field = match maker.name() {
        b"memref.alloc" | b"memref.alloca" => "dynamicSizes",
        b"memref.view" | b"memref.subview" => "sizes",
        _ => return None,
    };
    ctx.ir.used(maker.operands(field)).nth(nth)
}

fn known_size(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (Some(memref), Some(index)) = (rewriter.ctx.op(op).operand(0), rewriter.ctx.op(op).operand(1)) else {
        return Ok(false);
    };
    let (index, ctx) = (rewriter.ctx.constant_of(index)?, &*rewriter.ctx);
    let dimension = index.and_then(|index| usize::try_from(ctx.as_i64(index)?).ok());
    let Some((&size, before)) = dimension.and_then(|at| shape(ctx, memref)?.get(..=at)?.split_last()) else {
        return Ok(false);
    };
    if size != DYNAMIC {
        return replace_with_index(rewriter, op, size);
    }
    let given = given_size(ctx, memref, before.iter().filter(|&&size| size == DYNAMIC).count());
    let Some(given) = given.filter(|&given| ctx.ir.defining_op(given) != Some(op)) else { return Ok(false) };
    rewriter.replace(op, &[given]);
    Ok(true)
}

/// Erases an allocation that is only written to and freed, with the ops that do so.
fn erase_never_read(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &*rewriter.ctx;
    let Some(memref) = ctx.ir[op].results.first() else { return Ok(false) };
    let is_harmless =
        |user: OpRef| user.is("memref.dealloc") || user.is("memref.store") && user.operand(0) != Some(memref);
    if !ctx.ir.users(memref).all(|user| is_harmless(ctx.op(user))) {
        return Ok(false);
    }
    let users: Vec<Op> = ctx.ir.users(memref).collect();
    users.into_iter().chain([op]).for_each(|dead| rewriter.erase(dead));
    Ok(true)
}
