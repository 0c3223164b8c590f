//! The tables of strings, dialects and op names.

use super::{Cursor, Reader};
use crate::Result;
use crate::bytecode::format::since;
use crate::diagnostic::{refuse, require};
use crate::intern::Str;
use crate::ir::OpKind;
use crate::limits::MAX_REPEATED_BYTES;

pub struct OpName {
    dialect: usize,
    name: usize,
    /// Whether the writer had the op's definition, and so laid its properties out by that.
    pub was_defined: bool,
    kind: Option<OpKind>,
}

impl<'a> Reader<'a> {
    /// The lengths come first, in reverse, and count a zero after each string.
    pub(super) fn read_strings(&mut self, mut table: Cursor<'a>) -> Result {
        let lengths = self.list(&mut table, |_, table| table.number())?;
        self.strings.reserve(lengths.len());
        for &length in lengths.iter().rev() {
            let Some((_, string)) = table.part(length)?.rest().split_last() else {
                return Err(table.damaged("a string has no end"));
            };
            self.strings.push((string, None));
        }
        table.finish("the strings")
    }

    pub(super) fn string(&mut self, cursor: &mut Cursor) -> Result<Str> {
        let index = cursor.index(self.strings.len(), "string")?;
        let (bytes, interned) = &mut self.strings[index];
        Ok(*interned.get_or_insert_with(|| self.ctx.str(bytes)))
    }

    /// A string that the caller will copy. A few bytes could otherwise ask for a long one again and again.
    pub(super) fn string_to_copy(&mut self, cursor: &mut Cursor) -> Result<&'a [u8]> {
        let index = cursor.index(self.strings.len(), "string")?;
        self.for_copying(self.strings[index].0)
    }

    pub(super) fn for_copying(&mut self, bytes: &'a [u8]) -> Result<&'a [u8]> {
        let Some(left) = self.copy_allowance.checked_sub(bytes.len()) else {
            refuse!("the strings that this bytecode repeats go past the limit of {MAX_REPEATED_BYTES} bytes")
        };
        self.copy_allowance = left;
        Ok(bytes)
    }

    /// A number that carries a flag from the version `since` on.
    fn flagged_string(&self, table: &mut Cursor, since: u64) -> Result<(usize, bool)> {
        let (index, flag) = if self.version >= since { table.flagged()? } else { (table.number()?, false) };
        Ok((table.within(index, self.strings.len(), "string")?, flag))
    }

    pub(super) fn read_dialects(&mut self, mut table: Cursor<'a>) -> Result {
        for _ in 0..table.count()? {
            let (name, has_version) = self.flagged_string(&mut table, since::DIALECT_VERSIONS)?;
            if has_version {
                // It concerns only the dialect's own binary forms, and no dialect here has versions of those.
                table.section()?;
            }
            self.dialects.push(self.strings[name].0);
        }
        if self.version >= since::OP_NAME_COUNT {
            self.op_names.reserve(table.count()?);
        }
        while table.left() > 0 {
            let dialect = table.index(self.dialects.len(), "dialect")?;
            for _ in 0..table.count()? {
                let (name, was_defined) = self.flagged_string(&mut table, since::PROPERTIES)?;
                self.op_names.push(OpName { dialect, name, was_defined, kind: None });
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn kind(&mut self, op_name: usize) -> Result<OpKind> {
        self.op_names[op_name].kind.map_or_else(|| self.first_kind(op_name), Ok)
    }

    #[cold]
    fn first_kind(&mut self, op_name: usize) -> Result<OpKind> {
        let OpName { dialect, name, .. } = self.op_names[op_name];
        let (dialect, name) =
            (self.for_copying(self.dialects[dialect])?, self.for_copying(self.strings[name].0)?);
        let name = if name.is_empty() { dialect.to_vec() } else { [dialect, name].join(&b'.') };
        require!(!name.is_empty() && !name.contains(&0), "the bytecode has an op with no usable name");
        let kind = self.ctx.kind(&name)?;
        self.ctx.check_allowed(kind)?;
        self.op_names[op_name].kind = Some(kind);
        Ok(kind)
    }
}
