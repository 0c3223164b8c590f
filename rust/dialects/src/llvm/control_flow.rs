//! The lists of targets in `llvm.switch` and `llvm.indirectbr`.

use nvvmcore::Result;
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};

use crate::branches;

natives! {
    "llvm.cases" ["TASOT"] => Directive(parse_cases, print_cases);
    "llvm.targets" ["SOT"] => Directive(parse_targets, print_targets);
}

fn parse_cases(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let another =
        |parser: &mut Parser, read: usize| if read == 0 { parser.peek() != b']' } else { parser.eat(b',') };
    parser.within(b"[]", |parser| branches::parse_cases(parser, draft, parts, another))
}

fn print_cases(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.put("[");
    branches::print_cases(printer, fields, parts, true, |printer, written| {
        printer.put(if written == 0 { "" } else { "," });
        printer.newline();
        printer.put("  ");
    });
    printer.newline();
    printer.put("]");
}

fn parse_targets(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let mut sizes = Vec::new();
    parser.list(b"[]", |parser| {
        branches::parse_target(parser, draft, parts[0], parts[1]).map(|size| sizes.push(size))
    })?;
    draft.set_group_sizes(parser.ctx, parts[1].field(), &sizes);
    Ok(())
}

fn print_targets(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let (Some(op), targets) = (fields.op, fields.successors(parts[0])) else { return };
    printer.put("[");
    for (written, (target, operands)) in targets.iter().zip(op.operand_groups(parts[1].field())).enumerate() {
        printer.put(if written == 0 { "" } else { "," });
        printer.newline();
        branches::print_target(printer, target, operands);
    }
    if !targets.is_empty() {
        printer.newline();
    }
    printer.put("]");
}
