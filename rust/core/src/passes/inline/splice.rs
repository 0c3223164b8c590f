//! Putting a copy of a function's body in the place of one call.

use hashbrown::HashMap;

use crate::intern::{Loc, LocData};
use crate::ir::{Block, Blueprint, Op, OpRef, Region, Value};
use crate::limits::with_stack;
use crate::passes::calls::{Call, body_of};
use crate::rewrite::{Rewriter, Values};
use crate::schema::Traits;
use crate::{Context, Result};

/// What the inliner knows of a body that may be copied.
#[derive(Clone, Copy)]
pub struct Body {
    pub size: usize,
    /// Whether it is one block, which returns.
    is_straight: bool,
    /// One of its returns, all of which give the same types.
    exit: Option<Op>,
    /// Whether it can stand only directly in a function.
    is_tied_to_scope: bool,
}

impl Body {
    pub fn of(function: OpRef) -> Option<Self> {
        let (ctx, ir, entry) = (function.ctx, &function.ctx.ir, body_of(function)?);
        let (mut size, mut exit, mut is_tied_to_scope) = (0, None::<Op>, false);
        for op in ir.preorder(function.id).skip(1).map(|op| ctx.op(op)) {
            let is_outermost = || ir.parent_op(op.id) == Some(function.id);
            // Any other allocation would pile up on the caller's stack, once for each time that the call runs.
            let is_fixed = || {
                op.data().parent == Some(entry)
                    && ir.used(op.data().operands()).all(|size| ctx.is_constant(size))
            };
            let fits = if op.has(Traits::RETURN_LIKE) && is_outermost() {
                op.all_operand_types().eq(ctx.op(*exit.get_or_insert(op.id)).all_operand_types())
            } else {
                op.schema()?.parents.is_empty() || !is_outermost()
            };
            if !fits
                || op
                    .info()
                    .traits
                    .intersects(Traits::SYMBOL | Traits::NAMES_BLOCK | Traits::TIED_TO_FUNCTION)
                || op.has(Traits::STACK_ALLOCATION) && !is_fixed()
            {
                return None;
            }
            size += 1;
            is_tied_to_scope |= op.has(Traits::TIED_TO_SCOPE);
        }
        let is_straight = ir[entry].next.is_none() && exit.is_some() && ir[entry].last == exit;
        (function.data().regions.len() == 1 && ir.edges_to(entry).next().is_none()).then_some(Self {
            size,
            is_straight,
            exit,
            is_tied_to_scope,
        })
    }

    /// Whether it can stand where a call does.
    pub fn fits(self, op: OpRef, call: &Call) -> bool {
        let (Some(owner), Some(region)) = (op.parent(), op.ctx.ir.parent_region(op.id)) else { return false };
        let mut fields = owner.layout().regions.iter().enumerate();
        let field = fields.find(|&(index, _)| owner.regions(index).position(region).is_some());
        let may_branch = call.schema.branch.is_some()
            && field.is_some_and(|(_, field)| field.max_blocks.is_none())
            && (owner.has(Traits::FUNCTION_LIKE) || !leaves_without_returning(call.callee));
        !op.has(Traits::TERMINATOR)
            && !owner.might_have(Traits::GRAPH_REGIONS)
            && (self.is_straight || may_branch)
            && (!self.is_tied_to_scope || owner.has(Traits::FUNCTION_LIKE))
            && self.exit.is_none_or(|exit| op.ctx.op(exit).all_operand_types().eq(op.all_result_types()))
    }
}

fn leaves_without_returning(function: OpRef) -> bool {
    function.children().any(|op| {
        op.has(Traits::TERMINATOR) && !op.has(Traits::RETURN_LIKE) && op.data().successors().is_empty()
    })
}

/// Replaces `call` by the body of `copy`, which [`Body::fits`] there, and erases the rest of that function.
pub fn splice(ctx: &mut Context, call: Op, copy: Op, body: Body) -> Result {
    let adapted = adapt(ctx, copy, call).map_err(|error| ctx.op(call).blame(error));
    let done = adapted.and_then(|()| connect(ctx, copy, call, body));
    ctx.ir.erase_op(copy);
    done
}

/// Adds a call at the outer end of a stack of them, so that the innermost place stays on top. Stacks share
/// their outer ends, and `known` has what each of those has become.
fn called_from(ctx: &mut Context, loc: Loc, outermost: Loc, known: &mut HashMap<Loc, Loc>) -> Result<Loc> {
    let (callee, caller) = match ctx.loc_data(loc) {
        _ if outermost == Loc::UNKNOWN => return Ok(loc),
        LocData::CallSite { callee, caller } if known.contains_key(&caller) => (callee, known[&caller]),
        LocData::CallSite { callee, caller } => {
            let longer = with_stack(|| called_from(ctx, caller, outermost, known))?;
            known.insert(caller, longer);
            (callee, longer)
        }
        _ => (loc, outermost),
    };
    ctx.loc(LocData::CallSite { callee, caller })
}

