//! The syntax of the llvm attributes that a declaration cannot describe.

use crate::Result;
use crate::intern::AttrData;
use crate::natives::{Entry, Table};
use crate::num::{Int, Signedness};
use crate::schema::syntax::Part;
use crate::text::{Draft, Fields, Parser, Printer};

pub const NATIVES: Table = &[("llvm.range_bounds", Entry::directive("AA", parse_bounds, print_bounds))];

/// `i32, 0, 12`. A bound may have one bit more than the type, so that a range can end at 2 to the width.
fn parse_bounds(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let (start, written) = (parser.position(), parser.ty()?);
    let Some((width, _)) = parser.ctx.int_layout(written).filter(|_| written != crate::intern::Type::INDEX)
    else {
        return Err(parser.error_at(start, "a range starts with an integer type, such as `i32`"));
    };
    let ty = parser.ctx.integer_type(width, Signedness::Signless)?;
    for part in parts {
        parser.expect(b',')?;
        let number = parser.number()?;
        let Some(wide) = Int::parse_literal(number.digits, number.negative, width + 1, Signedness::Signless)
        else {
            return Err(parser.error_at(number.at, format!("a bound must be an integer that fits i{width}")));
        };
        let value = Int::from_bigint(width, &wide.to_bigint(true));
        let bound = parser.ctx.leaf(AttrData::Integer { ty, value });
        draft.set(parser.ctx, part.field(), bound);
    }
    Ok(())
}

fn print_bounds(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    for (index, bound) in parts.iter().filter_map(|part| fields.attr(part.field())).enumerate() {
        if let AttrData::Integer { ty, value } = &fields.ctx[bound] {
            if index == 0 {
                printer.ty(*ty);
            }
            printer.put(", ");
            value.write_decimal(true, &mut printer.out);
        }
    }
}
