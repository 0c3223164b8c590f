//! The checks behind the traits that any dialect may use, and common type rules.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Container, DYNAMIC, Shaped, Type};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::{Known, Traits, Types};
use nvvmcore::{Context, Result};

natives! {
    "symbol" => OpCheck(Phase::Op, symbol);
    "no_region_arguments" => OpCheck(Phase::Op, no_region_arguments);
    "prefixed_attributes" => OpCheck(Phase::Signature, prefixed_attributes);
    "elementwise" => OpCheck(Phase::Signature, elementwise);
    "same_shape" => OpCheck(Phase::Signature, |op, _| same_shape(op.ctx, op.all_types()));
    "same_element_type" => OpCheck(Phase::Signature, |op, _| same_element_type(op.ctx, op.all_types()));
    "same_operand_element_type"
        => OpCheck(Phase::Signature, |op, _| same_element_type(op.ctx, op.all_operand_types()));
    "power_of_two"
        => AttrPredicate(|ctx, attr| ctx.as_i64(attr).is_some_and(|n| n > 0 && n.count_ones() == 1));
    "bools_like" ["T"] => Derivation::one(bools_like);
    "element_of" ["T"] => Derivation::one(|ctx, known| Ok(one(ctx.element_or_self(source_type(known)?))));
}

/// What a rule gives for one type.
pub fn one(ty: Type) -> Types {
    Types::from_slice(&[ty])
}

/// The type that a rule with one source is given.
pub fn source_type(known: &[Known]) -> Result<Type> {
    if let [Known::Type(ty)] = *known {
        Ok(ty)
    } else {
        refuse!("this type rule takes one operand or result")
    }
}

fn bools_like(ctx: &mut Context, known: &[Known]) -> Result<Types> {
    ctx.with_element(source_type(known)?, Type::I1).map(one)
}

fn symbol(op: OpRef, _: &mut SymbolTables) -> Result {
    if op.symbol_name().is_none() {
        return Ok(());
    }
    let stated = op.any_attr(b"sym_visibility");
    require!(
        stated.is_none_or(|attr| op.ctx.as_str(attr).is_some())
            && matches!(op.visibility(), b"public" | b"private" | b"nested"),
        r#"`sym_visibility` is "public", "private" or "nested""#
    );
    require!(
        op.parent().is_none_or(|parent| parent.might_have(Traits::SYMBOL_TABLE)),
        "it is a symbol, so it must stand directly in a symbol table such as a module"
    );
    Ok(())
}

fn no_region_arguments(op: OpRef, _: &mut SymbolTables) -> Result {
    let ir = &op.ctx.ir;
    let mut entries = op.data().regions.iter().filter_map(|region| ir[region].first);
    require!(entries.all(|entry| ir[entry].arguments.is_empty()), "its regions take no arguments");
    Ok(())
}

fn prefixed_attributes(op: OpRef, _: &mut SymbolTables) -> Result {
    let ctx = op.ctx;
    match ctx[op.data().attrs].iter().find(|(name, _)| !ctx[*name].contains(&b'.')) {
        Some(&(name, _)) => refuse!(
            "the attribute `{}` needs a dialect's prefix, as in `gpu.container_module`",
            ctx.text(name)
        ),
        None => Ok(()),
    }
}

fn elementwise(op: OpRef, _: &mut SymbolTables) -> Result {
    let ctx = op.ctx;
    let kind = |ty: Type| {
        let shaped = ctx.shaped(ty).filter(|shaped| shaped.container != Container::MemRef)?;
        Some((shaped.container, shaped.shape.is_some()))
    };
    let Some(first) = op.all_operand_types().find_map(kind) else {
        require!(
            op.all_result_types().all(|ty| kind(ty).is_none()),
            "its operands are scalars, so its results must be too"
        );
        return Ok(());
    };
    require!(
        op.all_result_types().all(|ty| kind(ty).is_some()),
        "it works element by element on a vector or tensor, so no result can be a scalar"
    );
    let mapped = op.all_types().filter(|&ty| kind(ty).is_some());
    require!(
        mapped.clone().all(|ty| kind(ty) == Some(first)),
        "it mixes kinds of container: {}",
        ctx.show_types(mapped)
    );
    same_shape(ctx, mapped)
}

/// Whether the types could have one shape when the program runs.
pub fn same_shape(ctx: &Context, types: impl Iterator<Item = Type> + Clone) -> Result {
    let shaped: Vec<Shaped> = types.clone().filter_map(|ty| ctx.shaped(ty)).collect();
    let Some(first) = shaped.first() else { return Ok(()) };
    let shapes: Vec<&[i64]> = shaped.iter().filter_map(|shaped| shaped.shape).collect();
    let rank = shapes.first().map_or(0, |shape| shape.len());
    let agree_at = |position: usize| {
        let mut sizes = shapes.iter().map(|shape| shape[position]).filter(|&size| size != DYNAMIC);
        sizes.next().is_none_or(|size| sizes.all(|other| other == size))
    };
    require!(
        shaped.len() == types.clone().count()
            && shaped.iter().all(|other| other.scalable == first.scalable)
            && shapes.iter().all(|shape| shape.len() == rank)
            && (0..rank).all(agree_at),
        "its operands and results must have one shape, but are {}",
        ctx.show_types(types)
    );
    Ok(())
}

fn same_element_type(ctx: &Context, types: impl Iterator<Item = Type> + Clone) -> Result {
    let mut elements = types.clone().map(|ty| ctx.element_or_self(ty));
    let first = elements.next();
    require!(
        elements.all(|element| Some(element) == first),
        "{} must have one element type",
        ctx.show_types(types)
    );
    Ok(())
}
