//! The natives of the complex dialect.

use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Type, TypeData};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

use crate::folds::{Operands, Outcome, constant};
use crate::traits::{one, source_type};

natives! {
    // `custom<complex.parts>($real, $imag, $type)`: the type of the parts, and then those.
    "complex.parts" ["AAA"] => Directive(parse_parts, print_parts);
    "complex.constant" ["value; out: _"] => OpCheck(Phase::Signature, |op, _| {
        check_parts(op.ctx, op.result_type(0), op.array("value").iter().copied())
    });
    "complex.number" ["attrs: real imag self_type"] => DataCheck(|ctx, fields| {
        check_parts(ctx, fields[2].and_then(|ty| ctx.as_type(ty)), fields[..2].iter().flatten().copied())
    });
    "complex.part" ["T"] => Derivation::one(|ctx, known| match ctx[source_type(known)?] {
        TypeData::Complex(element) => Ok(one(element)),
        _ => refuse!("{} is not a complex type", ctx.show(source_type(known)?)),
    });
    "complex.re" ["in: _; out: _"] => Fold(|ctx, _, known| part(ctx, known, 0));
    "complex.im" ["in: _; out: _"] => Fold(|ctx, _, known| part(ctx, known, 1));
}

fn check_parts(ctx: &Context, ty: Option<Type>, mut parts: impl Iterator<Item = Attr>) -> Result {
    let Some(TypeData::Complex(element)) = ty.map(|ty| ctx[ty]) else { return Ok(()) };
    let fits = parts.all(|part| ctx.attr_type(part) == Some(element));
    require!(fits, "both of its parts must be {}", ctx.show(element));
    Ok(())
}

fn part(ctx: &Context, known: Operands, position: usize) -> Outcome {
    constant(known.first().and_then(|&number| ctx.as_array(number?)?.get(position).copied()))
}

fn parse_parts(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let element = parser.colon_type()?;
    let real = parser.attribute_of(Some(element))?;
    parser.expect(b',')?;
    let imaginary = parser.attribute_of(Some(element))?;
    let ty = parser.placing(|parser| parser.ctx.ty(TypeData::Complex(element)))?;
    for (part, value) in parts.iter().zip([real, imaginary, parser.ctx.type_attr(ty)]) {
        draft.set(parser.ctx, part.field(), value);
    }
    Ok(())
}

fn print_parts(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let numbers = parts[..2].iter().filter_map(|part| fields.attr(part.field()));
    printer.put(":");
    printer.types(numbers.clone().take(1).filter_map(|real| fields.ctx.attr_type(real)));
    printer.put(" ");
    printer.separated(numbers, Printer::attr_without_type);
}
