//! Patterns for `scf.if`, `scf.index_switch` and `scf.execute_region`.

use nvvmcore::intern::{Entries, Loc};
use nvvmcore::ir::{Block, Op, Span, Use, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::{Rewriter, Values};
use nvvmcore::schema::{Traits, Types};
use nvvmcore::{Context, Result};

use super::flows::{is_outside, run_once, splice, substitute, with_results, yielded};
use crate::conditions::{assume, known_integer, known_truth, select, truth, uses_in};

natives! {
    "scf.if.constant" ["scf.if"] => Rewrite(take_known_side);
    "scf.if.negated" ["scf.if"] => Rewrite(swap_sides);
    "scf.if.assume" ["scf.if"] => Rewrite(assume_condition);
    "scf.if.select" ["scf.if"] => Rewrite(select_results);
    "scf.if.empty_else" ["scf.if"] => Rewrite(drop_empty_else);
    "scf.if.neighbours" ["scf.if"] => Rewrite(join_neighbours);
    "scf.if.nested" ["scf.if"] => Rewrite(join_nested);
    "scf.index_switch.constant" ["scf.index_switch"] => Rewrite(take_known_case);
    "scf.execute_region.inline" ["scf.execute_region"] => Rewrite(inline_region);
}

/// A block of an `scf.if`, and what it yields.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub block: Block,
    pub yielded: Span<Use>,
}

/// An `scf.if` that has all its parts. Only one with no results may lack the second side.
#[derive(Clone, Copy)]
pub(super) struct If {
    pub op: Op,
    pub condition: Value,
    pub then: Side,
    pub otherwise: Option<Side>,
}

impl If {
    pub fn of(ctx: &Context, op: Op) -> Option<Self> {
        let view = Some(ctx.op(op)).filter(|op| op.is("scf.if") && op.data().regions.len() == 2)?;
        let side = |block: Block| Some(Side { block, yielded: yielded(view, block)? });
        let otherwise = match view.entry(1) {
            None if view.data().results.is_empty() => None,
            block => Some(side(block?)?),
        };
        Some(Self { op, condition: view.operand(0)?, then: side(view.entry(0)?)?, otherwise })
    }

    /// Whether the second side does nothing but yield.
    pub fn is_one_sided(self, ctx: &Context) -> bool {
        self.otherwise.is_none_or(|side| ctx.ir[side.block].first == ctx.ir[side.block].last)
    }

    /// What the two sides yield for one result.
    pub fn yields(self, ctx: &Context, result: usize) -> Option<[Value; 2]> {
        let value = |side: Side| Some(ctx.ir[side.yielded.get(result)?].value);
        Some([value(self.then)?, value(self.otherwise?)?])
    }
}

fn take_known_side(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let condition = rewriter.ctx.op(op).operand(0);
    let Some(holds) = known_truth(rewriter.ctx, condition)? else { return Ok(false) };
    let Some(choice) = If::of(rewriter.ctx, op) else { return Ok(false) };
    match if holds { Some(choice.then) } else { choice.otherwise } {
        Some(side) => _ = run_once(rewriter, op, Some(side.block), &[]),
        None => rewriter.erase(op),
    }
    Ok(true)
}

/// The condition of which this one is the negation.
fn negated(ctx: &mut Context, condition: Value) -> Result<Option<Value>> {
    let xor = ctx.definer(condition).filter(|op| op.is("arith.xori"));
    let (inner, mask) = xor.map_or((None, None), |xor| (xor.operand(0), xor.operand(1)));
    Ok(known_truth(ctx, mask)?.and_then(|is_set| inner.filter(|_| is_set)))
}

fn swap_sides(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let Some(If { condition, then, otherwise: Some(otherwise), .. }) = If::of(rewriter.ctx, op) else {
        return Ok(false);
    };
    let Some(inner) = negated(rewriter.ctx, condition)? else { return Ok(false) };
    let ir = &mut rewriter.ctx.ir;
    ir.set_uses(op, &[inner], &[]);
    for (region, side) in ir[op].regions.iter().zip([otherwise, then]) {
        ir.detach_block(side.block);
        ir.insert_block(side.block, region, None);
    }
    Ok(true)
}

fn assume_condition(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let Some(If { condition, then, otherwise, .. }) = If::of(rewriter.ctx, op) else { return Ok(false) };
    let changed = assume(rewriter, condition, true, then.block)?;
    Ok(otherwise.map_or(Ok(false), |side| assume(rewriter, condition, false, side.block))? || changed)
}

