//! The values that flow into, round and out of an op's regions, and the pattern that drops the needless ones.

use hashbrown::{HashMap, HashSet};
use nvvmcore::Result;
use nvvmcore::intern::Type;
use nvvmcore::ir::{Block, NewOp, Op, OpRef, Span, Store, Use, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::{Rewriter, Values};
use nvvmcore::schema::Types;
use smallvec::{SmallVec, smallvec};

natives! {
    "scf.needless_values" ["scf.for scf.while scf.if scf.index_switch scf.execute_region"]
        => Rewrite(simplify);
}

/// Operands, and the arguments and results that each get one of their values.
pub(super) struct Slot {
    pub senders: SmallVec<[Use; 2]>,
    pub receivers: SmallVec<[Value; 2]>,
}

/// The slots that lists of one length make, position by position.
pub(super) fn slots(senders: &[Span<Use>], receivers: &[Values]) -> Option<Vec<Slot>> {
    let count = receivers.first()?.len();
    let fit = senders
        .iter()
        .map(|list| list.len())
        .chain(receivers.iter().map(|list| list.len()))
        .all(|len| len == count);
    let slot = |position: usize| Slot {
        senders: senders.iter().filter_map(|list| list.get(position)).collect(),
        receivers: receivers.iter().map(|list| list[position]).collect(),
    };
    fit.then(|| (0..count).map(slot).collect())
}

/// The slots of an op, in groups whose values are all handed over at one time.
fn channels(op: OpRef) -> Option<SmallVec<[Vec<Slot>; 2]>> {
    let (ctx, ir) = (op.ctx, &op.ctx.ir);
    let results = || op.data().results.iter().collect::<Values>();
    let arguments = |region: usize, skipped: usize| {
        Some(ir.arguments(op.entry(region)?).skip(skipped).collect::<Values>())
    };
    let yielded = |region: usize| Some(op.terminator(region)?.data().operands());
    Some(match op.name() {
        b"scf.for" => {
            smallvec![slots(&[op.operands("initArgs"), yielded(0)?], &[arguments(0, 1)?, results()])?]
        }
        b"scf.while" => smallvec![
            slots(&[op.operands("inits"), yielded(1)?], &[arguments(0, 0)?])?,
            slots(&[op.terminator(0)?.operands("args")], &[arguments(1, 0)?, results()])?,
        ],
        _ => {
            let ends = op
                .data()
                .regions
                .iter()
                .flat_map(|region| ir.blocks(region))
                .filter_map(|block| ir[block].last);
            let ends = ends.filter(|&end| ir[end].successors().is_empty());
            let yields = ends.map(|end| ctx.op(end).is("scf.yield").then(|| ir[end].operands()));
            smallvec![slots(&yields.collect::<Option<SmallVec<[_; 2]>>>()?, &[results()])?]
        }
    })
}

/// Whether a value is defined outside an op's regions, given that a terminator of one of them uses it.
pub(super) fn is_outside(ir: &Store, value: Value, op: Op) -> bool {
    ir.defining_block(value).and_then(|block| ir.block_owner(block)) != Some(op)
}

/// Replaces the uses of a value, and says whether it had any.
pub(super) fn substitute(ir: &mut Store, old: Value, new: Value) -> bool {
    let changes = old != new && ir.has_uses(old);
    ir.replace_uses(old, new);
    changes
}

/// A new op, where the rewriter stands, that has other result types but the operands and the blocks of `op`.
pub(super) fn with_results(rewriter: &mut Rewriter, op: Op, results: &[Type]) -> Op {
    let ir = &mut rewriter.ctx.ir;
    let (old, operands) = (ir[op].clone(), ir.used(ir[op].operands()).collect::<Values>());
    let (kind, loc, props, attrs, regions) = (old.kind, old.loc, old.props, old.attrs, old.regions.len());
    let new = ir.create_op(NewOp {
        kind,
        loc,
        props,
        attrs,
        operands: &operands,
        successors: &[],
        results,
        regions,
    });
    old.regions.iter().zip(ir[new].regions.iter()).for_each(|(from, to)| ir.move_blocks(from, to, None));
    rewriter.place(new);
    new
}

/// Erases slots whose receivers are used by nothing but the senders of these slots.
pub(super) fn erase_slots(rewriter: &mut Rewriter, op: Op, slots: &[&Slot]) {
    let ctx = &mut *rewriter.ctx;
    let senders: HashSet<Use> = slots.iter().flat_map(|slot| slot.senders.iter().copied()).collect();
    let receivers: HashSet<Value> = slots.iter().flat_map(|slot| slot.receivers.iter().copied()).collect();
    let blocks: Vec<Block> = ctx.ir[op].regions.iter().flat_map(|region| ctx.ir.blocks(region)).collect();
    let users = blocks.iter().filter_map(|&block| ctx.ir[block].last).chain([op]).map(|user| ctx.op(user));
    let kept_fields = |user: OpRef| {
        let kept = |field: usize| user.operands(field).iter().filter(|operand| !senders.contains(operand));
        let fields = (0..user.layout().operand_fields)
            .map(|field| kept(field).map(|operand| ctx.ir[operand].value).collect());
        (user.id, fields.collect::<Vec<Values>>())
    };
    let sending =
        users.filter(|user| user.data().operands().iter().any(|operand| senders.contains(&operand)));
    for (user, fields) in sending.map(kept_fields).collect::<Vec<_>>() {
        ctx.set_operand_fields(user, &fields, &[]);
    }
    for block in blocks {
        let arguments: Values = ctx.ir.arguments(block).collect();
        ctx.ir.retain_arguments(block, |position| !receivers.contains(&arguments[position]));
    }
    let results: Values = ctx.ir[op].results.iter().filter(|result| !receivers.contains(result)).collect();
    let types: Types = results.iter().map(|&result| ctx.ir.type_of(result)).collect();
    let new = with_results(rewriter, op, &types);
    let ir = &mut rewriter.ctx.ir;
    results.into_iter().zip(ir[new].results.iter()).for_each(|(old, new)| ir.replace_uses(old, new));
    rewriter.erase(op);
}

#[derive(Clone, Copy, PartialEq)]
enum Carried {
    Nothing,
    Only(Value),
    Several,
}

impl Carried {
    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Nothing, one) | (one, Self::Nothing) => one,
            _ if self == other => self,
            _ => Self::Several,
        }
    }
}

