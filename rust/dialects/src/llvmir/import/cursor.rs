//! Tokens. The cursor always stands at the start of one, past any blanks and comments.

use std::borrow::Cow;
use std::fmt;

use nvvmcore::diagnostic::require;
use nvvmcore::intern::Loc;
use nvvmcore::limits::{MAX_NESTING, with_stack};
use nvvmcore::text::lexical;
use nvvmcore::{Diagnostic, Error, Result};

use super::Importer;

/// What follows `%`, `@`, `$` or `!`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Name<'a> {
    Number(u32),
    Text(Cow<'a, [u8]>),
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => shown(text).fmt(f),
        }
    }
}

/// Text of the source, cut to a length that suits a message.
pub fn shown(text: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&text[..text.len().min(120)])
}

pub fn decimal<T: std::str::FromStr>(text: &[u8]) -> Option<T> {
    str::from_utf8(text).ok()?.parse().ok()
}

static IN_NAME: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0_u8);
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_');
        byte += 1;
    }
    table
};

fn unescape(mut text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\\') {
        return text.into();
    }
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let mut bytes = Vec::with_capacity(text.len());
    loop {
        let (byte, length) = match *text {
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] => match digit(high).zip(digit(low)) {
                Some((high, low)) => ((high << 4 | low) as u8, 3),
                None => (b'\\', 1),
            },
            [byte, ..] => (byte, 1),
            [] => return bytes.into(),
        };
        bytes.push(byte);
        text = &text[length..];
    }
}

