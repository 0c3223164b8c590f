//! Visiting an op and all that is nested in it, without recursion and without a stack.

use std::iter::{from_fn, successors};

use super::{Block, Op, Region, Store};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Step {
    /// Before the op's regions.
    Enter(Op),
    /// After them.
    Leave(Op),
}

/// A position in a walk. It borrows nothing, so the IR may be edited between steps, except that the op
/// of the coming step must stay where it is.
#[derive(Clone, Copy)]
pub struct Walk {
    root: Op,
    coming: Option<Step>,
}

impl Walk {
    pub fn new(root: Op) -> Self {
        Self { root, coming: Some(Step::Enter(root)) }
    }

    #[inline(always)]
    pub fn next(&mut self, store: &Store) -> Option<Step> {
        let step = self.coming?;
        self.coming = match step {
            Step::Enter(op) => {
                Some(store.first_in(store[op].regions.iter()).map_or(Step::Leave(op), Step::Enter))
            }
            Step::Leave(op) if op == self.root => None,
            Step::Leave(op) => store.after(op),
        };
        Some(step)
    }

    /// Goes on by entering `op`, which is inside the root.
    pub fn jump_to(&mut self, op: Op) {
        self.coming = Some(Step::Enter(op));
    }

    /// Passes over the regions of the op that was just entered.
    pub fn skip_regions(&mut self, entered: Op) {
        self.coming = Some(Step::Leave(entered));
    }
}

impl Store {
    /// `root` and every op in it, each before the ops in its regions.
    pub fn preorder(&self, root: Op) -> impl Iterator<Item = Op> {
        successors(
            Some(root),
            #[inline(always)]
            move |&op| match self[op].next {
                Some(next) if self[op].regions.is_empty() && op != root => Some(next),
                _ => self.entered_after(op, root),
            },
        )
    }

    #[inline(never)]
    fn entered_after(&self, op: Op, root: Op) -> Option<Op> {
        let mut walk = Walk { root, coming: Some(Step::Enter(op)) };
        let mut later = from_fn(|| walk.next(self)).skip(1);
        later.find_map(|step| if let Step::Enter(op) = step { Some(op) } else { None })
    }

    /// `root` and every op in it, each after the ops in its regions.
    pub fn postorder(&self, root: Op) -> impl Iterator<Item = Op> {
        self.steps(root).filter_map(|step| if let Step::Leave(op) = step { Some(op) } else { None })
    }

    pub fn steps(&self, root: Op) -> impl Iterator<Item = Step> {
        let mut walk = Walk::new(root);
        from_fn(move || walk.next(self))
    }

    #[inline]
    fn first_in(&self, mut regions: impl Iterator<Item = Region>) -> Option<Op> {
        regions.find_map(|region| self.first_from(self[region].first))
    }

    fn first_from(&self, block: Option<Block>) -> Option<Op> {
        successors(block, |&block| self[block].next).find_map(|block| self[block].first)
    }

    #[inline(always)]
    fn after(&self, op: Op) -> Option<Step> {
        self[op].next.map(Step::Enter).or_else(|| self.after_last(op))
    }

    fn after_last(&self, op: Op) -> Option<Step> {
        let block = self[op].parent?;
        if let Some(next) = self.first_from(self[block].next) {
            return Some(Step::Enter(next));
        }
        let region = self[block].parent?;
        let owner = self[region].parent?;
        let regions = self[owner].regions;
        let later = regions.slice(regions.position(region)? + 1..usize::MAX);
        Some(self.first_in(later.iter()).map_or(Step::Leave(owner), Step::Enter))
    }
}
