//! Types that must differ in nothing but their elements: those of a cast, and a mask and what it selects.

use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

natives! {
    "arith.same_tensors" ["in: _ ..; out: _"] => OpCheck(Phase::Signature, check_same_tensors);
    "arith.select" ["in: _ ..; out: _"] => OpCheck(Phase::Signature, check_select);
    "arith.select_types" ["TT"] => Directive(parse_select_types, print_select_types);
}

/// A vector or tensor type with its element type blanked out.
fn container(ctx: &Context, ty: Type) -> Option<TypeData> {
    let mut data = ctx[ty];
    let (TypeData::Vector { element, .. } | TypeData::Tensor { element, .. }) = &mut data else {
        return None;
    };
    *element = Type::NONE;
    Some(data)
}

fn check_same_tensors(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, Some(from), Some(to)) = (op.ctx, op.operand_type(0), op.result_type(0)) else { return Ok(()) };
    require!(
        container(ctx, from) == container(ctx, to),
        "it changes only the element type, so it cannot turn {} into {}",
        ctx.show(from),
        ctx.show(to)
    );
    Ok(())
}

fn check_select(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, Some(mask), Some(chosen)) = (op.ctx, op.operand_type(0), op.result_type(0)) else {
        return Ok(());
    };
    require!(
        mask == Type::I1 || container(ctx, mask) == container(ctx, chosen),
        "the condition must be i1, or {} with i1 for its elements, not {}",
        ctx.show(chosen),
        ctx.show(mask)
    );
    Ok(())
}

/// `type`, or `mask, type`.
fn parse_select_types(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let first = parser.ty()?;
    let (condition, chosen) = if parser.eat(b',') { (first, parser.ty()?) } else { (Type::I1, first) };
    draft.types(parts[0].field()).push(condition);
    draft.types(parts[1].field()).push(chosen);
    Ok(())
}

fn print_select_types(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.types(fields.types(parts[0]).filter(|&ty| ty != Type::I1).chain(fields.types(parts[1])));
}
