//! Erasing the blocks that control cannot reach.

use hashbrown::{HashMap, HashSet};

use crate::Context;
use crate::ir::{Block, Region, Store};
use crate::schema::Traits;

fn targets(ir: &Store, block: Block) -> impl Iterator<Item = Block> {
    ir[block].last.into_iter().flat_map(|branch| ir.successors(branch))
}

/// Whether something other than a branch may name one of the blocks, which must then stay.
fn any_is_named(ctx: &Context, blocks: &[Block]) -> bool {
    blocks.iter().flat_map(|&block| ctx.ir.ops(block)).any(|op| ctx.op(op).has(Traits::NAMES_BLOCK))
}

pub(super) fn erase_unreachable(ctx: &mut Context, region: Region) -> bool {
    let ir = &ctx.ir;
    let (mut reached, mut pending) = (HashSet::new(), Vec::from_iter(ir[region].first));
    while let Some(block) = pending.pop() {
        if reached.insert(block) {
            pending.extend(targets(ir, block));
        }
    }
    let unreached: Vec<Block> = ir.blocks(region).filter(|block| !reached.contains(block)).collect();
    let erases = !unreached.is_empty() && !any_is_named(ctx, &unreached);
    if erases {
        ctx.ir.erase_blocks(unreached);
    }
    erases
}

/// Erases those of some blocks that have lost their last edge, and the blocks that only they lead to.
/// It takes no longer than those are large, and so it leaves whatever an unreachable loop holds on to.
pub fn erase_abandoned(ctx: &mut Context, former_targets: &[Block]) {
    let ir = &ctx.ir;
    let is_inner = |block: Block| ir[block].prev.is_some();
    let mut members = HashSet::new();
    let lost = former_targets
        .iter()
        .copied()
        .filter(|&block| is_inner(block) && ir.edges_to(block).next().is_none());
    let mut abandoned: Vec<Block> = lost.filter(|&block| members.insert(block)).collect();
    // Each edge from an abandoned block moves a cursor along the edges of its target. None left: no other leads there.
    let (mut cursors, mut survivors, mut done) = (HashMap::new(), former_targets.to_vec(), 0);
    while let Some(&block) = abandoned.get(done) {
        done += 1;
        for target in targets(ir, block) {
            let cursor = cursors.entry(target).or_insert_with(|| ir.edges_to(target).skip(1));
            if cursor.next().is_none() && is_inner(target) && members.insert(target) {
                abandoned.push(target);
            }
            survivors.push(target);
        }
    }
    drop(cursors);
    let region = abandoned.first().and_then(|&block| ir[block].parent);
    let stays = |user| {
        let mut blocks = ir.ancestors(user).filter_map(|op| ir[op].parent);
        blocks.find(|&block| ir[block].parent == region).is_none_or(|block| !members.contains(&block))
    };
    let is_needed = |&block: &Block| ir.values_of(block).any(|value| ir.users(value).any(stays));
    if abandoned.iter().any(is_needed) || any_is_named(ctx, &abandoned) {
        return;
    }
    ctx.ir.erase_blocks(abandoned);
    for block in survivors.into_iter().filter(|block| !members.contains(block)) {
        if let Some(edge) = ctx.ir.only_edge_to(block) {
            ctx.ir.touch(ctx.ir[edge].user);
        }
    }
}
