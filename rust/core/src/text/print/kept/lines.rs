//! The lines of a kept text, and the comments and white space between its tokens.
//!
//! An op, a label or a brace owns the rest of its last line, if no token follows there. An op or a label also
//! owns the comments directly above it. All other lines between tokens belong to their place in the file.

use std::ops::{Deref, Range};

use memchr::{memchr2, memrchr2};

use crate::ir::source::Extent;
use crate::text::lexical::{self, string_end};

#[derive(Clone, Copy, Default)]
pub(in crate::text::print) struct Text<'c>(pub &'c [u8]);

impl Deref for Text<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.0
    }
}

pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn blanks(text: &[u8]) -> usize {
    text.iter().take_while(|byte| matches!(byte, b' ' | b'\t' | 0)).count()
}

pub fn is_comment(line: &[u8]) -> bool {
    line[blanks(line)..].starts_with(b"//")
}

pub fn is_blank(line: &[u8]) -> bool {
    line.get(blanks(line)).is_some_and(is_line_end)
}

impl<'c> Text<'c> {
    /// The name after the sigil at `at`.
    #[inline]
    pub fn name(self, at: u32) -> &'c [u8] {
        lexical::name_after(self.0, at as usize)
    }

    pub fn starts_line(self, at: usize) -> bool {
        self[..at].last().is_none_or(is_line_end)
    }

    /// Where the line that goes on at `at` is followed by the next.
    pub fn next_line(self, at: usize) -> usize {
        let Some(length) = memchr2(b'\n', b'\r', &self[at..]) else { return self.len() };
        at + length + 1 + usize::from(self[at + length..].starts_with(b"\r\n"))
    }

    /// The end of what a token that ends at `end` owns. Nothing ends at zero.
    #[inline]
    pub fn owned_end(self, end: u32) -> usize {
        let (end, rest) = (end as usize, &self[end as usize..]);
        match rest.first() {
            _ if end == 0 => 0,
            Some(b'\n') => end + 1,
            _ if is_blank(rest) || is_comment(rest) || blanks(rest) == rest.len() => self.next_line(end),
            _ => end,
        }
    }

    /// Where the white space starts that stands before some tokens on their line.
    #[inline]
    pub fn margin(self, extent: Extent) -> usize {
        let (after, start) = (extent.after as usize, extent.start as usize);
        start - self[after..start].iter().rev().take_while(|byte| !is_line_end(byte)).count()
    }

    /// The start of what some tokens own. Comments that open the file belong to the file.
    pub fn owned_start(self, extent: Extent) -> usize {
        let (least, margin) = (self.owned_end(extent.after), self.margin(extent));
        let mut start = margin;
        while start > least {
            let end = start - 1 - usize::from(self[..start].ends_with(b"\r\n"));
            let above = memrchr2(b'\n', b'\r', &self[least..end]).map_or(least, |offset| least + offset + 1);
            if !is_comment(&self[above..end]) {
                break;
            }
            start = above;
        }
        if start == 0 { margin } else { start }
    }

    /// The white space before the token at `at`, if that opens its line.
    pub fn indentation(self, at: u32) -> Option<&'c [u8]> {
        let before = &self.0[..at as usize];
        let start =
            before.len() - before.iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        self.starts_line(start).then_some(&before[start..])
    }

    /// The lines of a range, cut off at its ends.
    pub fn lines(self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let (text, mut at) = (Text(&self.0[..range.end]), range.start);
        std::iter::from_fn(move || {
            let start = at;
            at = if start < range.end { text.next_line(start) } else { return None };
            Some(start..at)
        })
    }

    /// Each comment in a range that starts between two tokens.
    pub fn comments(self, range: Range<usize>) -> impl Iterator<Item = &'c [u8]> {
        self.lines(range).filter_map(move |line| {
            let (line, mut at) = (self.0[line].trim_ascii_end(), 0);
            loop {
                at += memchr2(b'"', b'/', &line[at..])?;
                match line[at..] {
                    [b'/', b'/', ..] => return Some(&line[at..]),
                    [b'"', ..] => at = string_end(line, at)?,
                    _ => at += 1,
                }
            }
        })
    }
}
