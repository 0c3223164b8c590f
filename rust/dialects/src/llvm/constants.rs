//! Which attributes can be the value of which types.

use hashbrown::HashSet;
use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::dense::DenseValues;
use nvvmcore::intern::{Attr, AttrData, Str, Type, TypeData};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::num::FloatFormat;
use nvvmcore::{Context, Result};

use super::types::LlvmType;

natives! {
    "llvm.constant" ["attrs: value; out: _"] => OpCheck(Phase::Signature, check_constant);
}

fn check_constant(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, Some(value), Some(ty)) = (op.ctx, op.attr("value"), op.all_result_types().next()) else {
        return Ok(());
    };
    check_value(ctx, value, ty)
}

pub fn check_value(ctx: &Context, value: Attr, ty: Type) -> Result {
    let mismatch = || refuse!("{} cannot be a value of {}", ctx.show(value), ctx.show(ty));
    match (&ctx[value], LlvmType::of(ctx, ty)) {
        (AttrData::String { value, .. }, _) => check_string(ctx, *value, ty),
        (AttrData::Array(items), LlvmType::Struct(parts)) => {
            check_members(ctx, &ctx[*items], parts.members.unwrap_or_default())
        }
        (AttrData::Array(_), LlvmType::Array { .. }) => check_array_of_structs(ctx, value, ty),
        (_, LlvmType::Struct(_) | LlvmType::TargetExtension { .. }) => mismatch(),
        (AttrData::Integer { .. }, _) if matches!(ctx[ty], TypeData::Integer { .. }) => Ok(()),
        (AttrData::Float(number), _) => check_float(ctx, number.format(), ty),
        (AttrData::Dense { ty: given, values }, _) => check_elements(ctx, *given, values.splat, ty),
        (AttrData::Sparse { ty: given, .. } | AttrData::Resource { ty: given, .. }, _) => {
            check_elements(ctx, *given, false, ty)
        }
        _ => mismatch(),
    }
}

pub fn check_string(ctx: &Context, text: Str, ty: Type) -> Result {
    let bytes = ctx[text].len() as u64;
    require!(
        matches!(LlvmType::of(ctx, ty), LlvmType::Array { length, element: Type::I8 } if length == bytes),
        "the type of this string is !llvm.array<{bytes} x i8>, not {}",
        ctx.show(ty)
    );
    Ok(())
}

/// A float of a format that LLVM lacks is held as an integer of its width.
fn check_float(ctx: &Context, format: FloatFormat, ty: Type) -> Result {
    let fits = match ctx[ty] {
        TypeData::Float(wanted) => wanted == format,
        TypeData::Integer { width, .. } => width == format.width(),
        _ => !matches!(LlvmType::of(ctx, ty), LlvmType::PpcFp128),
    };
    require!(fits, "a float of type {} cannot be a value of {}", ctx.show(Type::float(format)), ctx.show(ty));
    Ok(())
}

fn check_members(ctx: &Context, items: &[Attr], members: &[Type]) -> Result {
    require!(
        items.len() == members.len(),
        "the struct has {}, but there are values for {}",
        count(members.len(), "member"),
        items.len()
    );
    for (position, (&item, &ty)) in items.iter().zip(members).enumerate() {
        require!(
            ctx.is_signless_integer(ty) || matches!(ctx[ty], TypeData::Index | TypeData::Float(_)),
            "a constant struct holds only integers and floats, but member {position} is {}",
            ctx.show(ty)
        );
        require!(
            matches!(ctx[item], AttrData::Integer { .. } | AttrData::Float(_))
                && ctx.attr_type(item) == Some(ty),
            "member {position} is {}, but its value is {}",
            ctx.show(ty),
            ctx.show(item)
        );
    }
    Ok(())
}

