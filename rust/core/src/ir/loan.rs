//! Lending ops to a fork of their context, where a thread edits copies of them, and taking the edits back.
//!
//! Whatever the fork has not erased comes back to the id that it had. So handles, origins and the order of
//! each value's uses are afterwards as if the edits had been made in place.

use std::cell::Cell;

use super::pool::Pool;
use super::renumber::{Numbers, PerPool};
use super::{Block, NewOp, Op, OpData, Region, Span, Store, Use, Value};
use crate::Result;
use crate::id::Id;
use crate::intern::Transfer;

/// The runs of ids that some ops hold, with all that is in them.
#[derive(Default)]
pub(crate) struct Holdings {
    ops: Vec<Span<Op>>,
    blocks: Vec<Span<Block>>,
    regions: Vec<Span<Region>>,
    values: Vec<Span<Value>>,
    uses: Vec<Span<Use>>,
}

/// Runs one piece of code for each pool, with the field of that name from each of the listed things.
macro_rules! each_pool {
    ($($name:ident in $owner:expr),* => $body:expr) => {
        [
            { $(let $name = &mut $owner.ops;)* $body },
            { $(let $name = &mut $owner.blocks;)* $body },
            { $(let $name = &mut $owner.regions;)* $body },
            { $(let $name = &mut $owner.values;)* $body },
            { $(let $name = &mut $owner.uses;)* $body },
        ]
    };
}

impl Holdings {
    fn gather(&mut self, ir: &Store, roots: &[Op]) {
        each_pool!(runs in self => runs.clear());
        for op in roots.iter().flat_map(|&root| ir.preorder(root)) {
            let &OpData { results, uses, regions, .. } = &ir[op];
            self.ops.push(Span::of(op));
            self.values.extend(results.first().map(|_| results));
            self.uses.extend(uses.first().map(|_| uses));
            self.regions.extend(regions.first().map(|_| regions));
            for block in regions.iter().flat_map(|region| ir.blocks(region)) {
                self.blocks.push(Span::of(block));
                self.values.extend(ir.arguments(block).chain([ir[block].label]).map(Span::of));
            }
        }
    }
}

/// The ids of one pool in the fork, by their ids at home.
#[derive(Default)]
struct Abroad {
    /// It is never cleared: an entry counts only if `homes` agrees with it.
    copies: Vec<u32>,
    homes: Homes,
    /// Whether an id was asked for that has not been lent.
    has_missed: Cell<bool>,
}

/// The other way round.
#[derive(Default)]
struct Homes(Vec<u32>);

const NO_HOME: u32 = u32::MAX;

impl Abroad {
    #[inline(always)]
    fn find<I: Id>(&self, id: I) -> Option<I> {
        let copy = *self.copies.get(id.index())? as usize;
        (self.homes.0.get(copy) == Some(&(id.index() as u32))).then(|| I::new(copy))
    }

    /// Numbers the runs as an empty pool does when they are added to it.
    fn number<I: Id>(&mut self, runs: &[Span<I>], bound: usize) {
        if self.copies.is_empty() {
            self.copies = vec![0; bound];
        }
        self.homes.0.clear();
        for run in runs {
            let end = self.homes.0.len() + run.room();
            for id in run.iter() {
                self.copies[id.index()] = self.homes.0.len() as u32;
                self.homes.0.push(id.index() as u32);
            }
            self.homes.0.resize(end, NO_HOME);
        }
    }
}

impl<I: Id> Numbers<I> for Abroad {
    #[inline(always)]
    fn id(&self, id: I) -> I {
        self.find(id).unwrap_or_else(|| {
            self.has_missed.set(true);
            id
        })
    }
}

impl<I: Id> Numbers<I> for &Homes {
    #[inline(always)]
    fn id(&self, id: I) -> I {
        I::new(self.0[id.index()] as usize)
    }
}

