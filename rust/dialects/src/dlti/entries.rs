//! Entries, which pair a string or a type with any attribute, and lists of them.

use hashbrown::HashSet;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::Attr;
use nvvmcore::natives;
use nvvmcore::schema::Literal;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};
use nvvmcore::{Context, Result};

natives! {
    "dlti.key" ["A"] => Directive(parse_key, print_key);
    "dlti.entries" ["A"] => Directive(parse_entries, print_entries);
    "dlti.keys" ["attrs: _"] => DataCheck(check_keys);
    "dlti.string_keys" ["attrs: _"] => DataCheck(check_string_keys);
    "dlti.devices" ["attrs: _"] => DataCheck(check_devices);
    "#dlti.dl_entry" ["attrs: key value"] => ByName;
    "#dlti.dl_spec" ["attrs: entries"] => ByName;
    "#dlti.function_pointer_alignment" ["alignment function_dependent"] => ByName;
}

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
    parser.ctx.defined_attr(ENTRY, &[Literal::Attr(key), Literal::Attr(value)])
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
