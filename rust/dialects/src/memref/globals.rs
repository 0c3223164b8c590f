//! Global memrefs, and references to them.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, AttrData, DYNAMIC, Type, TypeData};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

natives! {
    "static_shape" => TypePredicate(has_static_shape);
    "memref.initializer" ["AA"] => Directive(parse_initializer, print_initializer);
    "memref.global" ["sym_name sym_visibility type initial_value constant alignment"]
        => ByName, OpCheck(Phase::Op, check_global);
    "memref.get_global" ["name; out: _"] => ByName, OpCheck(Phase::Symbols, check_reference);
}

fn has_static_shape(ctx: &Context, ty: Type) -> bool {
    ctx.shaped(ty).and_then(|shaped| shaped.shape).is_some_and(|shape| !shape.contains(&DYNAMIC))
}

/// `type`, `type = uninitialized` or `type = elements`. The elements are a tensor of the memref's shape.
fn parse_initializer(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let ty = parser.ty()?;
    let (TypeData::MemRef { shape, element, .. }, true) = (parser.ctx[ty], has_static_shape(parser.ctx, ty))
    else {
        refuse!("a global is a memref with a static shape, not {}", parser.ctx.show(ty))
    };
    let ty = parser.ctx.type_attr(ty);
    draft.set(parser.ctx, parts[0].field(), ty);
    if parser.eat(b'=') {
        let value = if parser.eat_keyword(b"uninitialized") {
            Attr::UNIT
        } else {
            let tensor = parser.ctx.ty(TypeData::Tensor { shape, element, encoding: None })?;
            parser.attribute_of(Some(tensor))?
        };
        draft.set(parser.ctx, parts[1].field(), value);
    }
    Ok(())
}

fn print_initializer(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.attr_field(fields, parts[0].field());
    match fields.attr(parts[1].field()) {
        Some(Attr::UNIT) => printer.put(" = uninitialized"),
        Some(value) => {
            printer.put(" = ");
            printer.attr_without_type(value);
        }
        None => {}
    }
}

fn check_global(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, Some(ty), Some(value)) = (op.ctx, op.type_attr("type"), op.attr("initial_value")) else {
        return Ok(());
    };
    let given = match ctx[value] {
        AttrData::Unit => return Ok(()),
        AttrData::Dense { ty, .. } | AttrData::Sparse { ty, .. } | AttrData::Resource { ty, .. } => ty,
        _ => refuse!("the initial value must be elements or `uninitialized`, not {}", ctx.show(value)),
    };
    let contents = |ty| ctx.shaped(ty).map(|shaped| (shaped.shape, shaped.element));
    require!(
        contents(given) == contents(ty),
        "a value of {} does not fill {}",
        ctx.show(given),
        ctx.show(ty)
    );
    Ok(())
}

fn check_reference(op: OpRef, symbols: &mut SymbolTables) -> Result {
    let (ctx, Some(name)) = (op.ctx, op.attr("name")) else { return Ok(()) };
    let global = symbols.resolve(op, name).filter(|found| found.is("memref.global"));
    let Some(ty) = global.and_then(|global| global.type_attr("type")) else {
        refuse!("there is no memref.global {}", ctx.show(name))
    };
    require!(op.result_type(0) == Some(ty), "its result must have the global's type, {}", ctx.show(ty));
    Ok(())
}
