//! The ops that name places in a vector. Their positions mostly differ from op to op, so that remembering
//! the answers of a Python check would not help.

use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::{DYNAMIC, Type};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::{Known, Types};
use nvvmcore::{Context, Result};

use super::shapes::{Axes, Axis, axes, reshaped, vector_type};
use crate::index_lists;
use crate::traits::one;

natives! {
    "vector.extract" ["TA"] => Derivation { tolerates: differ_in_wrapping, ..Derivation::one(extracted) };
    "vector.extract" ["static_position; in: source dynamic_position*"]
        => ByName, OpCheck(Phase::Signature, |op, _| check_position(op, "source").map(drop));
    "vector.insert" ["static_position; in: _ dest dynamic_position*; out: _"]
        => ByName, OpCheck(Phase::Signature, check_insert);
    "vector.extract_strided_slice" ["offsets sizes strides; in: source; out: _"]
        => OpCheck(Phase::Signature, check_extract_slice);
    "vector.insert_strided_slice" ["offsets strides; in: valueToStore dest"]
        => OpCheck(Phase::Signature, check_insert_slice);
    "vector.shuffle" ["TA"] => Derivation::one(shuffled);
    "vector.shuffle" ["mask; in: v1 v2"] => OpCheck(Phase::Signature, check_shuffle);
}

/// The position whose element is poison.
const POISON: i64 = -1;

/// The vector and the length of the dense array that a rule is given.
fn vector_and_length(ctx: &Context, known: &[Known]) -> Result<(Type, usize)> {
    if let [Known::Type(ty), Known::Attr(list)] = *known
        && let Some(list) = ctx.as_dense_array(list)
    {
        return Ok((ty, list.len()));
    }
    refuse!("this type rule takes a vector and a dense array")
}

/// The axes that are left inside a position with `depth` indices.
fn inside(axes: &[Axis], depth: usize) -> Result<Axes> {
    match axes.get(depth..) {
        Some(rest) => Ok(Axes::from_slice(rest)),
        None => refuse!("the position has {}, but the rank is {}", count(depth, "item"), axes.len()),
    }
}

fn extracted(ctx: &mut Context, known: &[Known]) -> Result<Types> {
    let (ty, depth) = vector_and_length(ctx, known)?;
    let rest = inside(&axes(ctx, ty)?, depth)?;
    let element = ctx.element_or_self(ty);
    Ok(one(if rest.is_empty() { element } else { vector_type(ctx, &rest, element)? }))
}

/// Whether one type is a scalar, and the other a 1-D vector of one such.
fn differ_in_wrapping(ctx: &Context, a: Type, b: Type) -> bool {
    let wraps = |vector, scalar| {
        ctx.element_or_self(vector) == scalar && axes(ctx, vector).is_ok_and(|axes| *axes == [Axis::fixed(1)])
    };
    wraps(a, b) || wraps(b, a)
}

fn operand_axes(op: OpRef, field: &str) -> Result<Axes> {
    axes(op.ctx, op.operand_type(field).unwrap_or(Type::NONE))
}

/// Checks a position in the operand `field`, and gives the axes that are left inside it.
fn check_position(op: OpRef, field: &str) -> Result<Axes> {
    let (axes, depth) = (operand_axes(op, field)?, op.ints("static_position").count());
    index_lists::check(op, "dynamic_position", "static_position", depth)?;
    for (dim, (at, Axis { size, .. })) in op.ints("static_position").zip(&axes).enumerate() {
        require!(
            at == DYNAMIC || (POISON..*size).contains(&at),
            "the position {at} is outside dimension {dim}, whose size is {size}"
        );
    }
    inside(&axes, depth)
}

fn check_insert(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, room, Some(value)) = (op.ctx, check_position(op, "dest")?, op.operand_type(0)) else {
        return Ok(());
    };
    let element = op.result_type(0).map(|dest| ctx.element_or_self(dest));
    let fits = match room.is_empty() {
        true => Some(value) == element,
        false => Some(ctx.element_or_self(value)) == element && axes(ctx, value)? == room,
    };
    require!(fits, "{} is not the type of what stands at that position", ctx.show(value));
    Ok(())
}

