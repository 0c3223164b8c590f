//! `llvm.landingpad`, and what the ops around it must agree on.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::Type;
use nvvmcore::ir::{OpRef, SymbolTables, Value};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

use super::types::LlvmType;

natives! {
    "llvm.clauses" ["OT"] => Directive(parse_clauses, print_clauses);
    "llvm.landingpad" ["cleanup"] => OpCheck(Phase::Op, check_landingpad);
    "llvm.exception_type" => OpCheck(Phase::Op, check_type);
    "llvm.unwinds" ["targets: .. unwindDest"] => OpCheck(Phase::Op, check_unwinding);
}

fn is_filter(ctx: &Context, ty: Type) -> bool {
    matches!(LlvmType::of(ctx, ty), LlvmType::Array { .. })
}

/// Any number of `(catch %a : type)` and `(filter %a : type)`. The type alone decides which a clause is.
fn parse_clauses(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    while parser.eat(b'(') {
        if !parser.eat_keyword(b"catch") && !parser.eat_keyword(b"filter") {
            return Err(parser.expected("`catch` or `filter`"));
        }
        draft.push_operand(parts[0].field(), parser.operand()?, parser.colon_type()?);
        parser.expect(b')')?;
    }
    Ok(())
}

fn print_clauses(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    for (clause, ty) in fields.ctx.ir.used(fields.operands(parts[0])).zip(fields.types(parts[1])) {
        printer.put(if is_filter(fields.ctx, ty) { " (filter " } else { " (catch " });
        printer.value(clause);
        printer.put(" : ");
        printer.ty(ty);
        printer.put(")");
    }
}

fn check_landingpad(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, clauses) = (op.ctx, op.data().operands());
    require!(
        op.enclosing("llvm.func").is_none_or(|function| function.attr("personality").is_some()),
        "its function needs a `personality`"
    );
    require!(op.attr("cleanup").is_some() || !clauses.is_empty(), "it needs `cleanup` or a clause");
    let source = |value: Value, name: &str| ctx.definer(value).filter(|op| op.is(name));
    let is_known = |clause: Value| {
        let uncast = source(clause, "llvm.bitcast").and_then(|cast| cast.operand(0)).unwrap_or(clause);
        is_filter(ctx, ctx.ir.type_of(clause))
            || source(clause, "llvm.mlir.zero").or(source(uncast, "llvm.mlir.addressof")).is_some()
    };
    match ctx.ir.used(clauses).position(|clause| !is_known(clause)) {
        Some(position) => refuse!("clause {position} must catch null or the address of a global"),
        None => Ok(()),
    }
}

/// The op gives or takes an exception, which has one type throughout a function.
fn check_type(op: OpRef, symbols: &mut SymbolTables) -> Result {
    struct Exception(Type);

    let (Some(function), Some(ty)) = (op.enclosing("llvm.func"), op.all_types().last()) else {
        return Ok(());
    };
    let Exception(first) = *symbols.once(function.id, |_| Exception(ty));
    if first == ty {
        return Ok(());
    }
    let (first, second) = (op.ctx.show(first), op.ctx.show(ty));
    let error = function.error(format!("its exceptions must have one type, but are {first} and {second}"));
    Err(error.note(op.data().loc, "the second type is used here"))
}

fn check_unwinding(op: OpRef, _: &mut SymbolTables) -> Result {
    let ir = &op.ctx.ir;
    let first = op.successors("unwindDest").first().and_then(|successor| ir[ir.target(successor)].first);
    require!(
        first.is_some_and(|first| op.ctx.op(first).is("llvm.landingpad")),
        "the block that it unwinds to must start with llvm.landingpad"
    );
    Ok(())
}
