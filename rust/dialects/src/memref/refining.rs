//! Patterns that move constants from the operands of an op into its type. A cast gives its users the old one.

use nvvmcore::intern::{AttrData, DYNAMIC, Type, TypeData};
use nvvmcore::ir::{Op, Value, Values};
use nvvmcore::natives;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::{Context, Result};

use super::patterns::{is_castable, refines, uncast};
use super::views::{LISTS, View, strays};
use crate::index_lists::absorb;

natives! {
    "memref.constant_sizes" ["memref.alloc memref.alloca memref.view"] => Rewrite(state_sizes);
    "memref.subview.constants" ["memref.subview"] => Rewrite(refine_subview);
    "memref.subview.whole" ["memref.subview"] => Rewrite(drop_whole_subview);
    "memref.reinterpret_cast.constants" ["memref.reinterpret_cast"] => Rewrite(refine_reinterpret_cast);
}

/// Gives the result of an op another type.
fn retype(rewriter: &mut Rewriter, op: Op, ty: Type) -> Result {
    let ir = &rewriter.ctx.ir;
    let Some(result) = ir[op].results.first().filter(|&result| ir.type_of(result) != ty) else {
        return Ok(());
    };
    let old = ir.type_of(result);
    rewriter.go_after(op);
    let cast = rewriter.op("memref.cast", &[result], &[], Some(&[old]))?;
    let ir = &mut rewriter.ctx.ir;
    ir[cast].results.iter().for_each(|new| ir.replace_uses(result, new));
    ir.set_uses(cast, &[result], &[]);
    ir.set_type(result, ty);
    Ok(())
}

/// A memref type like another, with other sizes, and with the layout of a view or else none.
fn like(ctx: &mut Context, ty: Type, sizes: &[i64], view: Option<&View>) -> Result<Type> {
    let TypeData::MemRef { element, space, .. } = ctx[ty] else { return Ok(ty) };
    let layout = view.map(|view| {
        let strides = ctx.dims(&view.strides);
        ctx.leaf(AttrData::Strided { offset: view.offset, strides })
    });
    let shape = Some(ctx.dims(sizes));
    ctx.ty(TypeData::MemRef { shape, element, layout, space })
}

fn has_constants(ctx: &Context, op: Op) -> bool {
    ctx.ir.used(ctx.ir[op].operands()).any(|value| ctx.is_constant(value))
}

fn state_sizes(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    let Some(old) = ctx.op(op).result_type(0).filter(|_| has_constants(ctx, op)) else { return Ok(false) };
    let Some(sizes) = ctx.shaped(old).and_then(|shaped| shaped.shape) else { return Ok(false) };
    let (mut sizes, mut fields) = (sizes.to_vec(), ctx.op(op).operand_fields());
    let field = if ctx.op(op).is("memref.view") { 2 } else { 0 };
    if !matches!(ctx[old], TypeData::MemRef { layout: None, .. })
        || !absorb(ctx, &mut sizes, &mut fields[field], |_, size| size >= 0)?
    {
        return Ok(false);
    }
    let new = like(ctx, old, &sizes, None)?;
    ctx.set_operand_fields(op, &fields, &[]);
    retype(rewriter, op, new).map(|()| true)
}

/// The operands of an op with offsets, sizes and strides, and those three lists.
struct Slice {
    fields: Vec<Values>,
    lists: [Vec<i64>; 3],
}

impl Slice {
    /// With the constants among the operands in the lists. `None` if that and `source` change nothing.
    fn refined(ctx: &mut Context, op: Op, source: Option<Value>) -> Result<Option<Self>> {
        if source.is_none() && !has_constants(ctx, op) {
            return Ok(None);
        }
        let (mut fields, mut lists) = (ctx.op(op).operand_fields(), super::views::lists(ctx.op(op)));
        let mut is_new = source.is_some();
        source.into_iter().for_each(|source| fields[0] = Values::from_slice(&[source]));
        for (at, (list, values)) in lists.iter_mut().zip(&mut fields[1..]).enumerate() {
            is_new |= absorb(ctx, list, values, |_, number| number >= 0 || at == 2)?;
        }
        Ok(is_new.then_some(Self { fields, lists }))
    }

