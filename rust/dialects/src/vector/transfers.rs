//! The syntax of `vector.transfer_read` and `vector.transfer_write`, and the masks that they take.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::affine::{AffineExprData, AffineMap};
use nvvmcore::intern::{Attr, AttrData, Type, TypeData};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::Effects;
use nvvmcore::text::{Draft, Parser, Printer};
use nvvmcore::{Context, Result};

use super::shapes::{Axes, Axis, axes, vector_type};

natives! {
    "vector.transfer_read" ["permutation_map in_bounds; in: base indices* padding mask?; out: vector"]
        => ByName, Form(parse_read, print);
    "vector.transfer_write" ["permutation_map in_bounds; in: valueToStore base indices* mask?; out: result?"]
        => ByName, Form(parse_write, print);
    "vector.transfer" ["permutation_map; in: .. mask"] => OpCheck(Phase::Signature, check);
    "memref_base" ["in: .. base"]
        => EffectsRule(effects), SpeculationRule(|op| is_tensor(op.ctx, op.operand_type("base")));
}

fn is_tensor(ctx: &Context, ty: Option<Type>) -> bool {
    ty.is_some_and(|ty| matches!(ctx[ty], TypeData::Tensor { .. }))
}

/// The op has its stated effects on a memref, and none on a tensor.
fn effects(op: OpRef) -> Option<Effects> {
    if is_tensor(op.ctx, op.operand_type("base")) { Some(Effects::empty()) } else { op.schema()?.effects }
}

pub fn as_map(ctx: &Context, attr: Option<Attr>) -> Option<&AffineMap> {
    if let AttrData::AffineMap(map) = &ctx[attr?] { Some(map) } else { None }
}

/// The axes of a vector that a map ties to dimensions, each with its dimension.
pub fn tied_axes(ctx: &Context, map: &AffineMap, vector: Type) -> Result<Vec<(u32, Axis)>> {
    let tie = |(&result, axis)| match ctx.affine.get(result) {
        AffineExprData::Dim(dim) => Some((dim, axis)),
        _ => None,
    };
    Ok(map.results.iter().zip(axes(ctx, vector)?).filter_map(tie).collect())
}

/// A mask has the axes that are not broadcast, in the order of memory.
fn mask_axes(ctx: &Context, map: Option<Attr>, vector: Type) -> Result<Axes> {
    let Some(map) = as_map(ctx, map) else { refuse!("`permutation_map` must be an affine map") };
    let mut tied = tied_axes(ctx, map, vector)?;
    tied.sort_by_key(|&(dim, _)| dim);
    let axes: Axes = tied.into_iter().map(|(_, axis)| axis).collect();
    Ok(if axes.is_empty() { Axes::from_slice(&[Axis::fixed(1)]) } else { axes })
}

pub fn mask_of(op: OpRef) -> Result<Axes> {
    let vector = op.result_type("vector").or(op.operand_type("valueToStore"));
    mask_axes(op.ctx, op.attr("permutation_map"), vector.unwrap_or(Type::NONE))
}

fn check(op: OpRef, _: &mut SymbolTables) -> Result {
    require!(op.any_attr(b"masked").is_none(), "`masked` is from an old release; write `in_bounds`");
    op.operand_type("mask").map_or(Ok(()), |mask| super::masks::check_fit(op.ctx, mask, &mask_of(op)?))
}

/// `%base[%i], %padding (, %mask)? attr-dict : base, vector`
fn parse_read(parser: &mut Parser, draft: &mut Draft) -> Result {
    parse_place(parser, draft)?;
    parser.expect(b',')?;
    draft.operands("padding").push(parser.operand()?);
    let (base, vector) = parse_ending(parser, draft)?;
    draft.types("padding").push(parser.ctx.element_or_self(base));
    draft.types("vector").push(vector);
    complete(parser.ctx, draft, base, vector)
}

/// `%vector, %base[%i] (, %mask)? attr-dict : vector, base`
fn parse_write(parser: &mut Parser, draft: &mut Draft) -> Result {
    draft.operands("valueToStore").push(parser.operand()?);
    parser.expect(b',')?;
    parse_place(parser, draft)?;
    let (vector, base) = parse_ending(parser, draft)?;
    draft.types("valueToStore").push(vector);
    draft.types("result").extend(is_tensor(parser.ctx, Some(base)).then_some(base));
    complete(parser.ctx, draft, base, vector)
}

