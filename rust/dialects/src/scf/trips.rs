//! Patterns for the counted loops that run never or once, along all or some of their axes.

use num_bigint::BigInt;
use nvvmcore::intern::{DYNAMIC, Type};
use nvvmcore::ir::{Block, Op, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::{Rewriter, Values};
use nvvmcore::{Context, Result};

use super::flows::{Slot, erase_slots, is_outside, run_once, slots, splice, substitute, yielded};
use crate::conditions::known_integer;

natives! {
    "scf.for.few_trips" ["scf.for"] => Rewrite(unroll_for);
    "scf.parallel.few_trips" ["scf.parallel"] => Rewrite(unroll_parallel);
    "scf.parallel.nested" ["scf.parallel"] => Rewrite(join_nested);
    "scf.forall.few_trips" ["scf.forall"] => Rewrite(unroll_forall);
    "scf.forall.idle_outputs" ["scf.forall"] => Rewrite(drop_idle_outputs);
}

#[derive(Clone, Copy, PartialEq)]
enum Bound {
    Fixed(i64),
    Given(Value),
}

/// The lower bound, the upper bound and the step.
type Axis = [Bound; 3];

#[derive(Clone, Copy, PartialEq)]
enum Trips {
    None,
    One,
    Several,
    Unknown,
}

fn number(ctx: &mut Context, bound: Bound, signed: bool) -> Result<Option<BigInt>> {
    Ok(match bound {
        Bound::Fixed(number) => Some(number.into()),
        Bound::Given(value) => known_integer(ctx, Some(value))?.map(|number| number.to_bigint(signed)),
    })
}

/// What is added to `lower` to give `upper`, by an addition that promises not to wrap.
fn added(ctx: &Context, lower: Bound, upper: Bound, signed: bool) -> Option<Value> {
    let (Bound::Given(lower), Bound::Given(upper)) = (lower, upper) else { return None };
    let sum = ctx.definer(upper)?;
    let promise = if signed { "nsw" } else { "nuw" };
    let keeps_it = sum.is("arith.addi") && sum.flags("overflowFlags").any(|flag| flag == promise);
    sum.operand(1).filter(|_| keeps_it && sum.operand(0) == Some(lower))
}

fn trips(ctx: &mut Context, [lower, upper, step]: Axis, signed: bool) -> Result<Trips> {
    let length =
        match (number(ctx, lower, signed)?, number(ctx, upper, signed)?, added(ctx, lower, upper, signed)) {
            _ if lower == upper => Some(BigInt::ZERO),
            (Some(lower), Some(upper), _) => Some(upper - lower),
            (.., Some(length)) => number(ctx, Bound::Given(length), signed)?,
            _ => None,
        };
    let Some(length) = length else { return Ok(Trips::Unknown) };
    Ok(match number(ctx, step, signed)? {
        _ if length <= BigInt::ZERO => Trips::None,
        Some(step) if length <= step => Trips::One,
        Some(step) if step > BigInt::ZERO => Trips::Several,
        _ => Trips::Unknown,
    })
}

/// Replaces a loop that never runs by the values that it starts with.
fn skip(rewriter: &mut Rewriter, op: Op, initial: &[Value]) -> Result<bool> {
    let fits = initial.len() == rewriter.ctx.ir[op].results.len();
    Ok(fits.then(|| rewriter.replace(op, initial)).is_some())
}

fn unroll_for(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let view = rewriter.ctx.op(op);
    let operands: Values = view.ctx.ir.used(view.data().operands()).collect();
    let (&[lower, upper, step, ref initial @ ..], Some(body)) = (&operands[..], view.entry(0)) else {
        return Ok(false);
    };
    let (signed, yielded) = (view.attr("unsignedCmp").is_none(), yielded(view, body));
    match trips(rewriter.ctx, [lower, upper, step].map(Bound::Given), signed)? {
        Trips::None => skip(rewriter, op, initial),
        Trips::One => Ok(run_once(rewriter, op, Some(body), &[&[lower], initial].concat())),
        Trips::Several => {
            let (ir, mut changed) = (&mut rewriter.ctx.ir, false);
            for (result, last) in
                ir[op].results.iter().zip(yielded.into_iter().flat_map(|yielded| yielded.iter()))
            {
                let last = ir[last].value;
                changed |= is_outside(ir, last, op) && substitute(ir, result, last);
            }
            Ok(changed)
        }
        Trips::Unknown => Ok(false),
    }
}

/// An `scf.parallel` or `scf.forall` that has all its parts.
struct Nest {
    axes: Vec<Axis>,
    /// The values that its results start from.
    initial: Values,
    body: Block,
    end: Op,
}

/// The attributes in which an `scf.forall` holds the bounds that are not operands.
const FIXED: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];