/// Replaces the receivers that only ever get one value, which comes from outside.
fn forward(ir: &mut Store, op: Op, slots: &[&Slot], slot_of: &HashMap<Value, usize>) -> bool {
    let (mut carried, mut feeds) = (vec![Carried::Nothing; slots.len()], vec![Vec::new(); slots.len()]);
    let mut pending = Vec::new();
    for (number, slot) in slots.iter().enumerate() {
        for value in slot.senders.iter().map(|&sender| ir[sender].value) {
            match slot_of.get(&value) {
                Some(&source) => feeds[source].push(number),
                None if is_outside(ir, value, op) => pending.push((number, Carried::Only(value))),
                None => pending.push((number, Carried::Several)),
            }
        }
    }
    while let Some((number, more)) = pending.pop() {
        let all = carried[number].and(more);
        if std::mem::replace(&mut carried[number], all) != all {
            pending.extend(feeds[number].iter().map(|&fed| (fed, all)));
        }
    }
    let mut changed = false;
    for (slot, carried) in slots.iter().zip(carried) {
        if let Carried::Only(value) = carried {
            slot.receivers.iter().for_each(|&receiver| changed |= substitute(ir, receiver, value));
        }
    }
    changed
}

/// Replaces the receivers of each slot that is sent the same values as an earlier one.
fn deduplicate(ir: &mut Store, channel: &[Slot]) -> bool {
    let (mut firsts, mut changed) = (HashMap::new(), false);
    for slot in channel.iter().filter(|slot| !slot.senders.is_empty()) {
        let sent: Values = slot.senders.iter().map(|&sender| ir[sender].value).collect();
        let first: &Slot = firsts.entry(sent).or_insert(slot);
        slot.receivers
            .iter()
            .zip(&first.receivers)
            .for_each(|(&old, &new)| changed |= substitute(ir, old, new));
    }
    changed
}

