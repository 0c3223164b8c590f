//! Merging blocks that differ only in the values that they take from outside.

use hashbrown::{HashMap, HashSet};

use super::{branches_to, edit_jumps, incoming};
use crate::Context;
use crate::intern::{Entries, Slots, Type, TypeData};
use crate::ir::{Block, Op, OpKind, Region, Use, Value};
use crate::limits::MAX_MERGED_ARGUMENTS;
use crate::rewrite::Values;
use crate::schema::Traits;

/// Blocks whose parts are equal can be merged.
#[derive(PartialEq, Eq, Hash)]
enum Part {
    Op(OpKind, Slots, Entries),
    Defines(Type),
    /// An operand that the block defines, by its place among those.
    Own(usize),
    /// An operand from outside that may become an argument.
    Any(Type),
    Exactly(Value),
    Successor(Block),
}

struct Candidate {
    block: Block,
    /// The operands that are [`Part::Any`].
    inputs: Vec<Use>,
}

/// Threads that reach two copies of a convergent op do not wait for each other there, so the copies stay
/// apart. An op with unknown effects, such as a call, may hide one.
fn may_merge(ctx: &Context, op: Op) -> bool {
    let op = ctx.op(op);
    let only_ends =
        op.has(Traits::TERMINATOR) && !op.has(Traits::CONVERGENT) && op.data().successors().is_empty();
    op.data().regions.is_empty() && (op.own_effects().is_some() || only_ends)
}

/// Whether a value can be passed along the edges into a block. `limited` are the constraints on those.
fn may_pass(ctx: &Context, value: Value, limited: &[(OpKind, usize)]) -> bool {
    let ty = ctx.ir.type_of(value);
    !matches!(ctx[ty], TypeData::Defined(defined) if defined.schema.never_merged)
        && ctx.ir.defining_op(value).is_none_or(|op| ctx.ir[op].successors().is_empty())
        && limited.iter().all(|&(kind, field)| ctx[kind].layout.values[field].constraint.allows(ctx, ty))
}

fn describe(ctx: &Context, block: Block, limited: &[(OpKind, usize)]) -> Option<(Vec<Part>, Candidate)> {
    let ir = &ctx.ir;
    let is_shared = |value| ir.users(value).any(|user| ir[user].parent != Some(block));
    if ir[block].prev.is_none()
        || !ir.ops(block).all(|op| may_merge(ctx, op))
        || ir.values_of(block).any(is_shared)
    {
        return None;
    }
    let own: HashMap<Value, usize> = ir.values_of(block).zip(0..).collect();
    let mut parts: Vec<Part> = ir.argument_types(block).map(Part::Defines).collect();
    let mut inputs = Vec::new();
    for op in ir.ops(block) {
        let data = &ir[op];
        parts.push(Part::Op(data.kind, data.props, data.attrs));
        for operand in data.operands().iter() {
            let value = ir[operand].value;
            // Some ops need an operand to be a constant.
            let is_constant = ctx.is_constant(value);
            parts.push(match own.get(&value) {
                Some(&place) => Part::Own(place),
                None if is_constant && data.next.is_some() || !may_pass(ctx, value, limited) => {
                    Part::Exactly(value)
                }
                None => {
                    inputs.push(operand);
                    Part::Any(ir.type_of(value))
                }
            });
        }
        parts.extend(ir.types(data.results).map(Part::Defines).chain(ir.successors(op).map(Part::Successor)));
    }
    Some((parts, Candidate { block, inputs }))
}