impl Nest {
    fn of(ctx: &Context, op: Op) -> Option<Self> {
        let op = ctx.op(op);
        let [lower, upper, step] = [0, 1, 2].map(|list| {
            let mut given = ctx.ir.used(op.operands(list)).map(Bound::Given);
            let bound = |fixed| if fixed == DYNAMIC { given.next() } else { Some(Bound::Fixed(fixed)) };
            let mut bounds: Vec<Bound> = op.ints(FIXED[list]).map_while(bound).collect();
            bounds.extend(given);
            bounds
        });
        let (body, rank) = (op.entry(0)?, lower.len());
        let fits = upper.len() == rank && step.len() == rank && ctx.ir[body].arguments.len() >= rank;
        let axes = fits.then(|| (0..rank).map(|axis| [lower[axis], upper[axis], step[axis]]).collect())?;
        Some(Self { axes, initial: ctx.ir.used(op.operands(3)).collect(), body, end: ctx.ir[body].last? })
    }

    fn trips(&self, ctx: &mut Context) -> Result<Vec<Trips>> {
        self.axes.iter().map(|&axis| trips(ctx, axis, true)).collect()
    }

    /// Gives an op these axes.
    fn store(&self, ctx: &mut Context, op: Op) {
        let mut fields = Vec::new();
        for (list, name) in FIXED.into_iter().enumerate() {
            let bounds = || self.axes.iter().map(|axis| axis[list]);
            let given =
                bounds().filter_map(|bound| if let Bound::Given(value) = bound { Some(value) } else { None });
            fields.push(given.collect());
            if let Some(slot) = ctx.op(op).slot_named(name.as_bytes()) {
                let fixed =
                    bounds().map(|bound| if let Bound::Fixed(number) = bound { number } else { DYNAMIC });
                let fixed = ctx.dense_array_attr(Type::I64, fixed);
                ctx.set_slot(op, slot, Some(fixed));
            }
        }
        fields.push(self.initial.clone());
        ctx.set_operand_fields(op, &fields, &[]);
    }

    /// Puts the lower bound for the counter of each axis that has one trip, and says whether any was used.
    fn pin_counters(&self, rewriter: &mut Rewriter, trips: &[Trips]) -> Result<bool> {
        let mut changed = false;
        for axis in (0..trips.len()).filter(|&axis| trips[axis] == Trips::One) {
            let counter = rewriter.ctx.ir[self.body].arguments[axis].value;
            let start = match self.axes[axis][0] {
                _ if !rewriter.ctx.ir.has_uses(counter) => continue,
                Bound::Given(start) => start,
                Bound::Fixed(start) => {
                    let start = rewriter.ctx.int_attr(Type::INDEX, start);
                    rewriter.value("arith.constant", &[], &[("value", start)], Some(Type::INDEX))?
                }
            };
            changed |= substitute(&mut rewriter.ctx.ir, counter, start);
        }
        Ok(changed)
    }

    /// Drops the axes that have one trip, whose counters are pinned, unless that would leave none.
    fn drop_short_axes(&mut self, ctx: &mut Context, op: Op, trips: &[Trips]) -> bool {
        let stays = |axis: usize| trips.get(axis) != Some(&Trips::One);
        let axes: Vec<Axis> =
            (0..trips.len()).filter(|&axis| stays(axis)).map(|axis| self.axes[axis]).collect();
        let drops = !axes.is_empty() && axes.len() < trips.len();
        if drops {
            self.axes = axes;
            ctx.ir.retain_arguments(self.body, stays);
            self.store(ctx, op);
        }
        drops
    }
}

fn unroll_parallel(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let Some(mut nest) = Nest::of(rewriter.ctx, op) else { return Ok(false) };
    let trips = nest.trips(rewriter.ctx)?;
    if trips.contains(&Trips::None) {
        return skip(rewriter, op, &nest.initial);
    }
    let changed = nest.pin_counters(rewriter, &trips)? | nest.drop_short_axes(rewriter.ctx, op, &trips);
    let ir = &rewriter.ctx.ir;
    let is_whole = |&block: &Block| ir[block].last.is_some_and(|end| ir[end].operands().len() == 1);
    let reductions: Vec<Block> =
        ir[nest.end].regions.iter().filter_map(|region| ir[region].first.filter(is_whole)).collect();
    let counts = [reductions.len(), nest.initial.len(), ir[nest.end].operands().len()];
    if trips.iter().any(|&trips| trips != Trips::One) || counts != [ir[op].results.len(); 3] {
        return Ok(changed);
    }
    let values: Values = ir.used(ir[nest.end].operands()).collect();
    rewriter.go_before(nest.end);
    let pairs = nest.initial.iter().zip(values).map(|(&initial, value)| [initial, value]);
    let results: Values =
        reductions.into_iter().zip(pairs).flat_map(|(block, pair)| splice(rewriter, block, &pair)).collect();
    rewriter.go_before(op);
    splice(rewriter, nest.body, &[]);
    rewriter.replace(op, &results);
    Ok(true)
}

