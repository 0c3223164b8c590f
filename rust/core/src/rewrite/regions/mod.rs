//! Simplifying the blocks of regions.

mod liveness;
mod merging;
mod reachability;

use hashbrown::{HashMap, HashSet};
use smallvec::SmallVec;

pub use reachability::erase_abandoned;

use crate::Context;
use crate::ir::{Block, Jump, Op, Region, Span, Use};
use crate::schema::Traits;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum RegionLevel {
    Disabled,
    /// Erase the blocks that control cannot reach.
    Unreachable,
    /// Also erase the ops and block arguments that only keep each other alive.
    Normal,
    /// Also merge blocks that do the same, and drop the arguments that always get one value.
    Aggressive,
}

/// Simplifies every region in `root`, and says whether anything changed.
pub fn simplify_regions(ctx: &mut Context, root: Op, level: RegionLevel) -> bool {
    if level == RegionLevel::Disabled {
        return false;
    }
    let mut changed = false;
    for region in cyclic_regions(ctx, root) {
        changed |= reachability::erase_unreachable(ctx, region);
        if level >= RegionLevel::Aggressive {
            changed |= merging::merge_blocks(ctx, region) | merging::forward_arguments(ctx, region);
        }
        if level >= RegionLevel::Normal {
            changed |= liveness::erase_dead(ctx, region);
        }
    }
    changed
}

/// The regions in which a value may depend on itself, inner ones first: those with branches, and graphs.
fn cyclic_regions(ctx: &Context, root: Op) -> Vec<Region> {
    let (ir, mut found) = (&ctx.ir, Vec::new());
    // Going backwards from the outside in gives the order backwards.
    let mut pending = vec![root];
    while let Some(op) = pending.pop() {
        let is_graph = ctx.op(op).might_have(Traits::GRAPH_REGIONS);
        found.extend(
            ir[op].regions.iter().rev().filter(|&region| is_graph || ir[region].first != ir[region].last),
        );
        for block in ir[op].regions.iter().flat_map(|region| ir.blocks(region)) {
            pending.extend(ir.ops(block).filter(|&inner| !ir[inner].regions.is_empty()));
        }
    }
    found.reverse();
    found
}

/// What each edge passes to the blocks whose arguments may be changed: those that have some, are not the
/// entry, and are reached only by branches that say what they pass.
fn incoming(ctx: &Context, region: Region) -> HashMap<Block, SmallVec<[Span<Use>; 2]>> {
    let ir = &ctx.ir;
    let joins = ir.blocks(region).skip(1).filter(|&block| !ir[block].arguments.is_empty());
    let mut incoming: HashMap<_, SmallVec<_>> = joins.map(|block| (block, SmallVec::new())).collect();
    if incoming.is_empty() {
        return incoming;
    }
    for branch in ir.blocks(region).filter_map(|block| ir[block].last).map(|last| ctx.op(last)) {
        let exits = branch.exits();
        let are_known = exits.iter().all(|exit| exit.passed.is_some());
        for exit in exits.into_iter().filter(|_| are_known) {
            incoming.entry(ir.target(exit.successor)).and_modify(|edges| edges.extend(exit.passed));
        }
    }
    incoming.retain(|&block, edges| edges.len() == ir.edges_to(block).count());
    incoming
}

/// The branches to some blocks, each once.
fn branches_to(ctx: &Context, blocks: impl IntoIterator<Item = Block>) -> Vec<Op> {
    let (ir, mut seen) = (&ctx.ir, HashSet::new());
    let edges = blocks.into_iter().flat_map(|block| ir.edges_to(block));
    edges.map(|edge| ir[edge].user).filter(|&branch| seen.insert(branch)).collect()
}

/// Edits each jump of the branches to some blocks.
fn edit_jumps(ctx: &mut Context, blocks: impl IntoIterator<Item = Block>, edit: impl Fn(&mut Jump)) {
    for branch in branches_to(ctx, blocks) {
        if let Some(mut jumps) = ctx.op(branch).jumps() {
            jumps.iter_mut().for_each(&edit);
            ctx.set_jumps(branch, &jumps);
        }
    }
}
