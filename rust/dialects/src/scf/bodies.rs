//! What the ops with regions share: values that flow in and out of a body, and how those are written.

use nvvmcore::diagnostic::{count, require};
use nvvmcore::intern::Type;
use nvvmcore::ir::{FieldKey, OpRef, Span, SymbolTables, Use, Value};
use nvvmcore::natives;
use nvvmcore::text::{BlockArgument, Draft, Parser, Printer, RegionStyle};
use nvvmcore::{Context, Result};

natives! {
    "scf.yields_results" => OpCheck(Phase::Regions, check_yields_results);
}

/// Checks that two lists of types are equal. Each is described by words that its types can follow.
pub fn check_flow(
    ctx: &Context,
    (given, from): (&str, impl Iterator<Item = Type> + Clone),
    (wanted, to): (&str, impl Iterator<Item = Type> + Clone),
) -> Result {
    require!(
        from.clone().eq(to.clone()),
        "{given} {}, but {wanted} {}",
        ctx.show_types(from),
        ctx.show_types(to)
    );
    Ok(())
}

/// The types of the arguments of a region's entry block.
pub fn argument_types(op: OpRef, region: impl FieldKey) -> impl Iterator<Item = Type> + Clone {
    let ir = &op.ctx.ir;
    op.entry(region)
        .into_iter()
        .flat_map(|entry| &ir[entry].arguments)
        .map(|argument| ir.type_of(argument.value))
}

pub fn arguments(op: OpRef) -> impl Iterator<Item = Value> {
    op.entry(0).into_iter().flat_map(|entry| op.ctx.ir.arguments(entry))
}

fn check_yields_results(op: OpRef, _: &mut SymbolTables) -> Result {
    let ctx = op.ctx;
    let blocks = op.data().regions.iter().flat_map(|region| ctx.ir.blocks(region));
    for end in blocks.filter_map(|block| Some(ctx.op(ctx.ir[block].last?))).filter(|end| end.is("scf.yield"))
    {
        check_flow(
            ctx,
            ("a region yields", end.all_operand_types()),
            ("its results are", op.all_result_types()),
        )?;
    }
    Ok(())
}

/// `(%i, %j)`, as arguments of the type `index`.
pub fn parse_counters(parser: &mut Parser) -> Result<Vec<BlockArgument>> {
    let mut counters = Vec::new();
    parser.list(b"()", |parser| parser.untyped_argument().map(|counter| counters.push(counter)))?;
    counters.iter_mut().for_each(|counter| counter.ty = Type::INDEX);
    Ok(counters)
}

/// `(%inside = %outside, ...)`. The outer values go to the operand field `field`.
pub fn parse_bindings(
    parser: &mut Parser,
    draft: &mut Draft,
    field: &str,
    arguments: &mut Vec<BlockArgument>,
) -> Result {
    parser.list(b"()", |parser| {
        arguments.push(parser.untyped_argument()?);
        parser.expect(b'=')?;
        parser.operand().map(|operand| draft.operands(field).push(operand))
    })
}

/// Gives the arguments that [`parse_bindings`] read the types that have been read for `field` since.
pub fn type_bindings(draft: &mut Draft, field: &str, arguments: &mut [BlockArgument]) -> Result {
    let types = draft.types(field);
    require!(
        types.len() == arguments.len(),
        "the loop carries {}, but is given {} for them",
        count(arguments.len(), "value"),
        count(types.len(), "type")
    );
    arguments.iter_mut().zip(types).for_each(|(argument, ty)| argument.ty = *ty);
    Ok(())
}

/// `(%inside = %outside, ...) -> (types)`, for values that come out again as the results.
pub fn parse_carried(
    parser: &mut Parser,
    draft: &mut Draft,
    field: &str,
    arguments: &mut Vec<BlockArgument>,
) -> Result {
    let first = arguments.len();
    parse_bindings(parser, draft, field, arguments)?;
    parse_results(parser, draft)?;
    *draft.types(field) = draft.types("results").clone();
    type_bindings(draft, field, &mut arguments[first..])
}

/// `-> types`, if it is there.
pub fn parse_results(parser: &mut Parser, draft: &mut Draft) -> Result {
    if parser.eat_symbol(b"->") { parser.result_types(draft.types("results")) } else { Ok(()) }
}

/// The op's first region, and the dictionary after it.
pub fn parse_body(parser: &mut Parser, draft: &mut Draft, arguments: &[BlockArgument]) -> Result {
    draft.push_region(0, parser.region(arguments)?);
    parser.attr_dict(draft)
}

/// `opening(%inside = %outside, ...)`, unless there are none. The first `skipped` arguments are not among them.
pub fn print_bindings(printer: &mut Printer, opening: &str, op: OpRef, skipped: usize, outside: Span<Use>) {
    if !outside.is_empty() {
        printer.put(opening);
        printer.list(
            b"()",
            arguments(op).skip(skipped).zip(op.ctx.ir.used(outside)),
            |printer, (inner, outer)| {
                printer.value(inner);
                printer.put(" = ");
                printer.value(outer);
            },
        );
    }
}

/// ` -> type` or ` -> (types)`, unless there are no results.
pub fn print_results(printer: &mut Printer, op: OpRef) {
    if !op.data().results.is_empty() {
        printer.put(" -> ");
        printer.result_types(op.all_result_types());
    }
}

/// The same, always with parentheses.
pub fn print_result_list(printer: &mut Printer, op: OpRef) {
    if !op.data().results.is_empty() {
        printer.put(" -> ");
        printer.list(b"()", op.all_result_types(), Printer::ty);
    }
}

/// A space and a region.
pub fn print_region(printer: &mut Printer, op: OpRef, number: usize, style: RegionStyle) {
    if let Some(region) = op.region(number) {
        printer.put(" ");
        printer.region(region, style);
    }
}

/// A space and a region, without a terminator that says nothing.
pub fn print_body(printer: &mut Printer, op: OpRef, number: usize) {
    let implied = op.data().results.is_empty()
        && op.region(number).is_some_and(|region| printer.may_omit_terminator(op, region));
    print_region(printer, op, number, RegionStyle { terminators: !implied, ..RegionStyle::BODY });
}