/// A nest that only runs another, whose bounds do not depend on its counters, takes over that one's axes.
fn join_nested(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ctx = &mut *rewriter.ctx;
    let Some(mut outer) = Nest::of(ctx, op) else { return Ok(false) };
    let ir = &ctx.ir;
    let is_alone = |&first: &Op| {
        ir[first].next == Some(outer.end) && (ir[first].kind, ir[first].attrs) == (ir[op].kind, ir[op].attrs)
    };
    let Some(nested) = ir[outer.body].first.filter(is_alone) else { return Ok(false) };
    let Some(inner) = Nest::of(ctx, nested) else { return Ok(false) };
    let is_fixed = ir.used(ir[nested].operands()).all(|bound| is_outside(ir, bound, op));
    if !is_fixed || !outer.initial.is_empty() || !inner.initial.is_empty() {
        return Ok(false);
    }
    let counters = ir[inner.body].arguments.clone().into_iter();
    let counters: Values =
        counters.map(|counter| ctx.ir.add_argument(outer.body, Type::INDEX, counter.loc)).collect();
    outer.axes.extend(inner.axes);
    outer.store(ctx, op);
    rewriter.go_before(nested);
    splice(rewriter, inner.body, &counters);
    rewriter.erase(nested);
    Ok(true)
}

fn unroll_forall(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (Some(mut nest), mut changed) = (Nest::of(rewriter.ctx, op), false) else { return Ok(false) };
    for (list, bound) in nest.axes.iter_mut().flat_map(|axis| axis.iter_mut().enumerate()) {
        let Bound::Given(value) = *bound else { continue };
        let least = if list == 2 { 1 } else { DYNAMIC + 1 };
        if let Some(number) = known_integer(rewriter.ctx, Some(value))?
            .and_then(|number| number.to_i64())
            .filter(|&number| number >= least)
        {
            (*bound, changed) = (Bound::Fixed(number), true);
        }
    }
    if changed {
        nest.store(rewriter.ctx, op);
    }
    let trips = nest.trips(rewriter.ctx)?;
    changed |= nest.pin_counters(rewriter, &trips)?;
    // A mapping ties each axis to one of a device.
    if !rewriter.ctx.op(op).array("mapping").is_empty() {
        return Ok(changed);
    } else if trips.contains(&Trips::None) {
        return Ok(skip(rewriter, op, &nest.initial)? || changed);
    }
    let writes_nothing =
        rewriter.ctx.ir[op].results.is_empty() && rewriter.ctx.op(nest.end).children().next().is_none();
    if writes_nothing && trips.iter().all(|&trips| trips == Trips::One) {
        splice(rewriter, nest.body, &[]);
        rewriter.erase(op);
        return Ok(true);
    }
    Ok(nest.drop_short_axes(rewriter.ctx, op, &trips) || changed)
}

/// An output that no thread writes to comes out as it went in.
fn drop_idle_outputs(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (view, Some(nest)) = (rewriter.ctx.op(op), Nest::of(rewriter.ctx, op)) else { return Ok(false) };
    let ir = &view.ctx.ir;
    let receivers =
        [ir.arguments(nest.body).skip(nest.axes.len()).collect(), ir[op].results.iter().collect()];
    let outputs = slots(&[view.operands("outputs")], &receivers).unwrap_or_default();
    let is_idle = |slot: &&Slot| {
        ir.users(slot.receivers[0]).all(|user| ir.ancestors(user).all(|outer| outer != nest.end))
    };
    let idle: Vec<&Slot> = outputs.iter().filter(is_idle).collect();
    for slot in &idle {
        let ir = &mut rewriter.ctx.ir;
        slot.receivers.iter().for_each(|&receiver| ir.replace_uses(receiver, ir[slot.senders[0]].value));
    }
    Ok((!idle.is_empty()).then(|| erase_slots(rewriter, op, &idle)).is_some())
}