/// The groups of two or more equal blocks among some, in order.
fn clusters(ctx: &Context, blocks: &[Block]) -> Vec<Vec<Candidate>> {
    let (mut limited, mut fixed) = (Vec::new(), HashSet::new());
    for branch in branches_to(ctx, blocks.iter().copied()).into_iter().map(|op| ctx.op(op)) {
        for exit in branch.exits() {
            match exit.field.map(|field| (branch.data().kind, field)) {
                Some(field) if limited.contains(&field) => {}
                Some(field) => limited.push(field),
                None => {
                    fixed.extend(ctx.ir.successors(branch.id));
                    break;
                }
            }
        }
    }
    let (mut numbers, mut clusters) = (HashMap::new(), Vec::<Vec<Candidate>>::new());
    let free = blocks.iter().filter(|&block| !fixed.contains(block));
    for (parts, candidate) in free.filter_map(|&block| describe(ctx, block, &limited)) {
        let number = *numbers.entry(parts).or_insert(clusters.len());
        clusters.resize_with(clusters.len().max(number + 1), Vec::new);
        clusters[number].push(candidate);
    }
    clusters.retain(|cluster| cluster.len() > 1);
    clusters
}

/// Merges the equal blocks among some, and gives the blocks that are left of each merge.
fn merge_among(ctx: &mut Context, blocks: &[Block]) -> Vec<Block> {
    // For each merged block, where its edges now lead and what more they pass.
    let mut moves: HashMap<Block, (Block, Values)> = HashMap::new();
    let (mut merged, mut leaders, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
    for cluster in clusters(ctx, blocks) {
        let (ir, leader) = (&ctx.ir, &cluster[0]);
        let differs = |&input: &usize| {
            cluster.iter().any(|one| ir[one.inputs[input]].value != ir[leader.inputs[input]].value)
        };
        let differing: Vec<usize> = (0..leader.inputs.len()).filter(differs).collect();
        if differing.len() > MAX_MERGED_ARGUMENTS {
            continue;
        }
        for one in &cluster {
            moves.insert(
                one.block,
                (leader.block, differing.iter().map(|&input| ir[one.inputs[input]].value).collect()),
            );
            merged.push(one.block);
        }
        leaders.push(leader.block);
        for input in differing {
            // The argument itself must wait, since a jump is read only while it fits its target.
            let (operand, ir) = (leader.inputs[input], &mut ctx.ir);
            let (loc, stand_in) =
                (ir.value_loc(ir[operand].value), ir.create_orphan(ir.type_of(ir[operand].value)));
            ir.set_operand(operand, stand_in);
            arguments.push((leader.block, stand_in, loc));
        }
    }
    edit_jumps(ctx, merged.iter().copied(), |jump| {
        if let Some((leader, more)) = moves.get(&jump.target) {
            jump.target = *leader;
            jump.values.extend_from_slice(more);
        }
    });
    for (block, stand_in, loc) in arguments {
        let argument = ctx.ir.add_argument(block, ctx.ir.type_of(stand_in), loc);
        ctx.ir.replace_uses(stand_in, argument);
        ctx.ir.erase_orphan(stand_in);
    }
    merged.retain(|block| moves[block].0 != *block);
    ctx.ir.erase_blocks(merged);
    leaders
}

pub(super) fn merge_blocks(ctx: &mut Context, region: Region) -> bool {
    let (mut blocks, mut changed): (Vec<Block>, _) = (ctx.ir.blocks(region).skip(1).collect(), false);
    while blocks.len() > 1 {
        let leaders = merge_among(ctx, &blocks);
        changed |= !leaders.is_empty();
        // Only blocks that now share a successor can have become equal.
        blocks = branches_to(ctx, leaders).into_iter().filter_map(|branch| ctx.ir[branch].parent).collect();
    }
    changed
}

/// Replaces each block argument that gets the same value along every edge.
pub(super) fn forward_arguments(ctx: &mut Context, region: Region) -> bool {
    let (incoming, ir, mut changed) = (incoming(ctx, region), &mut ctx.ir, false);
    for block in ir.blocks(region).collect::<Vec<_>>() {
        let Some(edges) = incoming.get(&block) else { continue };
        for (position, argument) in ir.arguments(block).collect::<Values>().into_iter().enumerate() {
            let passed = edges.iter().filter_map(|passed| passed.get(position));
            let mut values = passed.map(|operand| ir[operand].value).filter(|&value| value != argument);
            if let Some(only) = values.next().filter(|&first| values.all(|value| value == first)) {
                changed |= ir.has_uses(argument);
                ir.replace_uses(argument, only);
            }
        }
    }
    changed
}
