//! The irregular parts of the syntax of memref's accesses.

use nvvmcore::diagnostic::{count, require};
use nvvmcore::intern::{AttrData, Type};
use nvvmcore::ir::OpRef;
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

natives! {
    "bare_affine_map" ["A"] => Directive(parse_map, print_map);
    "same_types" ["TT"] => Directive(parse_same_types, print_same_types);
    "memref.dma_start" ["in: _*"] => Form(parse_dma, print_dma);
}

fn parse_map(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    parser.bare_affine_map().map(|map| draft.set(parser.ctx, parts[0].field(), map))
}

fn print_map(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    if let Some(AttrData::AffineMap(map)) = fields.attr(parts[0].field()).map(|map| &fields.ctx[map]) {
        printer.affine_map(map);
    }
}

/// One list of types for two fields.
fn parse_same_types(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    parser.types(draft.types(parts[0].field()))?;
    *draft.types(parts[1].field()) = draft.types(parts[0].field()).clone();
    Ok(())
}

fn print_same_types(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.types(fields.types(parts[0]));
}

/// `%source[...], %target[...], %count, %tag[...] (, %stride, %run)? attr-dict : three memrefs`
fn parse_dma(parser: &mut Parser, draft: &mut Draft) -> Result {
    let (mut memrefs, mut items, mut types) = (Vec::new(), 0, Vec::new());
    parser.separated(|parser| {
        let position = draft.operands(0).len();
        draft.push_operand(0, parser.operand()?, Type::INDEX);
        items += 1;
        if !matches!(items, 1 | 2 | 4) {
            return Ok(());
        }
        parser
            .list(b"[]", |parser| parser.operand().map(|index| draft.push_operand(0, index, Type::INDEX)))?;
        memrefs.push((position, draft.operands(0).len() - position - 1));
        Ok(())
    })?;
    require!(
        matches!(items, 4 | 6),
        "it takes a source, a target, a count and a tag, and then both a stride and a run length or neither"
    );
    parser.attr_dict(draft)?;
    parser.expect(b':')?;
    parser.types(&mut types)?;
    require!(types.len() == 3, "it needs the types of its 3 memrefs, not {}", count(types.len(), "type"));
    for ((position, indices), ty) in memrefs.into_iter().zip(types) {
        require!(indices == rank(parser.ctx, ty), "{} cannot take {indices} indices", parser.ctx.show(ty));
        draft.types(0)[position] = ty;
    }
    Ok(())
}

fn rank(ctx: &Context, ty: Type) -> usize {
    ctx.shaped(ty).and_then(|shaped| shaped.shape).map_or(0, <[i64]>::len)
}

fn print_dma(printer: &mut Printer, op: OpRef) {
    let (ctx, mut operands) = (op.ctx, op.ctx.ir.used(op.data().operands()));
    let mut separator = " ";
    while let Some(value) = operands.next() {
        printer.put(std::mem::replace(&mut separator, ", "));
        printer.value(value);
        let ty = ctx.ir.type_of(value);
        if ty != Type::INDEX {
            printer.list(b"[]", operands.by_ref().take(rank(ctx, ty)), Printer::value);
        }
    }
    printer.attr_dict(op, &[]);
    printer.put(" : ");
    printer.types(op.all_operand_types().filter(|&ty| ty != Type::INDEX));
}
