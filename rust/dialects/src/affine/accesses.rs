//! Subscripts that are affine expressions of values: `%memref[%i + 1, symbol(%n)]`.

use nvvmcore::Result;
use nvvmcore::diagnostic::{count, require};
use nvvmcore::intern::{Attr, Type, TypeData};
use nvvmcore::ir::{OpRef, Span, SymbolTables, Use};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Operand, Parser, Printer, Variables};

use super::inputs::{arity, as_map, check_arity, map_of};
use super::roles::check_roles;

natives! {
    "affine.subscripts" ["AO"] => Directive(parse_directive, print_directive);
    "affine.access" ["map; in: .. memref indices"] => OpCheck(Phase::Op, check_access);
    "affine.dma_start" ["in: _*"] => Form(
        |parser, draft| parse_dma(parser, draft, &START),
        |printer, op| print_dma(printer, op, &START)
    ), OpCheck(Phase::Op, |op, tables| check_dma(op, tables, &START));
    "affine.dma_wait" ["in: _*"] => Form(
        |parser, draft| parse_dma(parser, draft, &START[2..]),
        |printer, op| print_dma(printer, op, &START[2..])
    ), OpCheck(Phase::Op, |op, tables| check_dma(op, tables, &START[2..]));
}

/// The maps of the places that a DMA has. As in MLIR they are plain attributes, and no properties.
const START: [&str; 3] = ["src_map", "dst_map", "tag_map"];

fn parse_subscripts(parser: &mut Parser, operands: &mut Vec<Operand>) -> Result<Attr> {
    let (mut variables, mut results) = (Variables::of_values(), Vec::new());
    parser.list(b"[]", |parser| parser.affine_sum(&mut variables).map(|result| results.push(result)))?;
    Ok(variables.into_map(parser.ctx, results, operands))
}

fn print_subscripts(printer: &mut Printer, op: OpRef, map: Option<Attr>, inputs: Span<Use>) {
    printer.list(b"[]", as_map(op.ctx, map), |printer, map| {
        printer.affine_exprs(&map.results, map.dims, inputs)
    });
}

fn parse_directive(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let map = parse_subscripts(parser, draft.operands(parts[1].field()))?;
    draft.set(parser.ctx, parts[0].field(), map);
    Ok(())
}

fn print_directive(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    if let Some(op) = fields.op {
        print_subscripts(printer, op, fields.attr(parts[0].field()), fields.operands(parts[1]));
    }
}

fn check_rank(op: OpRef, memref: Option<Type>, map: &str) -> Result {
    let memref = memref.unwrap_or(Type::NONE);
    let shape = op.ctx.shaped(memref).and_then(|shaped| shaped.shape);
    let (given, is_memref) =
        (map_of(op, map)?.results.len(), matches!(op.ctx[memref], TypeData::MemRef { .. }));
    require!(
        is_memref && shape.is_some_and(|shape| shape.len() == given),
        "{} is no memref that takes {}",
        op.ctx.show(memref),
        count(given, "subscript")
    );
    Ok(())
}

fn check_access(op: OpRef, tables: &mut SymbolTables) -> Result {
    check_rank(op, op.operand_type("memref"), "map")?;
    let inputs = op.operands("indices");
    let dims = check_arity(op, "map", inputs)?;
    // A hint takes a dimension anywhere.
    check_roles(op, tables, inputs, if op.is("affine.prefetch") { usize::MAX } else { dims })
}

/// A place for each of `maps`, then the count and any stride, and then the types of the memrefs.
fn parse_dma(parser: &mut Parser, draft: &mut Draft, maps: &[&str]) -> Result {
    let (mut memrefs, mut types) = (Vec::new(), Vec::new());
    for name in maps {
        memrefs.push(draft.operands(0).len());
        draft.operands(0).push(parser.operand()?);
        let map = parse_subscripts(parser, draft.operands(0))?;
        draft.set_named(parser.ctx, name, map);
        parser.expect(b',')?;
    }
    parser.operands(draft.operands(0))?;
    parser.attr_dict(draft)?;
    parser.expect(b':')?;
    parser.types(&mut types)?;
    require!(types.len() == maps.len(), "it needs the types of {}", count(maps.len(), "memref"));
    *draft.types(0) = vec![Type::INDEX; draft.operands(0).len()];
    memrefs.into_iter().zip(types).for_each(|(position, ty)| draft.types(0)[position] = ty);
    Ok(())
}

/// Takes a memref and the inputs of its map off the front of some operands.
fn take_place(op: OpRef, map: &str, rest: &mut Span<Use>) -> (Span<Use>, Span<Use>) {
    let (dims, symbols) = arity(op.ctx, op.any_attr(map.as_bytes())).unwrap_or_default();
    let all = std::mem::replace(rest, rest.slice(1 + dims + symbols..usize::MAX));
    (all.slice(0..1), all.slice(1..1 + dims + symbols))
}

fn print_dma(printer: &mut Printer, op: OpRef, maps: &[&str]) {
    let (ctx, mut rest, mut types) = (op.ctx, op.operands(0), Vec::new());
    printer.put(" ");
    for map in maps {
        let (memref, inputs) = take_place(op, map, &mut rest);
        printer.operands(memref);
        print_subscripts(printer, op, op.any_attr(map.as_bytes()), inputs);
        printer.put(", ");
        types.extend(ctx.ir.used_types(memref));
    }
    printer.operands(rest);
    printer.optional_dictionary(" ", op.attrs().filter(|entry| !maps.contains(&&*ctx.text(entry.0))));
    printer.put(" : ");
    printer.types(types);
}

fn check_dma(op: OpRef, tables: &mut SymbolTables, maps: &[&str]) -> Result {
    let (ir, mut rest) = (&op.ctx.ir, op.operands(0));
    for map in maps {
        let (memref, inputs) = take_place(op, map, &mut rest);
        check_rank(op, ir.used_types(memref).next(), map)?;
        check_roles(op, tables, inputs, usize::MAX)?;
    }
    let may_stride = maps.len() > 1;
    require!(
        (rest.len() == 1 || may_stride && rest.len() == 3) && ir.used_types(rest).all(|ty| ty == Type::INDEX),
        "its operands end in a count of type index{}",
        if may_stride { ", and then both a stride and a run length or neither" } else { "" }
    );
    Ok(())
}
