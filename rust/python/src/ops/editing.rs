//! Edits from Python. Each checks all that could go wrong before it changes anything, and tells
//! [`crate::trees`] what must now keep what alive.

use nvvmcore::ir::{Block, Mapping, Op, Store, Use, Value};
use pyo3::prelude::*;

use super::{FoundOp, Handle, InsertionPoint};
use crate::context::State;
use crate::errors::{Outcome, runtime_error, value_error};

pub fn only_result(state: &State, op: Op) -> PyResult<Value> {
    let (op, results) = (state.core.op(op), state.core.ir[op].results);
    results.first().filter(|_| results.len() == 1).ok_or_else(|| {
        value_error(format!(
            "{} has {} results, where one is needed",
            state.core.text(op.info().name),
            results.len()
        ))
    })
}

/// The op that a block is in. Only a block that a branch was left with has none.
pub fn owner_of(ir: &Store, block: Block) -> PyResult<Op> {
    ir.block_owner(block).ok_or_else(|| runtime_error("the block has been erased"))
}

pub fn home_of(ir: &Store, value: Value) -> Option<Op> {
    ir.defining_op(value).or_else(|| ir.block_owner(ir.defining_block(value)?))
}

/// Makes the tree of `user` keep those in which the operands and successors of `of` are defined.
pub fn keep_used(state: &mut State, user: Op, of: Op) {
    let State { core, trees, .. } = state;
    let ir = &core.ir;
    let values = ir.used(ir[of].operands()).filter_map(|value| home_of(ir, value));
    values
        .chain(ir.successors(of).filter_map(|block| ir.block_owner(block)))
        .for_each(|used| trees.depend(ir, user, used));
}

pub fn redirect(state: &mut State, uses: &[Use], value: Value) {
    let home = home_of(&state.core.ir, value);
    let mut last_block = None;
    for &operand in uses {
        let user = state.core.ir[operand].user;
        let block = state.core.ir[user].parent;
        if let Some(home) =
            home.filter(|_| block.is_none() || std::mem::replace(&mut last_block, block) != block)
        {
            state.trees.depend(&state.core.ir, user, home);
        }
        state.core.ir.set_operand(operand, value);
    }
}

/// Moves an op, which may be in no block, to before `next` or to the end of `block`.
pub fn place(state: &mut State, op: Op, block: Block, next: Option<Op>) -> Outcome {
    let (ir, owner) = (&state.core.ir, owner_of(&state.core.ir, block)?);
    if ir[op].parent != Some(block) {
        if ir.ancestors(owner).any(|outer| outer == op) {
            return Err(value_error("an operation cannot be moved into itself").into());
        }
        state.trees.moving(ir, op, true, owner);
        let leaves_tree = ir[op].parent.is_some() && ir.root(op) != ir.root(owner);
        if leaves_tree {
            keep_what_is_used_in(state, op, owner);
        }
    }
    state.core.ir.move_op(op, block, next);
    Ok(())
}

/// Makes the tree of `user` keep each tree that holds a value from outside `op` that is used inside it.
fn keep_what_is_used_in(state: &mut State, op: Op, user: Op) {
    let State { core, trees, .. } = state;
    let ir = &core.ir;
    let firsts = ir.preorder(op).skip(1).filter(|&inner| ir[inner].prev.is_none());
    let inside: hashbrown::HashSet<Block> = firsts.filter_map(|first| ir[first].parent).collect();
    for inner in ir.preorder(op) {
        let is_near = |&value: &Value| inner != op && ir.defining_block(value) == ir[inner].parent;
        let values = ir.used(ir[inner].operands()).filter(|value| !is_near(value));
        let homes = values.filter_map(|value| home_of(ir, value));
        let homes = homes.chain(ir.successors(inner).filter_map(|block| ir.block_owner(block)));
        let is_inside =
            |&home: &Op| home == op || ir[home].parent.is_some_and(|block| inside.contains(&block));
        homes.filter(|home| !is_inside(home)).for_each(|home| trees.depend(ir, user, home));
    }
}

pub fn move_beside(py: Python, moved: &Handle<Op>, other: &Handle<Op>, after: bool) -> PyResult<()> {
    moved.with(py, |state, op| {
        let other = other.id_in(moved.context(), state)?;
        let data = &state.core.ir[other];
        let block = data.parent.ok_or_else(|| value_error("the operation to move beside is in no block"))?;
        place(state, op, block, if after { data.next } else { Some(other) })
    })
}

pub fn detach(py: Python, handle: &Handle<Op>) -> PyResult<FoundOp> {
    handle.with(py, |state, op| {
        let parent =
            state.core.ir.parent_op(op).ok_or_else(|| value_error("the operation is in no block"))?;
        state.core.ir.detach_op(op);
        let root = Handle::root(state, op, handle.context().clone_ref(py));
        // Handles from before hold the old tree's keeper.
        state.trees.depend(&state.core.ir, parent, op);
        keep_what_is_used_in(state, op, op);
        Ok(FoundOp::of(state, root, op))
    })
}

pub fn clone(py: Python, handle: &Handle<Op>, ip: Option<Py<InsertionPoint>>) -> PyResult<FoundOp> {
    handle.with(py, |state, op| {
        let target = ip.as_ref().map(|ip| ip.get().target(handle.context(), state)).transpose()?;
        let mut mapping = Mapping::default();
        let copy = state.core.ir.clone_op(op, &mut mapping);
        let found = match (target, &ip) {
            (Some((block, next)), Some(ip)) => {
                state.core.ir.insert_op(copy, block, next);
                ip.get().block.to(state, copy)
            }
            _ => Handle::root(state, copy, handle.context().clone_ref(py)),
        };
        if mapping.used_unmapped && !found.is_kept_as(handle) {
            keep_what_is_used_in(state, copy, copy);
        }
        Ok(FoundOp::of(state, found, copy))
    })
}

pub fn erase(state: &mut State, op: Op) -> Outcome {
    let (core, ir) = (&state.core, &state.core.ir);
    let is_outside = |user: &Op| !ir.ancestors(*user).any(|outer| outer == op);
    let user = ir[op].results.iter().flat_map(|result| ir.users(result)).find(is_outside);
    if let Some(user) = user {
        let (name, user) = (core.text(core.op(op).info().name), core.text(core.op(user).info().name));
        return Err(value_error(format!(
            "{name} cannot be erased while {user} uses its result; replace the uses first"
        ))
        .into());
    }
    state.core.ir.erase_op(op);
    Ok(())
}
