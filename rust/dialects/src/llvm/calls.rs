//! What `llvm.call`, `llvm.invoke` and `llvm.call_intrinsic` share.
//!
//! Their first operand field holds the arguments. If no attribute names the callee, a pointer to it comes
//! before them.

use nvvmcore::Result;
use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::{Attr, Loc, LocData, Type};
use nvvmcore::ir::{OpRef, Span, SymbolTables, Use};
use nvvmcore::natives;
use nvvmcore::schema::Traits;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};

use super::types::{FunctionType, LlvmType};
use crate::functions::{Annotated, print_annotated, print_results};

natives! {
    "llvm.callee" ["AO"] => Directive(parse_callee, print_callee);
    "llvm.call_types" ["ATTAA"] => Directive(parse_types, print_types);
    "llvm.call_site" ["callee var_callee_type arg_attrs res_attrs; in: _* .."]
        => OpCheck(Phase::Signature, check_site);
    "llvm.intrinsic_call" ["intrin arg_attrs res_attrs; in: _* .."]
        => OpCheck(Phase::Signature, check_intrinsic);
    "llvm.callee" ["callee var_callee_type; in: _* .."] => OpCheck(Phase::Symbols, check_callee);
}

/// `@name(%a, %b)` or `%pointer(%a, %b)`
fn parse_callee(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    if parser.at_operand() {
        parser.operand().map(|pointer| draft.operands(parts[1].field()).push(pointer))?;
    } else {
        let name = parser.symbol_name()?;
        let callee = parser.ctx.symbol_ref_attr(&[name]);
        draft.set(parser.ctx, parts[0].field(), callee);
    }
    parser.within(b"()", |parser| parser.operands(draft.operands(parts[1].field())))
}

/// The pointer of an indirect call, and the arguments.
fn split(operands: Span<Use>, callee: Option<Attr>) -> (Span<Use>, Span<Use>) {
    let pointers = usize::from(callee.is_none());
    (operands.slice(0..pointers), operands.slice(pointers..usize::MAX))
}

fn print_callee(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let (pointer, arguments) = split(fields.operands(parts[1]), fields.attr(parts[0].field()));
    printer.attr_field(fields, parts[0].field());
    printer.operands(pointer);
    printer.put("(");
    printer.operands(arguments);
    printer.put(")");
}

/// `pointer, (type {attrs}, ...) -> results`, without the pointer if the callee is named.
fn parse_types(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    if draft.get(parser.ctx, parts[0].field()).is_none() {
        parser.ty().map(|pointer| draft.types(parts[1].field()).push(pointer))?;
        parser.expect(b',')?;
    }
    let mut inputs = Annotated::default();
    parser.list(b"()", |parser| inputs.parse_one(parser))?;
    parser.expect_symbol(b"->")?;
    let results = Annotated::parse_results(parser)?;
    require!(results.types.len() <= 1, "a call has at most one result; return a struct for more");
    for (list, types, attrs) in [(inputs, parts[1], parts[3]), (results, parts[2], parts[4])] {
        draft.types(types.field()).extend_from_slice(&list.types);
        list.store_attrs(parser.ctx, draft, &draft.layout.attributes[attrs.field()].name)?;
    }
    Ok(())
}

fn print_types(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let Some(op) = fields.op else { return };
    let (pointer, arguments) = split(fields.operands(parts[1]), op.attr(parts[0].field()));
    for ty in op.ctx.ir.used_types(pointer) {
        printer.ty(ty);
        printer.put(", ");
    }
    printer.put("(");
    print_annotated(printer, op.ctx.ir.used_types(arguments), op.array(parts[3].field()));
    printer.put(") -> ");
    print_results(printer, fields.types(parts[2]).next().as_slice(), op.array(parts[4].field()));
}

/// Checks what only a call's own syntax could not express.
fn check_writable(op: OpRef, arguments: usize) -> Result {
    let is_void = |ty: Type| matches!(LlvmType::of(op.ctx, ty), LlvmType::Void);
    require!(!op.all_result_types().any(is_void), "a call that returns void has no result; write `-> ()`");
    for (field, noun, used) in
        [("arg_attrs", "argument", arguments), ("res_attrs", "result", op.all_result_types().len())]
    {
        require!(
            op.array(field).iter().skip(used).all(|&attrs| attrs == Attr::EMPTY_DICT),
            "`{field}` has {}, but the call has {}",
            count(op.array(field).len(), "item"),
            count(used, noun)
        );
    }
    Ok(())
}

