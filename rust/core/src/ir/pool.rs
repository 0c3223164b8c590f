//! An arena that hands out runs of consecutive ids and takes them back.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut, Range};

use crate::id::Id;

/// A run of consecutive ids, such as the results of one op.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Span<I> {
    start: u32,
    len: u32,
    id: PhantomData<I>,
}

impl<I: Id> Span<I> {
    pub const EMPTY: Self = Self { start: 0, len: 0, id: PhantomData };

    #[inline]
    fn new(start: usize, len: usize) -> Self {
        Self { start: start as u32, len: len as u32, id: PhantomData }
    }

    #[inline]
    pub fn of(id: I) -> Self {
        Self::new(id.index(), 1)
    }

    /// The run that stands `offset` ids later.
    #[inline]
    pub(super) fn shifted(self, offset: usize) -> Self {
        Self::new(self.start as usize + offset, self.len())
    }

    #[inline]
    pub fn len(self) -> usize {
        self.len as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn get(self, position: usize) -> Option<I> {
        (position < self.len()).then(|| I::new(self.start as usize + position))
    }

    #[inline]
    pub fn first(self) -> Option<I> {
        self.get(0)
    }

    /// Where in the run `id` stands.
    pub fn position(self, id: I) -> Option<usize> {
        self.range().contains(&id.index()).then(|| id.index() - self.start as usize)
    }

    /// The part of the run that lies within `range`.
    #[inline]
    pub fn slice(self, range: Range<usize>) -> Self {
        let end = range.end.min(self.len());
        let start = range.start.min(end);
        Self::new(self.start as usize + start, end - start)
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + Clone {
        self.range().map(I::new)
    }

    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }
}

/// Runs up to this long are recycled at their exact length, and longer ones at the next power of two.
const EXACT: usize = 8;

/// The free list that serves runs of `len` items, and the room that such a run takes.
#[inline]
fn size_class(len: usize) -> (usize, usize) {
    if len <= EXACT {
        return (len, len);
    }
    let room = len.next_power_of_two();
    (EXACT + room.ilog2() as usize, room)
}

fn room_of(class: usize) -> usize {
    if class <= EXACT { class } else { 1 << (class - EXACT) }
}

/// Long stretches of free ids, which are on no free list while they are held here.
#[derive(Default)]
pub(super) struct Holes(Vec<Range<usize>>);

pub(super) struct Pool<I, T> {
    items: Vec<T>,
    /// The starts of freed runs, by size class.
    free: Vec<Vec<u32>>,
    /// How often each id has been freed. Ids past the end never have been.
    generations: Vec<u32>,
    id: PhantomData<I>,
}

impl<I, T> Default for Pool<I, T> {
    fn default() -> Self {
        Self { items: Vec::new(), free: Vec::new(), generations: Vec::new(), id: PhantomData }
    }
}

impl<I: Id, T: Clone> Pool<I, T> {
    /// The id that the next call of [`Self::add`] will give.
    #[inline]
    pub fn next_id(&self) -> I {
        let recycled = self.free.get(1).and_then(|free| free.last());
        I::new(recycled.map_or(self.items.len(), |&start| start as usize))
    }

    #[inline]
    pub fn add(&mut self, item: T) -> I {
        if let Some(start) = self.free.get_mut(1).and_then(Vec::pop) {
            self.items[start as usize] = item;
            return I::new(start as usize);
        }
        self.items.push(item);
        I::new(self.items.len() - 1)
    }

    /// Stores a run, making each item from its position.
    #[inline]
    pub fn add_run(&mut self, len: usize, item: impl Fn(usize) -> T) -> Span<I> {
        if len == 0 {
            return Span::EMPTY;
        }
        let (class, room) = size_class(len);
        if let Some(start) = self.free.get_mut(class).and_then(Vec::pop) {
            let run = Span::new(start as usize, len);
            self.items[run.range()]
                .iter_mut()
                .enumerate()
                .for_each(|(position, slot)| *slot = item(position));
            return run;
        }
        let start = self.items.len();
        (0..room).for_each(|position| self.items.push(item(position.min(len - 1))));
        Span::new(start, len)
    }

    pub fn free(&mut self, run: Span<I>) {
        if run.is_empty() {
            return;
        }
        let (class, _) = size_class(run.len());
        if self.free.len() <= class {
            self.free.resize(class + 1, Vec::new());
        }
        self.free[class].push(run.start);
        if self.generations.len() < run.range().end {
            self.generations.resize(run.range().end, 0);
        }
        self.generations[run.range()].iter_mut().for_each(|count| *count = count.wrapping_add(1));
    }

    pub fn reserve(&mut self, more: usize) {
        self.items.reserve(more);
    }

    /// Joins the `most` newest free runs of each size into stretches, and takes the long ones.
    pub fn take_holes(&mut self, most: usize) -> Holes {
        const LONG: usize = 1 << 12;
        let mut runs = Vec::new();
        for (class, free) in self.free.iter_mut().enumerate() {
            runs.extend(free.drain(free.len().saturating_sub(most)..).map(|start| (start, class as u32)));
        }
        runs.sort_by_key(|&(start, _)| std::cmp::Reverse(start));
        let end = |&(start, class): &(u32, u32)| start as usize + room_of(class as usize);
        let mut holes = Holes::default();
        for stretch in runs.chunk_by(|later, earlier| end(earlier) == later.0 as usize) {
            match stretch[stretch.len() - 1].0 as usize..end(&stretch[0]) {
                hole if hole.len() >= LONG => holes.0.push(hole),
                _ => stretch.iter().for_each(|&(start, class)| self.free[class as usize].push(start)),
            }
        }
        holes
    }

    pub fn give_back(&mut self, holes: Holes) {
        holes.0.into_iter().for_each(|hole| self.free[1].extend(hole.rev().map(|index| index as u32)));
    }

    /// Sets ids aside for a copy of all of `other`, and gives the first. The next thing that is added to the
    /// pool must be that copy.
    pub fn room_for(&self, other: &Self, holes: &mut Holes) -> usize {
        let Some(hole) = holes.0.iter_mut().rfind(|hole| hole.len() >= other.bound()) else {
            return self.bound();
        };
        let after = hole.start + other.bound();
        std::mem::replace(&mut hole.start, after)
    }

    /// Stores what `copy` makes of each item of `other`, from `start` on. What is free there is free here.
    #[inline]
    pub fn copy_from(&mut self, other: &Self, start: usize, copy: impl FnMut(&T) -> T) {
        let copies = other.items.iter().map(copy);
        if start == self.bound() {
            self.items.extend(copies);
        } else {
            self.items[start..].iter_mut().zip(copies).for_each(|(place, item)| *place = item);
        }
        self.free.resize(self.free.len().max(other.free.len()), Vec::new());
        for (own, others) in self.free.iter_mut().zip(&other.free) {
            own.extend(others.iter().map(|run| run + start as u32));
        }
    }

    /// Starts again with no ids, and keeps the memory.
    pub fn clear(&mut self) {
        self.items.clear();
        self.free.iter_mut().for_each(Vec::clear);
        self.generations.clear();
    }

    #[inline]
    pub fn generation(&self, id: I) -> u32 {
        self.generations.get(id.index()).copied().unwrap_or(0)
    }

    /// One more than the largest index in use.
    pub fn bound(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub fn run(&self, run: Span<I>) -> &[T] {
        &self.items[run.range()]
    }
}

impl<I: Id, T> Index<I> for Pool<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.items[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Pool<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.items[id.index()]
    }
}
