//! Keeping the text of types, attributes and locations within the limits.

use hashbrown::HashSet;

use super::Printer;
use crate::Diagnostic;
use crate::intern::Attr;
use crate::limits::{BULKY, MAX_BULKY_BYTES, with_stack};

/// Data shorter than this is counted like any other text.
const SMALLEST_DATA: usize = 1 << 10;

pub(super) struct Bulk {
    /// What is left of [`MAX_BULKY_BYTES`].
    room: usize,
    /// Past this length of the output, nothing more is written of the value in hand.
    give_up_at: usize,
    /// The same for all values, in a text that is to be cut short.
    cut_at: usize,
    /// The large strings and elements that the value in hand has been seen to hold.
    data: HashSet<Attr>,
}

impl Default for Bulk {
    fn default() -> Self {
        Self::cut_at(usize::MAX)
    }
}

impl Bulk {
    pub fn cut_at(cut_at: usize) -> Self {
        Self { room: MAX_BULKY_BYTES, give_up_at: 0, cut_at, data: HashSet::new() }
    }

    /// For a worker. The limit is for the whole print, so only the calling thread can count towards it.
    pub fn none() -> Self {
        Self { room: 0, ..Self::default() }
    }
}

impl Printer<'_> {
    /// One level of a type, attribute or location that holds others.
    #[inline]
    pub(super) fn nested(&mut self, inner: impl FnOnce(&mut Self)) {
        if self.depth == 0 {
            self.bulk.give_up_at = self.out.len() + BULKY + self.bulk.room;
        }
        if self.out.len() > self.bulk.give_up_at.min(self.bulk.cut_at) || self.failure.is_some() {
            return self.give_up();
        }
        self.depth += 1;
        // Shallow nesting fits in what the guard of the region around it has set aside.
        if self.depth < 4 {
            inner(self)
        } else {
            with_stack(|| inner(self))
        }
        self.depth -= 1;
        if self.depth == 0 {
            self.end_value();
        }
    }

    #[inline]
    fn end_value(&mut self) {
        match self.bulk.give_up_at.checked_sub(self.out.len()) {
            Some(left) => self.bulk.room = self.bulk.room.min(left),
            None => self.give_up(),
        }
        if !self.bulk.data.is_empty() {
            self.bulk.data = HashSet::new();
        }
    }

    /// Does not count the text from `start` on, which is the data of `attr`, unless the value repeats it.
    #[inline]
    pub(super) fn excuse_data(&mut self, attr: Attr, start: usize) {
        let length = self.out.len() - start;
        if length >= SMALLEST_DATA && self.depth > 0 && self.bulk.data.insert(attr) {
            self.bulk.give_up_at += length;
        }
    }

    #[cold]
    fn give_up(&mut self) {
        self.failure.get_or_insert_with(|| {
            Diagnostic::unplaced(format!(
                "written out in full, its types and attributes go past the limit of {MAX_BULKY_BYTES} bytes"
            ))
        });
    }
}
