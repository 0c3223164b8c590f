//! What the parser and the printer must agree on: which bytes make up names, and how strings are escaped.

use std::ops::Range;

use wide::u8x16;

/// A set of bytes, as inclusive ranges. Where it is a constant, a test of it compiles to a few comparisons.
pub type Class = &'static [(u8, u8)];

pub const KEYWORD_START: Class = &[(b'a', b'z'), (b'A', b'Z'), (b'_', b'_')];
pub const KEYWORD: Class =
    &[(b'a', b'z'), (b'A', b'Z'), (b'_', b'_'), (b'0', b'9'), (b'$', b'$'), (b'.', b'.')];
/// The bytes of the name after `%`, `^`, `#` or `!`.
pub const NAME: Class = &[(b'a', b'z'), (b'A', b'Z'), (b'_', b'_'), (b'0', b'9'), (b'$', b'$'), (b'-', b'.')];
/// The bytes that may be white space, or start a comment.
pub const TRIVIA: Class = &[(0, b' '), (b'/', b'/')];
pub const DIGIT: Class = &[(b'0', b'9')];
pub const SPACE: Class = &[(b' ', b' ')];

pub const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

#[inline(always)]
pub fn is(byte: u8, class: Class) -> bool {
    class.iter().fold(false, |found, &(low, high)| found | (byte.wrapping_sub(low) <= high - low))
}

/// One bit for each of the sixteen bytes from `at` on, set if it is of the class. Past the end they are zeros.
#[inline(always)]
fn members(text: &[u8], at: usize, class: Class) -> u32 {
    match text.get(at..).and_then(<[u8]>::first_chunk) {
        Some(&chunk) => members_of(chunk, class),
        None => last_members(text, at, class),
    }
}

#[inline(always)]
fn members_of(chunk: [u8; 16], class: Class) -> u32 {
    let (bytes, mut found) = (u8x16::from_array(chunk), u8x16::splat(0));
    for &(low, high) in class {
        let offset = bytes - u8x16::splat(low);
        found |= if low == high {
            bytes.simd_eq(u8x16::splat(low))
        } else {
            offset.min(u8x16::splat(high - low)).simd_eq(offset)
        };
    }
    found.to_bitmask()
}

#[cold]
fn last_members(text: &[u8], at: usize, class: Class) -> u32 {
    members_of(std::array::from_fn(|lane| text.get(at + lane).copied().unwrap_or(0)), class)
}

/// Where the run of bytes of a class, which has no zero byte, ends. Sixteen bytes are tried at once, which
/// spares the mispredicted branch at the end of every name.
#[inline(always)]
pub fn run_end(text: &[u8], start: usize, class: Class) -> usize {
    let mut end = start;
    loop {
        let length = members(text, end, class).trailing_ones() as usize;
        end += length;
        if length < 16 {
            return end;
        }
    }
}

/// Where the bytes of a class, which has no zero byte, stand from `start` up to about `limit`. They are found
/// 64 at a time, so that finding one does not wait for the work on the one before.
#[inline(always)]
pub fn places_of(text: &[u8], start: usize, class: Class, limit: usize) -> impl Iterator<Item = usize> {
    let (mut next, mut found) = (start, 0_u64);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            while found == 0 {
                if next >= limit {
                    return None;
                }
                for offset in [0, 16, 32, 48] {
                    found |= u64::from(members(text, next + offset, class)) << offset;
                }
                next += 64;
            }
            let place = next - 64 + found.trailing_zeros() as usize;
            found &= found - 1;
            Some(place)
        },
    )
}

/// Appends the first `length` bytes of `bytes`. Copying a fixed number and cutting back needs no call.
#[inline(always)]
pub fn append(text: &mut Vec<u8>, bytes: &[u8], length: usize) {
    let end = text.len() + length;
    match bytes.first_chunk::<32>().filter(|_| length <= 32) {
        Some(chunk) => text.extend_from_slice(chunk),
        None => text.extend_from_slice(&bytes[..length]),
    }
    text.truncate(end);
}

/// The name after the `%`, `^`, `#` or `!` at `sigil`: all digits, or else starting with none.
#[inline(always)]
pub fn name_after(text: &[u8], sigil: usize) -> &[u8] {
    let start = sigil + 1;
    let (digits, name) = (run_end(text, start, DIGIT), run_end(text, start, NAME));
    &text[start..if digits > start { digits } else { name }]
}

/// Which result is meant by a value's name that ends at `end`, and where its `#1` ends if it has one.
/// It gives nothing if a `#` follows at once with no number.
#[inline(always)]
pub fn result_number(text: &[u8], end: usize) -> Option<(usize, usize)> {
    let hash = end + usize::from(text.get(end) == Some(&b' '));
    if text.get(hash) != Some(&b'#') {
        return Some((0, end));
    }
    let digits = name_after(text, hash);
    match str::from_utf8(digits).ok().and_then(|digits| digits.parse::<u32>().ok()) {
        Some(number) => Some((number as usize, hash + 1 + digits.len())),
        None => (hash > end).then_some((0, end)),
    }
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

/// Writes the number in a name. Those of up to eight digits take no branch on their length, which is
/// as good as random.
#[inline]
pub fn write_decimal(number: u32, out: &mut Vec<u8>) {
    if number >= 100_000_000 {
        return out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
    // Each step divides every lane of the word, and gives the quotient and the remainder lanes of their own.
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7F_0000_007F;
    let pairs = hundreds | (fours - hundreds * 100) << 16;
    let tens = (pairs * 103) >> 10 & 0x000F_000F_000F_000F;
    let digits = tens | (pairs - tens * 10) << 8;
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    out.extend_from_slice(&((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
    out.truncate(out.len() - zeros);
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

/// Whether more follows the first brackets of balanced text, as in `a<1>, b<2>`.
pub fn goes_on_after_brackets(body: &[u8]) -> bool {
    let (mut depth, mut at) = (0, 0);
    while at < body.len() {
        match body[at] {
            b'"' => at = string_end(body, at).unwrap_or(body.len()) - 1,
            b'-' if body.get(at + 1) == Some(&b'>') => at += 1,
            b'<' => depth += 1,
            b'>' if depth == 1 => return at + 1 < body.len(),
            b'>' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    false
}

/// The places in the body of an unknown dialect's type or attribute that look like a name which only its file
/// gives a meaning: an alias, or the `distinct[n]` of a distinct attribute.
pub fn file_names(body: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + body[at..].iter().position(|byte| b"#!\"d".contains(byte))?;
            if body[start] == b'"' {
                at = string_end(body, start)?;
                continue;
            }
            at = run_end(body, start + 1, NAME);
            if body[start] == b'd' {
                let is_word = start == 0 || !is(body[start - 1], NAME);
                if is_word && body[start..].starts_with(b"distinct[") {
                    let end = run_end(body, at + 1, DIGIT);
                    if end > at + 1 && body[end..].starts_with(b"]<") {
                        return Some(start..end + 1);
                    }
                }
            } else if at > start + 1 && !body[start..at].contains(&b'.') && body.get(at) != Some(&b'<') {
                return Some(start..at);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_of_every_length_are_written_as_std_writes_them() {
        let edges = (1..10).flat_map(|power| [10_u32.pow(power) - 1, 10_u32.pow(power)]);
        for number in (0..10_000).flat_map(|four| [four, four * 10_001]).chain(edges) {
            let mut out = b"%".to_vec();
            super::write_decimal(number, &mut out);
            assert_eq!(out, format!("%{number}").as_bytes());
        }
    }
}
