//! Loop-invariant code motion.

use super::Run;
use crate::ir::{Op, OpRef};
use crate::schema::{Effects, Pulse, Traits};
use crate::{Context, Result};

pub fn run(ctx: &mut Context, root: Op, run: &mut Run) -> Result {
    let is_loop = |op: OpRef| op.has(Traits::LOOP_LIKE) && !op.has(Traits::ISOLATED_FROM_ABOVE);
    // Inner loops come first, so that what leaves one may go on to leave the next.
    let loops: Vec<Op> = ctx.ir.postorder(root).filter(|&op| op != root && is_loop(ctx.op(op))).collect();
    let (mut body, mut hoisted, mut pulse) = (Vec::new(), 0, Pulse::default());
    for owner in loops {
        let Some(block) = ctx.ir[owner].parent else { continue };
        body.extend(ctx.op(owner).children().map(|op| op.id));
        for op in body.drain(..) {
            pulse.beat(&ctx.registry)?;
            if is_invariant(ctx.op(op), owner) {
                ctx.ir.move_op(op, block, Some(owner));
                hoisted += 1;
            }
        }
    }
    run.count("num-hoisted", hoisted);
    Ok(())
}

/// `op` stands directly in the loop, so what it uses is from outside, from the loop's blocks, or its own.
fn is_invariant(op: OpRef, owner: Op) -> bool {
    let ir = &op.ctx.ir;
    let varies = |value| ir.defining_block(value).and_then(|block| ir.block_owner(block)) == Some(owner);
    !op.might_have(Traits::TERMINATOR)
        && !ir.preorder(op.id).any(|inner| ir.used(ir[inner].operands()).any(varies))
        && op.effects() == Some(Effects::empty())
        && op.is_speculatable()
}
