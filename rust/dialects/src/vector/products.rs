//! The syntax of contractions and outer products.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::OpRef;
use nvvmcore::natives;
use nvvmcore::schema::Literal;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

use super::shapes::{Axes, axes, is_vector, reshaped};

natives! {
    "vector.contraction" ["AAA"] => Directive(parse_contraction, print_contraction);
    "vector.factor_types" ["TT"] => Directive(parse_factor_types, print_factor_types);
    "vector.outerproduct" ["kind; in: _ _ acc?; out: result"]
        => Form(parse_outer_product, print_outer_product);
    "vector.contract" ["indexing_maps; in: _ _ _"] => ByName;
}

/// A dictionary, or an alias of one, in which the kinds of the loops may be strings.
fn parse_contraction(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let (given, ctx) = (parser.attribute()?, &mut *parser.ctx);
    let Some(mut entries) = ctx.as_dict(given) else {
        refuse!("a contraction starts with a dictionary, not {}", ctx.show(given))
    };
    let field = &draft.layout.attributes[parts[1].field()];
    if let Some(loops) = ctx.lookup(entries, &field.name).and_then(|loops| ctx.as_array(loops)) {
        let literal = |&item: &Attr| {
            ctx.as_str(item).map_or(Literal::Attr(item), |word| Literal::Text(ctx.text(word).into()))
        };
        let loops = Literal::List(loops.iter().map(literal).collect());
        let loops = field.build(ctx, &loops)?;
        entries = ctx.with_entry(entries, field.name.as_bytes(), loops);
    }
    draft.add_attrs(ctx, entries)
}

fn print_contraction(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let ctx = fields.ctx;
    let present = parts.iter().filter_map(|&part| Some((part, fields.attr(part.field())?)));
    printer.list(b"{}", present, |printer, (part, value)| {
        let field = &fields.layout.attributes[part.field()];
        printer.put(&field.name);
        printer.put(" = ");
        match ctx.as_array(value).filter(|_| part == parts[1]) {
            Some(loops) => printer.list(b"[]", loops, |printer, &kind| {
                printer.quoted(ctx.case_in(kind).unwrap_or_default().as_bytes());
            }),
            None => printer.attr(value),
        }
    });
}

/// Two types. Producers also restate that of the accumulator, which is the result's.
fn parse_factor_types(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let mut types = Vec::new();
    parser.types(&mut types)?;
    require!(matches!(types.len(), 2 | 3), "it needs the types of its two factors");
    parts.iter().zip(types).for_each(|(part, ty)| draft.types(part.field()).push(ty));
    Ok(())
}

fn print_factor_types(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.types(parts.iter().flat_map(|&part| fields.types(part)));
}

fn outer_product(ctx: &mut Context, lhs: Type, rhs: Type) -> Result<Type> {
    let columns = if is_vector(ctx, rhs) { axes(ctx, rhs)? } else { Axes::new() };
    reshaped(ctx, lhs, |rows| {
        rows.extend(columns);
        Ok(())
    })
}

/// `%lhs, %rhs (, %acc)? attr-dict : lhs, rhs`
fn parse_outer_product(parser: &mut Parser, draft: &mut Draft) -> Result {
    let mut operands = Vec::new();
    parser.operands(&mut operands)?;
    require!(matches!(operands.len(), 2 | 3), "it takes 2 or 3 operands, not {}", operands.len());
    parser.attr_dict(draft)?;
    let lhs = parser.colon_type()?;
    parser.expect(b',')?;
    let rhs = parser.ty()?;
    let result = outer_product(parser.ctx, lhs, rhs)?;
    for (field, (operand, ty)) in operands.into_iter().zip([lhs, rhs, result]).enumerate() {
        draft.push_operand(field, operand, ty);
    }
    draft.types("result").push(result);
    Ok(())
}

fn print_outer_product(printer: &mut Printer, op: OpRef) {
    printer.put(" ");
    printer.operands(op.data().operands());
    let shows_kind = op.operand("acc").is_some() || Fields::of_op(op).is_set("kind");
    printer.attr_dict(op, if shows_kind { &[] } else { &["kind"] });
    printer.put(" : ");
    printer.types(op.all_operand_types().take(2));
}
