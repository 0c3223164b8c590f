//! Skips text that has been read before.
//!
//! Real IR repeats a few types and dictionaries thousands of times, some of them kilobytes long. Each ends
//! at its own closing bracket, so if the source goes on with the same bytes as an earlier one, it is that
//! one: a comparison replaces the parse, and nothing has to find the end first.

use super::Parser;
use crate::Result;
use crate::id::Id;

/// What kind of thing a stretch of text was read as.
#[derive(Clone, Copy)]
pub enum Reading {
    Type,
    Dictionary,
    /// The properties of the op kind with this index.
    Properties(usize),
}

#[derive(Clone, Copy, Default)]
struct Seen {
    tag: u32,
    start: u32,
    /// Zero in an entry that is not in use.
    length: u32,
    id: u32,
}

const SETS: usize = 256;
const WAYS: usize = 4;
/// Shorter sources are parsed before the table would pay for itself.
const WORTHWHILE: usize = 512;

#[derive(Default)]
pub struct Repeats {
    /// The latest entry of each set comes first.
    sets: Vec<[Seen; WAYS]>,
}

/// Hashes the text up to its first `closer`, but at most 40 bytes of it.
#[inline]
fn fingerprint(text: &[u8], closer: u8, tag: u32) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let mut hash = u64::from(tag);
    for word in text.as_chunks::<8>().0.iter().take(5) {
        let word = u64::from_le_bytes(*word);
        let equal = |byte: u8| {
            let difference = word ^ (ONES * u64::from(byte));
            difference.wrapping_sub(ONES) & !difference & (ONES << 7)
        };
        let ends = equal(closer) | equal(b'\n') | if closer == b'>' { equal(b' ') } else { 0 };
        hash =
            (hash.rotate_left(23) ^ word & (ends ^ ends.wrapping_sub(1))).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        if ends != 0 {
            break;
        }
    }
    (hash >> 56) as usize % SETS
}

impl Parser<'_> {
    /// What `read` gives for the text ahead, without running it if the same text has been read this way.
    #[inline]
    pub(super) fn repeated<I: Id>(
        &mut self,
        reading: Reading,
        read: impl FnOnce(&mut Self) -> Result<I>,
    ) -> Result<I> {
        // Inside a named type's body, its name alone means something that it does not mean elsewhere.
        if self.src.len() < WORTHWHILE || !self.open_types.is_empty() {
            return read(self);
        }
        let (closer, tag) = match reading {
            Reading::Type => (b'>', 0),
            Reading::Dictionary => (b'}', 1),
            Reading::Properties(kind) => (b'}', 2 + kind as u32),
        };
        let (start, line, ahead) = (self.at, self.line, &self.src[self.at..]);
        let set = fingerprint(ahead, closer, tag);
        let same = |seen: &&Seen| {
            let text = &self.src[seen.start as usize..][..seen.length as usize];
            seen.tag == tag && !text.is_empty() && ahead.starts_with(text)
        };
        if let Some(&seen) = self.repeats.sets.get(set).and_then(|set| set.iter().find(same)) {
            let last = start + seen.length as usize - 1;
            self.advance_to(last + usize::from(matches!(self.src[last], b'>' | b'}')));
            return Ok(I::new(seen.id as usize));
        }

        let id = read(self)?;
        // Text that does not end in a bracket, such as `!llvm.ptr`, is kept with the byte that ended it.
        let closed = matches!(self.byte(self.token_end - 1), b'>' | b'}');
        let end = self.token_end + usize::from(!closed);
        let usable = closed || end <= self.src.len() && !matches!(self.byte(end - 1), b'>' | b'}');
        if usable && (self.line == line || !self.src[start..self.token_end].contains(&b'\n')) {
            self.repeats.sets.resize(SETS, Default::default());
            let set = &mut self.repeats.sets[set];
            set.rotate_right(1);
            set[0] = Seen { tag, start: start as u32, length: (end - start) as u32, id: id.index() as u32 };
        }
        Ok(id)
    }
}
