//! Cutting a block into runs of ops for threads that only read them.

use super::{Op, Store};
use crate::threads::{both, desks_for, in_order};
use crate::{Context, Result};

/// Fewer runs than this are done before threads would pay for themselves.
const FEWEST_RUNS: usize = 4;
/// An op that holds more ops than this is left to the calling thread, which shares out what is in it.
const HEAVY: usize = 1 << 16;
/// Each level that looks for runs counts its ops, so only the outermost few do.
const DEEPEST: usize = 4;

/// Neighbouring ops of one block, from `first` up to `end`. The last op of a block is in no run.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    first: Op,
    end: Op,
}

impl Run {
    pub fn ops(self, ir: &Store) -> impl Iterator<Item = Op> {
        std::iter::successors(Some(self.first), |&op| ir[op].next).take_while(move |&op| op != self.end)
    }
}

struct Runs<'a> {
    ir: &'a Store,
    next: Op,
    size: usize,
    /// Whether the runs have ended because `next` is heavy.
    at_heavy: bool,
}

impl Iterator for Runs<'_> {
    type Item = Run;

    fn next(&mut self) -> Option<Run> {
        let (first, mut size) = (self.next, 0);
        while size < self.size
            && !self.at_heavy
            && let Some(after) = self.ir[self.next].next
        {
            let is_leaf = self.ir[self.next].regions.is_empty();
            let weight = if is_leaf { 1 } else { self.ir.count_up_to(self.next, HEAVY) };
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
pub(crate) struct Resume {
    pub at: Op,
    /// A later op of the block, from which sharing is worth another try.
    pub retry: Option<Op>,
}

impl Sharing {
    pub const NONE: Self = Self { threads: 1, size: 0 };

    pub fn of(ctx: &Context, root: Op, size: usize) -> Self {
        let least = size * FEWEST_RUNS;
        let is_large = ctx.ir.op_bound() >= least && ctx.ir.count_up_to(root, least) >= least;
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

    /// Has threads do runs of any work as far as that pays, and says how many were done. `work` says
    /// whether it could do its run, and if so `take` is given the desk.
    pub fn runs<D: Send, R: Send>(
        self,
        ctx: &Context,
        mut runs: impl Iterator<Item = R>,
        desk: impl FnMut() -> D,
        work: impl Fn(&mut D, R) -> bool + Sync,
        mut take: impl FnMut(&mut D) -> Result,
    ) -> Result<usize> {
        let (ahead, mut done): (Vec<R>, usize) = (runs.by_ref().take(FEWEST_RUNS).collect(), 0);
        if self.threads > 1 && ahead.len() == FEWEST_RUNS {
            let desks = std::iter::repeat_with(desk).take(desks_for(self.threads)).collect();
            in_order(&ctx.registry, desks, ahead.into_iter().chain(runs), work, |desk, is_done| {
                done += usize::from(is_done);
                if is_done { take(desk).map(|()| true) } else { Ok(false) }
            })?;
        }
        Ok(done)
    }

    /// The same, for the ops from `first` on.
    pub fn ops<D: Send>(
        self,
        ctx: &Context,
        first: Op,
        desk: impl FnMut() -> D,
        work: impl Fn(&mut D, Run) -> bool + Sync,
        take: impl FnMut(&mut D) -> Result,
    ) -> Result<Resume> {
        let (mut runs, mut starts) =
            (Runs { ir: &ctx.ir, next: first, size: self.size, at_heavy: false }, vec![first]);
        let done = self.runs(ctx, runs.by_ref().inspect(|run| starts.push(run.end)), desk, work, take)?;
        Ok(Resume { at: starts[done], retry: ctx.ir[runs.next].next.filter(|_| runs.at_heavy) })
    }
}

impl Store {
    /// How many ops `root` holds, itself too. Counting stops at `most`.
    fn count_up_to(&self, root: Op, most: usize) -> usize {
        let (mut count, mut holders) = (1, vec![root]);
        while let Some(holder) = holders.pop() {
            for block in self[holder].regions.iter().flat_map(|region| self.blocks(region)) {
                for op in self.ops(block) {
                    count += 1;
                    if count >= most {
                        return count;
                    } else if !self[op].regions.is_empty() {
                        holders.push(op);
                    }
                }
            }
        }
        count
    }
}
