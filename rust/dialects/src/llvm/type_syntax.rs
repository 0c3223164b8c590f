//! The syntax of the llvm types that a declaration cannot describe.

use nvvmcore::Result;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Attr, Defined, Type, TypeData};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::schema::{DataKind, Literal};
use nvvmcore::text::{Draft, Fields, Parser, Printer};

use super::types::{LlvmType, StructType, is_compatible};

natives! {
    "llvm.inner_type" ["A"] => Directive(parse_inner_field, print_inner_field);
    "llvm.struct_body" ["AAA"] => Directive(parse_struct, print_struct);
    "llvm.function_inputs" ["AA"] => Directive(parse_inputs, print_inputs);
    "llvm.target_parameters" ["AA"] => Directive(parse_target, print_target);
}

const LLVM: Option<&str> = Some("llvm");

/// A type inside another. It goes without its prefix if LLVM has it, unless it is a float.
fn print_inner(printer: &mut Printer, ty: Type) {
    let is_short = match LlvmType::of(printer.ctx, ty) {
        LlvmType::Other | LlvmType::PpcFp128 => false,
        _ => *printer.verdicts.entry(ty).or_insert_with(|| is_compatible(printer.ctx, ty)),
    };
    printer.short_type(LLVM.filter(|_| is_short), ty);
}

fn parse_inner_field(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let ty = parser.short_type(LLVM)?;
    let ty = parser.ctx.type_attr(ty);
    draft.set(parser.ctx, parts[0].field(), ty);
    Ok(())
}

fn print_inner_field(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.separated(fields.attr(parts[0].field()).and_then(|ty| fields.ctx.as_type(ty)), print_inner);
}

/// `"name", packed (members)`. A name alone refers to a struct whose body is being read.
fn parse_struct(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    if parser.peek() != b'"' {
        require!(!parser.at_keyword(b"opaque"), "only a struct with a name can be opaque");
        let (members, packed) = parse_members(parser)?;
        draft.set(parser.ctx, parts[1].field(), members);
        packed.inspect(|&packed| draft.set(parser.ctx, parts[2].field(), packed));
        return Ok(());
    }
    let name = parser.string()?;
    let schema = parser.ctx.registry().required(DataKind::Type, "llvm.struct")?;
    let identity: Defined = schema.build(parser.ctx, &[Literal::Bytes(name.to_vec())])?;
    let ty = parser.ctx.ty(TypeData::Defined(identity))?;
    let name = parser.ctx[identity.slots][0];
    name.inspect(|&name| draft.set(parser.ctx, parts[0].field(), name));

    let is_open = parser.open_types.contains(&ty);
    if parser.peek() == b'>' {
        require!(is_open, "a struct's name can stand alone only inside that struct's own body");
        return Ok(());
    }
    parser.expect(b',')?;
    if parser.eat_keyword(b"opaque") {
        return parser.ctx.set_body(ty, identity.slots);
    }
    require!(!is_open, "this is the name of a struct around it, so it takes no body here");
    parser.open_types.insert(ty);
    let (members, packed) = parse_members(parser)?;
    parser.open_types.pop();
    let body = parser.ctx.slots(&[name, Some(members), packed]);
    parser.ctx.set_body(ty, body)
}

fn parse_members(parser: &mut Parser) -> Result<(Attr, Option<Attr>)> {
    let (packed, mut members) = (parser.eat_keyword(b"packed"), Vec::<Type>::new());
    parser.list(b"()", |parser| parser.short_type(LLVM).map(|ty| members.push(ty)))?;
    Ok((parser.ctx.types_attr(&members), packed.then_some(Attr::UNIT)))
}

fn print_struct(printer: &mut Printer, fields: Fields, _: &[Part]) {
    let ctx = fields.ctx;
    let Some(ty) = fields.defined.and_then(|defined| ctx.find_type(TypeData::Defined(defined))) else {
        return;
    };
    let LlvmType::Struct(StructType { name, members, packed }) = LlvmType::of(ctx, ty) else { return };
    let open = printer.open_types.len();
    if let Some(name) = name {
        printer.quoted(&ctx[name]);
        if printer.open_types.contains(&ty) {
            return;
        }
        printer.put(", ");
        printer.open_types.insert(ty);
    }
    match members {
        Some(members) => {
            printer.put(if packed { "packed " } else { "" });
            printer.list(b"()", members.iter().copied(), print_inner);
        }
        None => printer.put("opaque"),
    }
    printer.open_types.truncate(open);
}

/// Types with commas between, and then perhaps `...`.
fn parse_inputs(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let (mut inputs, mut variadic) = (Vec::new(), false);
    while parser.peek() != b')' && !variadic {
        if !inputs.is_empty() {
            parser.expect(b',')?;
        }
        variadic = parser.eat_symbol(b"...");
        if !variadic {
            inputs.push(parser.short_type(LLVM)?);
        }
    }
    let inputs = parser.ctx.types_attr(&inputs);
    draft.set(parser.ctx, parts[0].field(), inputs);
    draft.set(parser.ctx, parts[1].field(), Attr::boolean(variadic));
    Ok(())
}

fn print_inputs(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    let inputs =
        fields.attr(parts[0].field()).and_then(|inputs| fields.ctx.as_types(inputs)).unwrap_or_default();
    printer.separated(inputs.iter().copied(), print_inner);
    if fields.attr(parts[1].field()) == Some(Attr::TRUE) {
        printer.put(if inputs.is_empty() { "..." } else { ", ..." });
    }
}

/// Types and then integers, each after a comma.
fn parse_target(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let mut types = Vec::new();
    while parser.eat(b',') {
        if parser.at_number() {
            parser.attr_field(draft, parts[1].field())?;
            break;
        }
        types.push(parser.short_type(LLVM)?);
    }
    let types = parser.ctx.types_attr(&types);
    draft.set(parser.ctx, parts[0].field(), types);
    Ok(())
}

fn print_target(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    for part in parts.iter().filter(|part| fields.is_set(part.field())) {
        printer.put(", ");
        printer.attr_field(fields, part.field());
    }
}
