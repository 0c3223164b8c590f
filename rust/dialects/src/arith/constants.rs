//! What a constant may hold, and the names that constants give to values.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, AttrData, Type, TypeData};
use nvvmcore::ir::{Op, OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::{Context, Result};

use crate::folds::poison;

natives! {
    "arith.constant" ["attrs: _ ..; out: _"]
        => OpCheck(Phase::Signature, check_constant), ResultNamer(name_constant);
    "arith.constant" => ConstantMaker(make_constant);
    "arith.muli" ["in: _ _; out: _"] => ResultNamer(name_multiple_of_vscale);
    "arith.constant index.constant index.bool.constant ub.poison" ["value"] => ByName;
    "arith.cmpi" ["predicate; in: _ _"] => ByName;
    "arith.addi" ["overflowFlags; in: _ _"] => ByName;
}

fn check_constant(op: OpRef, _: &mut SymbolTables) -> Result {
    op.attr(0).map_or(Ok(()), |value| check_value(op.ctx, value))
}

fn make_constant(rewriter: &mut Rewriter, value: Attr, ty: Type) -> Result<Option<Op>> {
    let fits = rewriter.ctx.attr_type(value) == Some(ty) && check_value(rewriter.ctx, value).is_ok();
    if fits {
        rewriter.op("arith.constant", &[], &[("value", value)], Some(&[ty])).map(Some)
    } else {
        poison::make(rewriter, value, ty)
    }
}

fn check_value(ctx: &Context, value: Attr) -> Result {
    let ty = match &ctx[value] {
        AttrData::Integer { ty, .. } => {
            require!(
                *ty == Type::INDEX || ctx.is_signless_integer(*ty),
                "an integer constant is signless, not {}",
                ctx.show(*ty)
            );
            return Ok(());
        }
        AttrData::Float(_) => return Ok(()),
        AttrData::Dense { values, .. } if values.splat => return Ok(()),
        AttrData::Dense { ty, .. } | AttrData::Sparse { ty, .. } | AttrData::Resource { ty, .. } => *ty,
        _ => refuse!("a constant is an integer, a float or elements, not {}", ctx.show(value)),
    };
    require!(
        ctx.shaped(ty).is_none_or(|shaped| shaped.scalable.is_empty()),
        "a scalable vector has no fixed length, so all elements of a constant one must be equal"
    );
    Ok(())
}

/// `%c0`, `%c-1_i32`, `%true` or `%cst`.
fn name_constant(op: OpRef, name: &mut Vec<u8>) {
    let ctx = op.ctx;
    match op.attr(0).map(|value| &ctx[value]) {
        Some(AttrData::Integer { ty: Type::I1, value }) => {
            name.extend_from_slice(if value.is_zero() { b"false" } else { b"true" });
        }
        Some(AttrData::Integer { ty, value }) => {
            name.push(b'c');
            value.write_decimal(true, name);
            if let TypeData::Integer { width, .. } = ctx[*ty] {
                name.extend_from_slice(b"_i");
                name.extend_from_slice(itoa::Buffer::new().format(width).as_bytes());
            }
        }
        _ => name.extend_from_slice(b"cst"),
    }
}

/// `%c4_vscale`, for a constant times `vector.vscale`.
fn name_multiple_of_vscale(op: OpRef, name: &mut Vec<u8>) {
    let ctx = op.ctx;
    if op.result_type(0) != Some(Type::INDEX) {
        return;
    }
    let definer = |position: usize| ctx.definer(op.operand(position)?);
    let (Some(lhs), Some(rhs)) = (definer(0), definer(1)) else { return };
    let factor = |constant: OpRef, scale: OpRef| {
        ctx.as_i64(constant.constant_value().filter(|_| scale.is("vector.vscale"))?)
    };
    if let Some(factor) = factor(lhs, rhs).or_else(|| factor(rhs, lhs)) {
        name.extend(format!("c{factor}_vscale").bytes());
    }
}