/// A result for which both sides yield a value from outside is a choice between those.
fn select_results(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (Some(choice), mut changed) = (If::of(rewriter.ctx, op), false) else { return Ok(false) };
    for (position, result) in rewriter.ctx.ir[op].results.iter().enumerate() {
        let ir = &rewriter.ctx.ir;
        if let Some([a, b]) = choice.yields(rewriter.ctx, position)
            && ir.has_uses(result)
            && is_outside(ir, a, op)
            && is_outside(ir, b, op)
        {
            let chosen = select(rewriter, choice.condition, a, b)?;
            changed |= substitute(&mut rewriter.ctx.ir, result, chosen);
        }
    }
    Ok(changed)
}

fn drop_empty_else(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let idle = If::of(rewriter.ctx, op)
        .filter(|choice| choice.then.yielded.is_empty() && choice.is_one_sided(rewriter.ctx));
    let Some(side) = idle.and_then(|choice| choice.otherwise) else { return Ok(false) };
    rewriter.ctx.ir.erase_block(side.block);
    rewriter.ctx.ir.touch(op);
    Ok(true)
}

/// `other` as an `scf.if`, if it tests what `choice` does or the opposite, and whether the opposite.
fn alike(ctx: &mut Context, choice: If, other: Option<Op>) -> Result<Option<(If, bool)>> {
    let other = other.and_then(|other| If::of(ctx, other));
    let Some(other) = other.filter(|other| ctx.ir[other.op].attrs == ctx.ir[choice.op].attrs) else {
        return Ok(None);
    };
    let (ours, theirs) = (choice.condition, other.condition);
    let is_opposite =
        ours != theirs && (negated(ctx, ours)? == Some(theirs) || negated(ctx, theirs)? == Some(ours));
    Ok((ours == theirs || is_opposite).then_some((other, is_opposite)))
}

fn end_with_yield(rewriter: &mut Rewriter, block: Block, values: &[Value]) -> Result<Op> {
    rewriter.go_to(block, None);
    rewriter.op("scf.yield", values, &[], Some(&[]))
}

/// Joins a whole row of ifs on one condition at once, so that their results are gathered only once.
fn join_neighbours(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    let Some(own) = If::of(ctx, op) else { return Ok(false) };
    let mut row = vec![(own, false)];
    for backwards in [true, false] {
        let step = |ctx: &Context, op: Op| if backwards { ctx.ir[op].prev } else { ctx.ir[op].next };
        let mut cursor = step(ctx, op);
        while let Some(found) = alike(ctx, own, cursor)? {
            row.push(found);
            cursor = step(ctx, found.0.op);
        }
        if backwards {
            row.reverse();
        }
    }
    let [(first, is_flipped), _, ..] = row[..] else { return Ok(false) };
    let results: Values = row.iter().flat_map(|(member, _)| ctx.ir[member.op].results.iter()).collect();
    let types: Types = results.iter().map(|&result| ctx.ir.type_of(result)).collect();
    rewriter.go_before(first.op);
    let joined = with_results(rewriter, first.op, &types);
    for (region, is_first_side) in rewriter.ctx.ir[joined].regions.iter().zip([true, false]) {
        let sides = row.iter().filter_map(|&(member, is_opposite)| {
            if (is_opposite == is_flipped) == is_first_side { Some(member.then) } else { member.otherwise }
        });
        let sides: Vec<Side> = sides.collect();
        if sides.is_empty() {
            continue;
        }
        let block = rewriter.new_block(region, None, []);
        rewriter.go_to(block, None);
        let values: Values = sides.iter().flat_map(|side| splice(rewriter, side.block, &[])).collect();
        let end = end_with_yield(rewriter, block, &values)?;
        let ir = &mut rewriter.ctx.ir;
        for (&result, operand) in results.iter().zip(ir[end].operands().iter()) {
            uses_in(ir, result, block).into_iter().for_each(|inner| ir.set_operand(inner, ir[operand].value));
        }
    }
    let ir = &mut rewriter.ctx.ir;
    results.into_iter().zip(ir[joined].results.iter()).for_each(|(old, new)| ir.replace_uses(old, new));
    row.into_iter().for_each(|(member, _)| rewriter.erase(member.op));
    Ok(true)
}

