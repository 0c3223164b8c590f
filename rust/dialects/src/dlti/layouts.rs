//! The check of a module's data layout: each entry by itself, and all against the layouts around it.

use hashbrown::HashMap;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::dense::DenseValues;
use nvvmcore::intern::{Attr, AttrData, Type, TypeData};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::Traits;
use nvvmcore::{Context, Result};

use super::entries::pairs;
use crate::llvm::types::{LlvmType, StructType};

natives! {
    "dlti.layout" => OpCheck(Phase::Op, check_layout);
}

const SPEC: &str = "dlti.dl_spec";

/// The names after `dlti.` that take any value.
const FREE_KEYS: [&str; 8] = [
    "alloca_memory_space",
    "default_memory_space",
    "function_pointer_alignment",
    "global_memory_space",
    "legal_int_widths",
    "mangling_mode",
    "program_memory_space",
    "stack_alignment",
];

/// The parameters of each layout among an op's attributes, whatever it is called.
fn layouts<'c>(op: OpRef<'c>) -> impl Iterator<Item = &'c [Option<Attr>]> {
    op.ctx[op.data().attrs].iter().filter_map(move |&(_, value)| op.ctx.attr_params(value, SPEC))
}

/// The width that the closest layout around an op gives to `index`.
pub fn index_width(op: OpRef) -> Option<u32> {
    let (ctx, scopes) = (op.ctx, std::iter::successors(Some(op), |op| op.parent()));
    let mut entries = scopes.flat_map(layouts).flat_map(|layout| pairs(ctx, layout));
    let (_, width) = entries.find(|&(key, _)| ctx.as_type(key) == Some(Type::INDEX))?;
    ctx.as_i64(width)?.try_into().ok()
}

fn check_layout(op: OpRef, _: &mut SymbolTables) -> Result {
    let ctx = op.ctx;
    require!(layouts(op).nth(1).is_none(), "it has two data layouts, and can have only one");
    let Some(layout) = op.any_attr(SPEC.as_bytes()).and_then(|spec| ctx.attr_params(spec, SPEC)) else {
        return Ok(());
    };
    let about = |key: Attr| {
        move |error: nvvmcore::Error| error.about(format_args!("the layout of {}", ctx.show(key)))
    };
    for (key, value) in pairs(ctx, layout) {
        match ctx[key] {
            AttrData::Type(ty) => check_type_entry(ctx, ty, value),
            AttrData::String { value: name, .. } => check_named_entry(ctx, &ctx.text(name), value),
            _ => Ok(()),
        }
        .map_err(about(key))?;
    }

    // For each key, the closest entry around this op.
    let mut outer = HashMap::new();
    let scopes =
        std::iter::successors(op.parent(), |op| op.parent()).filter(|op| op.has(Traits::SYMBOL_TABLE));
    for (key, value) in scopes.flat_map(layouts).flat_map(|layout| pairs(ctx, layout)) {
        outer.entry(key).or_insert(value);
    }
    let flat_pointer = outer.iter().find_map(|(&key, &value)| {
        matches!(LlvmType::of(ctx, ctx.as_type(key)?), LlvmType::Pointer { address_space: 0 })
            .then_some(value)
    });
    pairs(ctx, layout).try_for_each(|(key, value)| {
        check_refinement(ctx, key, outer.get(&key).copied(), flat_pointer, value).map_err(about(key))
    })
}

fn check_named_entry(ctx: &Context, name: &str, value: Attr) -> Result {
    match name.split_once('.') {
        Some(("dlti", "endianness")) => require!(
            ctx.as_str(value).is_some_and(|text| matches!(&ctx[text], b"big" | b"little")),
            r#"it must be "big" or "little", not {}"#,
            ctx.show(value)
        ),
        Some(("dlti", key)) => require!(
            FREE_KEYS.contains(&key),
            "dlti has no such key; it has endianness, {}",
            FREE_KEYS.join(", ")
        ),
        Some((dialect, _)) => {
            require!(ctx.registry().dialect(dialect)?.is_none(), "the {dialect} dialect has no layout keys")
        }
        None => {}
    }
    Ok(())
}

