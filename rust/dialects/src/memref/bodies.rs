//! Scopes of stack memory, and the body of an atomic update.

use nvvmcore::Result;
use nvvmcore::diagnostic::require;
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::{Effects, Traits};
use nvvmcore::text::{Draft, Parser, Printer};

use crate::scf::bodies::{
    argument_types, check_flow, parse_body, parse_results, print_body, print_result_list,
};

natives! {
    "memref.alloca" => OpCheck(Phase::Op, check_alloca);
    "memref.alloca_scope" ["out: results*; regions: _"]
        => Form(parse_scope, print_scope), OpCheck(Phase::Regions, check_scope);
    "memref.generic_atomic_rmw" ["regions: _"] => OpCheck(Phase::Regions, check_update);
    "memref.atomic_yield" => OpCheck(Phase::Op, check_update_end);
}

fn check_alloca(op: OpRef, _: &mut SymbolTables) -> Result {
    require!(
        op.enclosing_with(Traits::AUTOMATIC_ALLOCATION_SCOPE).is_some(),
        "nothing would free its memory; it must stand in a function or another allocation scope"
    );
    Ok(())
}

fn parse_scope(parser: &mut Parser, draft: &mut Draft) -> Result {
    parse_results(parser, draft)?;
    parse_body(parser, draft, &[])
}

fn print_scope(printer: &mut Printer, op: OpRef) {
    printer.put(" ");
    print_result_list(printer, op);
    print_body(printer, op, 0);
    printer.attr_dict(op, &[]);
}

fn check_scope(op: OpRef, _: &mut SymbolTables) -> Result {
    let Some(end) = op.terminator(0) else { return Ok(()) };
    check_flow(
        op.ctx,
        ("its body returns", end.all_operand_types()),
        ("its results are", op.all_result_types()),
    )
}

fn check_update(op: OpRef, _: &mut SymbolTables) -> Result {
    check_flow(op.ctx, ("its body takes", argument_types(op, 0)), ("the element is", op.all_result_types()))?;
    match op.children().find(|inner| inner.effects() != Some(Effects::empty())) {
        Some(inner) => {
            Err(inner.error("it has effects, but the body of an atomic update may run many times"))
        }
        None => Ok(()),
    }
}

fn check_update_end(op: OpRef, _: &mut SymbolTables) -> Result {
    let Some(update) = op.parent() else { return Ok(()) };
    check_flow(op.ctx, ("it yields", op.all_operand_types()), ("the element is", update.all_result_types()))
}