/// The `scf.if` that is all that another does, if the other yields the same whichever of their conditions fails.
fn sole_inner(ctx: &Context, outer: If) -> Option<If> {
    let ir = &ctx.ir;
    let inner = If::of(
        ctx,
        ir[outer.then.block].first.filter(|&first| ir[first].next == ir[outer.then.block].last)?,
    )?;
    let agrees = |result: usize| {
        let [from_inner, otherwise] = outer.yields(ctx, result)?;
        Some(inner.yields(ctx, ir[inner.op].results.position(from_inner)?)?[1] == otherwise)
    };
    let are_plain =
        [outer, inner].iter().all(|one| one.is_one_sided(ctx) && ir[one.op].attrs == Entries::EMPTY);
    (are_plain && (0..outer.then.yielded.len()).all(|result| agrees(result) == Some(true))).then_some(inner)
}

fn join_nested(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let Some(outer) = If::of(rewriter.ctx, op) else { return Ok(false) };
    let Some(inner) = sole_inner(rewriter.ctx, outer) else { return Ok(false) };
    // Not an `and`: the inner condition may be poison where the outer one fails.
    let never = truth(rewriter, false)?;
    let both = select(rewriter, outer.condition, inner.condition, never)?;
    rewriter.ctx.ir.set_uses(op, &[both], &[]);
    rewriter.go_before(inner.op);
    Ok(run_once(rewriter, inner.op, Some(inner.then.block), &[]))
}

fn take_known_case(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let flag = rewriter.ctx.op(op).operand(0);
    let Some(flag) = known_integer(rewriter.ctx, flag)? else { return Ok(false) };
    let switch = rewriter.ctx.op(op);
    let case = switch.ints("cases").position(|case| flag.to_i64() == Some(case));
    let region = switch.data().regions.get(case.map_or(0, |case| case + 1));
    Ok(run_once(rewriter, op, region.and_then(|region| switch.ctx.ir[region].first), &[]))
}

fn inline_region(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (ctx, view) = (&*rewriter.ctx, rewriter.ctx.op(op));
    let (Some(entry), Some(block)) = (view.entry(0), view.data().parent) else { return Ok(false) };
    if view.attr("no_inline").is_some() {
        return Ok(false);
    } else if ctx.ir[entry].next.is_none() {
        return Ok(run_once(rewriter, op, Some(entry), &[]));
    } else if !view
        .parent()
        .is_some_and(|parent| parent.has(Traits::FUNCTION_LIKE) || parent.data().kind == view.data().kind)
    {
        return Ok(false);
    }
    // All of the block's at once and from its end, so that what follows each is moved only once.
    let is_ready =
        |&other: &Op| ctx.ir[other].kind == view.data().kind && ctx.op(other).attr("no_inline").is_none();
    for other in ctx.ir.ops(block).filter(is_ready).collect::<Vec<_>>().into_iter().rev() {
        inline_blocks(rewriter, other, block)?;
    }
    Ok(true)
}

fn jump(rewriter: &mut Rewriter, from: Block, to: Block, values: &[Value], loc: Loc) -> Result {
    rewriter.loc = loc;
    rewriter.go_to(from, None);
    rewriter.branch("cf.br", to, values).map(drop)
}

fn inline_blocks(rewriter: &mut Rewriter, op: Op, block: Block) -> Result {
    let view = rewriter.ctx.op(op);
    let (Some(inner), Some(entry), Some(outer)) = (view.region(0), view.entry(0), view.ctx.ir[block].parent)
    else {
        return Ok(());
    };
    let exits: Vec<_> =
        view.ctx.ir.blocks(inner).filter_map(|exit| Some((exit, yielded(view, exit)?))).collect();
    let (loc, results, next) = (view.data().loc, view.data().results, view.data().next);
    let rest = rewriter.split_block(block, next);
    for (exit, yielded) in exits {
        let ir = &mut rewriter.ctx.ir;
        let values: Values = ir.used(yielded).collect();
        ir[exit].last.into_iter().for_each(|end| ir.erase_op(end));
        jump(rewriter, exit, rest, &values, loc)?;
    }
    let ir = &mut rewriter.ctx.ir;
    ir.move_blocks(inner, outer, Some(rest));
    let arguments: Values =
        results.iter().map(|result| ir.add_argument(rest, ir.type_of(result), loc)).collect();
    rewriter.replace(op, &arguments);
    jump(rewriter, block, entry, &[], loc)
}
