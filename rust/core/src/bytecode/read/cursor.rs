//! A position in one part of a file, and the plain values that can be read there.

use crate::bytecode::format::{PADDING, section};
use crate::diagnostic::require;
use crate::num::Int;
use crate::{Diagnostic, Error, Result};

#[derive(Clone, Copy, Default)]
pub struct Cursor<'a> {
    /// The file, up to the end of the part. Alignment counts from its start.
    file: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(file: &'a [u8], at: usize) -> Self {
        Self { file, at }
    }

    #[inline]
    pub fn at(&self) -> usize {
        self.at
    }

    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        &self.file[self.at..]
    }

    #[inline]
    pub fn left(&self) -> usize {
        self.file.len() - self.at
    }

    #[cold]
    pub fn damaged(&self, cause: impl std::fmt::Display) -> Error {
        Diagnostic::unplaced(format!("the bytecode is damaged near byte {}: {cause}", self.at))
    }

    #[cold]
    fn short(&self, wanted: u64) -> Error {
        let (at, left) = (self.at, self.left());
        Diagnostic::unplaced(format!(
            "the bytecode is cut short or damaged: what starts at byte {at} needs {wanted} bytes, and has {left}"
        ))
    }

    /// Refuses bytes that nothing has read.
    #[inline]
    pub fn finish(&self, what: &str) -> Result {
        if self.left() == 0 { Ok(()) } else { Err(self.damaged(format_args!("bytes are left after {what}"))) }
    }

    #[inline]
    pub fn byte(&mut self) -> Result<u8> {
        let byte = *self.file.get(self.at).ok_or_else(|| self.short(1))?;
        self.at += 1;
        Ok(byte)
    }

    #[inline]
    pub fn part(&mut self, length: u64) -> Result<Self> {
        let start = self.at;
        self.at += self.bounded(length)?;
        Ok(Self { file: &self.file[..self.at], at: start })
    }

    /// A length, and that many bytes.
    pub fn sized(&mut self) -> Result<Self> {
        let length = self.number()?;
        self.part(length)
    }

    /// Bytes up to a zero.
    pub fn terminated(&mut self) -> Result<&'a [u8]> {
        let length = memchr::memchr(0, self.rest()).unwrap_or(self.left());
        Ok(&self.part(length as u64 + 1)?.rest()[..length])
    }

    /// The trailing zeros of the first byte say how many more there are.
    #[inline(always)]
    pub fn number(&mut self) -> Result<u64> {
        if let Some(&word) = self.rest().first_chunk::<8>()
            && word[0] != 0
        {
            let length = word[0].trailing_zeros() + 1;
            self.at += length as usize;
            return Ok(u64::from_le_bytes(word) << (64 - 8 * length) >> (64 - 7 * length));
        }
        self.number_by_bytes()
    }

    fn number_by_bytes(&mut self) -> Result<u64> {
        let first = self.byte()?;
        let more = first.trailing_zeros();
        let high = self.part(more.into())?.rest().iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (more + 1) })
    }

    pub fn signed(&mut self) -> Result<i64> {
        self.number().map(|number| (number >> 1) as i64 ^ -((number & 1) as i64))
    }

    #[inline]
    pub fn flagged(&mut self) -> Result<(u64, bool)> {
        self.number().map(|number| (number >> 1, number & 1 == 1))
    }

    #[inline]
    pub fn number_u32(&mut self) -> Result<u32> {
        let number = self.number()?;
        number.try_into().map_err(|_| self.damaged(format_args!("{number} does not fit 32 bits")))
    }

    /// A number of things still to come, each of which takes at least a byte.
    #[inline]
    pub fn bounded(&self, count: u64) -> Result<usize> {
        if count <= self.left() as u64 { Ok(count as usize) } else { Err(self.short(count)) }
    }

    #[inline]
    pub fn count(&mut self) -> Result<usize> {
        let count = self.number()?;
        self.bounded(count)
    }

    #[inline]
    pub fn within(&self, index: u64, length: usize, what: &str) -> Result<usize> {
        if index < length as u64 { Ok(index as usize) } else { Err(self.missing(index, length, what)) }
    }

    #[cold]
    fn missing(&self, index: u64, length: usize, what: &str) -> Error {
        self.damaged(format_args!("it refers to {what} {index}, of {length}"))
    }

    /// A position in a table of `length` things.
    #[inline]
    pub fn index(&mut self, length: usize, what: &str) -> Result<usize> {
        let index = self.number()?;
        self.within(index, length, what)
    }

    pub fn int(&mut self, width: u32) -> Result<Int> {
        Ok(match width {
            ..=8 => Int::from_u64(width, self.byte()?.into()),
            9..=64 => Int::from_i64(width, self.signed()?),
            _ => {
                let words = (0..self.count()?).map(|_| self.signed().map(i64::to_le_bytes));
                Int::from_le_bytes(width, words.collect::<Result<Vec<_>>>()?.as_flattened())
            }
        })
    }

    pub fn align(&mut self, alignment: u32) -> Result {
        require!(alignment.is_power_of_two(), "an alignment is a power of two, not {alignment}");
        let padding = self.part((self.at as u64).wrapping_neg() % u64::from(alignment))?;
        match padding.rest().iter().all(|&byte| byte == PADDING) {
            true => Ok(()),
            false => Err(padding.damaged("there is data where padding should be")),
        }
    }

    pub fn section(&mut self) -> Result<(u8, Self)> {
        let (id, length) = (self.byte()?, self.number()?);
        if id & section::ALIGNED != 0 {
            let alignment = self.number_u32()?;
            self.align(alignment)?;
        }
        Ok((id & !section::ALIGNED, self.part(length)?))
    }
}
