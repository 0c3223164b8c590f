//! Simplifying the blocks of regions.

use hashbrown::HashSet;

use crate::Context;
use crate::ir::{Block, Op, Region, Store};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum RegionLevel {
    Disabled,
    /// Erase the blocks that control cannot reach.
    Unreachable,
    /// Also erase the ops and block arguments that only keep each other alive.
    Normal,
    /// Also merge blocks that do the same.
    Aggressive,
}

/// Simplifies every region in `root`, and says whether anything changed.
pub fn simplify_regions(ctx: &mut Context, root: Op, level: RegionLevel) -> bool {
    level >= RegionLevel::Unreachable && erase_unreachable(&mut ctx.ir, root)
}

fn erase_unreachable(ir: &mut Store, root: Op) -> bool {
    let branching = ir.postorder(root).flat_map(|op| ir[op].regions.iter()).filter(|&region| ir[region].first != ir[region].last);
    let mut changed = false;
    for region in branching.collect::<Vec<Region>>() {
        let (mut reached, mut pending) = (HashSet::new(), Vec::from_iter(ir[region].first));
        while let Some(block) = pending.pop() {
            if reached.insert(block) {
                pending.extend(ir[block].last.into_iter().flat_map(|branch| ir.successors(branch)));
            }
        }
        let unreached: Vec<Block> = ir.blocks(region).filter(|block| !reached.contains(block)).collect();
        changed |= !unreached.is_empty();
        ir.erase_blocks(unreached);
    }
    changed
}
