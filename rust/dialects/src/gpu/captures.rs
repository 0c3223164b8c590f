//! Finding each `gpu.launch`, and what its body takes from outside.

use hashbrown::HashSet;
use nvvmcore::Context;
use nvvmcore::ir::{Block, Mapping, Op, Step, Value, Walk};

/// The outermost launches in an op, in their order.
pub fn launches(ctx: &Context, root: Op) -> Vec<Op> {
    let (mut walk, mut found) = (Walk::new(root), Vec::new());
    while let Some(step) = walk.next(&ctx.ir) {
        if let Step::Enter(op) = step
            && ctx.op(op).is("gpu.launch")
        {
            found.push(op);
            walk.skip_regions(op);
        }
    }
    found
}

/// The values that the body of a launch takes from outside, in the order of their first uses.
pub fn captures(ctx: &Context, launch: Op) -> Vec<Value> {
    let ir = &ctx.ir;
    let blocks =
        ir.preorder(launch).flat_map(|op| ir[op].regions.iter()).flat_map(|region| ir.blocks(region));
    let (inside, mut seen) = (blocks.collect::<HashSet<Block>>(), HashSet::new());
    let used = ir.preorder(launch).skip(1).flat_map(|op| ir.used(ir[op].operands()));
    used.filter(|&value| {
        ir.defining_block(value).is_none_or(|block| !inside.contains(&block)) && seen.insert(value)
    })
    .collect()
}

/// Gives the uses in the body of a launch what `mapping` has for them.
pub fn remap(ctx: &mut Context, launch: Op, mapping: &Mapping) {
    let uses: Vec<_> = ctx.ir.preorder(launch).skip(1).flat_map(|op| ctx.ir[op].operands().iter()).collect();
    for operand in uses {
        if let Some(new) = mapping.values.get(ctx.ir[operand].value) {
            ctx.ir.set_operand(operand, new);
        }
    }
}
