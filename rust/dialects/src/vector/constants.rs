//! Patterns that work out the parts of constant vectors.

use nvvmcore::intern::{Attr, DYNAMIC, Type};
use nvvmcore::ir::{Op, OpRef};
use nvvmcore::natives;
use nvvmcore::num::Int;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::{Context, Result};

use crate::folds::lanes::{Lanes, build};
use crate::index_lists::absorb;

natives! {
    "vector.constant_position" ["vector.extract vector.insert"] => Rewrite(state_position);
    "vector.constant_lanes" ["vector.extract vector.insert vector.broadcast vector.shape_cast \
        vector.from_elements"] => Rewrite(evaluate);
}

/// The most lanes that are written out. A row of inserts would otherwise make a long constant for each.
const MOST_LANES: usize = 256;

fn shape(ctx: &Context, ty: Option<Type>) -> &[i64] {
    ty.and_then(|ty| ctx.shaped(ty)?.shape).unwrap_or_default()
}

/// The vector in which a `vector.extract` or a `vector.insert` names a place.
fn whole(op: OpRef) -> Option<Type> {
    op.operand_type(usize::from(op.is("vector.insert")))
}

fn state_position(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    if !ctx.ir.used(ctx.op(op).operands("dynamic_position")).any(|index| ctx.is_constant(index)) {
        return Ok(false);
    }
    let (sizes, mut fields) = (shape(ctx, whole(ctx.op(op))).to_vec(), ctx.op(op).operand_fields());
    let mut position: Vec<i64> = ctx.op(op).ints("static_position").collect();
    let is_inside = |axis: usize, index| sizes.get(axis).is_some_and(|&size| (0..size).contains(&index));
    let Some(indices) = fields.last_mut() else { return Ok(false) };
    if !absorb(ctx, &mut position, indices, is_inside)? {
        return Ok(false);
    }
    let position = ctx.dense_array_attr(Type::I64, position);
    ctx.set_attr(op, b"static_position", Some(position));
    ctx.set_operand_fields(op, &fields, &[]);
    Ok(true)
}

/// The number of the first lane at an op's position, and how many lanes lie there.
fn run(op: OpRef) -> Option<(usize, usize)> {
    let shaped = op.ctx.shaped(whole(op)?).filter(|shaped| shaped.scalable.is_empty())?;
    let (mut first, mut length) = (0, shaped.element_count()?);
    for (index, size) in op.ints("static_position").zip(shaped.shape?) {
        length /= size;
        first += (index != DYNAMIC && index >= 0).then(|| index * length)?;
    }
    Some((first as usize, length as usize))
}

fn evaluate(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (ctx, view) = (&*rewriter.ctx, rewriter.ctx.op(op));
    let constants = ctx.ir.used(view.data().operands()).map(|value| ctx.stated_constant(value));
    let (Some(constants), Some(ty)) = (constants.collect::<Option<Vec<Attr>>>(), view.result_type(0)) else {
        return Ok(false);
    };
    let data = (|| {
        let inputs: Vec<Lanes> = constants.iter().map(|&attr| Lanes::of(ctx, attr)).collect::<Option<_>>()?;
        let (&source, lanes) =
            (inputs.first()?, ctx.shaped(ty).map_or(Some(1), |ty| ty.element_count())? as usize);
        let listed = |number: &dyn Fn(usize) -> Option<Int>| {
            let is_short = lanes <= MOST_LANES && ctx.shaped(ty).is_none_or(|ty| ty.scalable.is_empty());
            is_short.then(|| build(ctx, ty, lanes, |lane, _| number(lane)))?
        };
        match view.name() {
            b"vector.from_elements" => listed(&|lane| inputs.get(lane)?.get(0)),
            b"vector.insert" => {
                let ((first, length), dest) = (run(view)?, inputs.get(1)?);
                listed(&|lane| {
                    if (first..first + length).contains(&lane) {
                        source.get(lane - first)
                    } else {
                        dest.get(lane)
                    }
                })
            }
            _ if source.stored() == 1 => build(ctx, ty, 1, |_, _| source.get::<Int>(0)),
            b"vector.extract" => run(view).and_then(|(first, _)| listed(&|lane| source.get(first + lane))),
            b"vector.shape_cast" => listed(&|lane| source.get(lane)),
            _ => None,
        }
    })();
    let Some((data, dialect)) = data.zip(view.info().dialect) else { return Ok(false) };
    let value = rewriter.ctx.leaf(data);
    let Some(constant) = rewriter.constant(dialect, value, ty)? else { return Ok(false) };
    rewriter.replace(op, &[constant]);
    Ok(true)
}
