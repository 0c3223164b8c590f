//! `llvm.func` and `llvm.return`.

use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::Type;
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::Literal;
use nvvmcore::text::{BlockArgument, Draft, Parser, Printer};

use super::keywords::{parse_case, print_case};
use super::linking::{parse_comdat, print_comdat};
use super::types::{self, LlvmType};
use crate::functions::{Signature, print_body, print_signature, signature};

natives! {
    "llvm.func" ["function_type arg_attrs res_attrs linkage visibility_ unnamed_addr CConv vscale_range \
         comdat; regions: _"] => Form(parse, print);
    "llvm.func" ["function_type linkage no_inline always_inline optimize_none; regions: _"]
        => OpCheck(Phase::Op, check_function);
    "llvm.return" => OpCheck(Phase::Op, check_return);
}

/// The enums that stand before the name as keywords, unless they have their default.
const KEYWORDS: [&str; 4] = ["linkage", "visibility_", "unnamed_addr", "CConv"];
/// The attributes that the syntax gives outside the dictionary.
const WRITTEN: [&str; 10] = [
    "sym_name",
    "function_type",
    "linkage",
    "CConv",
    "visibility_",
    "unnamed_addr",
    "arg_attrs",
    "res_attrs",
    "vscale_range",
    "comdat",
];
const VSCALE_RANGE: &str = "llvm.vscale_range";

fn parse(parser: &mut Parser, draft: &mut Draft) -> Result {
    KEYWORDS.into_iter().try_for_each(|field| parse_case(parser, draft, field))?;
    let signature = Signature::parse(parser, draft, true)?;
    let results = &signature.results.types;
    require!(results.len() <= 1, "an LLVM function has at most one result; return a struct for more");
    let ty =
        types::function(parser.ctx, results.first().copied(), &signature.inputs.types, signature.variadic)?;
    let ty = parser.ctx.type_attr(ty);
    draft.set(parser.ctx, "function_type", ty);
    if parser.eat_keyword(b"vscale_range") {
        parser.within(b"()", |parser| parse_vscale_range(parser, draft))?;
    }
    parse_comdat(parser, draft)?;
    parser.keyword_attr_dict(draft)?;
    parse_body(parser, draft, &signature.arguments)
}

fn parse_vscale_range(parser: &mut Parser, draft: &mut Draft) -> Result {
    let least = parser.attribute_of(Some(Type::I32))?;
    parser.expect(b',')?;
    let bounds = [least, parser.attribute_of(Some(Type::I32))?].map(Literal::Attr);
    let range = parser.ctx.defined_attr(VSCALE_RANGE, &bounds)?;
    draft.set(parser.ctx, "vscale_range", range);
    Ok(())
}

/// The one region of a function or global. It has no blocks if it is left out, or is only braces.
pub fn parse_body(parser: &mut Parser, draft: &mut Draft, arguments: &[BlockArgument]) -> Result {
    let body = if parser.at_region() { parser.region(arguments)? } else { parser.empty_region() };
    draft.push_region(0, body);
    Ok(())
}

fn print(printer: &mut Printer, op: OpRef) {
    let ctx = op.ctx;
    KEYWORDS.into_iter().for_each(|field| print_case(printer, op, field));
    printer.put(" ");
    let ty = op.type_attr("function_type").map(|ty| LlvmType::of(ctx, ty));
    print_signature(printer, op, matches!(ty, Some(LlvmType::Function(function)) if function.variadic));
    if let Some(bounds) = op.attr("vscale_range").and_then(|range| ctx.attr_params(range, VSCALE_RANGE)) {
        printer.put(" vscale_range");
        printer.list(b"()", bounds.iter().flatten(), |printer, &bound| printer.attr_without_type(bound));
    }
    print_comdat(printer, op);
    printer.keyword_attr_dict(op, &WRITTEN);
    print_body(printer, op);
}

fn check_function(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, (inputs, results)) = (op.ctx, signature(op).unwrap_or_default());
    if let Some(&ty) = inputs.iter().chain(results).find(|&&ty| !types::is_compatible(ctx, ty)) {
        refuse!("it takes and returns only types that LLVM has, and not {}", ctx.show(ty));
    }
    let (linkage, has) = (op.case("linkage").unwrap_or_default(), |field: &str| op.attr(field).is_some());
    require!(linkage != "common", "only a variable can have common linkage");
    if op.entry(0).is_none() {
        require!(
            matches!(linkage, "external" | "extern_weak"),
            "it has no body, so its linkage is external or extern_weak, not {linkage}"
        );
    } else if has("no_inline") {
        require!(!has("always_inline"), "it cannot be both `no_inline` and `always_inline`");
    } else {
        require!(!has("optimize_none"), "`optimize_none` needs `no_inline` too");
    }
    Ok(())
}

fn check_return(op: OpRef, _: &mut SymbolTables) -> Result {
    let Some(function) = op.enclosing("llvm.func") else { return Ok(()) };
    let wanted = signature(function).unwrap_or_default().1.iter().copied();
    require!(
        op.all_operand_types().eq(wanted.clone()),
        "it returns {}, but the function returns {}",
        op.ctx.show_types(op.all_operand_types()),
        op.ctx.show_types(wanted)
    );
    Ok(())
}