/// The slots whose values nothing uses, but to send them to such slots.
fn unused<'s>(ir: &Store, slots: &[&'s Slot], slot_of: &HashMap<Value, usize>) -> Vec<&'s Slot> {
    let senders: HashSet<Use> = slots.iter().flat_map(|slot| slot.senders.iter().copied()).collect();
    let is_used = |&receiver: &Value| ir.uses(receiver).any(|operand| !senders.contains(&operand));
    let mut pending: Vec<usize> =
        (0..slots.len()).filter(|&slot| slots[slot].receivers.iter().any(is_used)).collect();
    let mut needed = vec![false; slots.len()];
    while let Some(slot) = pending.pop() {
        if !std::mem::replace(&mut needed[slot], true) {
            pending.extend(slots[slot].senders.iter().filter_map(|&sender| slot_of.get(&ir[sender].value)));
        }
    }
    slots.iter().zip(needed).filter_map(|(&slot, needed)| (!needed).then_some(slot)).collect()
}

fn simplify(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let view = rewriter.ctx.op(op);
    let carries = !view.data().results.is_empty() || view.is("scf.while");
    let Some(channels) = carries.then(|| channels(view)).flatten() else { return Ok(false) };
    let (ir, slots) = (&mut rewriter.ctx.ir, channels.iter().flatten().collect::<Vec<_>>());
    let receivers = slots
        .iter()
        .enumerate()
        .flat_map(|(number, slot)| slot.receivers.iter().map(move |&value| (value, number)));
    let slot_of: HashMap<Value, usize> = receivers.collect();
    let mut changed = forward(ir, op, &slots, &slot_of);
    channels
        .iter()
        .filter(|channel| channel.len() > 1)
        .for_each(|channel| changed |= deduplicate(ir, channel));
    let unused = unused(ir, &slots, &slot_of);
    if !unused.is_empty() {
        erase_slots(rewriter, op, &unused);
    }
    Ok(changed || !unused.is_empty())
}

/// Moves the ops of a block to where the rewriter stands, but for its terminator, whose operands it gives.
pub(super) fn splice(rewriter: &mut Rewriter, block: Block, arguments: &[Value]) -> Values {
    let end = rewriter.ctx.ir[block].last;
    rewriter.inline_block(block, arguments);
    let Some(end) = end else { return Values::new() };
    let values = rewriter.ctx.ir.used(rewriter.ctx.ir[end].operands()).collect();
    rewriter.erase(end);
    values
}

/// The values that a block hands to the results of `op`, if it ends in a yield of as many.
pub(super) fn yielded(op: OpRef, block: Block) -> Option<Span<Use>> {
    let end = op.ctx.op(op.ctx.ir[block].last?);
    Some(end.data().operands())
        .filter(|values| end.is("scf.yield") && values.len() == op.data().results.len())
}

/// Replaces an op by one run of one of its blocks.
pub(super) fn run_once(rewriter: &mut Rewriter, op: Op, block: Option<Block>, arguments: &[Value]) -> bool {
    let fits = |&block: &Block| {
        yielded(rewriter.ctx.op(op), block).is_some()
            && rewriter.ctx.ir[block].arguments.len() == arguments.len()
    };
    let Some(block) = block.filter(fits) else { return false };
    let values = splice(rewriter, block, arguments);
    rewriter.replace(op, &values);
    true
}