fn parse_place(parser: &mut Parser, draft: &mut Draft) -> Result {
    draft.operands("base").push(parser.operand()?);
    parser
        .list(b"[]", |parser| parser.operand().map(|index| draft.push_operand("indices", index, Type::INDEX)))
}

fn parse_ending(parser: &mut Parser, draft: &mut Draft) -> Result<(Type, Type)> {
    if parser.eat(b',') {
        draft.operands("mask").push(parser.operand()?);
    }
    parser.attr_dict(draft)?;
    let first = parser.colon_type()?;
    require!(parser.eat(b','), "it needs two types: those of the vector and of where that is kept");
    Ok((first, parser.ty()?))
}

/// Fills in what the syntax leaves out.
fn complete(ctx: &mut Context, draft: &mut Draft, base: Type, vector: Type) -> Result {
    draft.types("base").push(base);
    if draft.get(ctx, "permutation_map").is_none() {
        let map = default_map(ctx, base, vector)?;
        let map = ctx.leaf(AttrData::AffineMap(map));
        draft.set(ctx, "permutation_map", map);
    }
    let map = draft.get(ctx, "permutation_map");
    if draft.get(ctx, "in_bounds").is_none() {
        let unknown = vec![Attr::FALSE; as_map(ctx, map).map_or(0, |map| map.results.len())];
        let unknown = ctx.array_attr(&unknown)?;
        draft.set(ctx, "in_bounds", unknown);
    }
    if !draft.operands("mask").is_empty() {
        let axes = mask_axes(ctx, map, vector)?;
        draft.types("mask").push(vector_type(ctx, &axes, Type::I1)?);
    }
    Ok(())
}

/// The map that ties the vector's axes to the last dimensions of `base`.
fn default_map(ctx: &mut Context, base: Type, vector: Type) -> Result<AffineMap> {
    let Some(rank) = ctx.shaped(base).and_then(|shaped| shaped.shape).map(<[i64]>::len) else {
        refuse!("{} is not a memref or tensor with a rank", ctx.show(base))
    };
    let inner = axes(ctx, ctx.element_or_self(base)).map_or(0, |axes| axes.len());
    let axes = axes(ctx, vector)?;
    if rank == 0 && *axes == [Axis::fixed(1)] {
        let zero = ctx.affine.constant(0);
        return AffineMap::new(&ctx.affine, 0, 0, vec![zero]);
    }
    let tied = axes.len().saturating_sub(inner);
    require!(
        tied <= rank,
        "the vector has more dimensions than {}, so it needs a `permutation_map`",
        ctx.show(base)
    );
    AffineMap::minor_identity(&mut ctx.affine, rank as u32, tied as u32)
}

fn print(printer: &mut Printer, op: OpRef) {
    let ctx = op.ctx;
    printer.put(" ");
    printer.separated(op.operand("valueToStore").into_iter().chain(op.operand("base")), Printer::value);
    printer.list(b"[]", ctx.ir.used(op.operands("indices")), Printer::value);
    for value in op.operand("padding").into_iter().chain(op.operand("mask")) {
        printer.put(", ");
        printer.value(value);
    }
    let takes_last_dimensions = as_map(ctx, op.attr("permutation_map")).is_some_and(|map| {
        let mut results = map.results.iter().rev().zip((0..map.dims).rev());
        map.results.len() <= map.dims as usize
            && results.all(|(&result, dim)| ctx.affine.get(result) == AffineExprData::Dim(dim))
    });
    let map = if takes_last_dimensions { "permutation_map" } else { "" };
    let bounds = if op.array("in_bounds").contains(&Attr::TRUE) { "" } else { "in_bounds" };
    printer.attr_dict(op, &["operandSegmentSizes", map, bounds]);
    printer.put(" : ");
    let types = [op.operand_type("valueToStore"), op.operand_type("base"), op.result_type("vector")];
    printer.types(types.into_iter().flatten());
}