/// The items of an array of integers.
fn numbers(op: OpRef, field: &str) -> impl ExactSizeIterator<Item = i64> {
    op.array(field).iter().map(move |&item| op.ctx.as_i64(item).unwrap_or(DYNAMIC))
}

fn check_strides(op: OpRef, length: usize) -> Result {
    require!(
        numbers(op, "strides").len() == length && numbers(op, "strides").all(|stride| stride == 1),
        "`strides` needs {}, and each must be 1",
        count(length, "item")
    );
    Ok(())
}

/// Checks that a slice lies in `whole`. It has an axis for each of the op's offsets.
fn check_slice(op: OpRef, slice: &[Axis], whole: &[Axis]) -> Result {
    for (dim, ((offset, part), whole)) in numbers(op, "offsets").zip(slice).zip(whole).enumerate() {
        require!(
            offset >= 0 && part.size > 0 && part.size <= whole.size - offset,
            "in dimension {dim}, a slice of size {} at offset {offset} does not lie within {}",
            part.size,
            whole.size
        );
        require!(
            part == whole || !part.scalable && !whole.scalable,
            "dimension {dim} is scalable, so the slice and the vector must be alike in it"
        );
    }
    Ok(())
}

fn check_extract_slice(op: OpRef, _: &mut SymbolTables) -> Result {
    let (whole, depth) = (operand_axes(op, "source")?, op.array("offsets").len());
    let rest = inside(&whole, depth)?;
    require!(op.array("sizes").len() == depth, "`sizes` needs one item for each offset");
    check_strides(op, depth)?;
    let cut = numbers(op, "sizes").zip(&whole).map(|(size, axis)| Axis { size, ..*axis });
    let slice: Axes = cut.chain(rest).collect();
    check_slice(op, &slice, &whole)?;
    let result = op.result_type(0).unwrap_or(Type::NONE);
    require!(
        axes(op.ctx, result)? == slice,
        "the result {} does not have the slice's shape",
        op.ctx.show(result)
    );
    Ok(())
}

fn check_insert_slice(op: OpRef, _: &mut SymbolTables) -> Result {
    let (part, whole) = (operand_axes(op, "valueToStore")?, operand_axes(op, "dest")?);
    let Some(outer) = whole.len().checked_sub(part.len()) else {
        refuse!("a slice of rank {} cannot go into a vector of rank {}", part.len(), whole.len())
    };
    require!(op.array("offsets").len() == whole.len(), "`offsets` needs {}", count(whole.len(), "item"));
    check_strides(op, part.len())?;
    // Along the outer axes it takes one place, even where those are scalable.
    let whole: Axes = whole[..outer]
        .iter()
        .map(|axis| Axis::fixed(axis.size))
        .chain(whole[outer..].iter().copied())
        .collect();
    let slice: Axes = std::iter::repeat_n(Axis::fixed(1), outer).chain(part).collect();
    check_slice(op, &slice, &whole)
}

fn shuffled(ctx: &mut Context, known: &[Known]) -> Result<Types> {
    let (ty, length) = vector_and_length(ctx, known)?;
    require!(length > 0, "the mask is empty");
    let change = |axes: &mut Axes| {
        *axes = [Axis::fixed(length as i64)].into_iter().chain(axes.iter().skip(1).copied()).collect();
        Ok(())
    };
    reshaped(ctx, ty, change).map(one)
}

fn check_shuffle(op: OpRef, _: &mut SymbolTables) -> Result {
    let (first, second) = (operand_axes(op, "v1")?, operand_axes(op, "v2")?);
    require!(first.get(1..) == second.get(1..), "the two vectors may differ only in their first size");
    let rows = |axes: &[Axis]| axes.first().map_or(1, |axis| axis.size);
    let rows = rows(&first).saturating_add(rows(&second));
    match op.ints("mask").find(|row| !(POISON..rows).contains(row)) {
        Some(row) => refuse!("the mask picks row {row}, but the two vectors have {rows} between them"),
        None => Ok(()),
    }
}
