//! `affine.parallel`. The bounds of all axes are the results of two maps, in a group for each axis.

use nvvmcore::Result;
use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::dense::Packed;
use nvvmcore::intern::{Attr, Type, TypeData};
use nvvmcore::ir::{FieldKey, OpRef, Span, SymbolTables, Use};
use nvvmcore::natives;
use nvvmcore::num::Int;
use nvvmcore::schema::AttrConstraint;
use nvvmcore::text::{Draft, Parser, Printer, Variables};

use super::inputs::{arity, as_map, check_arity, map_of};
use super::loops::type_indices;
use super::roles::check_roles;
use crate::folds::lanes::Lanes;
use crate::scf::bodies::{
    argument_types, arguments, parse_body, parse_counters, parse_results, print_body, print_result_list,
};

natives! {
    "affine.parallel" ["reductions lowerBoundsMap lowerBoundsGroups upperBoundsMap upperBoundsGroups steps; \
        in: _*; out: results*; regions: _"] => ByName, Form(parse, print), OpCheck(Phase::Op, check);
}

/// The map and the groups of some bounds, and the word for how a group's results combine.
type Bounds = (&'static str, &'static str, &'static str);

const LOWER: Bounds = ("lowerBoundsMap", "lowerBoundsGroups", "max");
const UPPER: Bounds = ("upperBoundsMap", "upperBoundsGroups", "min");

/// `(0, max(%i, symbol(%n)))`
fn parse_bounds(parser: &mut Parser, draft: &mut Draft, (map, groups, word): Bounds) -> Result {
    let (mut variables, mut results, mut sizes) = (Variables::of_values(), Vec::new(), Vec::new());
    parser.list(b"()", |parser| {
        let (before, is_group) = (results.len(), parser.eat_keyword(word.as_bytes()));
        variables.start_group();
        if is_group {
            parser.list(b"()", |parser| parser.affine_sum(&mut variables).map(|one| results.push(one)))?;
        } else {
            results.push(parser.affine_sum(&mut variables)?);
        }
        sizes.push((results.len() - before) as i64);
        Ok(())
    })?;
    let ctx = &mut *parser.ctx;
    let bounds = variables.into_map(ctx, results, draft.operands(0));
    let shape = Some(ctx.dims(&[sizes.len() as i64]));
    let ty = ctx.ty(TypeData::Tensor { shape, element: Type::I32, encoding: None })?;
    let sizes = ctx.dense_from_scalars(ty, Packed::from_i64s(32, sizes))?;
    draft.set(ctx, map, bounds);
    draft.set(ctx, groups, sizes);
    Ok(())
}

/// The constraint on each item of `reductions`.
fn reduction(layout: &'static nvvmcore::schema::Layout) -> Option<&'static AttrConstraint> {
    match layout.attributes[FieldKey::find("reductions", &layout.attributes)?].constraint.leading() {
        AttrConstraint::Array { of, .. } => Some(of),
        _ => None,
    }
}

fn parse_step(parser: &mut Parser) -> Result<Attr> {
    let step = parser.affine_sum(&mut Variables::of_values())?;
    let Some(step) = parser.ctx.affine.as_constant(step) else {
        refuse!("each of its steps must be a number")
    };
    Ok(parser.ctx.int_attr(Type::I64, step))
}

fn parse(parser: &mut Parser, draft: &mut Draft) -> Result {
    let (counters, mut steps, mut kinds) = (parse_counters(parser)?, Vec::new(), Vec::new());
    parser.expect(b'=')?;
    parse_bounds(parser, draft, LOWER)?;
    parser.expect_keyword(b"to")?;
    parse_bounds(parser, draft, UPPER)?;
    type_indices(draft, 0);
    if parser.eat_keyword(b"step") {
        parser.list(b"()", |parser| parse_step(parser).map(|step| steps.push(step)))?;
    } else {
        steps.resize(counters.len(), parser.ctx.int_attr(Type::I64, 1));
    }
    if let Some(kind) = reduction(draft.layout)
        && parser.eat_keyword(b"reduce")
    {
        parser.list(b"()", |parser| parser.field_value(kind).map(|kind| kinds.push(kind)))?;
    }
    for (name, items) in [("steps", steps), ("reductions", kinds)] {
        let items = parser.ctx.array_attr(&items)?;
        draft.set(parser.ctx, name, items);
    }
    parse_results(parser, draft)?;
    parse_body(parser, draft, &counters)
}

/// The size of each group, if there is one for each counter.
fn group_sizes(op: OpRef, groups: &str) -> Option<Vec<usize>> {
    let (ctx, groups, axes) = (op.ctx, op.attr(groups)?, arguments(op).count());
    let sizes = Lanes::of(ctx, groups)?;
    (ctx.shaped(ctx.attr_type(groups)?)?.element_count()? == axes as i64).then_some(())?;
    (0..axes).map(|axis| Some(sizes.get::<Int>(axis)?.to_u64()? as usize)).collect()
}

/// The operands of the lower bounds, and those of the upper ones.
fn inputs(op: OpRef) -> [Span<Use>; 2] {
    let (dims, symbols) = arity(op.ctx, op.attr(LOWER.0)).unwrap_or_default();
    [0..dims + symbols, dims + symbols..usize::MAX].map(|range| op.operands(0).slice(range))
}

fn print_bounds(printer: &mut Printer, op: OpRef, (map, groups, word): Bounds, inputs: Span<Use>) {
    let Some(map) = as_map(op.ctx, op.attr(map)) else { return };
    let mut rest = &map.results[..];
    printer.list(b"()", group_sizes(op, groups).unwrap_or_default(), |printer, size| {
        let group = rest.split_off(..size).unwrap_or_default();
        if size == 1 {
            return printer.affine_exprs(group, map.dims, inputs);
        }
        printer.put(word);
        printer.list(b"()", [group], |printer, group| printer.affine_exprs(group, map.dims, inputs));
    });
}

fn print(printer: &mut Printer, op: OpRef) {
    let (ctx, [lower, upper]) = (op.ctx, inputs(op));
    printer.put(" ");
    printer.list(b"()", arguments(op), Printer::value);
    printer.put(" = ");
    print_bounds(printer, op, LOWER, lower);
    printer.put(" to ");
    print_bounds(printer, op, UPPER, upper);
    let steps = op.array("steps").iter().filter_map(|&step| ctx.as_i64(step));
    if steps.clone().any(|step| step != 1) {
        printer.put(" step ");
        printer.list(b"()", steps, Printer::int);
    }
    if !op.data().results.is_empty() {
        let kinds =
            op.array("reductions").iter().filter_map(|&kind| ctx.case_of(reduction(op.layout())?, kind));
        printer.put(" reduce ");
        printer.list(b"()", kinds, |printer, kind| printer.quoted(kind.as_bytes()));
    }
    print_result_list(printer, op);
    print_body(printer, op, 0);
    printer.attr_dict(op, &["reductions", LOWER.0, LOWER.1, UPPER.0, UPPER.1, "steps"]);
}

fn check(op: OpRef, tables: &mut SymbolTables) -> Result {
    let axes = arguments(op).count();
    require!(argument_types(op, 0).all(|ty| ty == Type::INDEX), "its counters must be of type index");
    for ((map, groups, _), inputs) in [LOWER, UPPER].into_iter().zip(inputs(op)) {
        let Some(sizes) = group_sizes(op, groups).filter(|_| op.array("steps").len() == axes) else {
            refuse!(
                "it has {}, and needs as many lower bounds, upper bounds and steps",
                count(axes, "counter")
            )
        };
        require!(!sizes.contains(&0), "a bound in `{map}` has no expression");
        let (wanted, given) = (sizes.iter().sum::<usize>(), map_of(op, map)?.results.len());
        require!(wanted == given, "`{groups}` needs {} of `{map}`, not {given}", count(wanted, "result"));
        check_roles(op, tables, inputs, check_arity(op, map, inputs)?)?;
    }
    Ok(())
}
