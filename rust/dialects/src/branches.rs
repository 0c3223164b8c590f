//! What the branches of any dialect share: targets with their operands, weights, and the cases of a switch.

use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::dense::{Dense, DenseValues, Packed, Scalar};
use nvvmcore::intern::{Attr, AttrData, Dims, Type, TypeData};
use nvvmcore::ir::{OpRef, Span, SymbolTables, Use};
use nvvmcore::natives;
use nvvmcore::num::{Int, Signedness};
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

natives! {
    "branch_weights" ["branch_weights"] => OpCheck(Phase::Signature, check_weights);
    "switch_cases" ["case_values; in: _ ..; targets: _ caseDestinations*"]
        => OpCheck(Phase::Signature, check_cases);
}

/// `^block` or `^block(%a, %b : i32, f32)`, for a successor field and the operand field that it passes.
/// Gives the number of operands.
pub fn parse_target(
    parser: &mut Parser,
    draft: &mut Draft,
    successors: Part,
    operands: Part,
) -> Result<usize> {
    parser.successor().map(|block| draft.push_successor(successors.field(), block))?;
    if parser.peek() == b'(' {
        parser.within(b"()", |parser| parse_passed(parser, draft, operands))
    } else {
        Ok(0)
    }
}

/// `%a, %b : i32, f32`, which it adds to an operand field. Gives the number of operands.
pub fn parse_passed(parser: &mut Parser, draft: &mut Draft, operands: Part) -> Result<usize> {
    let (field, before) = (operands.field(), draft.operands(operands.field()).len());
    parser.operands(draft.operands(field))?;
    parser.expect(b':')?;
    parser.types(draft.types(field))?;
    require!(draft.operands(field).len() == draft.types(field).len(), "each operand needs one type");
    Ok(draft.operands(field).len() - before)
}

pub fn print_target(printer: &mut Printer, successor: Use, operands: Span<Use>) {
    printer.successor(successor);
    if !operands.is_empty() {
        printer.list(b"()", [operands], print_passed);
    }
}

pub fn print_passed(printer: &mut Printer, operands: Span<Use>) {
    printer.operands(operands);
    printer.put(" : ");
    printer.types(printer.ctx.ir.used_types(operands));
}

/// Reads `value: target` for as long as `another` finds that one follows; it is told how many there have been.
///
/// `parts` are the type that is switched on, the case values, the successors and their operands.
pub fn parse_cases(
    parser: &mut Parser,
    draft: &mut Draft,
    parts: &[Part],
    mut another: impl FnMut(&mut Parser, usize) -> bool,
) -> Result {
    let element = draft.types(parts[0].field()).first().copied().unwrap_or(Type::NONE);
    let Some((width, _)) = parser.ctx.int_layout(element) else {
        refuse!("a switch is on an integer, not on {}", parser.ctx.show(element))
    };
    let (mut values, mut sizes) = (Packed::new(Scalar::Int(width)), Vec::new());
    while another(parser, sizes.len()) {
        if !parser.at_number() {
            return Err(parser.unexpected("the integer of a case"));
        }
        let number = parser.number()?;
        // A label gives the bits, so either reading of them will do, whatever the type's sign.
        let Some(value) = Int::parse_literal(number.digits, number.negative, width, Signedness::Signless)
        else {
            return Err(parser.error_at(
                number.at,
                format!("a case must be an integer that fits {}", parser.ctx.show(element)),
            ));
        };
        values.push_int(&value);
        parser.expect(b':')?;
        sizes.push(parse_target(parser, draft, parts[2], parts[3])?);
    }
    draft.set_group_sizes(parser.ctx, parts[3].field(), &sizes);
    if let Some(values) = case_values(parser.ctx, element, values)? {
        draft.set(parser.ctx, parts[1].field(), values);
    }
    Ok(())
}

/// The attribute for the cases of a switch, if it has any.
pub fn case_values(ctx: &mut Context, element: Type, values: Packed) -> Result<Option<Attr>> {
    if values.is_empty() {
        return Ok(None);
    }
    let shape = ctx.dims(&[values.len() as i64]);
    let ty = ctx.ty(TypeData::Vector { shape, scalable: Dims::EMPTY, element })?;
    let values = Dense::new(DenseValues::Scalars(values)).into();
    Ok(Some(ctx.leaf(AttrData::Dense { ty, values })))
}

/// Writes each `value: target` after what `before` writes; it is told how many there have been.
///
/// `parts` are as for [`parse_cases`]. With `signed`, a value whose top bit is set is written as negative.
pub fn print_cases(
    printer: &mut Printer,
    fields: Fields,
    parts: &[Part],
    signed: bool,
    before: impl Fn(&mut Printer, usize),
) {
    let (Some(op), Some(values)) = (fields.op, fields.attr(parts[1].field())) else { return };
    let AttrData::Dense { values, .. } = &op.ctx[values] else { return };
    let DenseValues::Scalars(packed) = &values.values else { return };
    let targets = fields.successors(parts[2]).iter().zip(op.operand_groups(parts[3].field()));
    for (case, (successor, operands)) in targets.enumerate() {
        let position = if values.splat { 0 } else { case };
        if position < packed.len() {
            before(printer, case);
            packed.int(position).write_decimal(signed, &mut printer.out);
            printer.put(": ");
            print_target(printer, successor, operands);
        }
    }
}

/// The op switches on its first operand, and has the fields `case_values` and `caseDestinations`.
fn check_cases(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, targets) = (op.ctx, op.successors("caseDestinations").len());
    let values = op.attr("case_values").and_then(|values| ctx.shaped(ctx.attr_type(values)?));
    let cases = values.and_then(|values| values.element_count()).unwrap_or(0) as usize;
    require!(
        cases == targets,
        "`case_values` has {}, but there are blocks for {targets}",
        count(cases, "case")
    );
    if let (Some(values), Some(ty)) = (values, op.operand_type(0)) {
        require!(
            values.element == ty,
            "it switches on {}, but its cases are {}",
            ctx.show(ty),
            ctx.show(values.element)
        );
    }
    Ok(())
}

fn check_weights(op: OpRef, _: &mut SymbolTables) -> Result {
    let (weights, targets) = (op.ints("branch_weights").count(), op.data().successors().len());
    if weights > 0 {
        require!(weights == targets, "it has {}, but weights for {weights}", count(targets, "successor"));
        require!(
            op.ints("branch_weights").any(|weight| weight != 0),
            "at least one weight must be above zero"
        );
    }
    Ok(())
}
