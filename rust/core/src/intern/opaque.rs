//! Types and attributes of dialects that nobody defined, made from their parts.

use super::{Opaque, TypeData};
use crate::diagnostic::{refuse, require};
use crate::text::is_keyword;
use crate::{Context, Result};

impl Context {
    /// Refuses parts that would be read back as anything else, so that they cannot alter the text around.
    pub fn opaque(&mut self, dialect: &[u8], body: &[u8]) -> Result<Opaque> {
        let shown = dialect.escape_ascii();
        require!(
            is_keyword(dialect) && !dialect.contains(&b'.'),
            "`{shown}` cannot be the name of a dialect"
        );
        let ty = self.parse_type(&[b"!", dialect, b"<", body, b">"].concat())?;
        match self[ty] {
            TypeData::Opaque(text) if self[text.body] == *body => Ok(text),
            TypeData::Opaque(_) => refuse!("this text would not be read back as it is; balance its brackets"),
            _ => refuse!("the dialect `{shown}` is defined, so nothing of it is opaque"),
        }
    }
}
