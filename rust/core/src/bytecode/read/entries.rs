//! The table of attributes and types, whose entries are decoded on demand.

use super::{Cursor, Reader};
use crate::diagnostic::refuse;
use crate::intern::{Attr, AttrData, Item, Loc, Type};
use crate::limits::{MAX_NESTING, with_stack};
use crate::{Error, Result};

#[derive(Clone, Copy)]
pub enum Entry {
    Unread {
        start: u32,
        length: u32,
        dialect: u32,
        is_binary: bool,
    },
    Open,
    Attr(Attr),
    Type(Type),
    /// Kept apart from attributes, as nearly all are used only as locations and need no interning.
    Loc(Loc),
}

impl<'a> Reader<'a> {
    pub(super) fn find_entries(&mut self, mut sizes: Cursor<'a>, mut data: Cursor<'a>) -> Result {
        self.attr_count = sizes.count()?;
        let total = self.attr_count + sizes.count()?;
        self.entries.reserve(total);
        while sizes.left() > 0 {
            let dialect = sizes.index(self.dialects.len(), "dialect")? as u32;
            for _ in 0..sizes.count()? {
                let (length, is_binary) = sizes.flagged()?;
                let start = data.part(length)?.at() as u32;
                self.entries.push(Entry::Unread { start, length: length as u32, dialect, is_binary });
            }
        }
        if self.entries.len() != total {
            let found = self.entries.len();
            return Err(
                sizes.damaged(format_args!("it announces {total} attributes and types, and has {found}"))
            );
        }
        Ok(())
    }

    #[inline]
    fn entry(&mut self, index: usize) -> Result<Item> {
        match self.entries[index] {
            Entry::Attr(attr) => Ok(attr.into()),
            Entry::Type(ty) => Ok(ty.into()),
            Entry::Loc(loc) => Ok(loc.into()),
            Entry::Open | Entry::Unread { .. } => self.decode(index),
        }
    }

    fn decode(&mut self, index: usize) -> Result<Item> {
        let Entry::Unread { start, length, dialect, is_binary } =
            std::mem::replace(&mut self.entries[index], Entry::Open)
        else {
            refuse!("the bytecode is damaged: an attribute or a type contains itself")
        };
        // An attribute that is a type, and a name at the very end, are entries but not levels.
        if self.entry_depth > 2 * (MAX_NESTING + 1) {
            refuse!("nesting goes past the limit of {MAX_NESTING} levels")
        }
        let mut cursor = Cursor::new(&self.file[..(start + length) as usize], start as usize);
        let (is_type, dialect) = (index >= self.attr_count, dialect as usize);
        self.entry_depth += 1;
        let is_shallow = self.entry_depth < 4;
        let mut read = || match (is_binary, self.dialects[dialect], is_type) {
            (false, ..) => self.text_entry(cursor.terminated()?, is_type),
            (true, b"builtin", true) => self.builtin_type(&mut cursor).map(Item::Type),
            (true, b"builtin", false) => self.builtin_attr(&mut cursor),
            (true, _, false) => self.dialect_attr(&mut cursor, dialect).map(Item::Attr),
            (true, name, true) => Err(unknown_form(name, "types")),
        };
        let item = if is_shallow { read() } else { with_stack(read) }?;
        self.entry_depth -= 1;
        cursor.finish("an attribute or a type")?;
        self.entries[index] = match item {
            Item::Attr(attr) => Entry::Attr(attr),
            Item::Type(ty) => Entry::Type(ty),
            Item::Loc(loc) => Entry::Loc(loc),
        };
        Ok(item)
    }

    fn text_entry(&mut self, text: &[u8], is_type: bool) -> Result<Item> {
        if !self.is_ours {
            self.names.distinct = Default::default();
        }
        let item = self.ctx.parse_within(text, &mut self.names, |parser| match is_type {
            true => parser.ty().map(Item::Type),
            false => parser.attribute().map(Item::Attr),
        });
        let shown = || text[..text.len().min(80)].escape_ascii();
        match item.map_err(|error| error.at(Loc::UNKNOWN).about(format_args!("in `{}`", shown())))? {
            Item::Attr(attr) => Ok(self.ctx.as_item(attr)),
            item => Ok(item),
        }
    }

    #[inline]
    pub(super) fn attr_index(&self, cursor: &mut Cursor) -> Result<usize> {
        cursor.index(self.attr_count, "attribute")
    }

    pub(super) fn attr_at(&mut self, index: usize) -> Result<Attr> {
        Ok(match self.entry(index)? {
            Item::Attr(attr) => attr,
            Item::Loc(loc) => self.ctx.leaf(AttrData::Location(loc)),
            Item::Type(ty) => self.ctx.type_attr(ty),
        })
    }

    pub(super) fn attr(&mut self, cursor: &mut Cursor) -> Result<Attr> {
        self.attr_at(self.attr_index(cursor)?)
    }

    pub(super) fn optional_attr(&mut self, cursor: &mut Cursor) -> Result<Option<Attr>> {
        let (index, is_present) = cursor.flagged()?;
        is_present.then(|| self.attr_at(cursor.within(index, self.attr_count, "attribute")?)).transpose()
    }

    #[inline]
    pub(super) fn loc(&mut self, cursor: &mut Cursor) -> Result<Loc> {
        match self.entry(self.attr_index(cursor)?)? {
            Item::Loc(loc) => Ok(loc),
            other => Err(self.misplaced(cursor, other, "a location")),
        }
    }

    #[inline]
    pub(super) fn ty(&mut self, cursor: &mut Cursor) -> Result<Type> {
        let index = cursor.number()?;
        self.type_at(cursor, index)
    }

    #[inline]
    pub(super) fn type_at(&mut self, cursor: &Cursor, index: u64) -> Result<Type> {
        let index = cursor.within(index, self.entries.len() - self.attr_count, "type")?;
        match self.entry(self.attr_count + index)? {
            Item::Type(ty) => Ok(ty),
            other => Err(self.misplaced(cursor, other, "a type")),
        }
    }

    #[cold]
    pub(super) fn misplaced(&self, cursor: &Cursor, found: impl Into<Item>, wanted: &str) -> Error {
        cursor.damaged(format_args!("{} stands where {wanted} should", self.ctx.show(found)))
    }
}

#[cold]
pub(super) fn unknown_form(dialect: &[u8], what: &str) -> Error {
    crate::Diagnostic::unplaced(format!(
        "the bytecode holds {what} of the dialect `{}` in a binary form that is not known here; have the \
         producer print text",
        dialect.escape_ascii()
    ))
}