fn check_elements(ctx: &Context, given: Type, splat: bool, ty: Type) -> Result {
    let (mut element, mut wanted) = (ty, 1_u64);
    while let LlvmType::Array { length, element: inner } = LlvmType::of(ctx, element) {
        (element, wanted) = (inner, wanted.saturating_mul(length));
    }
    if let Some(vector) = ctx.shaped(element).filter(|_| matches!(ctx[element], TypeData::Vector { .. })) {
        if !vector.scalable.is_empty() {
            require!(
                splat,
                "the length of a scalable vector is unknown, so all its lanes must have one value"
            );
            return Ok(());
        }
        wanted = wanted.saturating_mul(vector.element_count().map_or(u64::MAX, |lanes| lanes as u64));
    } else {
        require!(element != ty, "elements are the value of a vector or an array, not of {}", ctx.show(ty));
    }
    let Some(given) = ctx.shaped(given) else { return Ok(()) };
    let (present, element) = (given.element_count().unwrap_or(0), ctx.element_or_self(element));
    require!(
        present as u64 == wanted,
        "{} has {}, but the value has {present}",
        ctx.show(ty),
        count(wanted as usize, "element")
    );
    match (ctx[given.element], ctx[element]) {
        (TypeData::Float(format), _) => check_float(ctx, format, element),
        (TypeData::Integer { .. }, held) if !matches!(held, TypeData::Integer { .. }) => {
            refuse!("integers cannot be the elements of {}", ctx.show(ty))
        }
        _ => Ok(()),
    }
}

/// Array attributes nest as the type does, down to the members of its structs.
fn check_array_of_structs(ctx: &Context, value: Attr, ty: Type) -> Result {
    let (mut pending, mut seen) = (vec![(value, ty)], HashSet::new());
    while let Some((value, ty)) = pending.pop() {
        let (wanted, element) = match LlvmType::of(ctx, ty) {
            LlvmType::Array { length, element } => (length, Some(element)),
            LlvmType::Struct(parts) => (parts.members.unwrap_or_default().len() as u64, None),
            _ => continue,
        };
        let Some(items) = ctx.as_array(value) else {
            refuse!(
                "the value of {} is `[...]`, #llvm.zero or #llvm.undef, not {}",
                ctx.show(ty),
                ctx.show(value)
            )
        };
        require!(
            items.len() as u64 == wanted,
            "{} has {}, but there are values for {}",
            ctx.show(ty),
            count(wanted as usize, "part"),
            items.len()
        );
        let Some(element) = element else { continue };
        require!(
            matches!(LlvmType::of(ctx, element), LlvmType::Array { .. } | LlvmType::Struct(_)),
            "`[...]` is for arrays of structs; give the value of {} as `dense<...>`",
            ctx.show(ty)
        );
        let is_blank =
            |item: Attr| ["llvm.zero", "llvm.undef"].iter().any(|name| ctx.attr_params(item, name).is_some());
        let parts = items.iter().rev().filter(|&&item| !is_blank(item)).map(|&item| (item, element));
        pending.extend(parts.filter(|&part| seen.insert(part)));
    }
    Ok(())
}

/// Whether an attribute holds only numbers, and all their bits are zero.
pub fn is_zero(ctx: &Context, value: Attr) -> bool {
    let (mut pending, mut seen) = (vec![value], HashSet::new());
    while let Some(value) = pending.pop() {
        match &ctx[value] {
            AttrData::Integer { value, .. } if value.is_zero() => {}
            AttrData::Float(number) if number.bits() == 0 => {}
            AttrData::Dense { values, .. } if are_zeros(&values.values) => {}
            AttrData::Sparse { values, .. } => pending.push(*values),
            AttrData::Array(items) => pending.extend(ctx[*items].iter().filter(|&&item| seen.insert(item))),
            _ => return false,
        }
    }
    true
}

fn are_zeros(values: &DenseValues) -> bool {
    let (DenseValues::Scalars(packed) | DenseValues::Complex(packed)) = values else { return false };
    packed.bytes().iter().all(|&byte| byte == 0)
}
