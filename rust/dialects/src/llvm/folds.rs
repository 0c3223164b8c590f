//! The folds that only the llvm dialect has, and the ops that it makes for constants.

use nvvmcore::intern::dense::Scalar;
use nvvmcore::intern::{Attr, AttrData, Type};
use nvvmcore::ir::{Op, OpRef};
use nvvmcore::natives;
use nvvmcore::num::Int;
use nvvmcore::rewrite::Rewriter;
use nvvmcore::{Context, Result};

use super::aggregates::DYNAMIC_INDEX;
use super::constants::check_value;
use super::types::{LlvmType, is_compatible};
use crate::folds::lanes::{Lanes, splat, uniform};
use crate::folds::{self, Operands, Outcome, constant, value};

natives! {
    "llvm.constant" => ConstantMaker(make_constant);
    "llvm.constant" ["attrs: value; out: _"] => Fold(fold_constant);
    "llvm.undef" ["out: _"] => Fold(|ctx, _, _| blank(ctx, "llvm.undef"));
    "llvm.poison" ["out: _"] => Fold(|ctx, _, _| blank(ctx, "llvm.poison"));
    "llvm.zero" ["out: _"] => Fold(zero);
    "llvm.icmp" ["attrs: predicate; in: _ _; out: _"] => Fold(compare);
    "llvm.extractvalue" ["position; in: _; out: _"] => Fold(extract_member);
    "llvm.shufflevector" ["mask; in: _ _"] => Fold(shuffle);
    "llvm.gep" ["rawConstantIndices; in: _ _*"] => Fold(offset_by_nothing);
}

/// The attributes that fill a value of any type, each with the op that gives such a value.
const BLANKS: [(&str, &str); 3] =
    [("llvm.undef", "llvm.mlir.undef"), ("llvm.poison", "llvm.mlir.poison"), ("llvm.zero", "llvm.mlir.zero")];

fn blank(ctx: &mut Context, name: &str) -> Outcome {
    constant(Some(ctx.defined_attr(name, &[])?))
}

/// A zero that is a number is given as one, so that arithmetic on it folds.
fn zero(ctx: &mut Context, op: Op, _: Operands) -> Outcome {
    let ty = ctx.op(op).all_result_types().next();
    match ty.and_then(|ty| splat(ctx, ty, |scalar| Some(Int::from_i64(scalar.width(), 0)))) {
        None => blank(ctx, "llvm.zero"),
        number => constant(number),
    }
}

fn op_of_blank(ctx: &Context, attr: Attr) -> Option<&'static str> {
    BLANKS.iter().find(|(name, _)| ctx.attr_params(attr, name).is_some()).map(|&(_, op)| op)
}

fn make_constant(rewriter: &mut Rewriter, attr: Attr, ty: Type) -> Result<Option<Op>> {
    let ctx = &*rewriter.ctx;
    let is_pointer = matches!(LlvmType::of(ctx, ty), LlvmType::Pointer { .. });
    let (name, field) = match (op_of_blank(ctx, attr), ctx.as_symbol_ref(attr)) {
        _ if !is_compatible(ctx, ty) => return Ok(None),
        (Some(name), _) => (name, None),
        (_, Some([_])) if is_pointer => ("llvm.mlir.addressof", Some(("global_name", attr))),
        _ if check_value(ctx, attr, ty).is_ok() => ("llvm.mlir.constant", Some(("value", attr))),
        _ => return Ok(None),
    };
    rewriter.op(name, &[], field.as_slice(), Some(&[ty])).map(Some)
}

/// The op may write a number with another type than its result's. This gives it the result's.
fn retyped(ctx: &mut Context, attr: Attr, ty: Type) -> Option<Attr> {
    let given = ctx.attr_type(attr);
    if given == Some(ty) || ctx.scalar(ctx.element_or_self(ty)).is_none() {
        return Some(attr);
    }
    let element = ctx.element_or_self(given?);
    if let AttrData::Dense { values, .. } = &ctx[attr]
        && element == ctx.element_or_self(ty)
    {
        return Some(ctx.leaf(AttrData::Dense { ty, values: values.clone() }));
    }
    let (number, is_unsigned) = (uniform::<Int>(ctx, Some(attr))?, ctx.is_unsigned(element));
    let resized = |to: Scalar| if is_unsigned { number.zext(to.width()) } else { number.sext(to.width()) };
    splat(ctx, ty, |scalar| Some(resized(scalar)))
}

