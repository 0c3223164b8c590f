//! Giving attributes and types their entries. What an entry holds gets its own first.

use super::{BUILTIN, Writer, recalled, remember};
use crate::Result;
use crate::bytecode::format::attr;
use crate::diagnostic::require;
use crate::intern::{Attr, AttrData, Entries, Item, Loc, LocData, Str, Type};
use crate::limits::with_stack;

pub const RECENT_POSITIONS: usize = 1024;

/// What the file stores as an attribute, though the store may not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Attr(Attr),
    Loc(Loc),
    Name(Str),
    Symbol(Str),
    Dict(Entries),
    /// The layout of a memref of this rank that has none.
    Identity(usize),
}

/// What has been put in the draft.
#[derive(Clone, Copy)]
pub enum Encoded {
    /// A binary form of this dialect.
    Binary(u64),
    Text,
}

impl Writer<'_> {
    /// Moves what `encode` puts in the draft into the table of types or of attributes, and gives its number.
    #[inline]
    pub(super) fn add_entry(
        &mut self,
        is_type: bool,
        encode: impl FnOnce(&mut Self) -> Result<Encoded>,
    ) -> Result<u64> {
        let start = self.draft.len();
        let (dialect, is_binary) = match encode(self)? {
            Encoded::Binary(dialect) => (dialect, true),
            Encoded::Text => (BUILTIN, false),
        };
        let (table, bytes) =
            (if is_type { &mut self.types } else { &mut self.attrs }, &self.draft.0[start..]);
        table.data.put(bytes);
        let number = table.sizes.push(dialect, (bytes.len() as u64) << 1 | u64::from(is_binary));
        self.draft.0.truncate(start);
        Ok(number)
    }

    pub(super) fn text(&mut self, item: impl Into<Item> + Copy) -> Result<Encoded> {
        let (text, resources) = self.ctx.print_within_file(item.into(), &mut self.distinct_numbers)?;
        require!(!text.contains(&0), "bytecode cannot store the zero byte in {}", self.ctx.show(item));
        resources.into_iter().for_each(|resource| _ = self.resource_number(resource));
        self.draft.put(&text);
        self.draft.byte(0);
        Ok(Encoded::Text)
    }

    #[inline]
    pub(super) fn type_number(&mut self, ty: Type) -> Result<u64> {
        if let Some(number) = recalled(&self.type_numbers, ty.index()) {
            return Ok(number);
        }
        let number = with_stack(|| self.add_entry(true, |writer| writer.encode_type(ty)))?;
        Ok(remember(&mut self.type_numbers, ty.index(), number))
    }

    pub(super) fn key_number(&mut self, key: Key) -> Result<u64> {
        if let Some(&number) = self.entry_numbers.get(&key) {
            return Ok(number);
        }
        let number = with_stack(|| self.add_entry(false, |writer| writer.encode(key)))?;
        self.entry_numbers.insert(key, number);
        Ok(number)
    }

    pub(super) fn attr_number(&mut self, attr: Attr) -> Result<u64> {
        self.key_number(match self.ctx[attr] {
            AttrData::Location(loc) => return self.loc_number(loc),
            AttrData::String { value, ty: Type::NONE } => Key::Name(value),
            AttrData::SymbolRef(path) if self.ctx[path].len() == 1 => Key::Symbol(self.ctx[path][0]),
            AttrData::Dict(entries) => Key::Dict(entries),
            _ => Key::Attr(attr),
        })
    }

    #[inline]
    pub(super) fn loc_number(&mut self, loc: Loc) -> Result<u64> {
        let span = match self.ctx.loc_data(loc) {
            LocData::File(span) if span.is_point() => span,
            _ => return self.key_number(Key::Loc(loc)),
        };
        let place = span.line.wrapping_mul(31).wrapping_add(span.column) as usize % RECENT_POSITIONS;
        if self.recent_positions[place].0 != loc {
            let file = self.key_number(Key::Name(span.file))?;
            let number = self.add_entry(false, |writer| {
                let numbers = [attr::POSITION, file, span.line.into(), span.column.into()];
                numbers.into_iter().for_each(|number| writer.draft.number(number));
                Ok(Encoded::Binary(BUILTIN))
            })?;
            self.recent_positions[place] = (loc, number);
        }
        Ok(self.recent_positions[place].1)
    }
}

/// References from the entry in the draft to others.
impl<'c> Writer<'c> {
    pub(super) fn ty(&mut self, ty: Type) -> Result {
        self.type_number(ty).map(|number| self.draft.number(number))
    }

    pub(super) fn attr(&mut self, attr: Attr) -> Result {
        self.attr_number(attr).map(|number| self.draft.number(number))
    }

    pub(super) fn loc(&mut self, loc: Loc) -> Result {
        self.loc_number(loc).map(|number| self.draft.number(number))
    }

    pub(super) fn key(&mut self, key: Key) -> Result {
        self.key_number(key).map(|number| self.draft.number(number))
    }

    pub(super) fn string(&mut self, string: &'c [u8]) {
        self.draft.number(self.strings.number(string));
    }

    pub(super) fn list<T: Copy>(&mut self, items: &[T], each: impl Fn(&mut Self, T) -> Result) -> Result {
        self.draft.count(items.len());
        items.iter().try_for_each(|&item| each(self, item))
    }

    /// Starts the draft of a builtin entry.
    pub(super) fn code(&mut self, code: u64) -> &mut Self {
        self.draft.number(code);
        self
    }
}
