//! What the parser and the printer must agree on: which bytes make up names, and how strings are escaped.

use std::ops::Range;

/// A byte that can start a keyword.
pub const KEYWORD_START: u8 = 1;
/// A byte of a keyword.
pub const KEYWORD: u8 = 2;
/// A byte of the name after `%`, `^`, `#` or `!`.
pub const NAME: u8 = 4;
/// White space, which a zero byte counts as, or the `/` that may start a comment.
pub const TRIVIA: u8 = 8;

static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0);
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => KEYWORD_START | KEYWORD | NAME,
            b'0'..=b'9' | b'$' | b'.' => KEYWORD | NAME,
            b'-' => NAME,
            0 | b' ' | b'\t' | b'\n' | b'\r' | b'/' => TRIVIA,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline]
pub fn is(byte: u8, class: u8) -> bool {
    CLASSES[byte as usize] & class != 0
}

/// Where the run of bytes of one class that starts at `start` ends.
#[inline]
pub fn run_end(text: &[u8], start: usize, class: u8) -> usize {
    let mut end = start;
    while text.get(end).is_some_and(|&byte| is(byte, class)) {
        end += 1;
    }
    end
}

pub fn is_keyword(text: &[u8]) -> bool {
    text.first().is_some_and(|&first| is(first, KEYWORD_START)) && run_end(text, 0, KEYWORD) == text.len()
}

pub fn write_quoted(text: &[u8], out: &mut Vec<u8>) {
    out.push(b'"');
    let mut rest = text;
    while let Some(index) =
        rest.iter().position(|&byte| !(b' '..=b'~').contains(&byte) || byte == b'"' || byte == b'\\')
    {
        out.extend_from_slice(&rest[..index]);
        out.push(b'\\');
        match rest[index] {
            b'\\' => out.push(b'\\'),
            byte => write_hex(&[byte], out),
        }
        rest = &rest[index + 1..];
    }
    out.extend_from_slice(rest);
    out.push(b'"');
}

pub fn write_hex(bytes: &[u8], out: &mut Vec<u8>) {
    const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
    out.extend(
        bytes.iter().flat_map(|&byte| [DIGITS[usize::from(byte >> 4)], DIGITS[usize::from(byte & 15)]]),
    );
}

pub fn hex_byte(high: u8, low: u8) -> Option<u8> {
    Some((char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8)
}

/// Where the string that opens at `start` ends, past its closing quote; `None` if it is left open.
pub fn string_end(text: &[u8], start: usize) -> Option<usize> {
    let mut at = start + 1;
    loop {
        at += memchr::memchr3(b'"', b'\\', b'\n', text.get(at..)?)?;
        match text[at] {
            b'"' => return Some(at + 1),
            b'\\' if text.get(at + 1) != Some(&b'\n') => at += 2,
            _ => return None,
        }
    }
}

/// Whether the body of a dialect's type or attribute may follow a dot, and need not stand in `<>`.
pub fn is_pretty_body(body: &[u8]) -> bool {
    let name = body.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"._".contains(byte)).count();
    body.first().is_some_and(u8::is_ascii_alphabetic) && matches!(body[name..], [] | [b'<', .., b'>'])
}

/// The places in the body of an unknown dialect's type or attribute that look like the use of an alias.
pub fn alias_uses(body: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + memchr::memchr3(b'#', b'!', b'"', &body[at..])?;
            if body[start] == b'"' {
                at = string_end(body, start)?;
                continue;
            }
            at = run_end(body, start + 1, NAME);
            if at > start + 1 && !body[start..at].contains(&b'.') && body.get(at) != Some(&b'<') {
                return Some(start..at);
            }
        }
    })
}
