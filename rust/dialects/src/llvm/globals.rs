//! `llvm.mlir.global` and `llvm.mlir.alias`.

use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::Traits;
use nvvmcore::text::{Draft, Parser, Printer};

use super::constants::{check_string, is_zero};
use super::function::parse_body;
use super::keywords::{parse_case, print_case};
use super::linking::{parse_comdat, print_comdat};
use super::types::{self, Abilities, LlvmType};
use crate::functions::print_body;

natives! {
    "llvm.global" ["sym_name linkage visibility_ thread_local_ unnamed_addr constant value comdat \
         global_type; regions: _"] => Form(parse_global, print_global);
    "llvm.alias" ["sym_name linkage visibility_ thread_local_ unnamed_addr alias_type; regions: _"]
        => Form(parse_alias, print_alias);
    "llvm.global" ["value global_type linkage alignment"] => OpCheck(Phase::Signature, check_global);
    "llvm.global_initializer" ["value global_type; regions: _"]
        => OpCheck(Phase::Regions, check_global_initializer);
    "llvm.alias_initializer" ["regions: _"] => OpCheck(Phase::Regions, check_alias_initializer);
}

/// The attributes that the syntax gives outside the dictionary.
const WRITTEN: [&str; 10] = [
    "sym_name",
    "global_type",
    "alias_type",
    "linkage",
    "visibility_",
    "thread_local_",
    "unnamed_addr",
    "constant",
    "value",
    "comdat",
];

/// The keywords and the name. Only a global can be `constant`.
fn parse_head(parser: &mut Parser, draft: &mut Draft, is_global: bool) -> Result {
    parse_case(parser, draft, "linkage")?;
    parse_case(parser, draft, "visibility_")?;
    if parser.eat_keyword(b"thread_local") {
        draft.set(parser.ctx, "thread_local_", Attr::UNIT);
    }
    parse_case(parser, draft, "unnamed_addr")?;
    if is_global && parser.eat_keyword(b"constant") {
        draft.set(parser.ctx, "constant", Attr::UNIT);
    }
    let name = parser.symbol_name()?;
    let name = parser.ctx.string_attr(name);
    draft.set(parser.ctx, "sym_name", name);
    Ok(())
}

fn print_head(printer: &mut Printer, op: OpRef) {
    print_case(printer, op, "linkage");
    print_case(printer, op, "visibility_");
    printer.put(op.attr("thread_local_").map_or("", |_| " thread_local"));
    print_case(printer, op, "unnamed_addr");
    printer.put(op.attr("constant").map_or(" ", |_| " constant "));
    if let Some(name) = op.symbol_name() {
        printer.symbol_name(name);
    }
}

/// `: type` and the region.
fn print_tail(printer: &mut Printer, op: OpRef, field: &str) {
    printer.put(" : ");
    printer.types(op.type_attr(field));
    print_body(printer, op);
}

fn parse_global(parser: &mut Parser, draft: &mut Draft) -> Result {
    parse_head(parser, draft, true)?;
    let value = parser.within(b"()", |parser| {
        (parser.peek() != b')').then(|| parser.attr_field(draft, "value")).transpose()
    })?;
    parse_comdat(parser, draft)?;
    parser.attr_dict(draft)?;
    let ty = match value.and_then(|value| parser.ctx.as_str(value)) {
        _ if parser.peek() == b':' => parser.colon_type()?,
        Some(text) => types::string(parser.ctx, parser.ctx[text].len())?,
        None => refuse!("a global needs `: type`, unless its value is a string"),
    };
    let ty = parser.ctx.type_attr(ty);
    draft.set(parser.ctx, "global_type", ty);
    parse_body(parser, draft, &[])
}

fn print_global(printer: &mut Printer, op: OpRef) {
    print_head(printer, op);
    printer.list(b"()", op.attr("value"), Printer::attr);
    print_comdat(printer, op);
    printer.attr_dict(op, &WRITTEN);
    if op.string("value").is_none() {
        print_tail(printer, op, "global_type");
    }
}

fn parse_alias(parser: &mut Parser, draft: &mut Draft) -> Result {
    parse_head(parser, draft, false)?;
    parser.attr_dict(draft)?;
    let ty = parser.colon_type()?;
    let ty = parser.ctx.type_attr(ty);
    draft.set(parser.ctx, "alias_type", ty);
    parser.region(&[]).map(|body| draft.push_region(0, body))
}

fn print_alias(printer: &mut Printer, op: OpRef) {
    print_head(printer, op);
    printer.attr_dict(op, &WRITTEN);
    print_tail(printer, op, "alias_type");
}

fn check_global(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, value, Some(ty)) = (op.ctx, op.attr("value"), op.type_attr("global_type")) else {
        return Ok(());
    };
    if let Some(text) = value.and_then(|value| ctx.as_str(value)) {
        check_string(ctx, text, ty)?;
    }
    require!(
        Abilities::of(ctx, ty).global,
        "the target does not let a global have the type {}",
        ctx.show(ty)
    );
    require!(
        value.is_none() || !matches!(LlvmType::of(ctx, ty), LlvmType::TargetExtension { .. }),
        "no attribute is a value of {}; return llvm.mlir.zero from a region",
        ctx.show(ty)
    );
    match op.case("linkage") {
        Some("common") => {
            require!(
                value.is_none_or(|value| is_zero(ctx, value)),
                "with common linkage, it must start as zero"
            )
        }
        Some("appending") => require!(
            matches!(LlvmType::of(ctx, ty), LlvmType::Array { .. }),
            "with appending linkage, it must be an array"
        ),
        _ => {}
    }
    require!(
        op.int("alignment").is_none_or(|alignment| (alignment as u64).is_power_of_two()),
        "`alignment` must be a power of two"
    );
    Ok(())
}

/// The type that an op's initializer returns.
pub fn returned(op: OpRef) -> Option<Type> {
    op.terminator(0)?.all_operand_types().next()
}

fn check_global_initializer(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, Some(_), Some(ty)) = (op.ctx, op.entry(0), op.type_attr("global_type")) else { return Ok(()) };
    require!(
        returned(op) == Some(ty),
        "its initializer must return {}, not {}",
        ctx.show(ty),
        returned(op).map_or("nothing".into(), |ty| ctx.show(ty))
    );
    check_no_effects(op)?;
    require!(op.attr("value").is_none(), "it has a value, so it cannot have an initializer too");
    Ok(())
}

fn check_alias_initializer(op: OpRef, _: &mut SymbolTables) -> Result {
    require!(
        matches!(returned(op).map(|ty| LlvmType::of(op.ctx, ty)), Some(LlvmType::Pointer { .. })),
        "its initializer must return a pointer"
    );
    check_no_effects(op)
}

fn check_no_effects(owner: OpRef) -> Result {
    let is_inert = |op: &OpRef| match op.schema().and_then(|schema| schema.effects) {
        _ if op.is("llvm.inline_asm") => op.attr("has_side_effects").is_none(),
        effects => {
            effects.is_some_and(|effects| effects.is_empty()) && !op.has(Traits::RECURSIVE_MEMORY_EFFECTS)
        }
    };
    match owner.children().find(|op| !is_inert(op)) {
        Some(op) => Err(op.error("it may have side effects, so it cannot be in an initializer")),
        None => Ok(()),
    }
}