    /// Makes the op this slice, with the type of `view`.
    fn apply(&self, rewriter: &mut Rewriter, op: Op, old: Type, view: &View) -> Result<bool> {
        let ctx = &mut *rewriter.ctx;
        let new = if View::of(ctx, old)? == *view { old } else { like(ctx, old, &view.sizes, Some(view))? };
        if !is_castable(ctx, new, old) {
            return Ok(false);
        }
        ctx.set_operand_fields(op, &self.fields, &[]);
        for (name, list) in LISTS.into_iter().zip(&self.lists) {
            let list = ctx.dense_array_attr(Type::I64, list.iter().copied());
            ctx.set_attr(op, name.as_bytes(), Some(list));
        }
        retype(rewriter, op, new).map(|()| true)
    }
}

/// A slice that turns out to reach outside stays as it is, since it may never run.
fn refine_subview(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    let (Some(source), Some(old)) = (ctx.op(op).operand(0), ctx.op(op).result_type(0)) else {
        return Ok(false);
    };
    let earlier = uncast(ctx, source).filter(|&earlier| refines(ctx, earlier, source));
    let Some(slice) = Slice::refined(ctx, op, earlier)? else { return Ok(false) };
    let before = View::of(ctx, ctx.ir.type_of(source))?.sliced(&super::views::lists(ctx.op(op)));
    let whole = View::of(ctx, ctx.ir.type_of(earlier.unwrap_or(source)))?;
    let (Some(kept), None) = (before.kept_in(&View::of(ctx, old)?), strays(&whole, &slice.lists)) else {
        return Ok(false);
    };
    let View { offset, sizes, strides } = whole.sliced(&slice.lists);
    let [sizes, strides] = [sizes, strides].map(|all| kept.iter().map(|&dim| all[dim]).collect());
    slice.apply(rewriter, op, old, &View { offset, sizes, strides })
}

fn drop_whole_subview(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (ctx, view) = (&*rewriter.ctx, rewriter.ctx.op(op));
    let (Some(source), Some(ty)) = (view.operand(0), view.result_type(0)) else { return Ok(false) };
    let from = ctx.ir.type_of(source);
    let shape = |ty| ctx.shaped(ty).and_then(|shaped| shaped.shape);
    if shape(from) != shape(ty)
        || ctx.ir.defining_op(source) == Some(op)
        || view.ints("static_sizes").any(|size| size == DYNAMIC)
        || view.ints("static_offsets").any(|offset| offset != 0)
        || view.ints("static_strides").any(|stride| stride != 1)
    {
        return Ok(false);
    }
    let same = if from == ty { source } else { rewriter.value("memref.cast", &[source], &[], Some(ty))? };
    rewriter.replace(op, &[same]);
    Ok(true)
}

/// It takes nothing from its source but the pointers, which some ops hand on.
fn refine_reinterpret_cast(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    let (Some(source), Some(old)) = (ctx.op(op).operand(0), ctx.op(op).result_type(0)) else {
        return Ok(false);
    };
    let maker = ctx.definer(source).filter(|maker| match maker.name() {
        b"memref.subview" => maker.ints("static_offsets").all(|offset| offset == 0),
        name => name == b"memref.cast" || name == b"memref.reinterpret_cast",
    });
    let earlier = maker.and_then(|maker| maker.operand(0)).filter(|&earlier| earlier != source);
    let Some(slice) = Slice::refined(ctx, op, earlier)? else { return Ok(false) };
    let [offsets, sizes, strides] = slice.lists.clone();
    slice.apply(
        rewriter,
        op,
        old,
        &View { offset: offsets.first().copied().unwrap_or(DYNAMIC), sizes, strides },
    )
}
