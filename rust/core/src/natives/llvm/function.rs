//! `llvm.func`.

use super::types::{self, LlvmType};
use crate::Result;
use crate::diagnostic::require;
use crate::ir::OpRef;
use crate::natives::functions::{Signature, print_body, print_signature};
use crate::natives::{Entry, Table};
use crate::text::{Draft, Fields, Parser, Printer};

pub const NATIVES: Table = &[("llvm.func", Entry::form(parse, print))];

/// The enums that stand before the name as keywords, unless they have their default.
const KEYWORDS: [&str; 4] = ["linkage", "visibility_", "unnamed_addr", "CConv"];

fn parse(parser: &mut Parser, draft: &mut Draft) -> Result {
    for field in KEYWORDS {
        parser.optional_case(draft, field)?;
    }
    let signature = Signature::parse(parser, draft, true)?;
    let results = &signature.results.types;
    require!(results.len() <= 1, "an LLVM function has at most one result; return a struct for more");
    let ty =
        types::function(parser.ctx, results.first().copied(), &signature.inputs.types, signature.variadic)?;
    let ty = parser.ctx.type_attr(ty);
    draft.set(parser.ctx, "function_type", ty);
    parser.keyword_attr_dict(draft)?;
    signature.parse_body(parser, draft)
}

fn print(printer: &mut Printer, op: OpRef) {
    printer.put(" ");
    for word in KEYWORDS
        .into_iter()
        .filter(|&field| Fields::of_op(op).is_set(field))
        .filter_map(|field| op.case(field))
    {
        printer.put(word);
        printer.put(" ");
    }
    let ty = op.type_attr("function_type").map(|ty| LlvmType::of(op.ctx, ty));
    print_signature(printer, op, matches!(ty, Some(LlvmType::Function(function)) if function.variadic));
    let written = [
        "sym_name",
        "function_type",
        "arg_attrs",
        "res_attrs",
        "linkage",
        "visibility_",
        "unnamed_addr",
        "CConv",
    ];
    printer.keyword_attr_dict(op, &written);
    print_body(printer, op);
}
