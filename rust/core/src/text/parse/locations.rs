//! Locations. One that trails an op or an argument may be an alias that the file defines further down.

use super::names::Key;
use super::{Aliased, Parser};
use crate::Result;
use crate::diagnostic::refuse;
use crate::intern::{Attr, AttrData, FileSpan, Loc, LocData, Str};
use crate::ir::{Op, Shift, Value};

/// What `loc(...)` after an op or an argument said.
#[derive(Clone, Copy)]
pub(super) enum Trailing {
    Known(Loc),
    /// An alias that is not defined yet: its lasting key if it has one, and the offset of its use.
    Later(Option<Key>, u32),
}

#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(Op),
    Argument(Value),
}

pub(super) struct Deferred {
    target: Located,
    alias: Option<Key>,
    at: u32,
}

impl Deferred {
    /// The same, for what has become of its target.
    pub fn after(&self, shift: Shift) -> Self {
        let target = match self.target {
            Located::Op(op) => Located::Op(shift.op(op)),
            Located::Argument(value) => Located::Argument(shift.value(value)),
        };
        Self { target, ..*self }
    }
}

impl Parser<'_> {
    /// What stands inside `loc(...)`.
    pub(super) fn location(&mut self) -> Result<Loc> {
        if let Some((end, key)) = self.alias_ahead()
            && let Some(Aliased::Loc(loc)) = self.alias_used_at(self.at, key)
        {
            self.advance_to(end);
            return Ok(loc);
        }
        self.nested(|parser| match parser.peek() {
            b'#' => parser.attribute().and_then(|attr| parser.as_location(attr)),
            b'"' => parser.named_location(),
            _ if parser.eat_keyword(b"unknown") => Ok(Loc::UNKNOWN),
            _ if parser.eat_keyword(b"fused") => parser.fused_location(),
            _ if parser.eat_keyword(b"callsite") => parser.within(b"()", |parser| {
                let callee = parser.location()?;
                parser.expect_keyword(b"at")?;
                let caller = parser.location()?;
                parser.ctx.loc(LocData::CallSite { callee, caller })
            }),
            _ => Err(parser.expected("a location")),
        })
    }

    fn as_location(&self, attr: Attr) -> Result<Loc> {
        match self.ctx[attr] {
            AttrData::Location(loc) => Ok(loc),
            _ => refuse!("expected a location, but found {}", self.ctx.show(attr)),
        }
    }

    fn named_location(&mut self) -> Result<Loc> {
        let text = self.string()?;
        let name = self.ctx.str(&text);
        let data = match self.peek() {
            b':' => LocData::File(self.file_span(name)?),
            b'(' => LocData::Name { name, child: self.within(b"()", Self::location)? },
            _ => LocData::Name { name, child: Loc::UNKNOWN },
        };
        self.ctx.loc(data)
    }

    fn file_span(&mut self, file: Str) -> Result<FileSpan> {
        self.expect(b':')?;
        let mut span = FileSpan::point(file, self.integer()?, 0);
        if self.eat(b':') {
            span = FileSpan::point(file, span.line, self.integer()?);
            if self.eat_keyword(b"to") {
                if self.peek() != b':' {
                    span.end_line = self.integer()?;
                }
                self.expect(b':')?;
                span.end_column = self.integer()?;
            }
        }
        Ok(span)
    }

    fn fused_location(&mut self) -> Result<Loc> {
        let metadata = if self.peek() == b'<' { Some(self.within(b"<>", Self::attribute)?) } else { None };
        let mut parts = Vec::new();
        self.list(b"[]", |parser| parser.location().map(|loc| parts.push(loc)))?;
        self.ctx.fused_loc(&parts, metadata)
    }

    #[inline]
    pub(super) fn trailing_location(&mut self) -> Result<Option<Trailing>> {
        if !self.eat_keyword(b"loc") {
            return Ok(None);
        }
        self.within(b"()", |parser| {
            let at = parser.at;
            if let Some((end, key)) = parser.alias_ahead()
                && parser.alias_used_at(at, key).is_none()
            {
                parser.advance_to(end);
                return Ok(Some(Trailing::Later(key, at as u32)));
            }
            parser.location().map(|loc| Some(Trailing::Known(loc)))
        })
    }

    /// Where the alias that comes next ends, and its lasting key if it has one.
    #[inline(always)]
    fn alias_ahead(&self) -> Option<(usize, Option<Key>)> {
        let name = (self.peek() == b'#').then(|| self.name_after(self.at))?;
        let (end, key) = (self.at + 1 + name.len(), self.attr_aliases.lasting_key(name));
        let is_alias = (key.is_some() || !name.is_empty() && !name.contains(&b'.')) && self.byte(end) != b'<';
        is_alias.then_some((end, key))
    }

    #[inline]
    fn alias_used_at(&mut self, at: usize, key: Option<Key>) -> Option<Aliased> {
        match key {
            Some(key) => self.attr_aliases.get(key),
            None => {
                let key = self.attr_aliases.key(self.name_after(at));
                self.attr_aliases[key]
            }
        }
    }

    #[inline]
    pub(super) fn set_location(&mut self, target: Located, trailing: Trailing) {
        match (trailing, target) {
            (Trailing::Known(loc), Located::Op(op)) => self.ctx.ir.set_loc(op, loc),
            (Trailing::Known(loc), Located::Argument(value)) => self.ctx.ir.set_value_loc(value, loc),
            (Trailing::Later(alias, at), _) => self.deferred.push(Deferred { target, alias, at }),
        }
    }

    pub(super) fn resolve_deferred_locations(&mut self) -> Result {
        for Deferred { target, alias, at } in std::mem::take(&mut self.deferred) {
            let loc = match self.alias_used_at(at as usize, alias) {
                Some(Aliased::Loc(loc)) => loc,
                Some(Aliased::Attr(attr)) => {
                    self.as_location(attr).map_err(|error| error.at(self.loc_at(at as usize)))?
                }
                None => {
                    let name = self.name_after(at as usize).escape_ascii();
                    return Err(
                        self.error_at(at as usize, format!("the location `#{name}` is never defined"))
                    );
                }
            };
            self.set_location(target, Trailing::Known(loc));
        }
        Ok(())
    }
}
