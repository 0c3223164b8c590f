//! A map or a set with the operands that it is applied to: `#map(%i)[%n]`.

use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::affine::AffineMap;
use nvvmcore::intern::{Attr, AttrData};
use nvvmcore::ir::{FieldKey, OpRef, Span, SymbolTables, Use};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Operand, Parser, Printer};
use nvvmcore::{Context, Result};

use super::roles::{Role, Roles};

natives! {
    "affine.applied" ["AO"] => Directive(|parser, draft, parts| parse(parser, draft, parts, true), print);
    // The same, but it does not matter which brackets an operand is in.
    "affine.loosely_applied" ["AO"]
        => Directive(|parser, draft, parts| parse(parser, draft, parts, false), print);
    "affine.apply" ["map; in: _*"] => OpCheck(Phase::Op, check_apply);
    "affine.extreme" ["map; in: _*"] => OpCheck(Phase::Signature, check_extreme);
}

pub fn as_map(ctx: &Context, attr: Option<Attr>) -> Option<&AffineMap> {
    if let AttrData::AffineMap(map) = &ctx[attr?] { Some(map) } else { None }
}

/// The map that an op has by a name, as a field or not.
pub fn map_of<'c>(op: OpRef<'c>, name: &str) -> Result<&'c AffineMap> {
    as_map(op.ctx, op.any_attr(name.as_bytes()))
        .map_or_else(|| refuse!("it needs an affine map `{name}`"), Ok)
}

/// How many dimensions and symbols a map or a set has.
pub fn arity(ctx: &Context, attr: Option<Attr>) -> Option<(usize, usize)> {
    match &ctx[attr?] {
        AttrData::AffineMap(map) => Some((map.dims as usize, map.symbols as usize)),
        AttrData::IntegerSet(set) => Some((set.dims as usize, set.symbols as usize)),
        _ => None,
    }
}

/// Checks that a map or a set has an operand for each input, and gives the number of its dimensions.
pub fn check_arity(op: OpRef, name: &str, inputs: Span<Use>) -> Result<usize> {
    let (dims, symbols) = arity(op.ctx, op.any_attr(name.as_bytes())).unwrap_or_default();
    let given = inputs.len();
    require!(given == dims + symbols, "`{name}` takes {}, not {given}", count(dims + symbols, "operand"));
    Ok(dims)
}

/// `(%dimensions)[%symbols]`, after a map or a set.
pub fn parse_inputs(parser: &mut Parser, attr: Attr, operands: &mut Vec<Operand>, is_strict: bool) -> Result {
    let Some((dims, symbols)) = arity(parser.ctx, Some(attr)) else {
        return Err(parser.error(format!("{} is no affine map or set", parser.ctx.show(attr))));
    };
    for (brackets, wanted, noun) in [(b"()", dims, "dimension"), (b"[]", symbols, "symbol")] {
        let (at, before) = (parser.position(), operands.len());
        if brackets == b"()" || parser.peek() == b'[' {
            parser.within(brackets, |parser| parser.operands(operands))?;
        }
        let given = operands.len() - before;
        if is_strict && given != wanted {
            require!(given > 0, "it is given no operand for {}", count(wanted, noun));
            return Err(parser.error_at(at, format!("this takes {}, not {given}", count(wanted, noun))));
        }
    }
    Ok(())
}

pub fn print_applied(printer: &mut Printer, op: OpRef, attr: impl FieldKey, inputs: Span<Use>) {
    let Some(attr) = op.attr(attr) else { return };
    let dims = arity(op.ctx, Some(attr)).unwrap_or_default().0;
    printer.attr(attr);
    printer.list(b"()", op.ctx.ir.used(inputs).take(dims), Printer::value);
    if inputs.len() > dims {
        printer.list(b"[]", op.ctx.ir.used(inputs).skip(dims), Printer::value);
    }
}

fn parse(parser: &mut Parser, draft: &mut Draft, parts: &[Part], is_strict: bool) -> Result {
    let map = parser.attr_field(draft, parts[0].field())?;
    parse_inputs(parser, map, draft.operands(parts[1].field()), is_strict)
}

fn print(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    if let Some(op) = fields.op {
        print_applied(printer, op, parts[0].field(), fields.operands(parts[1]));
    }
}

/// It takes any index, also outside affine loops, but a dimension cannot pass for a symbol.
fn check_apply(op: OpRef, tables: &mut SymbolTables) -> Result {
    let (dims, results) = (check_arity(op, "map", op.operands(0))?, map_of(op, "map")?.results.len());
    require!(results == 1, "its map must have one result, not {results}");
    let mut roles = Roles::around(op, tables);
    for (position, value) in op.ctx.ir.used(op.operands(0)).enumerate().skip(dims) {
        require!(
            roles.of(value) != Role::Dimension,
            "input {position} cannot be a symbol: it follows an affine loop's counter"
        );
    }
    Ok(())
}

fn check_extreme(op: OpRef, _: &mut SymbolTables) -> Result {
    check_arity(op, "map", op.operands(0))?;
    require!(!map_of(op, "map")?.results.is_empty(), "its map has no result to pick");
    Ok(())
}
