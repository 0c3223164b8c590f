//! Operand bundles: groups of extra operands on a call, each with a tag.

use nvvmcore::Result;
use nvvmcore::diagnostic::{count, require};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};

use crate::branches::{parse_passed, print_passed};

natives! {
    "llvm.op_bundles" ["OTA"] => Directive(parse, print);
    "llvm.op_bundles" ["op_bundle_tags; in: .. op_bundle_operands"] => OpCheck(Phase::Signature, check);
}

/// `["tag"(%a, %b : i32, f32), "tag"()]`, or nothing. It stands first in an optional group.
fn parse(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let (mut tags, mut sizes) = (Vec::new(), Vec::new());
    if parser.peek() == b'[' {
        parser.list(b"[]", |parser| {
            let tag = parser.string()?;
            let tag = parser.ctx.str(&tag);
            tags.push(parser.ctx.string_attr(tag));
            sizes.push(parser.within(b"()", |parser| match parser.peek() {
                b')' => Ok(0),
                _ => parse_passed(parser, draft, parts[0]),
            })?);
            Ok(())
        })?;
    }
    draft.set_group_sizes(parser.ctx, parts[0].field(), &sizes);
    if !tags.is_empty() {
        let tags = parser.ctx.array_attr(&tags)?;
        draft.set(parser.ctx, parts[2].field(), tags);
    }
    Ok(())
}

fn print(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let Some(op) = fields.op else { return };
    let tags = op.array(parts[2].field());
    if tags.is_empty() {
        // An empty array of tags makes the group present, and its space has been written.
        printer.out.pop_if(|last| *last == b' ');
        return;
    }
    printer.list(b"[]", tags.iter().zip(op.operand_groups(parts[0].field())), |printer, (&tag, operands)| {
        printer.attr_without_type(tag);
        printer.list(b"()", [operands].into_iter().filter(|operands| !operands.is_empty()), print_passed);
    });
}

fn check(op: OpRef, _: &mut SymbolTables) -> Result {
    let (bundles, tags) = (op.operand_groups("op_bundle_operands").count(), op.array("op_bundle_tags"));
    require!(
        tags.iter().all(|&tag| op.ctx.as_str(tag).is_some()),
        "the tag of an operand bundle is a string"
    );
    require!(
        bundles == tags.len(),
        "it has {}, but {}",
        count(bundles, "operand bundle"),
        count(tags.len(), "tag")
    );
    Ok(())
}
