//! `scf.forall` and its terminator.

use std::iter::repeat_n;

use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::{Attr, AttrData, Type};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::text::{Draft, Parser, Printer};
use nvvmcore::{Context, Result};

use super::bodies::{
    argument_types, arguments, check_flow, parse_body, parse_carried, parse_counters, print_bindings,
    print_body, print_result_list,
};
use crate::index_lists;

natives! {
    "scf.forall" ["staticLowerBound staticUpperBound staticStep mapping; out: results*; regions: _; in: \
         dynamicLowerBound* dynamicUpperBound* dynamicStep* outputs*"]
        => ByName, Form(parse_forall, print_forall), OpCheck(Phase::Op, check_forall);
    "scf.forall.in_parallel" => OpCheck(Phase::Op, check_in_parallel);
}

/// The two fields of an index list.
type List = (&'static str, &'static str);

const LOWER: List = ("dynamicLowerBound", "staticLowerBound");
const UPPER: List = ("dynamicUpperBound", "staticUpperBound");
const STEP: List = ("dynamicStep", "staticStep");
/// What the short form, with `in`, leaves unsaid.
const IMPLIED: [(List, i64); 2] = [(LOWER, 0), (STEP, 1)];

fn parse_list(parser: &mut Parser, draft: &mut Draft, (values, constants): List) -> Result {
    index_lists::parse(parser, draft, b"()", values, constants)?;
    let given = draft.operands(values).len();
    draft.types(values).resize(given, Type::INDEX);
    Ok(())
}

fn parse_forall(parser: &mut Parser, draft: &mut Draft) -> Result {
    let mut arguments = parse_counters(parser)?;
    if parser.eat_keyword(b"in") {
        parse_list(parser, draft, UPPER)?;
        for ((_, constants), item) in IMPLIED {
            let items = parser.ctx.dense_array_attr(Type::I64, repeat_n(item, arguments.len()));
            draft.set(parser.ctx, constants, items);
        }
    } else {
        parser.expect(b'=')?;
        parse_list(parser, draft, LOWER)?;
        parser.expect_keyword(b"to")?;
        parse_list(parser, draft, UPPER)?;
        parser.expect_keyword(b"step")?;
        parse_list(parser, draft, STEP)?;
    }
    if parser.eat_keyword(b"shared_outs") {
        parse_carried(parser, draft, "outputs", &mut arguments)?;
    }
    parse_body(parser, draft, &arguments)
}

fn print_forall(printer: &mut Printer, op: OpRef) {
    let rank = op.ints(LOWER.1).count();
    printer.put(" ");
    printer.list(b"()", arguments(op).take(rank), Printer::value);
    let is_short =
        IMPLIED.iter().all(|&((_, constants), implied)| op.ints(constants).all(|item| item == implied));
    let lists: &[_] =
        if is_short { &[(" in ", UPPER)] } else { &[(" = ", LOWER), (" to ", UPPER), (" step ", STEP)] };
    for &(before, (values, constants)) in lists {
        printer.put(before);
        index_lists::print(printer, op, b"()", values, constants);
    }
    print_bindings(printer, " shared_outs", op, rank, op.operands("outputs"));
    print_result_list(printer, op);
    print_body(printer, op, 0);
    printer.attr_dict(op, &["operandSegmentSizes", LOWER.1, UPPER.1, STEP.1]);
}

fn check_forall(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, rank, outputs) = (op.ctx, op.ints(LOWER.1).count(), op.operand_types("outputs"));
    check_flow(ctx, ("its shared outputs are", outputs.clone()), ("its results are", op.all_result_types()))?;
    check_flow(
        ctx,
        ("its counters and shared outputs are", repeat_n(Type::INDEX, rank).chain(outputs)),
        ("its body takes", argument_types(op, 0)),
    )?;
    [LOWER, UPPER, STEP]
        .into_iter()
        .try_for_each(|(values, constants)| index_lists::check(op, values, constants, rank))?;

    let (mapping, mut masks) = (op.array("mapping"), 0);
    for &item in mapping {
        masks += usize::from(is_mask(ctx, item)?);
    }
    require!(masks <= 1, "`mapping` may have only one mask");
    require!(
        mapping.is_empty() || mapping.len() - masks == rank,
        "it has {}, but `mapping` places {}",
        count(rank, "counter"),
        mapping.len() - masks
    );
    Ok(())
}

/// Whether an item of `mapping` picks the threads that take part. Any other one places a counter.
fn is_mask(ctx: &Context, item: Attr) -> Result<bool> {
    match ctx[item] {
        AttrData::Defined(defined) => Ok(defined.schema.name == "gpu.mask"),
        AttrData::Opaque { text, .. } => {
            Ok(ctx[text.dialect] == *b"gpu" && ctx[text.body].starts_with(b"mask<"))
        }
        _ => refuse!(
            "an item of `mapping` is a dialect's attribute, such as #gpu.thread<x>, not {}",
            ctx.show(item)
        ),
    }
}

/// No defined op inserts into a shared output, but one without a definition may.
fn check_in_parallel(op: OpRef, _: &mut SymbolTables) -> Result {
    match op.children().find_map(OpRef::schema) {
        Some(other) => refuse!("it holds only ops that insert into shared outputs, not {}", other.name),
        None => Ok(()),
    }
}
