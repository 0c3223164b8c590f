//! Cutting a block into runs of ops, or a region into runs of blocks, for threads that only read them.

use super::{Block, Op, Store};
use crate::threads::{both, in_order};
use crate::{Context, Result};

/// Fewer runs than this are done before threads would pay for themselves.
const FEWEST_RUNS: usize = 4;
/// What holds more ops than this is left to the calling thread, which shares out what is in it.
const HEAVY: usize = 1 << 16;
/// Each level that looks for runs counts its ops, so only the outermost few do.
const DEEPEST: usize = 4;

/// An op or a block.
pub(crate) trait Sibling: Copy + Eq + Send {
    fn next(self, ir: &Store) -> Option<Self>;

    /// How many ops it is and holds. Counting stops at `most`.
    fn weight(self, ir: &Store, most: usize) -> usize;
}

impl Sibling for Op {
    #[inline]
    fn next(self, ir: &Store) -> Option<Self> {
        ir[self].next
    }

    #[inline]
    fn weight(self, ir: &Store, most: usize) -> usize {
        let regions = ir[self].regions;
        if regions.is_empty() {
            1
        } else {
            1 + count(ir, regions.iter().flat_map(|region| ir.blocks(region)), most)
        }
    }
}

impl Sibling for Block {
    fn next(self, ir: &Store) -> Option<Self> {
        ir[self].next
    }

    fn weight(self, ir: &Store, most: usize) -> usize {
        count(ir, [self].into_iter(), most).max(1)
    }
}

fn count(ir: &Store, mut blocks: impl Iterator<Item = Block>, most: usize) -> usize {
    let (mut count, mut inner) = (0, Vec::new());
    while let Some(block) = inner.pop().or_else(|| blocks.next()) {
        for op in ir.ops(block) {
            count += 1;
            if count >= most {
                return count;
            }
            ir[op].regions.iter().for_each(|region| inner.extend(ir.blocks(region).take(most)));
        }
    }
    count
}

/// Neighbours from `first` up to `end`. The last op of a block, or block of a region, is in no run.
#[derive(Clone, Copy)]
pub(crate) struct Run<S> {
    first: S,
    end: S,
}

impl<S: Sibling> Run<S> {
    pub fn iter(self, ir: &Store) -> impl Iterator<Item = S> {
        std::iter::successors(Some(self.first), |one| one.next(ir)).take_while(move |&one| one != self.end)
    }
}

struct Runs<'a, S> {
    ir: &'a Store,
    next: S,
    size: usize,
    /// Whether the runs have ended because `next` is heavy.
    at_heavy: bool,
}

impl<S: Sibling> Iterator for Runs<'_, S> {
    type Item = Run<S>;

    fn next(&mut self) -> Option<Run<S>> {
        let (first, mut size) = (self.next, 0);
        while size < self.size
            && !self.at_heavy
            && let Some(after) = self.next.next(self.ir)
        {
            let weight = self.next.weight(self.ir, HEAVY);
            self.at_heavy = weight >= HEAVY;
            if !self.at_heavy {
                (self.next, size) = (after, size + weight);
            }
        }
        (size > 0).then_some(Run { first, end: self.next })
    }
}

/// How one walk over IR shares out its blocks.
#[derive(Clone, Copy)]
pub(crate) struct Sharing {
    threads: usize,
    /// About how many ops make a run, counting those nested in them.
    size: usize,
}

/// Where the calling thread goes on.
pub(crate) struct Resume<S> {
    pub at: S,
    /// A later sibling, from which sharing is worth another try.
    pub retry: Option<S>,
}

impl Sharing {
    pub const NONE: Self = Self { threads: 1, size: 0 };

    pub fn of(ctx: &Context, root: Op, size: usize) -> Self {
        let least = size * FEWEST_RUNS;
        let is_large = ctx.ir.op_bound() >= least && root.weight(&ctx.ir, least) >= least;
        if is_large { Self { threads: ctx.thread_count(), size } } else { Self::NONE }
    }

    /// Whether to share a block that has `depth` regions around it.
    #[inline]
    pub fn applies_at(self, depth: usize) -> bool {
        self.threads > 1 && depth <= DEEPEST
    }

    /// Runs two jobs, at once if the work is large. `aside` must not need the host.
    pub fn both<A: Send, B>(self, aside: impl Fn() -> A + Sync, here: impl FnOnce() -> B) -> (A, B) {
        if self.threads > 1 { both(aside, here) } else { (aside(), here()) }
    }

    /// Has threads do runs of any work as far as that pays, and says how many were done. `work` gives
    /// nothing for a run that it cannot do.
    pub fn runs<D: Send, J: Send, R: Send>(
        self,
        ctx: &Context,
        mut runs: impl Iterator<Item = J>,
        desk: impl FnMut() -> D,
        work: impl Fn(&mut D, J) -> Option<R> + Sync,
        take: impl FnMut(R) -> Result,
    ) -> Result<usize> {
        let ahead: Vec<J> = runs.by_ref().take(FEWEST_RUNS).collect();
        if self.threads == 1 || ahead.len() < FEWEST_RUNS {
            return Ok(0);
        }
        let desks = std::iter::repeat_with(desk).take(self.threads).collect();
        in_order(&ctx.registry, desks, ahead.into_iter().chain(runs), work, take)
    }

    /// The same, for the ops or blocks from `first` on.
    pub fn siblings<D: Send, S: Sibling, R: Send>(
        self,
        ctx: &Context,
        first: S,
        desk: impl FnMut() -> D,
        work: impl Fn(&mut D, Run<S>) -> Option<R> + Sync,
        take: impl FnMut(R) -> Result,
    ) -> Result<Resume<S>> {
        let (mut runs, mut starts) =
            (Runs { ir: &ctx.ir, next: first, size: self.size, at_heavy: false }, vec![first]);
        let done = self.runs(ctx, runs.by_ref().inspect(|run| starts.push(run.end)), desk, work, take)?;
        Ok(Resume { at: starts[done], retry: runs.next.next(&ctx.ir).filter(|_| runs.at_heavy) })
    }
}
