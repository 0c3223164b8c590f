//! Enums and other small attributes whose syntax a declaration cannot describe.

use nvvmcore::Result;
use nvvmcore::ir::{FieldKey, OpRef};
use nvvmcore::natives;
use nvvmcore::schema::Literal;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};

natives! {
    "llvm.keyword" ["A"]
        => Directive(|parser, draft, parts| parse_case(parser, draft, parts[0].field()), spell);
    "llvm.quoted_case" ["A"] => Directive(parse_quoted, print_quoted);
    "llvm.drop_zero" ["A"] => Directive(drop_zero, |_, _, _| {});
}

/// An enum as a bare keyword. With no keyword it has its default, or else the case numbered zero.
pub fn parse_case(parser: &mut Parser, draft: &mut Draft, key: impl FieldKey) -> Result {
    let fields = &draft.layout.attributes;
    let Some(slot) = key.find(fields) else { return Ok(()) };
    let written = !parser.peek_keyword().is_empty() && parser.optional_case(draft, slot)?;
    if !written
        && draft.get(parser.ctx, slot).is_none()
        && let Some(first) = fields[slot].build(parser.ctx, &Literal::Int(0))?
    {
        draft.set(parser.ctx, slot, first);
    }
    Ok(())
}

/// A space and an enum's keyword, unless the enum has its default or a case with no spelling.
pub fn print_case(printer: &mut Printer, op: OpRef, key: impl FieldKey) {
    if Fields::of_op(op).is_set(key)
        && let Some(word) = op.case(key).filter(|word| !word.is_empty())
    {
        printer.put(" ");
        printer.put(word);
    }
}

fn spell(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.put(fields.op.and_then(|op| op.case(parts[0].field())).unwrap_or_default());
}

fn parse_quoted(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    if parser.peek() != b'"' {
        return Err(parser.expected("a predicate in quotes"));
    }
    parser.attr_field(draft, parts[0].field()).map(drop)
}

fn print_quoted(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.put("\"");
    spell(printer, fields, parts);
    printer.put("\"");
}

/// Takes an integer attribute that has been read as zero to be absent.
fn drop_zero(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let slot = parts[0].field();
    if draft.get(parser.ctx, slot).and_then(|value| parser.ctx.as_i64(value)) == Some(0) {
        draft.unset(parser.ctx, slot);
    }
    Ok(())
}