impl Abroad {
    /// Frees the lent runs that the fork has freed, and finds room at home for the runs that it has made.
    fn settle<I: Id, T: Clone>(
        &mut self,
        (home, lent): (&mut Pool<I, T>, &[Span<I>]),
        (fork, held): (&Pool<I, T>, &[Span<I>]),
        mut forget: impl FnMut(I),
    ) {
        let mut copy = 0;
        for &run in lent {
            if fork.generation(I::new(copy)) != 0 {
                home.free(run);
                run.iter().for_each(&mut forget);
            }
            copy += run.room();
        }
        self.homes.0.resize(fork.bound(), NO_HOME);
        for run in held {
            let is_new = |&id: &I| self.homes.0[id.index()] == NO_HOME || fork.generation(id) != 0;
            if let Some(first) = run.first().filter(is_new) {
                let new = home.add_run(run.len(), |_| fork[first].clone());
                run.iter()
                    .zip(new.iter())
                    .for_each(|(id, new)| self.homes.0[id.index()] = new.index() as u32);
            }
        }
    }
}

/// What a fork has been lent. One serves for loan after loan, of ops that were there at the time of the first.
#[derive(Default)]
pub(crate) struct Loan {
    lent: Holdings,
    held: Holdings,
    abroad: PerPool<Abroad>,
    /// The copies of the ops that were asked for.
    pub roots: Vec<Op>,
    /// The fork's epoch before any edit.
    epoch: u64,
}

impl Loan {
    /// Makes copies of some neighbours all the IR in `fork`, inside ops that have the names and attributes of
    /// those around them. Says whether it could: no use may lead into them or out of them.
    pub fn start(&mut self, home: &Store, roots: &[Op], fork: &mut Store) -> bool {
        let Self { lent, abroad, .. } = self;
        fork.clear();
        lent.gather(home, roots);
        abroad.ops.number(&lent.ops, home.ops.bound());
        abroad.blocks.number(&lent.blocks, home.blocks.bound());
        abroad.regions.number(&lent.regions, home.regions.bound());
        abroad.values.number(&lent.values, home.values.bound());
        abroad.uses.number(&lent.uses, home.uses.bound());
        let mut next_roots = roots.iter().peekable();
        for op in lent.ops.iter().flat_map(|run| run.iter()) {
            fork.ops.add(match next_roots.next_if_eq(&&op) {
                Some(_) => abroad.op_data(&OpData { parent: None, prev: None, next: None, ..home[op] }),
                None => abroad.op_data(&home[op]),
            });
        }
        fork.blocks.append(&home.blocks, &lent.blocks, |block| abroad.block_data(block));
        fork.regions.append(&home.regions, &lent.regions, |region| abroad.region_data(region));
        fork.values.append(&home.values, &lent.values, |value| abroad.value_data(value));
        fork.uses.append(&home.uses, &lent.uses, |operand| abroad.use_data(operand));
        if each_pool!(numbers in abroad => numbers.has_missed.take()).contains(&true)
            || home.origins.files.keys().any(|&top| abroad.ops.find(top).is_some())
        {
            return false;
        }
        fork.unordered = count_unordered(home, &lent.blocks);
        fork.origins.ops.take_from(&home.origins.ops, &abroad.ops.homes.0);
        fork.origins.blocks.take_from(&home.origins.blocks, &abroad.blocks.homes.0);
        self.roots = roots.iter().map(|&root| abroad.ops.id(root)).collect();

        let mut inner = self.roots.clone();
        for outer in roots.iter().take(1).flat_map(|&root| home.ancestors(root).skip(1)) {
            let OpData { kind, loc, props, attrs, .. } = home[outer];
            let empty =
                NewOp { kind, loc, props, attrs, operands: &[], successors: &[], results: &[], regions: 1 };
            let (shell, block) = (fork.create_op(empty), fork.create_block());
            fork[shell].regions.iter().for_each(|region| fork.insert_block(block, region, None));
            std::mem::replace(&mut inner, vec![shell])
                .into_iter()
                .for_each(|op| fork.insert_op(op, block, None));
        }
        self.epoch = fork.epoch();
        true
    }

