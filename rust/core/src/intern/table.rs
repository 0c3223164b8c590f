//! The two uniquing tables: one of values and one of slices. Equal contents always get the same id.

use std::hash::{BuildHasher, Hash};
use std::ops::Index;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::id::Id;

/// An id with 32 bits of its value's hash, so that growing the table never reads the values.
#[derive(Clone, Copy)]
struct Bucket<I> {
    id: I,
    hash: u32,
}

/// Spreads a stored hash over the top bits too, which the hash table uses as its tag.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[derive(Clone)]
struct Ids<I> {
    buckets: HashTable<Bucket<I>>,
    hasher: RandomState,
}

impl<I: Id> Ids<I> {
    fn new() -> Self {
        Self { buckets: HashTable::new(), hasher: RandomState::default() }
    }

    /// The id for which `holds` is true, or else the hash to insert under.
    #[inline]
    fn find(&self, key: impl Hash, holds: impl Fn(I) -> bool) -> Result<I, Vacancy> {
        let hash = self.hasher.hash_one(key) as u32;
        let found = self.buckets.find(widen(hash), |bucket| bucket.hash == hash && holds(bucket.id));
        found.map(|bucket| bucket.id).ok_or(Vacancy(hash))
    }

    fn reserve(&mut self, more: usize) {
        self.buckets.reserve(more, |bucket| widen(bucket.hash));
    }

    fn insert(&mut self, Vacancy(hash): Vacancy) -> I {
        let id = I::new(self.buckets.len());
        self.buckets.insert_unique(widen(hash), Bucket { id, hash }, |bucket| widen(bucket.hash));
        id
    }
}

/// Proof that a value was looked for and not found.
pub struct Vacancy(u32);

#[derive(Clone)]
pub struct Table<I, T> {
    values: Vec<T>,
    ids: Ids<I>,
}

impl<I: Id, T: Hash + Eq> Default for Table<I, T> {
    fn default() -> Self {
        Self { values: Vec::new(), ids: Ids::new() }
    }
}

impl<I: Id, T: Hash + Eq> Table<I, T> {
    #[inline]
    pub fn find(&self, value: &T) -> Result<I, Vacancy> {
        self.ids.find(value, |id| self.values[id.index()] == *value)
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.values) + self.ids.buckets.allocation_size()
    }

    pub fn reserve(&mut self, more: usize) {
        self.values.reserve(more);
        self.ids.reserve(more);
    }

    pub fn insert(&mut self, vacancy: Vacancy, value: T) -> I {
        self.values.push(value);
        self.ids.insert(vacancy)
    }

    pub fn intern(&mut self, value: T) -> I {
        self.find(&value).unwrap_or_else(|vacancy| self.insert(vacancy, value))
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.values[id.index()]
    }
}

/// Slices stored end to end. The first id is the empty slice.
#[derive(Clone)]
pub struct Slices<I, T> {
    items: Vec<T>,
    /// Slice `n` is `items[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<usize>,
    ids: Ids<I>,
}

impl<I: Id, T: Hash + Eq + Copy> Default for Slices<I, T> {
    fn default() -> Self {
        let mut slices = Self { items: Vec::new(), bounds: vec![0], ids: Ids::new() };
        slices.intern(&[]);
        slices
    }
}

impl<I: Id, T: Hash + Eq + Copy> Slices<I, T> {
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.items) + size_of_val(&*self.bounds) + self.ids.buckets.allocation_size()
    }

    pub fn reserve(&mut self, more: usize) {
        self.items.reserve(more * 8);
        self.bounds.reserve(more);
        self.ids.reserve(more);
    }

    #[inline]
    pub fn find(&self, slice: &[T]) -> Result<I, Vacancy> {
        self.ids.find(slice, |id| self[id] == *slice)
    }

    #[inline]
    pub fn intern(&mut self, slice: &[T]) -> I {
        self.find(slice).unwrap_or_else(|vacancy| {
            self.items.extend_from_slice(slice);
            self.bounds.push(self.items.len());
            self.ids.insert(vacancy)
        })
    }
}

impl<I: Id, T> Index<I> for Slices<I, T> {
    type Output = [T];

    #[inline]
    fn index(&self, id: I) -> &[T] {
        &self.items[self.bounds[id.index()]..self.bounds[id.index() + 1]]
    }
}
