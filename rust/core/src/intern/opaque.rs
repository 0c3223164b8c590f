//! Types and attributes of dialects that nobody defined, made from their parts.

use super::{Opaque, TypeData};
use crate::diagnostic::{refuse, require};
use crate::lexical::is_keyword;
use crate::{Context, Result};

impl Context {
    /// Refuses parts that would be read back as anything else, so that they cannot alter the text around.
    pub fn opaque(&mut self, dialect: &[u8], body: &[u8]) -> Result<Opaque> {
        let shown = dialect.escape_ascii();
        require!(
            is_keyword(dialect) && !dialect.contains(&b'.'),
            "`{shown}` cannot be the name of a dialect"
        );
        let spelled = |dialect: &[u8]| [b"!", dialect, b"<", body, b">"].concat();
        let ty = match self.parse_type(&spelled(dialect)) {
            // A dialect that has no such type gets a placeholder, which only has to be well formed.
            Err(_) if self.registry.dialect(&shown.to_string())?.is_some() => {
                let allowed = std::mem::replace(&mut self.allow_unregistered, true);
                let parsed = self.parse_type(&spelled(b"_$"));
                self.allow_unregistered = allowed;
                parsed?
            }
            parsed => parsed?,
        };
        match self[ty] {
            TypeData::Opaque(text) if self[text.body] == *body => {
                Ok(Opaque { dialect: self.str(dialect), ..text })
            }
            TypeData::Opaque(_) => refuse!("this text would not be read back as it is; balance its brackets"),
            _ => refuse!("the dialect `{shown}` defines this, so it is not opaque"),
        }
    }
}