    /// Ends the editing. Says whether there is anything to give back, or nothing if the fork has IR outside the
    /// ops, such as a value that is used though its definition is gone.
    pub fn close(&mut self, fork: &mut Store) -> Option<bool> {
        if fork.epoch() == self.epoch {
            return Some(false);
        }
        let shell = fork.root(fork.parent_op(*self.roots.first()?)?);
        self.roots.iter().for_each(|&root| fork.detach_op(root));
        fork.erase_op(shell);
        self.held.gather(fork, &self.roots);
        let is_all = each_pool!(pool in fork, runs in self.held => {
            pool.room_in_use() == runs.iter().map(|run| run.room()).sum::<usize>()
        });
        (is_all == [true; 5]).then_some(true)
    }

    /// Gives the edits back, after [`Self::close`]. `home` is the store of the context that `transfer` leads to,
    /// taken out of it meanwhile. If this fails, no op has been changed.
    pub fn repay(&mut self, home: &mut Store, transfer: &mut Transfer) -> Result {
        let (Self { lent, held, abroad, .. }, fork) = (self, &transfer.from.ir);
        let kinds = transfer.kinds()?;
        home.epoch += 1;
        home.unordered = home.unordered + fork.unordered - count_unordered(home, &lent.blocks);
        let origins = &mut home.origins;
        abroad.ops.settle((&mut home.ops, &lent.ops), (&fork.ops, &held.ops), |op| origins.forget_op(op));
        let blocks = (&mut home.blocks, &lent.blocks[..]);
        abroad.blocks.settle(blocks, (&fork.blocks, &held.blocks), |block| origins.forget_block(block));
        abroad.regions.settle((&mut home.regions, &lent.regions), (&fork.regions, &held.regions), drop);
        abroad.values.settle((&mut home.values, &lent.values), (&fork.values, &held.values), drop);
        abroad.uses.settle((&mut home.uses, &lent.uses), (&fork.uses, &held.uses), drop);

        let PerPool { ops, blocks, regions, values, uses } = &*abroad;
        let [ops, blocks, regions, values, uses] =
            [ops, blocks, regions, values, uses].map(|pool| &pool.homes);
        let homes = PerPool { ops, blocks, regions, values, uses };
        for op in ids(&held.ops) {
            let (new, place) =
                (homes.op_data(&fork[op]).transferred(transfer, &kinds), &mut home.ops[ops.id(op)]);
            let OpData { parent, prev, next, order, .. } = *if new.parent.is_some() { &new } else { &*place };
            *place = OpData { parent, prev, next, order, ..new };
            origins.ops.inherit(ops.id(op).index(), fork.origins.ops.get(op.index()));
        }
        for block in ids(&held.blocks) {
            home.blocks[blocks.id(block)] = homes.block_data(&fork[block]).transferred(transfer);
            origins.blocks.inherit(blocks.id(block).index(), fork.origins.blocks.get(block.index()));
        }
        ids(&held.regions).for_each(|id| home.regions[regions.id(id)] = homes.region_data(&fork[id]));
        ids(&held.uses).for_each(|id| home.uses[uses.id(id)] = homes.use_data(&fork[id]));
        for value in ids(&held.values) {
            home.values[values.id(value)] = homes.value_data(&fork.values[value]).transferred(transfer);
        }
        Ok(())
    }
}

fn ids<I: Id>(runs: &[Span<I>]) -> impl Iterator<Item = I> {
    runs.iter().flat_map(|run| run.iter())
}

fn count_unordered(ir: &Store, blocks: &[Span<Block>]) -> usize {
    ids(blocks).filter(|&block| !ir[block].ordered).count()
}
