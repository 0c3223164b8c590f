//! A table keyed by the names in a source text.
//!
//! Printed IR numbers nearly all of its names (`%17`, `#loc17`), and those index a vector without hashing.

use std::num::NonZero;
use std::ops::{Index, IndexMut};

use hashbrown::HashMap;

/// A name's place in the table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u32);

const HASHED: u32 = 1 << 31;
/// From this many hashed names on, suffixes are used.
const MANY: usize = 1 << 14;
/// The base of a table that is to be centred on the first number that it meets. It is beyond all numbers.
const UNDECIDED: usize = usize::MAX / 2;

#[derive(Clone)]
pub struct Names<'a, T> {
    src: &'a [u8],
    stem: &'static [u8],
    /// Only `limit` numbers from `base` on index `numbered`, so that memory stays in proportion to the source.
    base: usize,
    limit: usize,
    numbered: Vec<T>,
    /// A name that fits in a word is hashed and compared as one. No name has a zero byte.
    short_keys: HashMap<u128, Key>,
    long_keys: HashMap<&'a [u8], Key>,
    /// Printers make names unique with a rising number, as in `%cst_12`. Once there are too many names for the
    /// processor's cache, the first with each number is found here, near those defined before it.
    by_suffix: Vec<Option<NonZero<u32>>>,
    /// Each of those, at one less than its entry there.
    suffixed: Vec<(&'a [u8], Key)>,
    hashed: Vec<T>,
}

impl<'a, T: Clone + Default> Names<'a, T> {
    pub fn new(stem: &'static [u8], src: &'a [u8]) -> Self {
        let (numbered, short_keys, long_keys, by_suffix, suffixed, hashed) = Default::default();
        Self {
            src,
            stem,
            base: 0,
            limit: src.len() / 8,
            numbered,
            short_keys,
            long_keys,
            by_suffix,
            suffixed,
            hashed,
        }
    }

    /// Starts again, for a part of the source with this many bytes, whose numbers may all be large.
    /// Every name must hold the default value, and no key may be in use.
    pub fn narrow(&mut self, bytes: usize) {
        (self.base, self.limit) = (UNDECIDED, bytes.min(self.src.len()) / 4);
        self.numbered.truncate(self.limit);
    }

    /// The key of a name, which is a part of the source. One that is new holds the default value.
    #[inline(always)]
    pub fn key(&mut self, name: &'a [u8]) -> Key {
        let word = self.word(name);
        match word.and_then(|word| number(word, name.len(), self.stem)) {
            Some(number) if number.wrapping_sub(self.base) < self.numbered.len() => {
                Key((number - self.base) as u32)
            }
            Some(number) => self.make_room(number).unwrap_or_else(|| self.hashed_key(name, word)),
            None => self.hashed_key(name, word),
        }
    }

    /// The key that a name has in every copy of this table, if it is such a name. It takes no room.
    #[inline]
    pub fn lasting_key(&self, name: &[u8]) -> Option<Key> {
        let index = number(self.word(name)?, name.len(), self.stem)?.wrapping_sub(self.base);
        (index < self.limit).then_some(Key(index as u32))
    }

    /// What a lasting key holds.
    #[inline]
    pub fn get(&self, Key(key): Key) -> T {
        self.numbered.get(key as usize).cloned().unwrap_or_default()
    }

    /// What any name holds, though it be no part of the source.
    pub fn find(&self, name: &[u8]) -> T {
        if let Some(key) = self.lasting_key(name) {
            return self.get(key);
        }
        let suffixed = self.suffix(name).and_then(|suffix| *self.by_suffix.get(suffix)?);
        let suffixed =
            suffixed.map(|entry| &self.suffixed[entry.get() as usize - 1]).filter(|entry| entry.0 == name);
        let key = suffixed.map(|entry| entry.1).or_else(|| self.known_key(name, self.word(name)));
        key.map_or_else(T::default, |key| self[key].clone())
    }

    fn known_key(&self, name: &[u8], word: Option<u128>) -> Option<Key> {
        word.map_or_else(|| self.long_keys.get(name), |word| self.short_keys.get(&word)).copied()
    }

    #[inline]
    fn suffix(&self, name: &[u8]) -> Option<usize> {
        let digits = &name[memchr::memrchr(b'_', name)? + 1..];
        number(self.word(digits)?, digits.len(), b"").filter(|&suffix| suffix < self.src.len() / 32)
    }

