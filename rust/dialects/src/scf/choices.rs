//! `scf.execute_region`, `scf.if` and `scf.index_switch`.

use hashbrown::HashSet;
use nvvmcore::Result;
use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer, RegionStyle};

use super::bodies::{parse_body, parse_results, print_body, print_region, print_result_list, print_results};

natives! {
    "scf.execute_region" ["no_inline; out: results*; regions: _"]
        => ByName, Form(parse_execute_region, print_execute_region);
    "scf.if" ["in: _; out: results*; regions: thenRegion elseRegion"]
        => ByName, Form(parse_if, print_if), OpCheck(Phase::Op, check_if);
    "scf.cases" ["AR"] => Directive(parse_cases, print_cases);
    "scf.index_switch" ["cases; in: _; regions: defaultRegion caseRegions*"]
        => ByName, OpCheck(Phase::Op, check_index_switch);
}

fn parse_execute_region(parser: &mut Parser, draft: &mut Draft) -> Result {
    parse_results(parser, draft)?;
    if parser.eat_keyword(b"no_inline") {
        draft.set(parser.ctx, "no_inline", Attr::UNIT);
    }
    parse_body(parser, draft, &[])
}

fn print_execute_region(printer: &mut Printer, op: OpRef) {
    print_results(printer, op);
    printer.put(if op.attr("no_inline").is_some() { " no_inline" } else { "" });
    print_region(printer, op, 0, RegionStyle::BODY);
    printer.attr_dict(op, &["no_inline"]);
}

fn parse_if(parser: &mut Parser, draft: &mut Draft) -> Result {
    draft.push_operand(0, parser.operand()?, Type::I1);
    parse_results(parser, draft)?;
    parse_branches(parser, draft)
}

/// A region, any `else` with another, and the dictionary after them.
pub fn parse_branches(parser: &mut Parser, draft: &mut Draft) -> Result {
    draft.push_region(0, parser.region(&[])?);
    let written = parser.eat_keyword(b"else");
    let otherwise = if written { parser.region(&[])? } else { parser.empty_region() };
    if written {
        parser.ctx.ir.ensure_block(otherwise);
    }
    draft.push_region(1, otherwise);
    parser.attr_dict(draft)
}

fn print_if(printer: &mut Printer, op: OpRef) {
    printer.put(" ");
    printer.operands(op.operands(0));
    print_result_list(printer, op);
    print_branches(printer, op);
    printer.attr_dict(op, &[]);
}

pub fn print_branches(printer: &mut Printer, op: OpRef) {
    print_body(printer, op, 0);
    if op.entry(1).is_some() {
        printer.put(" else");
        print_body(printer, op, 1);
    }
}

pub fn check_if(op: OpRef, _: &mut SymbolTables) -> Result {
    require!(op.data().results.is_empty() || op.entry(1).is_some(), "it has results, so it needs an `else`");
    Ok(())
}

/// Any number of `case 1 {...}`.
fn parse_cases(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let mut cases = Vec::new();
    while parser.eat_keyword(b"case") {
        cases.push(parser.integer()?);
        draft.push_region(parts[1].field(), parser.region(&[])?);
    }
    let cases = parser.ctx.dense_array_attr(Type::I64, cases);
    draft.set(parser.ctx, parts[0].field(), cases);
    Ok(())
}

fn print_cases(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let Some(op) = fields.op else { return };
    for (case, region) in op.ints(parts[0].field()).zip(fields.regions(parts[1]).iter()) {
        printer.newline();
        printer.put("case ");
        printer.int(case);
        printer.put(" ");
        printer.region(region, RegionStyle::BODY);
    }
}

fn check_index_switch(op: OpRef, _: &mut SymbolTables) -> Result {
    let (cases, regions) = (op.ints("cases").count(), op.regions("caseRegions").len());
    require!(cases == regions, "it has {}, but regions for {regions}", count(cases, "case"));
    let mut ends = op.children().filter(|child| child.data().next.is_none());
    require!(ends.all(|end| end.is("scf.yield")), "its regions must end in scf.yield");
    let mut seen = HashSet::new();
    match op.ints("cases").find(|&case| !seen.insert(case)) {
        Some(case) => refuse!("the case {case} stands twice"),
        None => Ok(()),
    }
}
