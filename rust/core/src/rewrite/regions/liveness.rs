//! Erasing the ops and block arguments of a region that nothing with an effect depends on.

use hashbrown::{HashMap, HashSet};

use super::{edit_jumps, incoming};
use crate::Context;
use crate::ir::{Block, Definition, Op, Region, Value};
use crate::schema::Traits;

/// The values of one region that are needed. One result of an op stands for all.
struct Liveness<'c> {
    ctx: &'c Context,
    live: HashSet<Value>,
    pending: Vec<Value>,
}

impl Liveness<'_> {
    fn need(&mut self, value: Value) {
        let ir = &self.ctx.ir;
        let value = ir.defining_op(value).and_then(|op| ir[op].results.first()).unwrap_or(value);
        if self.live.insert(value) {
            self.pending.push(value);
        }
    }
}

pub(super) fn erase_dead(ctx: &mut Context, region: Region) -> bool {
    let (ir, incoming) = (&ctx.ir, incoming(ctx, region));
    if incoming.is_empty()
        && !ir[region].parent.is_some_and(|owner| ctx.op(owner).might_have(Traits::GRAPH_REGIONS))
    {
        return false;
    }
    let mut state = Liveness { ctx, live: HashSet::new(), pending: Vec::new() };
    let mut removable: Vec<Op> = Vec::new();
    for op in ir.region_ops(region).map(|op| ctx.op(op)) {
        for inner in ir.preorder(op.id).skip(1).take_while(|_| !op.has(Traits::ISOLATED_FROM_ABOVE)) {
            let is_ours = |&value: &Value| {
                ir.defining_block(value).is_some_and(|block| ir[block].parent == Some(region))
            };
            ir.used(ir[inner].operands()).filter(is_ours).for_each(|value| state.need(value));
        }
        if op.data().successors().is_empty() && op.is_removable() {
            removable.push(op.id);
            continue;
        }
        // An operand that is only passed on is needed if the argument that receives it is.
        let exits = op.exits().into_iter().filter(|exit| incoming.contains_key(&ir.target(exit.successor)));
        let mut passed = exits.filter_map(|exit| exit.passed).flat_map(|passed| passed.iter()).peekable();
        let own = op.data().operands().iter().filter(|operand| passed.next_if_eq(operand).is_none());
        own.for_each(|operand| state.need(ir[operand].value));
    }
    while let Some(value) = state.pending.pop() {
        match ir.definition(value) {
            Definition::Result(op, _)
                if ir.parent_region(op) == Some(region) && ir[op].successors().is_empty() =>
            {
                ir.used(ir[op].operands()).for_each(|operand| state.need(operand));
            }
            Definition::Argument(block, position) => {
                let edges = incoming.get(&block).into_iter().flatten();
                edges
                    .filter_map(|passed| passed.get(position))
                    .for_each(|operand| state.need(ir[operand].value));
            }
            _ => {}
        }
    }

    let live = state.live;
    removable.retain(|&op| ir[op].results.first().is_none_or(|result| !live.contains(&result)));
    let has_dead = |&block: &Block| {
        incoming.contains_key(&block) && ir.arguments(block).any(|value| !live.contains(&value))
    };
    let shrinking: Vec<Block> = ir.blocks(region).filter(has_dead).collect();
    let kept = |&block: &Block| (block, ir.arguments(block).map(|value| live.contains(&value)).collect());
    let kept: HashMap<Block, Vec<bool>> = shrinking.iter().map(kept).collect();
    edit_jumps(ctx, shrinking.iter().copied(), |jump| {
        let mut flags = kept.get(&jump.target).into_iter().flatten();
        jump.values.retain(|_| flags.next() != Some(&false));
    });
    // They may use each other in a circle.
    removable.iter().for_each(|&op| ctx.ir.set_uses(op, &[], &[]));
    removable.iter().for_each(|&op| ctx.ir.erase_op(op));
    shrinking.iter().for_each(|block| ctx.ir.retain_arguments(*block, |position| kept[block][position]));
    !removable.is_empty() || !shrinking.is_empty()
}
