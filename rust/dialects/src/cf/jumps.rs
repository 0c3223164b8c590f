//! Patterns that shorten the way from a branch to its target.

use hashbrown::HashSet;
use nvvmcore::intern::Entries;
use nvvmcore::ir::{Block, Definition, Jump, Op, Store, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::{Rewriter, Values, erase_abandoned};
use nvvmcore::{Context, Result};

natives! {
    "cf.br.merge" ["cf.br"] => Rewrite(merge);
    "cf.bypass" ["cf.br cf.cond_br cf.switch"] => Rewrite(bypass);
}

/// Replaces a branch by one that always takes `jump`.
pub(super) fn always(rewriter: &mut Rewriter, op: Op, jump: &Jump) -> Result<bool> {
    let mut branch = rewriter.blueprint("cf.br")?;
    branch.operands.extend_from_slice(&jump.values);
    branch.successors.push(jump.target);
    branch.attrs = rewriter.ctx.ir[op].attrs;
    rewriter.insert(&mut branch)?;
    let former: Vec<Block> = rewriter.ctx.ir.successors(op).collect();
    rewriter.erase(op);
    erase_abandoned(rewriter.ctx, &former);
    Ok(true)
}

/// Whether less has to be moved to get rid of the first block than of the second. It counts only that far.
fn is_lighter(ir: &Store, first: Block, second: Block) -> bool {
    let mut first =
        ir.ops(first).map(drop).chain(ir.edges_to(first).map(drop)).chain(ir.arguments(first).map(drop));
    ir.ops(second).any(|_| first.next().is_none())
}

/// Joins a block and the one that only it leads to. The larger one stays, so no op moves often.
fn merge(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (jumps, ir) = (rewriter.ctx.op(op).jumps(), &mut rewriter.ctx.ir);
    let (Some([Jump { target, values }]), Some(block)) = (jumps.as_deref(), ir[op].parent) else {
        return Ok(false);
    };
    let (target, Some(region)) = (*target, ir[block].parent) else { return Ok(false) };
    let is_circular = target == block || values.iter().any(|&value| ir.defining_block(value) == Some(target));
    if is_circular || ir[target].prev.is_none() || ir.only_edge_to(target).is_none() {
        return Ok(false);
    }
    let replaced: Values = ir.arguments(target).collect();
    replaced.iter().zip(values).for_each(|(&old, &new)| ir.replace_uses(old, new));
    ir.erase_op(op);
    if ir[block].prev.is_none() || !is_lighter(ir, block, target) {
        rewriter.go_to(block, None);
        rewriter.inline_block(target, &[]);
        return Ok(true);
    }
    ir.retain_arguments(target, |_| false);
    let moved = ir[block].arguments.clone().into_iter();
    let arguments: Values =
        moved.map(|old| ir.add_argument(target, ir.type_of(old.value), old.loc)).collect();
    ir.detach_block(target);
    ir.insert_block(target, region, Some(block));
    ir.redirect_edges(block, target);
    rewriter.go_to_start(target);
    rewriter.inline_block(block, &arguments);
    Ok(true)
}

/// The branch of a block that does nothing but pass values on to another.
fn relay(ctx: &Context, block: Block) -> Option<Op> {
    let ir = &ctx.ir;
    let only = ir[block].first.filter(|&op| ir[op].next.is_none() && ir[op].attrs == Entries::EMPTY)?;
    let is_private = |argument: Value| ir.users(argument).all(|user| user == only);
    let leads_on = ctx.op(only).is("cf.br") && ir.successors(only).all(|target| target != block);
    (leads_on && ir.arguments(block).all(is_private)).then_some(only)
}

/// The jump that does what `jump` and the relay at its target do.
fn past_relay(ctx: &Context, jump: &Jump) -> Option<Jump> {
    let mut onward = ctx.op(relay(ctx, jump.target)?).jumps()?.pop()?;
    for value in &mut onward.values {
        match ctx.ir.definition(*value) {
            Definition::Argument(block, position) if block == jump.target => {
                *value = *jump.values.get(position)?
            }
            _ => {}
        }
    }
    Some(onward)
}

/// Sends each relay on the way from a block straight to the end, so that a long way is walked only once.
fn shorten_from(ctx: &mut Context, first: Block) -> bool {
    let (mut way, mut seen, mut block) = (Vec::new(), HashSet::new(), Some(first));
    while let Some(branch) = block.and_then(|block| relay(ctx, block)).filter(|&branch| seen.insert(branch)) {
        way.push(branch);
        block = ctx.ir.successors(branch).next();
    }
    let mut changed = false;
    for branch in way.into_iter().rev().skip(1) {
        if let Some(jump) = ctx.op(branch).jumps().and_then(|jumps| past_relay(ctx, jumps.first()?)) {
            ctx.set_jumps(branch, &[jump]);
            changed = true;
        }
    }
    changed
}

/// Sends the exits of any branch past the blocks that only pass them on.
fn bypass(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    let relays: Vec<Block> = ctx.ir.successors(op).filter(|&target| relay(ctx, target).is_some()).collect();
    if relays.is_empty() || ctx.op(op).jumps().is_none() {
        return Ok(false);
    }
    let mut changed = relays.iter().fold(false, |changed, &first| shorten_from(ctx, first) | changed);
    let mut jumps = ctx.op(op).jumps().unwrap_or_default();
    for jump in &mut jumps {
        if let Some(onward) = past_relay(ctx, jump) {
            (*jump, changed) = (onward, true);
        }
    }
    if changed {
        ctx.set_jumps(op, &jumps);
        erase_abandoned(ctx, &relays);
    }
    Ok(changed)
}
