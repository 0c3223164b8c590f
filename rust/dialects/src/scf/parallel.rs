//! `scf.parallel` and its reductions.

use std::iter::repeat_n;

use nvvmcore::Result;
use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::Type;
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::text::{Draft, Parser, Printer, RegionStyle};

use super::bodies::{
    argument_types, arguments, check_flow, parse_body, parse_counters, parse_results, print_region,
    print_results,
};

natives! {
    "scf.parallel" ["in: lowerBound* upperBound* step* initVals*; out: results*; regions: _"]
        => ByName, Form(parse_parallel, print_parallel), OpCheck(Phase::Op, check_parallel);
    "scf.reduce" => OpCheck(Phase::Regions, check_reduce);
    "scf.reduce.return" => OpCheck(Phase::Op, check_reduce_return);
}

/// The lists that bound the counters, each with what stands before it.
const RANGES: [(&str, &str); 3] = [(" = ", "lowerBound"), (" to ", "upperBound"), (" step ", "step")];

fn parse_parallel(parser: &mut Parser, draft: &mut Draft) -> Result {
    let counters = parse_counters(parser)?;
    let bounds = |parser: &mut Parser, draft: &mut Draft, field: &str| {
        parser.placing(|parser| {
            parser.within(b"()", |parser| parser.operands(draft.operands(field)))?;
            let given = draft.operands(field).len();
            require!(
                given == counters.len(),
                "the loop has {}, but this list has {given}",
                count(counters.len(), "counter")
            );
            draft.types(field).resize(given, Type::INDEX);
            Ok(())
        })
    };
    parser.expect(b'=')?;
    bounds(parser, draft, "lowerBound")?;
    parser.expect_keyword(b"to")?;
    bounds(parser, draft, "upperBound")?;
    parser.expect_keyword(b"step")?;
    bounds(parser, draft, "step")?;
    if parser.eat_keyword(b"init") {
        parser.within(b"()", |parser| parser.operands(draft.operands("initVals")))?;
    }
    parse_results(parser, draft)?;
    *draft.types("initVals") = draft.types("results").clone();
    parse_body(parser, draft, &counters)
}

fn print_parallel(printer: &mut Printer, op: OpRef) {
    printer.put(" ");
    printer.list(b"()", arguments(op), Printer::value);
    let initial = Some((" init ", "initVals")).filter(|(_, field)| !op.operands(*field).is_empty());
    for (before, field) in RANGES.into_iter().chain(initial) {
        printer.put(before);
        printer.list(b"()", op.ctx.ir.used(op.operands(field)), Printer::value);
    }
    print_results(printer, op);
    print_region(printer, op, 0, RegionStyle::BODY);
    printer.attr_dict(op, &["operandSegmentSizes"]);
}

fn check_parallel(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, rank) = (op.ctx, op.operands("step").len());
    require!(rank > 0, "it needs at least one counter");
    require!(
        RANGES.iter().all(|(_, field)| op.operands(*field).len() == rank),
        "it needs as many lower and upper bounds as steps"
    );
    let constant = |step| ctx.as_i64(ctx.stated_constant(step)?);
    require!(
        ctx.ir.used(op.operands("step")).filter_map(constant).all(|step| step > 0),
        "its steps must be positive"
    );
    check_flow(
        ctx,
        ("its counters are", repeat_n(Type::INDEX, rank)),
        ("its body takes", argument_types(op, 0)),
    )?;

    let results = ("its results are", op.all_result_types());
    check_flow(ctx, ("it starts with", op.operand_types("initVals")), results.clone())?;
    let Some(end) = op.terminator(0).filter(|end| end.is("scf.reduce")) else {
        refuse!("its body must end in scf.reduce")
    };
    if end.data().operands().len() != op.data().results.len() {
        return check_flow(ctx, ("it reduces", end.all_operand_types()), results);
    }
    check_flow(ctx, ("it reduces", end.all_operand_types()), ("the loop's results are", results.1))
        .map_err(|error| end.blame(error))
}

fn check_reduce(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, regions, types) = (op.ctx, op.data().regions, op.all_operand_types());
    require!(
        types.len() == regions.len(),
        "it has {}, but regions for {}",
        count(types.len(), "operand"),
        regions.len()
    );
    for (ty, body) in types.zip(regions.iter().filter_map(|region| ctx.ir[region].first)) {
        check_flow(
            ctx,
            ("a reduction combines", repeat_n(ty, 2)),
            ("its region takes", ctx.ir.argument_types(body)),
        )?;
        let end = ctx.ir[body].last.map(|end| ctx.op(end));
        require!(
            end.is_some_and(|end| end.is("scf.reduce.return")),
            "its regions must end in scf.reduce.return"
        );
    }
    Ok(())
}

fn check_reduce_return(op: OpRef, _: &mut SymbolTables) -> Result {
    let combined = op.data().parent.and_then(|block| op.ctx.ir.argument_types(block).next());
    let Some(combined) = combined else { return Ok(()) };
    check_flow(op.ctx, ("it returns", op.all_operand_types()), ("the reduction is of", repeat_n(combined, 1)))
}
