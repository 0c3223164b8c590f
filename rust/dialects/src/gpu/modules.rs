//! Modules of device code, and what they are compiled for and to.

use nvvmcore::intern::{Attr, AttrData};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::Snapshot;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

use nvvmcore::recipes::distinct_signatures;

natives! {
    "gpu.target" => AttrPredicate(is_target);
    "gpu.targets" ["targets"] => OpCheck(Phase::Regions, check_targets);
    "gpu.handler" ["A"] => Directive(parse_handler, print_handler);
    "gpu.module" ["sym_name targets; regions: _"] => ByName;
}

const SELECT_OBJECT: &str = "gpu.select_object";

/// The hook that says whether a target has an op, if the attribute is a target.
fn target_hook(ctx: &Context, attr: Attr) -> Option<usize> {
    let AttrData::Defined(defined) = ctx[attr] else { return None };
    let (dialect, name) = defined.schema.split_name();
    ctx.registry().dialect(dialect).ok()??.target_check.filter(|_| name == "target")
}

/// Another vendor's dialect has no definition here, so its targets are known by their names.
fn is_target(ctx: &Context, attr: Attr) -> bool {
    match ctx[attr] {
        AttrData::Opaque { text, .. } => ctx[text.body].starts_with(b"target"),
        _ => target_hook(ctx, attr).is_some(),
    }
}

fn check_targets(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, mut signatures) = (op.ctx, None);
    for &target in op.array("targets") {
        let Some(hook) = target_hook(ctx, target) else { continue };
        let target = Snapshot::of_field(ctx, Some(target));
        ctx.registry().run_hook(hook, vec![target.clone(), Snapshot::None])?;
        for (inner, signature) in signatures.get_or_insert_with(|| distinct_signatures(ctx, op.id)) {
            let arguments = vec![target.clone(), signature.clone()];
            ctx.registry().run_hook(hook, arguments).map_err(|error| ctx.op(*inner).blame(error))?;
        }
    }
    Ok(())
}

/// `<handler>`, unless that just selects the first object.
fn parse_handler(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let handler = if parser.peek() == b'<' {
        parser.within(b"<>", Parser::attribute)?
    } else {
        parser.ctx.defined_attr(SELECT_OBJECT, &[])?
    };
    draft.set(parser.ctx, parts[0].field(), handler);
    Ok(())
}

fn print_handler(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let is_special = |&handler: &Attr| fields.ctx.attr_params(handler, SELECT_OBJECT) != Some(&[None]);
    if let Some(handler) = fields.attr(parts[0].field()).filter(is_special) {
        printer.list(b"<>", [handler], Printer::attr);
    }
}