impl<'a> Importer<'a> {
    #[inline]
    pub(super) fn byte(&self, at: usize) -> u8 {
        self.src.get(at).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn peek(&self) -> u8 {
        self.byte(self.at)
    }

    /// The start of the first token at or after `at`.
    #[inline]
    pub(super) fn token_from(&self, mut at: usize) -> usize {
        loop {
            at = match self.byte(at) {
                b' ' | b'\n' | b'\t' | b'\r' => at + 1,
                b';' => self.line_end(at),
                b'/' if self.byte(at + 1) == b'*' => match memchr::memmem::find(&self.src[at + 2..], b"*/") {
                    Some(length) => at + length + 4,
                    None => return at,
                },
                _ => return at,
            }
        }
    }

    pub(super) fn line_end(&self, at: usize) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.src[at..]).map_or(self.src.len(), |length| at + length)
    }

    #[inline]
    pub(super) fn advance_to(&mut self, at: usize) {
        self.at = self.token_from(at);
    }

    #[inline]
    pub(super) fn skip(&mut self, token: &[u8]) {
        self.advance_to(self.at + token.len());
    }

    /// The letters, digits and `-$._` that start at `at`.
    #[inline]
    pub(super) fn run_at(&self, at: usize) -> &'a [u8] {
        let rest = &self.src[at..];
        &rest[..rest.iter().position(|&byte| !IN_NAME[usize::from(byte)]).unwrap_or(rest.len())]
    }

    /// The keyword or number that comes next. A label is neither.
    #[inline]
    pub(super) fn peek_word(&self) -> &'a [u8] {
        let word = self.run_at(self.at);
        if self.byte(self.at + word.len()) == b':' { &[] } else { word }
    }

    pub(super) fn word(&mut self, what: &str) -> Result<&'a [u8]> {
        let word = self.peek_word();
        if word.is_empty() {
            return Err(self.expected(what));
        }
        self.skip(word);
        Ok(word)
    }

    #[inline]
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        let found = self.peek() == word.as_bytes()[0] && self.peek_word() == word.as_bytes();
        if found {
            self.skip(word.as_bytes());
        }
        found
    }

    pub(super) fn eat_one_of(&mut self, words: &[&'static str]) -> Option<&'static str> {
        words.iter().copied().find(|word| self.eat_word(word))
    }

    pub(super) fn expect_word(&mut self, word: &str) -> Result {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(format_args!("`{word}`"))) }
    }

    #[inline]
    pub(super) fn eat(&mut self, mark: u8) -> bool {
        let found = self.peek() == mark;
        if found {
            self.advance_to(self.at + 1);
        }
        found
    }

    #[inline]
    pub(super) fn expect(&mut self, mark: u8) -> Result {
        if self.eat(mark) { Ok(()) } else { Err(self.expected(format_args!("`{}`", char::from(mark)))) }
    }

    /// Takes a comma, unless it is the one before an instruction's metadata.
    #[inline]
    pub(super) fn eat_comma(&mut self) -> bool {
        self.peek() == b',' && self.byte(self.token_from(self.at + 1)) != b'!' && self.eat(b',')
    }

    pub(super) fn within<T>(
        &mut self,
        marks: &[u8; 2],
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.expect(marks[0])?;
        let value = read(self)?;
        self.expect(marks[1]).map(|()| value)
    }

    /// Items with commas between them, in brackets.
    pub(super) fn list(&mut self, marks: &[u8; 2], mut item: impl FnMut(&mut Self) -> Result) -> Result {
        self.within(marks, |this| {
            let mut more = this.peek() != marks[1];
            while more {
                item(this)?;
                more = this.eat(b',');
            }
            Ok(())
        })
    }

    pub(super) fn integer<T: std::str::FromStr>(&mut self) -> Result<T> {
        let word = self.peek_word();
        let wanted = || self.expected(format_args!("an integer that fits {}", std::any::type_name::<T>()));
        let value = decimal(word).ok_or_else(wanted)?;
        self.skip(word);
        Ok(value)
    }

    /// The end of the string that starts at `at`.
    pub(super) fn string_end(&mut self, at: usize) -> Result<usize> {
        match memchr::memchr(b'"', &self.src[at + 1..]) {
            Some(length) => Ok(at + length + 2),
            None => Err(self.error_at(at, "this string has no closing quote")),
        }
    }

    pub(super) fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        if self.peek() != b'"' {
            return Err(self.expected("a string"));
        }
        let (start, end) = (self.at, self.string_end(self.at)?);
        self.advance_to(end);
        Ok(unescape(&self.src[start + 1..end - 1]))
    }

    /// A name with no sigil.
    #[inline]
    pub(super) fn bare_name(&mut self) -> Result<Name<'a>> {
        let run = self.run_at(self.at);
        if run.is_empty() {
            return if self.peek() == b'"' {
                self.string().map(Name::Text)
            } else {
                Err(self.expected("a name"))
            };
        }
        self.skip(run);
        let push =
            |number: u32, byte: &u8| number.checked_mul(10)?.checked_add(char::from(*byte).to_digit(10)?);
        Ok(run.iter().try_fold(0, push).map_or(Name::Text(run.into()), Name::Number))
    }

    #[inline]
    pub(super) fn name(&mut self, sigil: u8) -> Result<Name<'a>> {
        if self.peek() != sigil {
            return Err(self.expected(format_args!("a name that starts with `{}`", char::from(sigil))));
        }
        self.at += 1;
        self.bare_name()
    }

    /// Passes over the `(...)` or `{...}` that comes next, and gives what is inside.
    pub(super) fn group(&mut self) -> Result<&'a [u8]> {
        let (start, open) = (self.at, self.peek());
        let close = if open == b'{' { b'}' } else { b')' };
        if open != b'{' && open != b'(' {
            return Err(self.expected("`(`"));
        }
        let (mut at, mut depth) = (start + 1, 1_usize);
        // All but brackets, and what starts a string or a comment.
        const IN_BRACES: lexical::Class = &[(1, 33), (35, 46), (48, 58), (60, 122), (126, 255)];
        const IN_PARENTHESES: lexical::Class = &[(1, 33), (35, 39), (42, 46), (48, 58), (60, 255)];
        loop {
            at = match open {
                b'{' => lexical::run_end(self.src, at, IN_BRACES),
                _ => lexical::run_end(self.src, at, IN_PARENTHESES),
            };
            let Some(&byte) = self.src.get(at) else { break };
            match byte {
                b'"' => at = self.string_end(at)?,
                b'/' if self.byte(at + 1) != b'*' => at += 1,
                b';' | b'/' if self.token_from(at) == at => break,
                b';' | b'/' => at = self.token_from(at),
                _ if byte != open && byte != close => at += 1,
                _ => {
                    (at, depth) = (at + 1, if byte == open { depth + 1 } else { depth - 1 });
                    if depth == 0 {
                        self.advance_to(at);
                        return Ok(&self.src[start + 1..at - 1]);
                    }
                }
            }
        }
        Err(self.error_at(start, format!("no `{}` closes this `{}`", char::from(close), char::from(open))))
    }

    pub(super) fn loc_at(&mut self, at: usize) -> Loc {
        // Mostly it is on the line after the last one asked for.
        let next = self.line + 1;
        let line = match self.line_starts.get(next..next + 2) {
            Some(&[start, end]) if (start as usize..end as usize).contains(&at) => next,
            _ => self.line_starts.partition_point(|&start| start as usize <= at) - 1,
        };
        self.line = line;
        let column = (at as u32 - self.line_starts[line]).saturating_add(1);
        self.ctx.position(self.file, (line as u32).saturating_add(1), column)
    }

    #[cold]
    pub(super) fn error_at(&mut self, at: usize, message: impl Into<String>) -> Error {
        Diagnostic::new(self.loc_at(at), message)
    }

    #[cold]
    pub(super) fn expected(&mut self, what: impl fmt::Display) -> Error {
        let found = match self.src.get(self.at) {
            None => "the end of the text".into(),
            Some(_) if self.at == 0 && matches!(self.src, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) => {
                "UTF-16 text; save the file as UTF-8".into()
            }
            Some(byte) if byte.is_ascii_graphic() => {
                let is_sigil = matches!(byte, b'%' | b'@' | b'!' | b'#');
                let length = usize::from(is_sigil) + self.run_at(self.at + usize::from(is_sigil)).len();
                format!("`{}`", shown(&self.src[self.at..self.at + length.max(1)]))
            }
            Some(byte) => format!("the byte 0x{byte:02X}"),
        };
        self.error_at(self.at, format!("expected {what}, but found {found}"))
    }

    /// Reads an instruction or an entity. Its ops, and an error that has no place, get that of its start.
    #[inline]
    pub(super) fn placing<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let loc = self.loc_at(self.at);
        self.loc = loc;
        self.pulse.beat(self.ctx.registry())?;
        read(self).map_err(|error| if error.loc == Loc::UNKNOWN { error.at(loc) } else { error })
    }

    /// Runs one step of a recursion whose depth the input decides.
    pub(super) fn nested<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        require!(self.depth < MAX_NESTING, "nesting goes past the limit of {MAX_NESTING} levels");
        self.depth += 1;
        let outcome = with_stack(|| step(self));
        self.depth -= 1;
        outcome
    }
}
