//! The natives of the cf dialect: its patterns, and the list in `cf.switch`.

mod decisions;
mod jumps;

use nvvmcore::Result;
use nvvmcore::natives;
use nvvmcore::natives::Table;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};

use super::branches;

pub(super) const TABLES: &[Table] = &[NATIVES, decisions::NATIVES, jumps::NATIVES];

natives! {
    "cf.switch_default" ["SOT"] => Directive(parse_default, print_default);
    "cf.switch_cases" ["TASOT"] => Directive(parse_cases, print_cases);
    "cf.assert" ["msg; in: _"] => ByName;
    "cf.cond_br" ["branch_weights; in: _ _* _*; targets: _ _"] => ByName;
    "cf.switch" ["case_values case_operand_segments; in: _ _* _*; targets: _ _*"] => ByName;
}

fn parse_default(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    parser.expect_keyword(b"default")?;
    parser.expect(b':')?;
    branches::parse_target(parser, draft, parts[0], parts[1]).map(drop)
}

fn print_default(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    if let Some(successor) = fields.successors(parts[0]).first() {
        printer.put("  default: ");
        branches::print_target(printer, successor, fields.operands(parts[1]));
    }
}

fn parse_cases(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    branches::parse_cases(parser, draft, parts, |parser, _| parser.eat(b','))
}

fn print_cases(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    branches::print_cases(printer, fields, parts, false, |printer, _| {
        printer.put(",");
        printer.newline();
        printer.put("  ");
    });
    if fields.attr(parts[1].field()).is_some() {
        printer.newline();
    }
}
