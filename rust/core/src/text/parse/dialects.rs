//! What starts with `!` or `#`: aliases, and the types and attributes of dialects, known or not.

use hashbrown::hash_map::Entry;

use super::Parser;
use crate::Result;
use crate::diagnostic::{refuse, require};
use crate::intern::{Attr, AttrData, Defined, Loc, Opaque, Type, TypeData};
use crate::ir::unknown_dialect;
use crate::schema::{DataKind, DataSchema};
use crate::text::lexical;

/// What a `#` alias stands for. Most are locations that never have to become attributes.
#[derive(Clone, Copy)]
pub(super) enum Aliased {
    Attr(Attr),
    Loc(Loc),
}

enum Extended<'a> {
    Alias(&'a [u8]),
    Defined(Defined),
    Opaque(Opaque),
}

impl<'a> Parser<'a> {
    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        match self.extended(DataKind::Type)? {
            Extended::Alias(name) => {
                let key = self.type_aliases.key(name);
                self.type_aliases[key].map_or_else(|| undefined_alias('!', name), Ok)
            }
            Extended::Defined(defined) => self.ctx.ty(TypeData::Defined(defined)),
            Extended::Opaque(text) => self.ctx.ty(TypeData::Opaque(text)),
        }
    }

    pub(super) fn dialect_attribute(&mut self, given: Option<Type>) -> Result<Attr> {
        let data = match self.extended(DataKind::Attribute)? {
            Extended::Alias(name) => {
                return self.aliased_attr(name).map_or_else(|| undefined_alias('#', name), Ok);
            }
            Extended::Defined(defined) => {
                // A defined attribute that has a type has stated it in its parameters.
                if given.is_none() && self.eat(b':') {
                    self.ty()?;
                }
                AttrData::Defined(defined)
            }
            Extended::Opaque(text) => AttrData::Opaque {
                text,
                ty: if self.eat(b':') { self.ty()? } else { given.unwrap_or(Type::NONE) },
            },
        };
        self.ctx.attr(data)
    }

    fn aliased_attr(&mut self, name: &'a [u8]) -> Option<Attr> {
        let key = self.attr_aliases.key(name);
        Some(match self.attr_aliases[key]? {
            Aliased::Attr(attr) => attr,
            Aliased::Loc(loc) => self.ctx.leaf(AttrData::Location(loc)),
        })
    }

    fn extended(&mut self, kind: DataKind) -> Result<Extended<'a>> {
        let start = self.at + 1;
        let name = self.name_after(self.at);
        let end = start + name.len();
        let dot = name.iter().position(|&byte| byte == b'.');
        require!(!name.is_empty(), "a name must follow `{}`", kind.sigil());
        if dot.is_none() && self.byte(end) != b'<' {
            self.advance_to(end);
            return Ok(Extended::Alias(name));
        }

        // Names are ASCII, so nothing is replaced or copied.
        let full_name = String::from_utf8_lossy(name);
        if dot.is_some()
            && let Some(schema) = self.ctx.registry.data(kind, &full_name)?
        {
            self.advance_to(end);
            return self.parameters(schema).map(Extended::Defined);
        }
        let dialect = &full_name[..dot.unwrap_or(name.len())];
        if self.ctx.registry.dialect(dialect)?.is_none() {
            require!(
                self.ctx.allow_unregistered,
                "{}",
                unknown_dialect(dialect, &format!("{}{full_name}", kind.sigil()))
            );
            return self.opaque(dialect, dot.map(|dot| start + dot + 1), end).map(Extended::Opaque);
        }
        if dot.is_some() {
            return Err(self.unknown_data(kind, &full_name));
        }
        self.advance_to(end);
        self.within(b"<>", |parser| parser.unprefixed(kind, dialect)).map(Extended::Defined)
    }

    /// A dialect's type or attribute without the dialect's name: `ptr<3>`.
    pub(crate) fn unprefixed(&mut self, kind: DataKind, dialect: &str) -> Result<Defined> {
        let mnemonic = self.peek_keyword();
        if mnemonic.is_empty() {
            return Err(
                self.unexpected(format_args!("the name of one of the {dialect} dialect's {}s", noun(kind)))
            );
        }
        let name = format!("{dialect}.{}", mnemonic.escape_ascii());
        let Some(schema) = self.ctx.registry.data(kind, &name)? else {
            return Err(self.unknown_data(kind, &name));
        };
        self.advance_to(self.at + mnemonic.len());
        self.parameters(schema)
    }

    #[cold]
    fn unknown_data(&mut self, kind: DataKind, name: &str) -> crate::Error {
        let spelled = format!("{}{name}", kind.sigil());
        self.error(format!(
            "there is no {} `{spelled}`{}",
            noun(kind),
            self.ctx.registry.suggestion(&spelled)
        ))
    }

    /// What follows the mnemonic of a type or attribute.
    pub(super) fn parameters(&mut self, schema: &'static DataSchema) -> Result<Defined> {
        if let Some(defined) = self.later_case(schema)? {
            return Ok(defined);
        }
        let defaults = match self.defaults.entry(std::ptr::from_ref(schema).addr()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => *place.insert(self.ctx.default_slots(&schema.layout)?),
        };
        let mut draft = self.take_draft(&schema.layout, None, defaults);
        self.elements(&mut draft, &schema.syntax.elements)?;
        let slots = draft.props(self.ctx);
        self.drafts.push(draft);
        Ok(Defined { schema, slots })
    }

    /// Keeps the text of something of an unknown dialect. `pretty` is where it starts, if after a dot.
    fn opaque(&mut self, dialect: &str, pretty: Option<usize>, name_end: usize) -> Result<Opaque> {
        require!(lexical::is_keyword(dialect.as_bytes()), "`{dialect}` cannot be the name of a dialect");
        let end = if self.byte(name_end) == b'<' { self.balanced_end(name_end)? } else { name_end };
        let span = pretty.map_or(name_end + 1..end.saturating_sub(1), |start| start..end);
        let (start, text) = (span.start, &self.src[span]);
        memchr::memchr_iter(b'\n', &self.src[name_end..end])
            .for_each(|offset| self.start_line(name_end + offset));
        self.advance_to(end);

        let mut aliases = Vec::new();
        for (at, name) in lexical::file_names(text).map(|range| (start + range.start, &text[range])) {
            let value = match name[0] {
                b'#' => self.aliased_attr(&name[1..]),
                b'!' => {
                    let key = self.type_aliases.key(&name[1..]);
                    self.type_aliases[key].map(|ty| self.ctx.type_attr(ty))
                }
                _ => Some(self.distinct_at(at)?),
            };
            aliases.extend(value.map(|value| (self.ctx.str(name), value)));
        }
        aliases.sort_unstable_by(|a, b| self.ctx[a.0].cmp(&self.ctx[b.0]));
        aliases.dedup();

        let is_line_end = |index: usize| text[index] == b'\r' && text.get(index + 1) == Some(&b'\n');
        let body: Vec<u8> =
            (0..text.len()).filter(|&index| !is_line_end(index)).map(|index| text[index]).collect();
        let (dialect, body) = (self.ctx.str(dialect.as_bytes()), self.ctx.str(&body));
        Ok(Opaque { dialect, body, aliases: self.ctx.sorted_entries(&aliases) })
    }

    /// Where the brackets that open at `start` have all closed.
    fn balanced_end(&mut self, start: usize) -> Result<usize> {
        let (mut open, mut at) = (Vec::new(), start);
        loop {
            let Some(&byte) = self.src.get(at) else {
                let last = open.pop().unwrap_or(start);
                return Err(
                    self.error_at(last, format!("this `{}` is never closed", char::from(self.src[last])))
                );
            };
            match byte {
                b'<' | b'[' | b'(' | b'{' => open.push(at),
                b'-' if self.byte(at + 1) == b'>' => at += 1,
                b'"' => match lexical::string_end(self.src, at) {
                    Some(end) => at = end - 1,
                    None => return Err(self.error_at(at, "this string is not closed on its line")),
                },
                b'>' | b']' | b')' | b'}' => {
                    let opener = open.pop().map_or(0, |opener| self.src[opener]);
                    if !matches!(&[opener, byte], b"<>" | b"[]" | b"()" | b"{}") {
                        let (opener, closer) = (char::from(opener), char::from(byte));
                        return Err(
                            self.error_at(start, format!("in this text, `{closer}` closes `{opener}`"))
                        );
                    }
                    if open.is_empty() {
                        return Ok(at + 1);
                    }
                }
                _ => {}
            }
            at += 1;
        }
    }
}

fn noun(kind: DataKind) -> &'static str {
    if kind == DataKind::Type { "type" } else { "attribute" }
}

fn undefined_alias<T>(sigil: char, name: &[u8]) -> Result<T> {
    refuse!("the alias `{sigil}{}` is not defined above this line", name.escape_ascii())
}
