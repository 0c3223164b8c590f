//! Patterns that use what the types and the makers of memrefs say.

use nvvmcore::intern::{DYNAMIC, Type, TypeData};
use nvvmcore::ir::{Op, OpRef, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::{Context, Result};

use super::views::View;

natives! {
    "memref.cast.chain" ["memref.cast"] => Rewrite(shorten_casts);
    "memref.uncast" ["memref.load memref.store memref.dealloc memref.dim memref.view memref.copy \
        memref.prefetch memref.atomic_rmw memref.extract_strided_metadata memref.extract_aligned_pointer_as_index \
        vector.load vector.store vector.maskedload vector.maskedstore vector.expandload vector.compressstore \
        vector.gather vector.scatter vector.transfer_read vector.transfer_write"] => Rewrite(use_uncast);
    "memref.metadata.known" ["memref.extract_strided_metadata"] => Rewrite(known_metadata);
    "memref.copy.idle" ["memref.copy"] => Rewrite(erase_idle_copy);
    "memref.unchanged" ["memref.collapse_shape memref.expand_shape memref.memory_space_cast"] => Rewrite(drop_unchanged);
    "memref.dim.known" ["memref.dim"] => Rewrite(known_size);
    "memref.rank.known" ["memref.rank"] => Rewrite(known_rank);
    "memref.never_read" ["memref.alloc memref.alloca"] => Rewrite(erase_never_read);
    "memref.alloc memref.alloca" ["alignment; in: dynamicSizes* _*"] => ByName;
    "memref.view" ["in: .. sizes"] => ByName;
    "memref.load" ["in: memref _*"] => ByName;
    "memref.store" ["in: _ memref _*"] => ByName;
}

/// What a value was before a `memref.cast`.
pub fn uncast(ctx: &Context, value: Value) -> Option<Value> {
    ctx.definer(value).filter(|op| op.is("memref.cast"))?.operand(0).filter(|&source| source != value)
}

fn shape(ctx: &Context, value: Value) -> Option<&[i64]> {
    ctx.shaped(ctx.ir.type_of(value))?.shape
}

fn is_ranked(ctx: &Context, ty: Type) -> bool {
    matches!(ctx[ty], TypeData::MemRef { shape: Some(_), .. })
}

/// The offset, the sizes and the strides that a type states.
fn numbers(ctx: &Context, ty: Type) -> Option<Vec<i64>> {
    View::of(ctx, ty).ok().map(|view| [vec![view.offset], view.sizes, view.strides].concat())
}

fn agree(left: &[i64], right: &[i64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(&a, &b)| a == b || a == DYNAMIC || b == DYNAMIC)
}

/// Whether one cast can lead from a type to another.
pub fn is_castable(ctx: &Context, from: Type, to: Type) -> bool {
    if !(is_ranked(ctx, from) && is_ranked(ctx, to)) {
        return is_ranked(ctx, from) || is_ranked(ctx, to);
    }
    numbers(ctx, from).zip(numbers(ctx, to)).is_some_and(|(from, to)| agree(&from, &to))
}

/// Whether the type of a memref has strides, and states all that the type of its cast does.
pub fn refines(ctx: &Context, source: Value, cast: Value) -> bool {
    let (from, to) = (ctx.ir.type_of(source), ctx.ir.type_of(cast));
    let Some(known) = is_ranked(ctx, from).then(|| numbers(ctx, from)).flatten() else { return false };
    let is_known = |(stated, known): (i64, i64)| stated == known || stated == DYNAMIC;
    !is_ranked(ctx, to) || numbers(ctx, to).is_some_and(|stated| stated.into_iter().zip(known).all(is_known))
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

/// An op that takes a memref of any shape may take it as it was before a cast.
fn use_uncast(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (ctx, view) = (&*rewriter.ctx, rewriter.ctx.op(op));
    let is_plain = |value: Value| {
        matches!(ctx[ctx.ir.type_of(value)], TypeData::MemRef { shape: Some(_), layout: None, .. })
    };
    let suits = |source: Value, cast: Value| match view.name() {
        b"memref.view" => is_plain(source),
        b"memref.dim" if shape(ctx, source) == Some(&[]) => false,
        b"memref.copy" => {
            let mut shapes = ctx.ir.used(view.data().operands()).filter_map(|side| shape(ctx, side));
            refines(ctx, source, cast)
                && shapes.all(|side| agree(side, shape(ctx, source).unwrap_or_default()))
        }
        _ => is_plain(source) || refines(ctx, source, cast),
    };
    // What a store writes may be a memref too.
    let found = view.data().operands().iter().skip(usize::from(view.is("memref.store"))).take(2).find_map(
        |operand| {
            let cast = ctx.ir[operand].value;
            uncast(ctx, cast).filter(|&source| suits(source, cast)).map(|source| (operand, source))
        },
    );
    Ok(found.map(|(operand, source)| rewriter.ctx.ir.set_operand(operand, source)).is_some())
}

/// Drops an op that keeps the type, and a collapse of what has just been expanded in the same way.
fn drop_unchanged(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (ctx, view) = (&*rewriter.ctx, rewriter.ctx.op(op));
    let groups = |op: OpRef| op.any_attr(b"reassociation");
    let undone = view.operand(0).and_then(|source| ctx.definer(source)).filter(|&maker| {
        view.is("memref.collapse_shape") && maker.is("memref.expand_shape") && groups(maker) == groups(view)
    });
    let is_same = |&value: &Value| {
        Some(ctx.ir.type_of(value)) == view.result_type(0) && ctx.ir.defining_op(value) != Some(op)
    };
    let same = undone.unwrap_or(view).operand(0).filter(is_same);
    Ok(same.map(|same| rewriter.replace(op, &[same])).is_some())
}

fn erase_idle_copy(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (ctx, view) = (&*rewriter.ctx, rewriter.ctx.op(op));
    let is_empty = |side| shape(ctx, side).is_some_and(|shape| shape.contains(&0));
    let is_idle = view.operand(0) == view.operand(1) || ctx.ir.used(view.data().operands()).any(is_empty);
    Ok(is_idle.then(|| rewriter.erase(op)).is_some())
}

fn index(rewriter: &mut Rewriter, number: i64) -> Result<Value> {
    let number = rewriter.ctx.int_attr(Type::INDEX, number);
    rewriter.value("arith.constant", &[], &[("value", number)], Some(Type::INDEX))
}

fn replace_with_index(rewriter: &mut Rewriter, op: Op, number: i64) -> Result<bool> {
    let constant = index(rewriter, number)?;
    rewriter.replace(op, &[constant]);
    Ok(true)
}

fn known_metadata(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &*rewriter.ctx;
    let stated = ctx.op(op).operand_type(0).and_then(|ty| numbers(ctx, ty)).unwrap_or_default();
    let known = ctx.ir[op].results.iter().skip(1).zip(stated);
    let known: Vec<_> =
        known.filter(|&(result, number)| number != DYNAMIC && ctx.ir.has_uses(result)).collect();
    for &(result, number) in &known {
        let constant = index(rewriter, number)?;
        rewriter.ctx.ir.replace_uses(result, constant);
    }
    Ok(!known.is_empty())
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
        b"memref.view" | b"memref.subview" | b"memref.reinterpret_cast" => "sizes",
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
    // Its type need not state a size that a `memref.reinterpret_cast` is given.
    let maker = ctx.definer(memref).filter(|maker| maker.is("memref.reinterpret_cast"));
    let given: Option<Vec<i64>> = maker.map(|maker| maker.ints("static_sizes").collect());
    let sizes = given.as_deref().or(shape(ctx, memref));
    let Some((&size, before)) = dimension.and_then(|at| sizes?.get(..=at)?.split_last()) else {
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