#[inline]
fn fold_constant(ctx: &mut Context, op: Op, _: Operands) -> Outcome {
    let written = ctx.op(op).attr(0).zip(ctx.op(op).all_result_types().next());
    constant(written.and_then(|(attr, ty)| retyped(ctx, attr, ty)))
}

/// Beyond what holds of integers: a stack slot in the generic address space is never null.
fn compare(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    let is_null = |attr: Option<Attr>| attr.is_some_and(|attr| ctx.attr_params(attr, "llvm.zero").is_some());
    let is_slot = |position: usize| {
        let definer = ctx.op(op).operand(position).and_then(|operand| ctx.definer(operand));
        let is_generic = |ty| matches!(LlvmType::of(ctx, ty), LlvmType::Pointer { address_space: 0 });
        definer.is_some_and(|op| op.is("llvm.alloca") && op.all_result_types().all(is_generic))
    };
    if let &[lhs, rhs] = known
        && (is_null(rhs) && is_slot(0) || is_null(lhs) && is_slot(1))
        && let Some(predicate @ ("eq" | "ne")) = ctx.op(op).case("predicate")
    {
        return constant(Some(Attr::boolean(predicate == "ne")));
    }
    folds::integers::compare(ctx, op, known)
}

fn extract_member(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    let (&[Some(whole)], Some(ty)) = (known, ctx.op(op).all_result_types().next()) else { return Ok(None) };
    constant(member(ctx, op, whole, ty))
}

fn member(ctx: &mut Context, op: Op, mut whole: Attr, ty: Type) -> Option<Attr> {
    let view = ctx.op(op);
    if let Some(lanes @ Lanes::Packed(_)) = Lanes::of(ctx, whole) {
        let number: Int = lanes.get(flat_index(view)?)?;
        let holds_it = ctx.attr_type(whole).map(|whole| ctx.element_or_self(whole)) == Some(ty);
        return splat(ctx, ty, |_| holds_it.then(|| number.clone()));
    }
    for index in view.ints("position") {
        if op_of_blank(ctx, whole).is_none() {
            whole = *ctx.as_array(whole)?.get(usize::try_from(index).ok()?)?;
        }
    }
    retyped(ctx, whole, ty).or_else(|| op_of_blank(ctx, whole).map(|_| whole))
}

/// How many members come before the one that an op reads from nested arrays.
fn flat_index(op: OpRef) -> Option<usize> {
    let (_, flat) = op.ints("position").try_fold((op.operand_type(0)?, 0_u64), |(ty, flat), index| {
        let LlvmType::Array { length, element } = LlvmType::of(op.ctx, ty) else { return None };
        Some((element, flat.checked_mul(length)?.checked_add(index.try_into().ok()?)?))
    })?;
    flat.try_into().ok()
}

/// A shuffle of one-lane vectors picks one of them.
fn shuffle(ctx: &mut Context, op: Op, _: Operands) -> Outcome {
    let op = ctx.op(op);
    let shaped = op.operand_type(0).and_then(|ty| ctx.shaped(ty));
    let is_one_lane = shaped.is_some_and(|shaped| shaped.shape == Some(&[1]) && shaped.scalable.is_empty());
    let picked = op.ints("mask").next().filter(|_| is_one_lane).and_then(|lane| usize::try_from(lane).ok());
    value(picked.and_then(|operand| op.operand(operand)))
}

fn offset_by_nothing(ctx: &mut Context, op: Op, known: Operands) -> Outcome {
    let op = ctx.op(op);
    let mut indices = op.ints("rawConstantIndices");
    let is_zero = match indices.next() {
        Some(DYNAMIC_INDEX) => {
            known.get(1).and_then(|&index| uniform::<Int>(ctx, index)).is_some_and(|index| index.is_zero())
        }
        first => first == Some(0),
    };
    value((is_zero && indices.next().is_none()).then(|| op.operand(0)).flatten())
}
