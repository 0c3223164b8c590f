//! Common subexpression elimination.
//!
//! An op is described by a list of numbers, and two ops with one description compute the same.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use super::Run;
use crate::intern::Loc;
use crate::ir::{Block, Dominance, Op, OpRef, Region, Value};
use crate::limits::with_stack;
use crate::schema::{Effects, Pulse, Traits};
use crate::{Context, Result};

pub fn run(ctx: &mut Context, root: Op, run: &mut Run) -> Result {
    let mut cse = Cse::default();
    cse.regions(ctx, root, 0)?;
    run.count("num-cse'd", cse.merged);
    run.count("num-dce'd", cse.dropped);
    Ok(())
}

struct Known {
    op: Op,
    hash: u64,
    /// Its place in `words`.
    description: Range<usize>,
}

#[derive(Default)]
struct Cse {
    /// The ops that dominate the one at hand, in order, and their positions by description.
    known: Vec<Known>,
    table: HashTable<u32>,
    words: Vec<u32>,
    hasher: DefaultHashBuilder,
    /// Only ops with the same tag are merged. One without effects has that of its isolated op, and a read has
    /// that of the stretch of its block in which nothing writes.
    tags: u32,
    merged: usize,
    dropped: usize,
    pulse: Pulse,
}

/// What several ops do together. `None` means anything.
fn both(first: Option<Effects>, second: Option<Effects>) -> Option<Effects> {
    Some(first? | second?)
}

impl Cse {
    fn new_tag(&mut self) -> u32 {
        self.tags += 1;
        self.tags
    }

    /// Each of these gives the effects of the ops that it went through.
    fn regions(&mut self, ctx: &mut Context, op: Op, scope: u32) -> Result<Option<Effects>> {
        let scope = if ctx.op(op).might_have(Traits::ISOLATED_FROM_ABOVE) { self.new_tag() } else { scope };
        let mut regions = ctx.ir[op].regions.iter();
        regions
            .try_fold(Some(Effects::empty()), |all, region| Ok(both(all, self.region(ctx, region, scope)?)))
    }

    fn region(&mut self, ctx: &mut Context, region: Region, scope: u32) -> Result<Option<Effects>> {
        let (outer, mut effects) = (self.known.len(), Some(Effects::empty()));
        if ctx.ir[region].first != ctx.ir[region].last {
            let (tree, mut path) = (Dominance::new(&ctx.ir, region), Vec::<(Block, usize)>::new());
            for block in tree.preorder() {
                while let Some((_, before)) = path.pop_if(|above| !tree.dominates(above.0, block)) {
                    self.forget(before);
                }
                path.push((block, self.known.len()));
                effects = both(effects, self.block(ctx, block, scope)?);
            }
        } else if let Some(block) = ctx.ir[region].first {
            effects = self.block(ctx, block, scope)?;
        }
        self.forget(outer);
        Ok(effects)
    }

    fn block(&mut self, ctx: &mut Context, block: Block, scope: u32) -> Result<Option<Effects>> {
        let (mut cursor, mut all, mut stretch) =
            (ctx.ir[block].first, Some(Effects::empty()), self.new_tag());
        // These go last, so that what one run drops does not depend on the order of a graph's ops.
        let mut dead = Vec::new();
        while let Some(op) = cursor {
            self.pulse.beat(&ctx.registry)?;
            cursor = ctx.ir[op].next;
            let own = ctx.op(op).own_effects();
            let mut effects = own;
            if !ctx.ir[op].regions.is_empty() {
                let inner = with_stack(|| self.regions(ctx, op, scope))?;
                if ctx.op(op).has(Traits::RECURSIVE_MEMORY_EFFECTS) {
                    effects = both(own, inner);
                }
            }
            all = both(all, effects);
            if effects.is_none_or(|effects| effects.intersects(Effects::WRITE | Effects::FREE)) {
                stretch = self.new_tag();
            } else if ctx.op(op).is_dead() {
                dead.push((op, self.known.len()));
            } else if effects == Some(Effects::empty()) {
                self.merge(ctx, op, scope);
            } else if (own, effects) == (Some(Effects::READ), Some(Effects::READ)) {
                self.merge(ctx, op, stretch);
            }
        }
        self.dropped += dead.len();
        // Blocks that this one leads to would still look for the values of the ops that give way.
        let is_last = ctx.ir[block].last.is_some_and(|op| ctx.ir[op].successors().is_empty());
        for (op, later) in dead.into_iter().rev() {
            let spare = is_last.then(|| self.take_over(ctx, op, later, scope)).flatten();
            ctx.ir.erase_op(spare.unwrap_or(op));
        }
        Ok(all)
    }

