//! Entries, which pair a string or a type with any attribute, and lists of them.

use hashbrown::HashSet;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Attr, AttrData};
use nvvmcore::natives::{Entry, Table};
use nvvmcore::schema::syntax::Part;
use nvvmcore::schema::{DataKind, Literal};
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Diagnostic, Result};

pub const NATIVES: Table = &[
    ("dlti.key", Entry::directive("A", parse_key, print_key)),
    ("dlti.entries", Entry::directive("A", parse_entries, print_entries)),
    ("dlti.keys", Entry::DataCheck(check_keys)),
    ("dlti.string_keys", Entry::DataCheck(check_string_keys)),
    ("dlti.devices", Entry::DataCheck(check_devices)),
];

const ENTRY: &str = "dlti.dl_entry";

/// The keys and values in the first of the parameters.
pub(super) fn pairs<'c>(
    ctx: &'c Context,
    slots: &[Option<Attr>],
) -> impl Iterator<Item = (Attr, Attr)> + use<'c> {
    let entries = slots.first().and_then(|&list| ctx.as_array(list?)).unwrap_or_default();
    entries.iter().filter_map(|&entry| match *ctx.attr_params(entry, ENTRY)? {
        [key, value] => key.zip(value),
        _ => None,
    })
}

fn key(parser: &mut Parser) -> Result<Attr> {
    if parser.at_type() {
        return parser.ty().map(|ty| parser.ctx.type_attr(ty));
    }
    if parser.peek() != b'"' {
        return Err(parser.expected("a key, which is a type or a string"));
    }
    let text = parser.string().map(|text| parser.ctx.str(&text))?;
    Ok(parser.ctx.string_attr(text))
}

/// A key is written in full, with no aliases.
fn write_key(printer: &mut Printer, key: Attr) {
    let ctx = printer.ctx;
    match ctx.summary(key).has_aliases.then(|| ctx.print_item(key)) {
        Some(Ok(text)) => printer.put(text),
        _ => printer.attr(key),
    }
}

fn parse_key(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    key(parser).map(|key| draft.set(parser.ctx, parts[0].field(), key))
}

fn print_key(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    if let Some(key) = fields.attr(parts[0].field()) {
        write_key(printer, key);
    }
}

/// `key = value`, or a whole `#dlti.dl_entry`.
fn entry(parser: &mut Parser) -> Result<Attr> {
    if parser.peek() == b'#' {
        return parser.attribute();
    }
    let key = key(parser)?;
    parser.expect(b'=')?;
    let value = parser.attribute()?;
    let schema = parser.ctx.registry().data(DataKind::Attribute, ENTRY)?;
    let schema = schema.ok_or_else(|| Diagnostic::unplaced(format!("`#{ENTRY}` is not defined")))?;
    let defined = schema.build(parser.ctx, &[Literal::Attr(key), Literal::Attr(value)])?;
    parser.ctx.attr(AttrData::Defined(defined))
}

fn parse_entries(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let mut entries = Vec::new();
    if parser.peek() != b'>' {
        parser.separated(|parser| entry(parser).map(|entry| entries.push(entry)))?;
    }
    let entries = parser.ctx.array_attr(&entries)?;
    draft.set(parser.ctx, parts[0].field(), entries);
    Ok(())
}

fn print_entries(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.separated(pairs(fields.ctx, &[fields.attr(parts[0].field())]), |printer, (key, value)| {
        write_key(printer, key);
        printer.put(" = ");
        printer.attr(value);
    });
}

fn check_keys(ctx: &Context, slots: &[Option<Attr>]) -> Result {
    let mut seen = HashSet::new();
    for (key, _) in pairs(ctx, slots) {
        require!(ctx.as_str(key).is_none_or(|text| !ctx[text].is_empty()), "a key cannot be empty");
        require!(seen.insert(key), "the key {} is given twice", ctx.show(key));
    }
    Ok(())
}

fn check_string_keys(ctx: &Context, slots: &[Option<Attr>]) -> Result {
    for (key, _) in pairs(ctx, slots) {
        require!(ctx.as_str(key).is_some(), "its keys must be strings, not the type {}", ctx.show(key));
    }
    Ok(())
}

fn check_devices(ctx: &Context, slots: &[Option<Attr>]) -> Result {
    let mut seen = HashSet::new();
    for (name, device) in pairs(ctx, slots) {
        require!(
            ctx.attr_params(device, "dlti.target_device_spec").is_some(),
            "the device {} must be a #dlti.target_device_spec, not {}",
            ctx.show(name),
            ctx.show(device)
        );
        require!(seen.insert(name), "the device {} is given twice", ctx.show(name));
    }
    Ok(())
}