fn check_intrinsic(op: OpRef, _: &mut SymbolTables) -> Result {
    require!(
        op.string("intrin").is_none_or(|name| name.starts_with(b"llvm.")),
        "the name of an intrinsic starts with `llvm.`"
    );
    check_writable(op, op.operands(0).len())
}

fn check_site(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, (pointer, arguments)) = (op.ctx, split(op.operands(0), op.attr("callee")));
    match ctx.ir.used_types(pointer).next() {
        Some(ty) => require!(
            matches!(LlvmType::of(ctx, ty), LlvmType::Pointer { .. }),
            "it has no `callee`, so its first operand must be a pointer, not {}",
            ctx.show(ty)
        ),
        None => require!(op.attr("callee").is_some(), "it needs a `callee`, or a pointer to call through"),
    }
    if let Some(LlvmType::Function(stated)) = op.type_attr("var_callee_type").map(|ty| LlvmType::of(ctx, ty))
    {
        require!(stated.variadic, "`var_callee_type` is only for a function that takes `...`");
        check_match(op, arguments, stated, "`var_callee_type`")?;
    }
    check_writable(op, arguments.len())
}

fn check_match(op: OpRef, arguments: Span<Use>, function: FunctionType, subject: &str) -> Result {
    let (ctx, inputs) = (op.ctx, function.inputs.iter().copied());
    let passed = ctx.ir.used_types(arguments);
    require!(
        passed.clone().take(if function.variadic { inputs.len() } else { usize::MAX }).eq(inputs.clone()),
        "it passes {}, but {subject} takes {}{}",
        ctx.show_types(passed),
        ctx.show_types(inputs),
        if function.variadic { " first" } else { "" }
    );
    let results = function.results(ctx).iter().copied();
    require!(
        op.all_result_types().eq(results.clone()),
        "it gives {}, but {subject} returns {}",
        ctx.show_types(op.all_result_types()),
        ctx.show_types(results)
    );
    Ok(())
}

fn check_callee(op: OpRef, symbols: &mut SymbolTables) -> Result {
    let (ctx, Some(name)) = (op.ctx, op.attr("callee")) else { return Ok(()) };
    let callee = super::addresses::resolve(op, name, symbols, &["llvm.func", "llvm.mlir.ifunc"])?;
    let ty = callee.type_attr("function_type").or_else(|| callee.type_attr("i_func_type"));
    let Some(LlvmType::Function(function)) = ty.map(|ty| LlvmType::of(ctx, ty)) else {
        refuse!("the type of {} is not that of a function", ctx.show(name))
    };
    require!(
        !function.variadic || op.attr("var_callee_type").is_some(),
        "{} takes `...`, so the call must give its type in `vararg(...)`",
        ctx.show(name)
    );
    check_match(op, op.operands(0), function, "the callee")?;

    // LLVM could not say where the callee's code came from once it had inlined it.
    if op.data().loc == Loc::UNKNOWN && callee.entry(0).is_some() {
        let caller = op.enclosing_with(Traits::FUNCTION_LIKE);
        require!(
            !caller.is_some_and(|caller| has_subprogram(caller, symbols) && has_subprogram(callee, symbols)),
            "caller and callee both have debug information, so the call needs a location"
        );
    }
    Ok(())
}

fn has_subprogram(function: OpRef, symbols: &mut SymbolTables) -> bool {
    struct HasSubprogram(bool);

    let (ctx, loc) = (function.ctx, function.data().loc);
    let is_subprogram = |part: LocData| {
        let LocData::Fused { metadata: Some(metadata), .. } = part else { return false };
        ctx.attr_params(metadata, "llvm.di_subprogram").is_some()
    };
    loc != Loc::UNKNOWN
        && symbols.once(function.id, |_| HasSubprogram(ctx.loc_parts(loc).any(is_subprogram))).0
}