    /// Of equal ops the first stays, with its name, comments and location, also if nothing used it. So this puts
    /// an unused op in the place of its equal among the known ones from `later` on, and gives that.
    fn take_over(&mut self, ctx: &mut Context, op: Op, later: usize, tag: u32) -> Option<Op> {
        let start = self.words.len();
        self.words.push(tag);
        describe(ctx.op(op), &mut self.words, |value| value.index() as u32);
        let found = self.find(start).1.filter(|&position| position >= later);
        self.words.truncate(start);
        let (known, ir) = (&mut self.known[found?].op, &mut ctx.ir);
        if !ir[op].regions.is_empty() || !ir.used(ir[op].operands()).eq(ir.used(ir[*known].operands())) {
            return None;
        }
        ir.move_op(op, ir[*known].parent?, Some(*known));
        hand_over(ctx, *known, op);
        Some(std::mem::replace(known, op))
    }

    /// The hash of the description at `start`, and the position of the known op that has it.
    #[inline]
    fn find(&self, start: usize) -> (u64, Option<usize>) {
        let Self { known, words, table, .. } = self;
        let hash = self.hasher.hash_one(&words[start..]);
        let is_same = |&position: &u32| words[known[position as usize].description.clone()] == words[start..];
        (hash, table.find(hash, is_same).map(|&position| position as usize))
    }

    /// Replaces an op by a known one, or makes it known.
    #[inline]
    fn merge(&mut self, ctx: &mut Context, op: Op, tag: u32) {
        let (view, start) = (ctx.op(op), self.words.len());
        if view.has(Traits::TERMINATOR) || view.has(Traits::SYMBOL) {
            return;
        }
        self.words.push(tag);
        if view.data().regions.is_empty() {
            describe(view, &mut self.words, |value| value.index() as u32);
        } else {
            describe_with_regions(view, &mut self.words);
        }
        let (hash, found) = self.find(start);
        let Self { known, words, table, .. } = self;
        let Some(earlier) = found.map(|position| known[position].op) else {
            table.insert_unique(hash, known.len() as u32, |&position| known[position as usize].hash);
            return known.push(Known { op, hash, description: start..words.len() });
        };
        words.truncate(start);
        hand_over(ctx, op, earlier);
        ctx.ir.erase_op(op);
        self.merged += 1;
    }

    /// Forgets all but the first `count` known ops.
    fn forget(&mut self, count: usize) {
        if let Some(first) = self.known.get(count) {
            self.words.truncate(first.description.start);
        }
        for (position, known) in (count as u32..).zip(self.known.drain(count..)) {
            if let Ok(entry) = self.table.find_entry(known.hash, |&other| other == position) {
                entry.remove();
            }
        }
    }
}

#[inline]
fn hand_over(ctx: &mut Context, op: Op, heir: Op) {
    let ir = &mut ctx.ir;
    ir[op].results.iter().zip(ir[heir].results.iter()).for_each(|(old, new)| ir.replace_uses(old, new));
    if ir[heir].loc == Loc::UNKNOWN {
        ir.set_loc(heir, ir[op].loc);
    }
}

/// All of an op but its location, regions and successors.
#[inline]
fn describe(op: OpRef, words: &mut Vec<u32>, number: impl Fn(Value) -> u32) {
    let data = op.data();
    let head = [
        data.kind.index(),
        data.props.index(),
        data.attrs.index(),
        data.results.len(),
        data.operands().len(),
    ];
    words.extend(head.map(|word| word as u32));
    words.extend(op.all_result_types().map(|ty| ty.index() as u32));
    let start = words.len();
    words.extend(op.ctx.ir.used(data.operands()).map(number));
    if op.has(Traits::COMMUTATIVE) {
        words[start..].sort_unstable();
    }
}

/// The values and blocks inside the op are numbered by their order, from the top down so as to differ from ids.
fn describe_with_regions(root: OpRef, words: &mut Vec<u32>) {
    let ir = &root.ctx.ir;
    let blocks_of = |op: Op| ir[op].regions.iter().flat_map(|region| ir.blocks(region));
    let blocks: Vec<Block> = ir.preorder(root.id).flat_map(blocks_of).collect();
    let defined_in =
        |&block: &Block| ir.arguments(block).chain(ir.ops(block).flat_map(|op| ir[op].results.iter()));
    let values: HashMap<Value, u32> = blocks.iter().flat_map(defined_in).zip((0..=u32::MAX).rev()).collect();
    let labels: HashMap<Block, u32> = blocks.into_iter().zip(1..).collect();
    for op in ir.preorder(root.id) {
        describe(root.ctx.op(op), words, |value| values.get(&value).copied().unwrap_or(value.index() as u32));
        words.extend([ir[op].successors().len() as u32, ir[op].regions.len() as u32]);
        words.extend(ir.successors(op).map(|block| labels.get(&block).copied().unwrap_or(0)));
        words.extend(ir[op].regions.iter().map(|region| ir.blocks(region).count() as u32));
        for block in blocks_of(op) {
            words.extend([ir.ops(block).count() as u32, ir[block].arguments.len() as u32]);
            words.extend(ir.argument_types(block).map(|ty| ty.index() as u32));
        }
    }
}
