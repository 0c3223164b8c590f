//! Locations.

use super::{Cursor, Reader};
use crate::Result;
use crate::bytecode::format::attr;
use crate::intern::{FileSpan, Loc, LocData};

impl<'a> Reader<'a> {
    /// The location with this code, if it is that of a location.
    #[inline]
    pub(super) fn builtin_loc(&mut self, cursor: &mut Cursor<'a>, code: u64) -> Result<Option<Loc>> {
        let data = match code {
            attr::POSITION => return self.position(cursor).map(Some),
            attr::UNKNOWN_LOCATION => LocData::Unknown,
            attr::NAMED_LOCATION => LocData::Name { name: self.name(cursor)?, child: self.loc(cursor)? },
            attr::CALL_SITE => LocData::CallSite { callee: self.loc(cursor)?, caller: self.loc(cursor)? },
            attr::FUSED | attr::FUSED_WITH_METADATA => {
                let parts = self.list(cursor, Self::loc)?;
                let metadata = (code != attr::FUSED).then(|| self.attr(cursor)).transpose()?;
                return self.ctx.fused_loc(&parts, metadata).map(Some);
            }
            attr::RANGE => {
                let file = self.name(cursor)?;
                let [line, column, end_line, end_column] =
                    match self.list(cursor, |_, cursor| cursor.number_u32())?[..] {
                        [] => [0; 4],
                        [line] => [line, 0, line, 0],
                        [line, column] => [line, column, line, column],
                        [line, column, end_column] => [line, column, line, end_column],
                        [line, column, end_line, end_column] => [line, column, end_line, end_column],
                        _ => return Err(cursor.damaged("a range in a file has more than four numbers")),
                    };
                LocData::File(FileSpan { file, line, column, end_line, end_column })
            }
            _ => return Ok(None),
        };
        self.ctx.loc(data).map(Some)
    }

    #[inline]
    fn position(&mut self, cursor: &mut Cursor) -> Result<Loc> {
        let mut name = *cursor;
        let index = self.attr_index(cursor)?;
        let file = match self.last_file {
            Some((last, file)) if last == index => file,
            _ => self.name(&mut name).map(|name| self.ctx.file_id(name))?,
        };
        self.last_file = Some((index, file));
        Ok(self.ctx.position(file, cursor.number_u32()?, cursor.number_u32()?))
    }
}
