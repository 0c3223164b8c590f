//! Erasing IR and recycling its ids.
//!
//! Uses from outside what is erased are the caller's to refuse. Any that remain are given an orphan value,
//! which the verifier reports, so that no id dangles.

use super::store::ARGUMENT;
use super::{Block, Op, Region, Span, Store, Value};

const MANY_OPS: usize = 1 << 12;

impl Store {
    /// Erases an op with all that is nested in it.
    pub fn erase_op(&mut self, op: Op) {
        self.detach_op(op);
        if self[op].regions.is_empty() {
            self.drop_uses(op);
            self.free_op(op);
        } else {
            self.erase_all(vec![op], Vec::new());
        }
    }

    pub fn erase_block(&mut self, block: Block) {
        self.erase_blocks(vec![block]);
    }

    /// Erases blocks that may use each other's values and branch to each other.
    pub fn erase_blocks(&mut self, blocks: Vec<Block>) {
        blocks.iter().for_each(|&block| self.detach_block(block));
        self.erase_all(Vec::new(), blocks);
    }

    /// Erases a region from [`Self::create_region`], with any blocks that it still has.
    pub fn erase_region(&mut self, region: Region) {
        debug_assert!(self[region].parent.is_none());
        if self[region].first.is_some() {
            self.erase_blocks(self.blocks(region).collect());
        }
        self.regions.free(Span::of(region));
    }

    pub fn erase_argument(&mut self, block: Block, position: usize) {
        self.retain_arguments(block, |other| other != position);
    }

    /// Erases the arguments of a block but those at the positions that `keep` picks.
    pub fn retain_arguments(&mut self, block: Block, keep: impl Fn(usize) -> bool) {
        self.epoch += 1;
        for (position, argument) in std::mem::take(&mut self.blocks[block].arguments).into_iter().enumerate()
        {
            if keep(position) {
                self.values[argument.value].position = self[block].arguments.len() as u32 | ARGUMENT;
                self.blocks[block].arguments.push(argument);
            } else {
                self.free_values(Span::of(argument.value));
            }
        }
    }

    /// Recycles an orphan value that nothing uses any more.
    pub fn erase_orphan(&mut self, value: Value) {
        self.free_values(Span::of(value));
    }

    /// Drops every use first, so that the order in which definitions then go does not matter.
    fn erase_all(&mut self, mut ops: Vec<Op>, mut blocks: Vec<Block>) {
        let (mut ops_done, mut blocks_done) = (0, 0);
        while ops_done < ops.len() || blocks_done < blocks.len() {
            for &block in &blocks[blocks_done..] {
                ops.extend(self.ops(block));
            }
            blocks_done = blocks.len();
            for &op in &ops[ops_done..] {
                self.drop_uses(op);
                blocks.extend(self[op].regions.iter().flat_map(|region| self.blocks(region)));
            }
            ops_done = ops.len();
        }
        // Backwards, so that the free lists hand the ids out again in their first order.
        ops.into_iter().rev().for_each(|op| self.free_op(op));
        blocks.into_iter().rev().for_each(|block| self.free_block(block));
        // Otherwise the next few ops would be strewn over all that room, and no chunk would fit between them.
        if ops_done >= MANY_OPS {
            self.coalesce();
        }
    }

    fn free_op(&mut self, op: Op) {
        self.free_values(self[op].results);
        self.regions.free(self[op].regions);
        self.origins.forget_op(op);
        self.ops.free(Span::of(op));
    }

    fn free_block(&mut self, block: Block) {
        if self.edges_to(block).next().is_some() {
            let nowhere = self.create_block();
            self.redirect_edges(block, nowhere);
        }
        for argument in std::mem::take(&mut self.blocks[block].arguments) {
            self.free_values(Span::of(argument.value));
        }
        self.unordered -= usize::from(!self[block].ordered);
        self.values.free(Span::of(self[block].label));
        self.origins.forget_block(block);
        self.blocks.free(Span::of(block));
    }

    fn free_values(&mut self, values: Span<Value>) {
        for value in values.iter() {
            if self.has_uses(value) {
                let orphan = self.create_orphan(self.type_of(value));
                self.replace_uses(value, orphan);
            }
        }
        self.values.free(values);
    }
}
