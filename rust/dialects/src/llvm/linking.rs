//! Comdats, and the ops that speak of a whole module.

use nvvmcore::Result;
use nvvmcore::diagnostic::require;
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::Traits;
use nvvmcore::text::{Draft, Parser, Printer};

use super::addresses::resolve;

natives! {
    "llvm.in_module" => OpCheck(Phase::Op, check_in_module);
    "llvm.comdat" ["comdat"] => OpCheck(Phase::Op, check_comdat);
    "llvm.selectors" => OpCheck(Phase::Regions, check_selectors);
    "llvm.function_list" ["attrs: _ .. priorities data"] => OpCheck(Phase::Signature, check_lengths);
    "llvm.listed_functions" ["attrs: _ .."] => OpCheck(Phase::Symbols, check_listed);
}

/// `comdat(@table::@selector)`, if it is there.
pub fn parse_comdat(parser: &mut Parser, draft: &mut Draft) -> Result {
    if parser.eat_keyword(b"comdat") {
        parser.within(b"()", |parser| parser.attr_field(draft, "comdat"))?;
    }
    Ok(())
}

pub fn print_comdat(printer: &mut Printer, op: OpRef) {
    if let Some(selector) = op.attr("comdat") {
        printer.put(" comdat");
        printer.list(b"()", [selector], Printer::attr);
    }
}

fn check_in_module(op: OpRef, _: &mut SymbolTables) -> Result {
    require!(
        op.parent().is_none_or(|parent| parent.has(Traits::SYMBOL_TABLE | Traits::ISOLATED_FROM_ABOVE)),
        "it must stand directly in a module"
    );
    Ok(())
}

fn check_comdat(op: OpRef, symbols: &mut SymbolTables) -> Result {
    op.attr("comdat").map_or(Ok(()), |name| resolve(op, name, symbols, &["llvm.comdat_selector"]).map(drop))
}

fn check_selectors(op: OpRef, _: &mut SymbolTables) -> Result {
    match op.children().find(|child| !child.is("llvm.comdat_selector")) {
        Some(child) => Err(child.error("only llvm.comdat_selector can stand in llvm.comdat")),
        None => Ok(()),
    }
}

/// The op's first attribute lists functions.
fn check_lengths(op: OpRef, _: &mut SymbolTables) -> Result {
    let lengths = [op.array(0), op.array("priorities"), op.array("data")].map(<[_]>::len);
    require!(
        lengths == [lengths[0]; 3],
        "each function needs one priority and one item of data, but the lists have the lengths {lengths:?}"
    );
    Ok(())
}

fn check_listed(op: OpRef, symbols: &mut SymbolTables) -> Result {
    for &name in op.array(0) {
        let function = resolve(op, name, symbols, &["llvm.func"])?;
        require!(function.entry(0).is_some(), "{} has no body", op.ctx.show(name));
    }
    Ok(())
}