/// The numbers of a dense constant of at most four 64-bit integers.
fn numbers(ctx: &Context, value: Attr) -> Option<Vec<u64>> {
    let AttrData::Dense { ty, values } = &ctx[value] else { return None };
    let (shaped, DenseValues::Scalars(packed)) = (ctx.shaped(*ty)?, &values.values) else { return None };
    let count = shaped.element_count().filter(|&count| count <= 4)? as usize;
    matches!(ctx[shaped.element], TypeData::Integer { width: 64, .. })
        .then(|| packed.i64s().cycle().take(count).map(|number| number as u64).collect())
}

fn check_type_entry(ctx: &Context, ty: Type, value: Attr) -> Result {
    let numbers = numbers(ctx, value).unwrap_or_default();
    let shown = || ctx.show(value);
    let alignments = match (ctx[ty], LlvmType::of(ctx, ty)) {
        (TypeData::Index, _) => {
            require!(matches!(ctx[value], AttrData::Integer { .. }), "it must be a width, not {}", shown());
            return Ok(());
        }
        (_, LlvmType::Array { .. }) => return Ok(()),
        (_, LlvmType::Pointer { .. }) => {
            require!(
                numbers.len() >= 3,
                "it must be 3 or 4 dense i64s (size, ABI and preferred alignment, index width), not {}",
                shown()
            );
            &numbers[1..3]
        }
        (TypeData::Integer { .. } | TypeData::Float(_), _) | (_, LlvmType::PpcFp128) => {
            let is_signless = ctx.attr_type(value).is_some_and(|ty| ctx.element_or_self(ty) == Type::I64);
            if is_signless { &numbers[..] } else { &[] }
        }
        (_, LlvmType::Struct(StructType { name: None, members: Some([]), .. })) => &numbers[..],
        (_, LlvmType::Struct(_)) => refuse!("all structs share one layout, whose key is `!llvm.struct<()>`"),
        _ => refuse!("this kind of type cannot be given one"),
    };
    match *alignments {
        [_] => {}
        [abi, preferred] => {
            require!(
                abi <= preferred,
                "the preferred alignment, {preferred}, is below the ABI alignment, {abi}"
            )
        }
        _ => refuse!("it must be 1 or 2 dense i64s (ABI and preferred alignment), not {}", shown()),
    }
    Ok(())
}

/// An inner layout keeps named entries and the sizes of pointers, and asks no more alignment of pointers and
/// structs. An address space with no entry has that of address space 0.
fn check_refinement(
    ctx: &Context,
    key: Attr,
    outer: Option<Attr>,
    flat_pointer: Option<Attr>,
    inner: Attr,
) -> Result {
    let kind = ctx.as_type(key).map(|ty| LlvmType::of(ctx, ty));
    let is_pointer = matches!(kind, Some(LlvmType::Pointer { .. }));
    let Some(outer) = outer.or(flat_pointer.filter(|_| is_pointer)) else { return Ok(()) };
    let (old, new) = (numbers(ctx, outer).unwrap_or_default(), numbers(ctx, inner).unwrap_or_default());
    let divides = |new: u64, old: u64| new == old || new < old && old.checked_rem(new) == Some(0);
    let agrees = match (kind, &old[..], &new[..]) {
        (None, ..) => outer == inner,
        (_, &[size, abi, ..], &[new_size, new_abi, ..]) if is_pointer => {
            size == new_size && divides(new_abi, abi)
        }
        (Some(LlvmType::Struct(_)), &[abi, ..], &[new_abi, ..]) => divides(new_abi, abi),
        _ => true,
    };
    require!(
        agrees,
        "{} conflicts with {}, which a layout around it gives",
        ctx.show(inner),
        ctx.show(outer)
    );
    Ok(())
}
