//! Lists that mix constants and values, such as `[0, %i, 4]`.
//!
//! Such a list is two fields: a dense array with [`DYNAMIC`] in the place of each value, and the operands
//! that fill those places in order.

use nvvmcore::diagnostic::{count, require};
use nvvmcore::intern::{DYNAMIC, Type};
use nvvmcore::ir::{FieldKey, OpRef, Values};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

natives! {
    // `custom<index_list>($values, $constants)`, in square brackets.
    "index_list" ["OA"] => Directive(parse_directive, print_directive);
    // The same in parentheses.
    "index_tuple" ["OA"] => Directive(
        |parser, draft, parts| parse(parser, draft, b"()", parts[0].field(), parts[1].field()),
        |printer, fields, parts| {
            fields.op.into_iter().for_each(|op| print(printer, op, b"()", parts[0].field(), parts[1].field()))
        }
    );
}

/// Reads a list inside brackets such as `b"()"`. It leaves the operands' types to the caller.
pub fn parse<K: FieldKey>(
    parser: &mut Parser,
    draft: &mut Draft,
    brackets: &[u8; 2],
    values: K,
    constants: K,
) -> Result {
    let mut items = Vec::new();
    parser.list(brackets, |parser| {
        let at = parser.position();
        if parser.at_operand() {
            items.push(DYNAMIC);
            return parser.operand().map(|operand| draft.operands(values).push(operand));
        }
        match parser.integer()? {
            DYNAMIC => {
                return Err(
                    parser.error_at(at, "this number marks the place of a value, so it cannot be a constant")
                );
            }
            constant => items.push(constant),
        }
        Ok(())
    })?;
    let items = parser.ctx.dense_array_attr(Type::I64, items);
    draft.set(parser.ctx, constants, items);
    Ok(())
}

pub fn print<K: FieldKey>(printer: &mut Printer, op: OpRef, brackets: &[u8; 2], values: K, constants: K) {
    let mut values = op.ctx.ir.used(op.operands(values));
    printer.list(brackets, op.ints(constants), |printer, item| {
        match (item == DYNAMIC).then(|| values.next()).flatten() {
            Some(value) => printer.value(value),
            None => printer.int(item),
        }
    });
}

/// Checks that a list has `length` items, and an operand for each place that needs one.
pub fn check(op: OpRef, values: &str, constants: &str, length: usize) -> Result {
    let items = op.ints(constants).count();
    require!(items == length, "`{constants}` needs {}, not {items}", count(length, "item"));
    let (places, given) =
        (op.ints(constants).filter(|&item| item == DYNAMIC).count(), op.operands(values).len());
    require!(
        places == given,
        "`{constants}` leaves room for {}, but `{values}` has {given}",
        count(places, "value")
    );
    Ok(())
}

fn parse_directive(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    parse(parser, draft, b"[]", parts[0].field(), parts[1].field())
}

fn print_directive(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    if let Some(op) = fields.op {
        print(printer, op, b"[]", parts[0].field(), parts[1].field());
    }
}

/// Moves into a list those of its values that are constants which `allows` takes for their places.
/// Says whether there were any.
pub fn absorb(
    ctx: &mut Context,
    list: &mut [i64],
    values: &mut Values,
    allows: impl Fn(usize, i64) -> bool,
) -> Result<bool> {
    let given = std::mem::take(values);
    for ((at, item), &value) in list.iter_mut().enumerate().filter(|(_, item)| **item == DYNAMIC).zip(&given)
    {
        match ctx.constant_of(value)?.and_then(|number| ctx.as_i64(number)) {
            Some(number) if number != DYNAMIC && allows(at, number) => *item = number,
            _ => values.push(value),
        }
    }
    Ok(values.len() < given.len())
}
