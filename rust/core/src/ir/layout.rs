//! Where things stand: ops in blocks, blocks in regions, and which op comes first.

use std::iter::successors;

use super::{Block, Op, Region, Store};

/// The gap between the order numbers of appended ops, which leaves room to insert between them.
const STRIDE: u32 = 16;

impl Store {
    pub fn ops(&self, block: Block) -> impl Iterator<Item = Op> + Clone {
        successors(self[block].first, |&op| self[op].next)
    }

    pub fn blocks(&self, region: Region) -> impl Iterator<Item = Block> + Clone {
        successors(self[region].first, |&block| self[block].next)
    }

    /// The ops of every block of a region, without those nested in them.
    pub fn region_ops(&self, region: Region) -> impl Iterator<Item = Op> + Clone {
        self.blocks(region).flat_map(|block| self.ops(block))
    }

    pub fn parent_region(&self, op: Op) -> Option<Region> {
        self[self[op].parent?].parent
    }

    pub fn parent_op(&self, op: Op) -> Option<Op> {
        self.block_owner(self[op].parent?)
    }

    pub fn block_owner(&self, block: Block) -> Option<Op> {
        self[self[block].parent?].parent
    }

    /// The op itself, then each op around it.
    pub fn ancestors(&self, op: Op) -> impl Iterator<Item = Op> + Clone {
        successors(Some(op), |&op| self.parent_op(op))
    }

    /// The outermost op around an op, which may be the op itself.
    pub fn root(&self, op: Op) -> Op {
        self.ancestors(op).last().unwrap_or(op)
    }

    /// Puts an op that is in no block before `next`, or at the end.
    #[inline]
    pub fn insert_op(&mut self, op: Op, block: Block, next: Option<Op>) {
        debug_assert!(self[op].parent.is_none());
        self.touch(op);
        let prev = match next {
            Some(next) => self.ops[next].prev.replace(op),
            None => self.blocks[block].last.replace(op),
        };
        match prev {
            Some(prev) => self.ops[prev].next = Some(op),
            None => self.blocks[block].first = Some(op),
        }
        let low = prev.map_or(0, |prev| self[prev].order);
        let high = next.map_or(low.saturating_add(2 * STRIDE), |next| self[next].order);
        let order = low.midpoint(high);
        if order <= low {
            self.unordered += usize::from(std::mem::take(&mut self.blocks[block].ordered));
        }
        let data = &mut self.ops[op];
        (data.parent, data.prev, data.next, data.order) = (Some(block), prev, next, order);
    }

    /// Takes an op out of its block, if it is in one. Its uses stay.
    pub fn detach_op(&mut self, op: Op) {
        let data = &mut self.ops[op];
        let (Some(block), prev, next) = (data.parent.take(), data.prev.take(), data.next.take()) else {
            return;
        };
        self.epoch += 1;
        match prev {
            Some(prev) => self.ops[prev].next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self.ops[next].prev = prev,
            None => self.blocks[block].last = prev,
        }
    }

    /// Moves an op to before `next`, or to the end of `block`.
    pub fn move_op(&mut self, op: Op, block: Block, next: Option<Op>) {
        if next != Some(op) {
            self.detach_op(op);
            self.insert_op(op, block, next);
        }
    }

    /// Puts a block that is in no region before `next`, or at the end.
    pub fn insert_block(&mut self, block: Block, region: Region, next: Option<Block>) {
        debug_assert!(self[block].parent.is_none());
        self.epoch += 1;
        let prev = match next {
            Some(next) => self.blocks[next].prev.replace(block),
            None => self.regions[region].last.replace(block),
        };
        match prev {
            Some(prev) => self.blocks[prev].next = Some(block),
            None => self.regions[region].first = Some(block),
        }
        let data = &mut self.blocks[block];
        (data.parent, data.prev, data.next) = (Some(region), prev, next);
    }

    pub fn detach_block(&mut self, block: Block) {
        let data = &mut self.blocks[block];
        let (Some(region), prev, next) = (data.parent.take(), data.prev.take(), data.next.take()) else {
            return;
        };
        self.epoch += 1;
        match prev {
            Some(prev) => self.blocks[prev].next = next,
            None => self.regions[region].first = next,
        }
        match next {
            Some(next) => self.blocks[next].prev = prev,
            None => self.regions[region].last = prev,
        }
    }

    /// Moves every block of `from` into another region, before `next` or at the end.
    pub fn move_blocks(&mut self, from: Region, to: Region, next: Option<Block>) {
        debug_assert_ne!(from, to);
        while let Some(block) = self[from].first {
            self.detach_block(block);
            self.insert_block(block, to, next);
        }
    }

    /// Renumbers a block's ops if insertions have used up a gap.
    pub fn ensure_order(&mut self, block: Block) {
        if std::mem::replace(&mut self.blocks[block].ordered, true) {
            return;
        }
        self.unordered -= 1;
        let stride = STRIDE.min(u32::MAX / (self.ops.bound() as u32 + 1));
        let (mut cursor, mut order) = (self[block].first, 0);
        while let Some(op) = cursor {
            order += stride;
            self.ops[op].order = order;
            cursor = self[op].next;
        }
    }

    /// The same, for every block that holds `root` or is in it.
    pub fn ensure_orders(&mut self, root: Op) {
        if self.unordered > 0 {
            let ops = self.ancestors(root).chain(self.preorder(root).filter(|&op| self[op].prev.is_none()));
            let blocks = ops.filter_map(|op| self[op].parent).filter(|&block| !self[block].ordered);
            blocks.collect::<Vec<_>>().into_iter().for_each(|block| self.ensure_order(block));
        }
    }

    /// Whether `first` comes before `second`, in a block on which [`Self::ensure_order`] has run.
    #[inline]
    pub fn is_before(&self, first: Op, second: Op) -> bool {
        self[first].order < self[second].order
    }
}
