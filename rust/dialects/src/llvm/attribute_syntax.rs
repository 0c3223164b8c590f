//! The syntax of the llvm attributes that a declaration cannot describe.

use num_bigint::BigInt;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Attr, AttrData, Type, TypeData};
use nvvmcore::ir::FieldKey;
use nvvmcore::natives;
use nvvmcore::num::{Int, Signedness};
use nvvmcore::schema::syntax::Part;
use nvvmcore::schema::{AttrField, DataKind, EnumSchema};
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

natives! {
    "llvm.range_bounds" ["AA"] => Directive(parse_bounds, print_bounds);
    "llvm.range_bounds" ["attrs: _ _"] => DataCheck(check_bounds);
    "llvm.dwarf_arguments" ["AA"] => Directive(parse_arguments, print_arguments);
    "llvm.tbaa_members" ["AA"] => Directive(parse_descriptor, print_descriptor);
    "llvm.feature" => AttrPredicate(is_feature);
}

fn is_feature(ctx: &Context, attr: Attr) -> bool {
    let text = ctx.as_str(attr).map(|text| &ctx[text]);
    matches!(text, Some([b'+' | b'-', rest @ ..]) if !rest.contains(&b','))
}

/// `i32, 0, 12`
fn parse_bounds(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let (start, written) = (parser.position(), parser.ty()?);
    let TypeData::Integer { width, .. } = parser.ctx[written] else {
        return Err(parser.error_at(start, "a range starts with an integer type, such as `i32`"));
    };
    let ty = parser.ctx.integer_type(width, Signedness::Signless)?;
    for part in parts {
        parser.expect(b',')?;
        let number = parser.number()?;
        let read = |width| Int::parse_literal(number.digits, number.negative, width, Signedness::Signless);
        // One past the largest unsigned number wraps to 0.
        let is_end = |wide: &Int| !number.negative && wide.to_bigint(false) == BigInt::from(1) << width;
        let end = || read(width + 1).filter(is_end).map(|_| Int::from_i64(width, 0));
        let Some(value) = read(width).or_else(end) else {
            return Err(parser.error_at(number.at, format!("a bound must be an integer that fits i{width}")));
        };
        let bound = parser.ctx.leaf(AttrData::Integer { ty, value });
        draft.set(parser.ctx, part.field(), bound);
    }
    Ok(())
}

fn print_bounds(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    for (index, bound) in parts.iter().filter_map(|part| fields.attr(part.field())).enumerate() {
        if let AttrData::Integer { ty, value } = &fields.ctx[bound] {
            if index == 0 {
                printer.ty(*ty);
            }
            printer.put(", ");
            value.write_decimal(true, &mut printer.out);
        }
    }
}

fn check_bounds(ctx: &Context, bounds: &[Option<Attr>]) -> Result {
    let types = bounds.iter().flatten().filter_map(|&bound| ctx.attr_type(bound));
    let first = types.clone().next();
    require!(
        types.clone().all(|ty| Some(ty) == first),
        "its bounds must have one type, not {}",
        ctx.show_types(types)
    );
    Ok(())
}

/// The names of the encodings, if `opcode` is the one operation whose later arguments are encodings.
fn encodings(ctx: &Context, field: &'static AttrField, opcode: Option<Attr>) -> Option<&'static EnumSchema> {
    ctx.case_of(&field.constraint, opcode?).filter(|&opcode| opcode == "DW_OP_LLVM_convert")?;
    let fields = &ctx.registry().data(DataKind::Attribute, "llvm.di_basic_type").ok()??.layout.attributes;
    fields[FieldKey::find("encoding", fields)?].constraint.enum_schema(ctx)
}

/// The words of a DWARF operation. A negative one stands for its two's complement.
fn parse_arguments(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let opcode = parts[0].field();
    let encodings = encodings(parser.ctx, &draft.layout.attributes[opcode], draft.get(parser.ctx, opcode));
    let (ty, mut words) = (parser.ctx.integer_type(64, Signedness::Unsigned)?, Vec::new());
    parser.separated(|parser| {
        let value = match encodings.filter(|_| !words.is_empty() && !parser.at_number()) {
            Some(encodings) => Int::from_u64(64, parser.enum_value(encodings)?),
            None => parser.number().and_then(|number| parser.int_value(number, Type::I64))?,
        };
        words.push(parser.ctx.leaf(AttrData::Integer { ty, value }));
        Ok(())
    })?;
    let words = parser.ctx.array_attr(&words)?;
    draft.set(parser.ctx, parts[1].field(), words);
    Ok(())
}

fn print_arguments(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let (ctx, opcode) = (fields.ctx, parts[0].field());
    let encodings = encodings(ctx, &fields.layout.attributes[opcode], fields.attr(opcode));
    let words = fields.attr(parts[1].field()).and_then(|words| ctx.as_array(words)).unwrap_or_default();
    printer.separated(words.iter().enumerate(), |printer, (index, &word)| {
        match encodings.filter(|_| index > 0).and_then(|names| names.spelling(ctx.as_enum(word)?)) {
            Some(name) => printer.put(name),
            None => printer.attr_without_type(word),
        }
    });
}

/// `id = "int", members = {...}`, in either order.
fn parse_descriptor(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let (id, members) = (parts[0].field(), parts[1].field());
    parser.separated(|parser| {
        let is_id = draft.get(parser.ctx, id).is_none() && parser.eat_keyword(b"id");
        if !is_id && (draft.get(parser.ctx, members).is_some() || !parser.eat_keyword(b"members")) {
            return Err(parser.unexpected("`id` and `members`, once each"));
        }
        parser.expect(b'=')?;
        match is_id {
            true => parser.attr_field(draft, id).map(drop),
            false => parser.within(b"{}", |parser| parser.attr_field(draft, members)).map(drop),
        }
    })
}

fn print_descriptor(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.put("id = ");
    printer.attr_field(fields, parts[0].field());
    printer.put(", members = {");
    printer.attr_field(fields, parts[1].field());
    printer.put("}");
}
