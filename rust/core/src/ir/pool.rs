//! An arena that hands out runs of consecutive ids and takes them back.

use std::cmp::Reverse;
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

    /// A run of the same length.
    #[inline]
    pub(super) fn moved_to(self, first: I) -> Self {
        Self::new(first.index(), self.len())
    }

    /// How many ids it takes up in its pool.
    #[inline]
    pub(super) fn room(self) -> usize {
        size_class(self.len()).1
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

/// Shorter stretches of free ids stay on the free lists.
const SHORTEST_HOLE: usize = 16;
/// How many of the longest holes are tried for a copy of another pool.
const HOLES_TRIED: usize = 256;

pub(super) struct Pool<I, T> {
    items: Vec<T>,
    /// The starts of freed runs, by size class.
    free: Vec<Vec<u32>>,
    /// Stretches of free ids that are on no free list, from [`Self::coalesce`]. None is empty, and
    /// the longest were put first.
    holes: Vec<Range<usize>>,
    /// How many free runs and holes that last left.
    fragments: usize,
    /// How often each id has been freed. Ids past the end never have been.
    generations: Vec<u32>,
    id: PhantomData<I>,
}

impl<I, T> Default for Pool<I, T> {
    fn default() -> Self {
        let (items, free, holes, fragments, generations, id) = Default::default();
        Self { items, free, holes, fragments, generations, id }
    }
}

impl<I: Id, T: Clone> Pool<I, T> {
    /// The id that the next call of [`Self::add`] will give.
    #[inline]
    pub fn next_id(&self) -> I {
        let recycled = self.free.get(1).and_then(|free| free.last());
        let recycled = recycled.map(|&start| start as usize).or_else(|| Some(self.holes.last()?.start));
        I::new(recycled.unwrap_or(self.items.len()))
    }

    #[inline]
    pub fn add(&mut self, item: T) -> I {
        if let Some(start) = self.recycle(1, 1) {
            self.items[start] = item;
            return I::new(start);
        }
        self.items.push(item);
        I::new(self.items.len() - 1)
    }

    /// The start of a run that has been used before.
    #[inline]
    fn recycle(&mut self, class: usize, room: usize) -> Option<usize> {
        match self.free.get_mut(class).and_then(Vec::pop) {
            Some(start) => Some(start as usize),
            None if self.holes.is_empty() => None,
            None => self.carve_shortest(room),
        }
    }

    #[inline(never)]
    fn carve_shortest(&mut self, room: usize) -> Option<usize> {
        // What is too short for a run of some size is good for single items.
        while room <= SHORTEST_HOLE
            && let Some(rest) = self.holes.pop_if(|hole| hole.len() < room)
        {
            self.free[1].extend(rest.map(|index| index as u32));
        }
        let last = self.holes.len().checked_sub(1)?;
        if self.holes[last].len() >= room { Some(self.carve(last, room)) } else { self.carve_longest(room) }
    }

    fn carve_longest(&mut self, room: usize) -> Option<usize> {
        let position = self.holes.iter().take(HOLES_TRIED).position(|hole| hole.len() >= room)?;
        Some(self.carve(position, room))
    }

    fn carve(&mut self, position: usize, room: usize) -> usize {
        let start = self.holes[position].start;
        self.holes[position].start += room;
        if self.holes[position].is_empty() {
            self.holes.swap_remove(position);
        }
        start
    }

    /// Stores a run, making each item from its position.
    #[inline]
    pub fn add_run(&mut self, len: usize, item: impl Fn(usize) -> T) -> Span<I> {
        if len == 0 {
            return Span::EMPTY;
        }
        let (class, room) = size_class(len);
        if let Some(start) = self.recycle(class, room) {
            let run = Span::new(start, len);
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

    #[inline]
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
            self.generations.resize(self.items.len(), 0);
        }
        self.generations[run.range()].iter_mut().for_each(|count| *count = count.wrapping_add(1));
    }

    pub fn reserve(&mut self, more: usize) {
        self.items.reserve(more);
    }

    /// Joins free runs into holes, which copies of other pools fit in. It waits until enough has been freed
    /// to pay for going through what the last time left.
    pub fn coalesce(&mut self) {
        let count = |pool: &Self| pool.free.iter().map(Vec::len).sum::<usize>() + pool.holes.len();
        if count(self) <= self.fragments + self.fragments / 4 {
            self.fragments = self.fragments.min(count(self));
            return;
        }
        // A hole has no size class, and so has class 0.
        let mut parts: Vec<_> =
            self.holes.drain(..).map(|hole| (hole.start as u32, hole.end as u32, 0)).collect();
        for (class, free) in self.free.iter_mut().enumerate() {
            parts.extend(free.drain(..).map(|start| (start, start + room_of(class) as u32, class as u32)));
        }
        parts.sort_by_key(|&(start, ..)| Reverse(start));
        for stretch in parts.chunk_by(|later, earlier| earlier.1 == later.0) {
            let hole = stretch[stretch.len() - 1].0 as usize..stretch[0].1 as usize;
            if hole.len() >= SHORTEST_HOLE || stretch.iter().any(|&(.., class)| class == 0) {
                self.holes.push(hole);
            } else {
                stretch.iter().for_each(|&(start, _, class)| self.free[class as usize].push(start));
            }
        }
        self.holes.sort_by_key(|hole| Reverse(hole.len()));
        self.fragments = count(self);
    }

    /// Sets ids aside for a copy of all of `other`, and gives the first. The next thing that is added to the
    /// pool must be that copy.
    pub fn room_for(&mut self, other: &Self) -> usize {
        self.carve_longest(other.bound()).unwrap_or(self.bound())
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

    /// Stores what `copy` makes of some runs of `other`, each after the last.
    #[inline]
    pub fn append(&mut self, other: &Self, runs: &[Span<I>], copy: impl Fn(&T) -> T) {
        for &run in runs {
            let items = other.run(run);
            (0..run.room()).for_each(|position| self.items.push(copy(&items[position.min(run.len() - 1)])));
        }
    }

    /// How many ids are not free.
    pub fn room_in_use(&self) -> usize {
        let listed = self.free.iter().enumerate().map(|(class, free)| free.len() * room_of(class));
        self.bound() - listed.chain(self.holes.iter().map(Range::len)).sum::<usize>()
    }

    /// Starts again with no ids, and keeps the memory.
    pub fn clear(&mut self) {
        self.items.clear();
        self.free.iter_mut().for_each(Vec::clear);
        self.holes.clear();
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