    #[inline(never)]
    fn make_room(&mut self, number: usize) -> Option<Key> {
        if self.base == UNDECIDED {
            self.base = number.saturating_sub(self.limit / 2);
        }
        let index = number.checked_sub(self.base).filter(|&index| index < self.limit)?;
        if index >= self.numbered.len() {
            self.numbered.resize((index + 256).min(self.limit), T::default());
        }
        Some(Key(index as u32))
    }

    fn hashed_key(&mut self, name: &'a [u8], word: Option<u128>) -> Key {
        if self.hashed.len() >= MANY
            && let Some(key) = self.suffix_key(name, word)
        {
            return key;
        }
        let add = || add_to(&mut self.hashed);
        match word {
            Some(word) => *self.short_keys.entry(word).or_insert_with(add),
            None => *self.long_keys.entry(name).or_insert_with(add),
        }
    }

    #[inline(never)]
    fn suffix_key(&mut self, name: &'a [u8], word: Option<u128>) -> Option<Key> {
        let suffix = self.suffix(name)?;
        if let Some(&Some(entry)) = self.by_suffix.get(suffix) {
            let (first, key) = self.suffixed[entry.get() as usize - 1];
            return (first == name).then_some(key);
        }
        let key = self.known_key(name, word).unwrap_or_else(|| add_to(&mut self.hashed));
        self.suffixed.push((name, key));
        self.by_suffix.resize(self.by_suffix.len().max(suffix + 1), None);
        self.by_suffix[suffix] = NonZero::new(self.suffixed.len() as u32);
        Some(key)
    }

    /// The name's bytes, if they fit. It reads on into the source, which is faster than copying just those.
    #[inline(always)]
    fn word(&self, name: &[u8]) -> Option<u128> {
        let unused = 16_usize.checked_sub(name.len()).filter(|&unused| unused < 16)?;
        let start = name.as_ptr().addr().wrapping_sub(self.src.as_ptr().addr());
        Some(match self.src.get(start..).and_then(<[u8]>::first_chunk) {
            Some(&bytes) => u128::from_le_bytes(bytes) & (u128::MAX >> (8 * unused)),
            None => name.iter().rev().fold(0, |word, &byte| word << 8 | u128::from(byte)),
        })
    }
}

/// The number in a name that is the stem and then at most eight digits, with no needless zero.
#[inline(always)]
fn number(word: u128, length: usize, stem: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::MAX / 255;
    let count = length.checked_sub(stem.len()).filter(|count| (1..=8).contains(count))?;
    let (digits, shift) =
        (if stem.is_empty() { word } else { word >> (8 * stem.len()) } as u64, 64 - 8 * count);
    let values = (digits ^ (ONES * u64::from(b'0'))) << shift;
    let is_number =
        (values | values.wrapping_add(ONES * 6)) & (ONES * 0xF0) == 0 && (count == 1 || digits as u8 != b'0');
    if !is_number || !(stem.is_empty() || word.to_le_bytes().iter().zip(stem).all(|(a, b)| a == b)) {
        return None;
    }
    // Neighbouring digits are joined into pairs, then fours, then all eight.
    let pairs = values.wrapping_mul(10).wrapping_add(values >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = pairs.wrapping_mul(100).wrapping_add(pairs >> 16) & 0x0000_FFFF_0000_FFFF;
    Some((fours.wrapping_mul(10_000).wrapping_add(fours >> 32) & 0xFFFF_FFFF) as usize)
}

fn add_to<T: Default>(hashed: &mut Vec<T>) -> Key {
    hashed.push(T::default());
    Key((hashed.len() - 1) as u32 | HASHED)
}

impl<T> Index<Key> for Names<'_, T> {
    type Output = T;

    #[inline]
    fn index(&self, Key(key): Key) -> &T {
        if key < HASHED { &self.numbered[key as usize] } else { &self.hashed[(key - HASHED) as usize] }
    }
}

impl<T> IndexMut<Key> for Names<'_, T> {
    #[inline]
    fn index_mut(&mut self, Key(key): Key) -> &mut T {
        if key < HASHED {
            &mut self.numbered[key as usize]
        } else {
            &mut self.hashed[(key - HASHED) as usize]
        }
    }
}
