//! `scf.for` and `scf.while`.

use nvvmcore::Result;
use nvvmcore::diagnostic::refuse;
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::text::{Draft, Parser, Printer, RegionStyle};

use super::bodies::{
    argument_types, arguments, check_flow, parse_bindings, parse_body, parse_carried, print_bindings,
    print_body, print_region, print_result_list, type_bindings,
};

natives! {
    "scf.for" ["unsignedCmp; in: lowerBound upperBound step initArgs*; out: results*; regions: _"]
        => ByName, Form(parse_for, print_for), OpCheck(Phase::Op, check_for);
    "scf.while" ["in: inits*; out: results*; regions: before after"]
        => ByName, Form(parse_while, print_while), OpCheck(Phase::Op, check_while);
    "scf.condition" ["in: condition args*"] => ByName;
}

/// The operands of `scf.for` that bound its counter, each with what stands before it.
const RANGE: [(&str, &str); 3] = [(" = ", "lowerBound"), (" to ", "upperBound"), (" step ", "step")];

fn parse_for(parser: &mut Parser, draft: &mut Draft) -> Result {
    if parser.eat_keyword(b"unsigned") {
        draft.set(parser.ctx, "unsignedCmp", Attr::UNIT);
    }
    let mut arguments = vec![parser.untyped_argument()?];
    parser.expect(b'=')?;
    let lower = parser.operand()?;
    parser.expect_keyword(b"to")?;
    let upper = parser.operand()?;
    parser.expect_keyword(b"step")?;
    let step = parser.operand()?;
    if parser.eat_keyword(b"iter_args") {
        parse_carried(parser, draft, "initArgs", &mut arguments)?;
    }
    let ty = if parser.eat(b':') { parser.ty()? } else { Type::INDEX };
    arguments[0].ty = ty;
    for ((_, field), operand) in RANGE.into_iter().zip([lower, upper, step]) {
        draft.push_operand(field, operand, ty);
    }
    parse_body(parser, draft, &arguments)
}

fn print_for(printer: &mut Printer, op: OpRef) {
    printer.put(if op.attr("unsignedCmp").is_some() { " unsigned " } else { " " });
    printer.separated(arguments(op).take(1), Printer::value);
    for (before, field) in RANGE {
        printer.put(before);
        printer.operands(op.operands(field));
    }
    print_bindings(printer, " iter_args", op, 1, op.operands("initArgs"));
    print_result_list(printer, op);
    if let Some(ty) = op.operand_type(0).filter(|&ty| ty != Type::INDEX) {
        printer.put("  : ");
        printer.ty(ty);
    }
    print_body(printer, op, 0);
    printer.attr_dict(op, &["unsignedCmp"]);
}

fn check_for(op: OpRef, _: &mut SymbolTables) -> Result {
    let carried = op.operand_types("initArgs");
    check_flow(op.ctx, ("it starts with", carried.clone()), ("its results are", op.all_result_types()))?;
    check_flow(
        op.ctx,
        ("its counter and carried values are", op.operand_types(0).chain(carried)),
        ("its body takes", argument_types(op, 0)),
    )
}

fn parse_while(parser: &mut Parser, draft: &mut Draft) -> Result {
    let (mut arguments, mut inputs) = (Vec::new(), Vec::new());
    if parser.peek() == b'(' {
        parse_bindings(parser, draft, "inits", &mut arguments)?;
    }
    parser.expect(b':')?;
    parser.placing(|parser| {
        parser.signature(&mut inputs, draft.types("results"))?;
        *draft.types("inits") = inputs;
        type_bindings(draft, "inits", &mut arguments)
    })?;
    draft.push_region(0, parser.region(&arguments)?);
    parser.expect_keyword(b"do")?;
    draft.push_region(1, parser.region(&[])?);
    parser.keyword_attr_dict(draft)
}

fn print_while(printer: &mut Printer, op: OpRef) {
    print_bindings(printer, " ", op, 0, op.operands(0));
    printer.put(" : ");
    printer.signature(op.all_operand_types(), op.all_result_types());
    print_region(printer, op, 0, RegionStyle::BODY);
    printer.put(" do");
    print_region(printer, op, 1, RegionStyle::FULL);
    printer.keyword_attr_dict(op, &[]);
}

fn check_while(op: OpRef, _: &mut SymbolTables) -> Result {
    let end = |region: &str, name: &str| match op.terminator(region) {
        Some(end) if end.is(name) => Ok(end),
        _ => refuse!("the region `{region}` must end in {name}"),
    };
    let (ctx, condition, again) = (op.ctx, end("before", "scf.condition")?, end("after", "scf.yield")?);
    let before = ("the region `before` takes", argument_types(op, 0));
    let passed = ("scf.condition passes", condition.operand_types("args"));
    check_flow(ctx, ("it starts with", op.all_operand_types()), before.clone())?;
    check_flow(ctx, passed.clone(), ("the region `after` takes", argument_types(op, 1)))?;
    check_flow(ctx, passed, ("its results are", op.all_result_types()))?;
    check_flow(ctx, ("the region `after` yields", again.all_operand_types()), before)
}