/// Makes the copy say where it was called from, and forget what held within one call only.
fn adapt(ctx: &mut Context, copy: Op, call: Op) -> Result {
    let caller = ctx.ir[call].loc;
    let (mut arguments, mut known) = (Vec::<Value>::new(), HashMap::new());
    for op in ctx.ir.preorder(copy).collect::<Vec<_>>() {
        let loc = called_from(ctx, ctx.ir[op].loc, caller, &mut known)?;
        ctx.ir.set_loc(op, loc);
        let blocks = ctx.ir[op].regions.iter().flat_map(|region| ctx.ir.blocks(region));
        arguments.extend(blocks.flat_map(|block| ctx.ir.arguments(block)));
        for argument in arguments.drain(..) {
            let loc = called_from(ctx, ctx.ir.value_loc(argument), caller, &mut known)?;
            ctx.ir.set_value_loc(argument, loc);
        }
        for name in ctx.op(op).schema().into_iter().flat_map(|schema| &schema.per_call) {
            let Some(slot) = ctx.op(op).slot_named(name.as_bytes()) else { continue };
            let default = ctx[ctx.op(op).info().defaults][slot];
            if ctx.op(op).attr(slot) != default {
                ctx.set_slot(op, slot, default);
            }
        }
    }
    Ok(())
}

/// The block whose start runs once before the call, in each thread that may run the call.
fn frame_of(call: OpRef) -> Option<Block> {
    let ends_frame = |owner: OpRef| {
        owner.might_have(Traits::ISOLATED_FROM_ABOVE)
            || owner.has(Traits::AUTOMATIC_ALLOCATION_SCOPE)
                && owner.schema().is_some_and(|schema| schema.flow.is_none())
    };
    let (ctx, ir) = (call.ctx, &call.ctx.ir);
    let outermost = ir.ancestors(call.id).find(|&op| ctx.op(op).parent().is_none_or(ends_frame))?;
    ir[ir.parent_region(outermost)?].first
}

fn hoist_allocations(ctx: &mut Context, entry: Block, frame: Block) {
    let allocations: Vec<Op> =
        ctx.ir.ops(entry).filter(|&op| ctx.op(op).has(Traits::STACK_ALLOCATION)).collect();
    let ir = &mut ctx.ir;
    for op in allocations.into_iter().rev() {
        let sizes: Vec<Op> = ir.used(ir[op].operands()).filter_map(|size| ir.defining_op(size)).collect();
        std::iter::once(op).chain(sizes).for_each(|op| ir.move_op(op, frame, ir[frame].first));
    }
}

fn connect(ctx: &mut Context, copy: Op, call: Op, body: Body) -> Result {
    let (op, ir) = (ctx.op(call), &ctx.ir);
    let schema = op.schema().and_then(|schema| schema.call.as_ref());
    let (Some(schema), Some(entry), Some(head)) = (schema, body_of(ctx.op(copy)), ir[call].parent) else {
        return Ok(());
    };
    let arguments: Values = ir.used(op.operands(&*schema.arguments)).collect();
    let exits: Vec<Op> =
        ctx.op(copy).children().filter(|op| op.has(Traits::RETURN_LIKE)).map(|op| op.id).collect();
    let branching: Option<(&str, (Region, Region))> =
        schema.branch.as_deref().filter(|_| !body.is_straight).zip(ir[entry].parent.zip(ir[head].parent));
    let (frame, types) = (frame_of(op), op.all_result_types().collect::<Vec<_>>());
    let branching = branching
        .map(|(name, regions)| Ok::<_, crate::Error>((ctx.kind(name.as_bytes())?, regions)))
        .transpose()?;
    frame.inspect(|&frame| hoist_allocations(ctx, entry, frame));

    let mut rewriter = Rewriter::before(ctx, call)?;
    let Some((branch, (from, to))) = branching else {
        rewriter.inline_block(entry, &arguments);
        let ir = &rewriter.ctx.ir;
        let results: Values = exits.iter().flat_map(|&exit| ir.used(ir[exit].operands())).collect();
        exits.into_iter().for_each(|exit| rewriter.erase(exit));
        rewriter.replace(call, &results);
        return Ok(());
    };
    let (tail, loc) = (rewriter.split_block(head, Some(call)), rewriter.loc);
    let results: Values = types.into_iter().map(|ty| rewriter.ctx.ir.add_argument(tail, ty, loc)).collect();
    rewriter.replace(call, &results);
    for exit in exits {
        let ir = &rewriter.ctx.ir;
        let mut blueprint = Blueprint::new(rewriter.ctx, branch, ir[exit].loc);
        blueprint.operands.extend(ir.used(ir[exit].operands()));
        blueprint.successors.push(tail);
        rewriter.go_before(exit);
        rewriter.insert(&mut blueprint)?;
        rewriter.erase(exit);
    }
    rewriter.go_to(head, None);
    rewriter.inline_block(entry, &arguments);
    ctx.ir.move_blocks(from, to, Some(tail));
    Ok(())
}
