//! Output, and the plain values that can be appended to it.

use crate::bytecode::format::{PADDING, section};
use crate::num::Int;

/// The length of a number that is filled in later. The format lets a number be longer than it must.
const GAP: usize = 5;

#[derive(Default)]
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    #[inline]
    pub fn put(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    #[inline]
    pub fn number(&mut self, number: u64) {
        let length = (number | 1).ilog2() / 7 + 1;
        if length > 8 {
            self.byte(0);
            return self.put(&number.to_le_bytes());
        }
        let end = self.len() + length as usize;
        self.put(&((number << 1 | 1) << (length - 1)).to_le_bytes());
        self.0.truncate(end);
    }

    #[inline]
    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    #[inline]
    pub fn flagged(&mut self, number: u64, flag: bool) {
        self.number(number << 1 | u64::from(flag));
    }

    pub fn signed(&mut self, number: i64) {
        self.number((number << 1 ^ number >> 63) as u64);
    }

    pub fn sized(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.put(bytes);
    }

    pub fn int(&mut self, value: &Int) {
        match (value.width(), value.to_u64()) {
            (..=8, Some(bits)) => self.byte(bits as u8),
            (..=64, Some(bits)) => self.signed(bits as i64),
            (_, Some(bits)) => {
                self.count(1);
                self.signed(bits as i64);
            }
            (_, None) => {
                let words = value.to_bigint(false).to_u64_digits().1;
                self.count(words.len());
                words.into_iter().for_each(|word| self.signed(word as i64));
            }
        }
    }

    pub fn align(&mut self, alignment: u32) {
        self.0.resize(self.len().next_multiple_of(alignment as usize), PADDING);
    }

    pub fn section(&mut self, id: u8, alignment: u32, parts: &[&Self]) {
        self.byte(if alignment > 1 { id | section::ALIGNED } else { id });
        self.count(parts.iter().map(|part| part.len()).sum());
        if alignment > 1 {
            self.number(alignment.into());
            self.align(alignment);
        }
        parts.iter().for_each(|part| self.put(&part.0));
    }

    /// Starts a section that is written in place, and gives what [`Self::close_section`] needs.
    pub fn open_section(&mut self, id: u8) -> usize {
        self.byte(id);
        self.put(&[0; GAP]);
        self.len()
    }

    pub fn close_section(&mut self, start: usize) {
        let length = (((self.len() - start) as u64) << 1 | 1) << (GAP - 1);
        self.0[start - GAP..start].copy_from_slice(&length.to_le_bytes()[..GAP]);
    }
}
