//! Tokens. The cursor always stands at the start of one, with white space and comments already skipped.

use std::borrow::Cow;

use super::Parser;
use crate::intern::{Loc, Str};
use crate::limits::{MAX_NESTING, with_stack};
use crate::text::lexical::{self, KEYWORD, KEYWORD_START, SPACE, TRIVIA, is, run_end};
use crate::{Diagnostic, Error, Result};

/// A number as it was written, without its sign.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub digits: &'a [u8],
    pub negative: bool,
    /// Whether it has a decimal point.
    pub is_float: bool,
    pub at: usize,
}

/// The offset whose place was last asked for, the line breaks before it, and the last of those.
#[derive(Clone, Copy, Default)]
pub(super) struct Counted {
    at: usize,
    breaks: usize,
    last_break: Option<usize>,
}

/// A place to read from again, with what reading may leave changed when it fails.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    cursor: (usize, usize, u32, usize),
    open_types: usize,
    default_dialect: &'static str,
}

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn checkpoint(&self) -> Checkpoint {
        let cursor = (self.at, self.token_end, self.line, self.column_origin);
        Checkpoint { cursor, open_types: self.open_types.len(), default_dialect: self.default_dialect }
    }

    #[inline]
    pub(super) fn rewind(&mut self, to: Checkpoint) {
        (self.at, self.token_end, self.line, self.column_origin) = to.cursor;
        if self.open_types.len() > to.open_types {
            self.open_types.truncate(to.open_types);
        }
        self.default_dialect = to.default_dialect;
    }

    #[inline]
    pub(super) fn byte(&self, at: usize) -> u8 {
        self.src.get(at).copied().unwrap_or(0)
    }

    /// The first byte of the next token, or 0 at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.byte(self.at)
    }

    /// The offset of the next token, for [`Self::error_at`].
    #[inline]
    pub fn position(&self) -> usize {
        self.at
    }

    pub(super) fn at_end(&self) -> bool {
        self.at >= self.src.len()
    }

    /// Ends a token, which has no line break in it, at `end`.
    #[inline]
    pub(super) fn advance_to(&mut self, end: usize) {
        self.token_end = end;
        self.at = end + usize::from(self.byte(end) == b' ');
        if is(self.peek(), TRIVIA) {
            self.skip_trivia();
        }
    }

    fn skip_trivia(&mut self) {
        let mut at = self.at;
        loop {
            match self.byte(at) {
                b' ' | b'\t' | b'\r' => at += 1,
                0 if at < self.src.len() => at += 1,
                b'\n' => {
                    self.start_line(at);
                    at = run_end(self.src, at + 1, SPACE);
                }
                b'/' if self.byte(at + 1) == b'/' => {
                    at = memchr::memchr2(b'\n', b'\r', &self.src[at..])
                        .map_or(self.src.len(), |length| at + length);
                }
                _ => break,
            }
        }
        self.at = at;
    }

    #[inline]
    pub(super) fn start_line(&mut self, line_break: usize) {
        self.line = self.line.wrapping_add(1);
        self.column_origin = line_break;
    }

    #[inline]
    pub fn eat(&mut self, mark: u8) -> bool {
        let found = self.peek() == mark;
        if found {
            self.advance_to(self.at + 1);
        }
        found
    }

    #[inline]
    pub fn expect(&mut self, mark: u8) -> Result {
        if self.eat(mark) { Ok(()) } else { Err(self.expected(format_args!("`{}`", char::from(mark)))) }
    }

    #[inline]
    pub fn at_symbol(&self, symbol: &[u8]) -> bool {
        self.src[self.at..].starts_with(symbol)
    }

    /// Takes punctuation of several bytes, such as `->`.
    #[inline]
    pub fn eat_symbol(&mut self, symbol: &[u8]) -> bool {
        let found = self.at_symbol(symbol);
        if found {
            self.advance_to(self.at + symbol.len());
        }
        found
    }

    #[inline]
    pub fn expect_symbol(&mut self, symbol: &[u8]) -> Result {
        if self.eat_symbol(symbol) {
            Ok(())
        } else {
            Err(self.expected(format_args!("`{}`", symbol.escape_ascii())))
        }
    }

    /// The next token if it is a keyword, and else nothing.
    #[inline]
    pub fn peek_keyword(&self) -> &'a [u8] {
        self.keyword_at(self.at)
    }

    #[inline]
    pub(super) fn keyword_at(&self, at: usize) -> &'a [u8] {
        &self.src[at..if is(self.byte(at), KEYWORD_START) { run_end(self.src, at + 1, KEYWORD) } else { at }]
    }

    #[inline]
    pub fn keyword(&mut self) -> Option<&'a [u8]> {
        let word = self.peek_keyword();
        (!word.is_empty()).then(|| self.advance_to(self.at + word.len())).map(|()| word)
    }

    #[inline]
    pub fn at_keyword(&self, word: &[u8]) -> bool {
        Some(&self.peek()) == word.first()
            && self.at_symbol(word)
            && !is(self.byte(self.at + word.len()), KEYWORD)
    }

    #[inline]
    pub fn eat_keyword(&mut self, word: &[u8]) -> bool {
        let found = self.at_keyword(word);
        if found {
            self.advance_to(self.at + word.len());
        }
        found
    }

    #[inline]
    pub fn expect_keyword(&mut self, word: &[u8]) -> Result {
        if self.eat_keyword(word) {
            Ok(())
        } else {
            Err(self.unexpected(format_args!("`{}`", word.escape_ascii())))
        }
    }

    /// Whether `, name =` comes next, which ends a list that has no brackets of its own.
    pub(super) fn at_next_key(&mut self) -> bool {
        let saved = self.checkpoint();
        let found = self.eat(b',') && self.keyword().is_some() && self.peek() == b'=';
        self.rewind(saved);
        found
    }

    #[inline]
    pub(super) fn name_after(&self, sigil: usize) -> &'a [u8] {
        lexical::name_after(self.src, sigil)
    }

    /// Takes a name that starts with `sigil`, and gives it without that.
    #[inline(always)]
    pub(super) fn sigil_name(&mut self, sigil: u8, what: &str) -> Result<&'a [u8]> {
        if self.peek() != sigil {
            return Err(self.expected(what));
        }
        let name = self.name_after(self.at);
        if name.is_empty() {
            return Err(self.error(format!("a name must follow `{}`", char::from(sigil))));
        }
        self.advance_to(self.at + 1 + name.len());
        Ok(name)
    }

    pub fn at_number(&self) -> bool {
        self.peek().is_ascii_digit() || self.peek() == b'-' && self.byte(self.at + 1) != b'>'
    }

    /// Takes an integer or a float, with its sign.
    #[inline]
    pub fn number(&mut self) -> Result<Number<'a>> {
        let negative = self.eat(b'-');
        let (at, src) = (self.at, self.src);
        let run = |start: usize, digit: fn(&u8) -> bool| {
            start + src[start..].iter().take_while(|byte| digit(byte)).count()
        };
        let mut end = run(at, u8::is_ascii_digit);
        let is_float = self.byte(end) == b'.';
        if end == at {
            return Err(self.expected("a number"));
        } else if is_float {
            end = run(end + 1, u8::is_ascii_digit);
            let exponent = end + 1 + usize::from(matches!(self.byte(end + 1), b'+' | b'-'));
            if matches!(self.byte(end), b'e' | b'E') && self.byte(exponent).is_ascii_digit() {
                end = run(exponent, u8::is_ascii_digit);
            }
        } else if self.byte(end) == b'x' && src[at..end] == *b"0" && self.byte(end + 1).is_ascii_hexdigit() {
            end = run(end + 1, u8::is_ascii_hexdigit);
        }
        self.advance_to(end);
        Ok(Number { digits: &src[at..end], negative, is_float, at })
    }

    /// Takes an integer that must fit `T`.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let number = self.number()?;
        let (digits, radix) =
            number.digits.strip_prefix(b"0x").map_or((number.digits, 10), |digits| (digits, 16));
        let value = digits.iter().try_fold(0_i128, |value, &digit| {
            value.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into())
        });
        match value.and_then(|value| T::try_from(if number.negative { -value } else { value }).ok()) {
            Some(value) => Ok(value),
            None if number.is_float => {
                Err(self.error_at(number.at, "expected an integer, but found a float"))
            }
            None => {
                Err(self
                    .error_at(number.at, format!("this number does not fit {}", std::any::type_name::<T>())))
            }
        }
    }

    /// Takes a string, and gives the bytes that it stands for.
    #[inline]
    pub fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        if self.peek() != b'"' {
            return Err(self.expected("a string in double quotes"));
        }
        self.string_at(self.at)
    }

    #[inline]
    fn string_at(&mut self, quote: usize) -> Result<Cow<'a, [u8]>> {
        let rest = &self.src[quote + 1..];
        let plain = memchr::memchr3(b'"', b'\\', b'\n', rest).filter(|&length| rest[length] == b'"');
        let Some(length) = plain else { return self.escaped_string(quote).map(Cow::Owned) };
        self.advance_to(quote + length + 2);
        Ok(Cow::Borrowed(&rest[..length]))
    }

    fn escaped_string(&mut self, quote: usize) -> Result<Vec<u8>> {
        let Some(end) = lexical::string_end(self.src, quote) else {
            return Err(self.error_at(quote, "this string is not closed on its line"));
        };
        let (mut bytes, mut rest) = (Vec::with_capacity(end - quote), &self.src[quote + 1..end - 1]);
        while let Some(backslash) = memchr::memchr(b'\\', rest) {
            bytes.extend_from_slice(&rest[..backslash]);
            rest = &rest[backslash + 1..];
            let (byte, length) = match *rest {
                [byte @ (b'"' | b'\\'), ..] => (Some(byte), 1),
                [b'n', ..] => (Some(b'\n'), 1),
                [b't', ..] => (Some(b'\t'), 1),
                [high, low, ..] => (lexical::hex_byte(high, low), 2),
                _ => (None, 0),
            };
            let Some(byte) = byte else {
                let message =
                    r#"unknown escape; a string may have \", \\, \n, \t, and \ with two hex digits"#;
                return Err(self.error_at(end - 2 - rest.len(), message));
            };
            bytes.push(byte);
            rest = &rest[length..];
        }
        bytes.extend_from_slice(rest);
        self.advance_to(end);
        Ok(bytes)
    }

    /// Takes a keyword, or any name in quotes.
    #[inline]
    pub fn keyword_or_string(&mut self, what: &str) -> Result<Cow<'a, [u8]>> {
        match self.keyword() {
            Some(word) => Ok(Cow::Borrowed(word)),
            None if self.peek() == b'"' => self.string(),
            None => Err(self.expected(what)),
        }
    }

    /// Takes `@name` or `@"name"`.
    pub fn symbol_name(&mut self) -> Result<Str> {
        let start = self.at + 1;
        let name = match (self.peek(), self.byte(start)) {
            (b'@', b'"') => self.string_at(start)?,
            (b'@', first) if is(first, KEYWORD_START) => {
                let end = run_end(self.src, start, KEYWORD);
                self.advance_to(end);
                Cow::Borrowed(&self.src[start..end])
            }
            (b'@', _) => {
                return Err(self.error("after `@` comes a letter or `_`; put any other name in quotes"));
            }
            _ => return Err(self.unexpected("a symbol name, such as `@main`")),
        };
        Ok(self.ctx.str(&name))
    }

    /// One or more items with commas between.
    #[inline]
    pub fn separated(&mut self, mut item: impl FnMut(&mut Self) -> Result) -> Result {
        loop {
            item(self)?;
            if !self.eat(b',') {
                return Ok(());
            }
        }
    }

    /// Any number of items with commas between, inside brackets such as `b"()"`.
    #[inline]
    pub fn list(&mut self, &[open, close]: &[u8; 2], item: impl FnMut(&mut Self) -> Result) -> Result {
        self.expect(open)?;
        if self.eat(close) {
            return Ok(());
        }
        self.separated(item)?;
        if self.eat(close) {
            Ok(())
        } else {
            Err(self.expected(format_args!("`,` or `{}`", char::from(close))))
        }
    }

    /// One thing inside brackets such as `b"<>"`.
    #[inline]
    pub fn within<T>(
        &mut self,
        &[open, close]: &[u8; 2],
        inner: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.expect(open)?;
        let value = inner(self)?;
        self.expect(close)?;
        Ok(value)
    }

    /// One level of a type, attribute or location that holds others. Places the errors of `inner`.
    #[inline]
    pub fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth > MAX_NESTING {
            return Err(self.too_deep());
        }
        self.depth += 1;
        // Shallow nesting fits in what the guard of the region around it has set aside.
        let value = if self.depth < 4 { self.placing(inner) } else { with_stack(|| self.placing(inner)) };
        self.depth -= 1;
        value
    }

    #[cold]
    pub(super) fn too_deep(&mut self) -> Error {
        self.error(format!("nesting goes past the limit of {MAX_NESTING} levels"))
    }

    /// The location of the next token.
    #[inline]
    pub fn loc(&mut self) -> Loc {
        self.ctx.position(self.file, self.line, self.at.wrapping_sub(self.column_origin) as u32)
    }

    /// The location of any offset. It counts lines from the offset before, so it is for errors only.
    #[cold]
    pub(super) fn loc_at(&mut self, at: usize) -> Loc {
        let before = &self.src[..at.min(self.src.len().saturating_sub(1))];
        let (at, Counted { at: from, mut breaks, mut last_break }) = (before.len(), self.counted);
        let between = memchr::memchr_iter(b'\n', &self.src[at.min(from)..at.max(from)]).count();
        if between > 0 {
            breaks = if at > from { breaks + between } else { breaks - between };
            last_break = memchr::memrchr(b'\n', before);
        }
        self.counted = Counted { at, breaks, last_break };
        let line = self.origin.0.wrapping_add(breaks as u32);
        let column = match last_break {
            Some(line_break) => before.len() - line_break,
            None => before.len() + self.origin.1 as usize,
        };
        self.ctx.position(self.file, line, column as u32)
    }

    #[cold]
    pub fn error_at(&mut self, at: usize, message: impl Into<String>) -> Error {
        Diagnostic::new(self.loc_at(at), message)
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&mut self, message: impl Into<String>) -> Error {
        self.error_at(self.at, message)
    }

    /// Says what is missing. If the next token is on a later line, it is missing from the end of this one.
    #[cold]
    pub fn expected(&mut self, what: impl std::fmt::Display) -> Error {
        let on_later_line = self.token_end > 0 && self.src[self.token_end..self.at].contains(&b'\n');
        let error = self.unexpected(what);
        if on_later_line { error.at(self.loc_at(self.token_end)) } else { error }
    }

    /// Says what should stand in place of the next token.
    #[cold]
    pub fn unexpected(&mut self, what: impl std::fmt::Display) -> Error {
        const SHOWN: usize = 40;
        let rest = &self.src[self.at..];
        let found = match *rest {
            [] => "the end of the input".into(),
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] if self.at == 0 => {
                "UTF-16 text; save the file as UTF-8".into()
            }
            [b'"', ..] => "a string".into(),
            [first, ..] if first.is_ascii_graphic() => {
                let is_word = is(first, KEYWORD) || b"%^#!@".contains(&first);
                let length = if is_word { run_end(rest, 1, KEYWORD).min(SHOWN) } else { 1 };
                format!("`{}`", String::from_utf8_lossy(&rest[..length]))
            }
            [first, ..] => format!("the byte 0x{first:02X}"),
        };
        self.error(format!("expected {what}, but found {found}"))
    }
}
