//! A table keyed by the names in a source text.
//!
//! Printed IR numbers nearly all of its names (`%17`, `#loc17`), and those index a vector without hashing.

use std::ops::{Index, IndexMut};

use hashbrown::HashMap;

/// A name's place in the table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u32);

const HASHED: u32 = 1 << 31;

pub struct Names<'a, T> {
    stem: &'static [u8],
    /// Larger numbers are hashed, so that memory stays in proportion to the source.
    limit: usize,
    numbered: Vec<T>,
    keys: HashMap<&'a [u8], Key>,
    hashed: Vec<T>,
}

impl<'a, T: Clone + Default> Names<'a, T> {
    pub fn new(stem: &'static [u8], source_len: usize) -> Self {
        Self { stem, limit: source_len / 8, numbered: Vec::new(), keys: HashMap::new(), hashed: Vec::new() }
    }

    /// The key of a name. One that is new holds the default value.
    #[inline]
    pub fn key(&mut self, name: &'a [u8]) -> Key {
        match self.number(name) {
            Some(number) => {
                if number >= self.numbered.len() {
                    self.numbered.resize(number + 256, T::default());
                }
                Key(number as u32)
            }
            None => *self.keys.entry(name).or_insert_with(|| {
                self.hashed.push(T::default());
                Key((self.hashed.len() - 1) as u32 | HASHED)
            }),
        }
    }

    #[inline]
    fn number(&self, name: &[u8]) -> Option<usize> {
        let (stem, digits) = name.split_at_checked(self.stem.len())?;
        let canonical =
            matches!(digits, [_] | [b'1'..=b'9', ..]) && digits.len() < 10 && stem.iter().eq(self.stem);
        let digit =
            |number, &byte: &u8| byte.is_ascii_digit().then(|| number * 10 + usize::from(byte - b'0'));
        canonical.then(|| digits.iter().try_fold(0, digit))?.filter(|&number| number < self.limit)
    }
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
