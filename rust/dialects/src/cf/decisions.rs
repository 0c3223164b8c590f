//! Patterns for the branches whose way is known, or makes no difference.

use hashbrown::HashSet;
use nvvmcore::intern::dense::{Packed, Scalar};
use nvvmcore::ir::{Block, Jump, Op, OpRef};
use nvvmcore::natives;
use nvvmcore::num::Int;
use nvvmcore::rewrite::{Rewriter, erase_abandoned};
use nvvmcore::{Context, Result};

use super::jumps::always;
use crate::branches::case_values;
use crate::conditions::{assume, known_integer, known_truth, select};
use crate::folds::lanes::Lanes;

natives! {
    "cf.assert.holds" ["cf.assert"] => Rewrite(drop_assertion);
    "cf.cond_br.known" ["cf.cond_br"] => Rewrite(take_known_side);
    "cf.cond_br.one_target" ["cf.cond_br"] => Rewrite(select_arguments);
    "cf.cond_br.assume" ["cf.cond_br"] => Rewrite(assume_condition);
    "cf.switch.known" ["cf.switch"] => Rewrite(take_known_case);
    "cf.switch.idle_cases" ["cf.switch"] => Rewrite(drop_idle_cases);
}

fn drop_assertion(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let condition = rewriter.ctx.op(op).operand(0);
    let holds = known_truth(rewriter.ctx, condition)? == Some(true);
    Ok(holds.then(|| rewriter.erase(op)).is_some())
}

/// The branch of the same kind and on the same value by which alone an op is reached, and which exit that is.
fn decided_by(ctx: &Context, op: Op) -> Option<(OpRef<'_>, usize)> {
    let edge = ctx.ir.only_edge_to(ctx.ir[op].parent?)?;
    let (op, earlier) = (ctx.op(op), ctx.op(ctx.ir[edge].user));
    let is_alike =
        earlier.id != op.id && earlier.data().kind == op.data().kind && earlier.operand(0) == op.operand(0);
    Some((earlier, earlier.data().successors().position(edge).filter(|_| is_alike)?))
}

fn take(rewriter: &mut Rewriter, op: Op, exit: Option<usize>) -> Result<bool> {
    let jump = exit.and_then(|exit| rewriter.ctx.op(op).jumps()?.into_iter().nth(exit));
    jump.map_or(Ok(false), |jump| always(rewriter, op, &jump))
}

fn take_known_side(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    let condition = ctx.op(op).operand(0);
    let constant = known_truth(ctx, condition)?.map(|holds| usize::from(!holds));
    // Control never takes the way to a block that starts by saying so.
    let is_dead_end =
        |block: Block| ctx.ir[block].first.is_some_and(|first| ctx.op(first).is("ub.unreachable"));
    let other_side = || ctx.ir.successors(op).rev().position(is_dead_end);
    let exit = constant.or_else(|| Some(decided_by(ctx, op)?.1)).or_else(other_side);
    take(rewriter, op, exit)
}

fn select_arguments(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (branch, ir) = (rewriter.ctx.op(op), &rewriter.ctx.ir);
    if ir.successors(op).next() != ir.successors(op).next_back() {
        return Ok(false);
    }
    let (Some(condition), Some(jumps)) = (branch.operand(0), branch.jumps()) else { return Ok(false) };
    let [on_true, on_false] = &jumps[..] else { return Ok(false) };
    if on_true != on_false && ir.edges_to(on_true.target).nth(2).is_some() {
        return Ok(false);
    }
    let values =
        on_true.values.iter().zip(&on_false.values).map(|(&a, &b)| select(rewriter, condition, a, b));
    let jump = Jump { target: on_true.target, values: values.collect::<Result<_>>()? };
    always(rewriter, op, &jump)
}

fn assume_condition(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (Some(condition), mut changed) = (rewriter.ctx.op(op).operand(0), false) else { return Ok(false) };
    for (edge, holds) in rewriter.ctx.ir[op].successors().iter().zip([true, false]) {
        let (ir, target) = (&rewriter.ctx.ir, rewriter.ctx.ir.target(edge));
        if ir.only_edge_to(target).is_some()
            && ir[op].parent != Some(target)
            && ir.defining_block(condition) != Some(target)
        {
            changed |= assume(rewriter, condition, holds, target)?;
        }
    }
    Ok(changed)
}

fn case(switch: OpRef<'_>, position: usize) -> Option<Int> {
    Lanes::of(switch.ctx, switch.attr("case_values")?)?.get(position)
}

fn cases(switch: OpRef<'_>) -> impl Iterator<Item = Int> {
    (1..switch.data().successors().len()).map_while(move |exit| case(switch, exit - 1))
}

fn take_known_case(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    let flag = ctx.op(op).operand(0);
    let flag = known_integer(ctx, flag)?.or_else(|| {
        let (earlier, exit) = decided_by(ctx, op)?;
        case(earlier, exit.checked_sub(1)?)
    });
    let exit = flag.map(|flag| cases(ctx.op(op)).position(|case| case == flag).map_or(0, |case| case + 1));
    let exit = exit.or((ctx.ir[op].successors().len() == 1).then_some(0));
    take(rewriter, op, exit)
}

/// Drops the cases that do what the default does, and those that an earlier case has taken.
fn drop_idle_cases(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    let switch = ctx.op(op);
    let (Some(jumps), Some(ty)) = (switch.jumps(), switch.operand_type(0)) else { return Ok(false) };
    let (Some((default, others)), Some((width, _))) = (jumps.split_first(), ctx.int_layout(ty)) else {
        return Ok(false);
    };
    let earlier = decided_by(ctx, op).filter(|&(_, exit)| exit == 0);
    let mut taken: HashSet<Int> = earlier.into_iter().flat_map(|(earlier, _)| cases(earlier)).collect();
    let (mut kept, mut values) = (vec![default.clone()], Packed::new(Scalar::Int(width)));
    for (value, jump) in cases(switch).zip(others) {
        if taken.insert(value.clone()) && jump != default {
            values.push_int(&value);
            kept.push(jump.clone());
        }
    }
    if kept.len() == jumps.len() || cases(switch).count() != others.len() {
        return Ok(false);
    }
    let values = case_values(ctx, ty, values)?;
    ctx.set_attr(op, b"case_values", values);
    ctx.set_jumps(op, &kept);
    erase_abandoned(ctx, &others.iter().map(|jump| jump.target).collect::<Vec<_>>());
    Ok(true)
}
