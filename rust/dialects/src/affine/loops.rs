//! `affine.for`, `affine.if`, and the op that ends their regions.

use nvvmcore::Result;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::affine::{AffineExprData, AffineMap};
use nvvmcore::intern::{AttrData, Type};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::text::{Draft, Parser, Printer};

use super::inputs::{as_map, check_arity, map_of, parse_inputs, print_applied};
use super::roles::check_roles;
use crate::scf::bodies::{
    argument_types, arguments, check_flow, parse_body, parse_carried, parse_results, print_bindings,
    print_body, print_result_list, print_results,
};
use crate::scf::choices::{check_if as check_else, parse_branches, print_branches};

natives! {
    "affine.for" ["lowerBoundMap upperBoundMap step; in: lowerBoundOperands* upperBoundOperands* inits*; \
        out: results*; regions: _"] => ByName, Form(parse_for, print_for), OpCheck(Phase::Op, check_for);
    "affine.if" ["condition; in: _*; out: results*; regions: _ _"]
        => Form(parse_if, print_if), OpCheck(Phase::Op, check_if);
    "affine.yield" ["in: _*"] => OpCheck(Phase::Op, check_yield);
}

/// A bound's map and operands, and the word for how the map's results combine.
type Bound = (&'static str, &'static str, &'static str);

const LOWER: Bound = ("lowerBoundMap", "lowerBoundOperands", "max");
const UPPER: Bound = ("upperBoundMap", "upperBoundOperands", "min");

/// Gives the operands that have been read for a field the type `index`.
pub fn type_indices(draft: &mut Draft, field: impl nvvmcore::ir::FieldKey) {
    *draft.types(field) = vec![Type::INDEX; draft.operands(field).len()];
}

/// A number, a value that is a symbol, or a map with its inputs.
fn parse_bound(parser: &mut Parser, draft: &mut Draft, (name, inputs, word): Bound) -> Result {
    let has_word = parser.eat_keyword(word.as_bytes());
    let (result, symbols) = if parser.at_operand() {
        draft.push_operand(inputs, parser.operand()?, Type::INDEX);
        (parser.ctx.affine.symbol(0), 1)
    } else {
        let attr = parser.attribute_of(Some(Type::INDEX))?;
        let Some(number) = parser.ctx.as_i64(attr) else {
            parse_inputs(parser, attr, draft.operands(inputs), true)?;
            let results = as_map(parser.ctx, Some(attr)).map_or(0, |map| map.results.len());
            require!(has_word || results <= 1, "a bound with {results} results needs `{word}` in front");
            type_indices(draft, inputs);
            draft.set(parser.ctx, name, attr);
            return Ok(());
        };
        (parser.ctx.affine.constant(number), 0)
    };
    let map = parser.ctx.leaf(AttrData::AffineMap(AffineMap { dims: 0, symbols, results: [result].into() }));
    draft.set(parser.ctx, name, map);
    Ok(())
}

fn print_bound(printer: &mut Printer, op: OpRef, (name, inputs, word): Bound) {
    let Some(map) = as_map(op.ctx, op.attr(name)) else { return };
    if let [only] = *map.results {
        match (op.ctx.affine.get(only), map.dims, map.symbols) {
            (AffineExprData::Constant(number), 0, 0) => return printer.int(number),
            (AffineExprData::Symbol(_), 0, 1) => return printer.operands(op.operands(inputs)),
            _ => {}
        }
    } else {
        printer.put(word);
        printer.put(" ");
    }
    print_applied(printer, op, name, op.operands(inputs));
}

fn parse_for(parser: &mut Parser, draft: &mut Draft) -> Result {
    let mut arguments = vec![parser.untyped_argument()?];
    arguments[0].ty = Type::INDEX;
    parser.expect(b'=')?;
    parse_bound(parser, draft, LOWER)?;
    parser.expect_keyword(b"to")?;
    parse_bound(parser, draft, UPPER)?;
    if parser.eat_keyword(b"step") {
        let step = parser.attr_field(draft, "step")?;
        require!(parser.ctx.as_i64(step) >= Some(0), "its step must be a number that is not negative");
    } else {
        let one = parser.ctx.int_attr(Type::INDEX, 1);
        draft.set(parser.ctx, "step", one);
    }
    if parser.eat_keyword(b"iter_args") {
        parse_carried(parser, draft, "inits", &mut arguments)?;
    }
    parse_body(parser, draft, &arguments)
}

fn print_for(printer: &mut Printer, op: OpRef) {
    printer.put(" ");
    printer.separated(arguments(op).take(1), Printer::untyped_argument);
    printer.put(" = ");
    print_bound(printer, op, LOWER);
    printer.put(" to ");
    print_bound(printer, op, UPPER);
    if let Some(step) = op.int("step").filter(|&step| step != 1) {
        printer.put(" step ");
        printer.int(step);
    }
    print_bindings(printer, " iter_args", op, 1, op.operands("inits"));
    print_result_list(printer, op);
    print_body(printer, op, 0);
    printer.attr_dict(op, &["operandSegmentSizes", LOWER.0, UPPER.0, "step"]);
}

fn check_for(op: OpRef, tables: &mut SymbolTables) -> Result {
    for (name, inputs, _) in [LOWER, UPPER] {
        let inputs = op.operands(inputs);
        check_roles(op, tables, inputs, check_arity(op, name, inputs)?)?;
        require!(!map_of(op, name)?.results.is_empty(), "`{name}` has no result");
    }
    let carried = op.operand_types("inits");
    check_flow(op.ctx, ("it starts with", carried.clone()), ("its results are", op.all_result_types()))?;
    check_flow(
        op.ctx,
        ("its counter and carried values are", [Type::INDEX].into_iter().chain(carried)),
        ("its body takes", argument_types(op, 0)),
    )
}

fn parse_if(parser: &mut Parser, draft: &mut Draft) -> Result {
    let set = parser.attr_field(draft, "condition")?;
    parse_inputs(parser, set, draft.operands(0), true)?;
    type_indices(draft, 0);
    parse_results(parser, draft)?;
    parse_branches(parser, draft)
}

fn print_if(printer: &mut Printer, op: OpRef) {
    printer.put(" ");
    print_applied(printer, op, "condition", op.operands(0));
    print_results(printer, op);
    print_branches(printer, op);
    printer.attr_dict(op, &["condition"]);
}

fn check_if(op: OpRef, tables: &mut SymbolTables) -> Result {
    check_roles(op, tables, op.operands(0), check_arity(op, "condition", op.operands(0))?)?;
    check_else(op, tables)
}

fn check_yield(op: OpRef, _: &mut SymbolTables) -> Result {
    let Some(owner) = op.parent() else { return Ok(()) };
    check_flow(
        op.ctx,
        ("it yields", op.all_operand_types()),
        ("the op around it gives", owner.all_result_types()),
    )
}
