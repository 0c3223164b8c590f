//! Replacing ops by the llvm ops that their definitions give as their LLVM forms.
//!
//! The host is asked once for each distinct signature, and its answer is replayed for every op that has it.

mod form;
mod recipe;
mod replay;
mod signatures;
mod stage;
mod updates;

use hashbrown::HashMap;

pub use recipe::{Head, Recipe, Sharing, Symbol};
pub use replay::Replay;
pub use signatures::{Signatures, distinct_signatures};
pub use stage::Bridge;

use crate::intern::Attr;
use crate::ir::{Op, Value};
use crate::schema::{Pulse, Traits};
use crate::{Context, Result};
use form::Replay as Form;
use updates::Updates;

/// Lowers each op in `root` that has an LLVM form, or only those whose form is inline PTX. The ops must be valid.
pub fn lower_forms(ctx: &mut Context, root: Op, only_inline_ptx: bool) -> Result {
    let ops: Vec<Op> = signatures::ops_with_forms(ctx, root).filter(|&op| op != root).collect();
    let (mut replays, mut pulse) = (Replays::default(), Pulse::default());
    for op in ops {
        pulse.beat(&ctx.registry)?;
        let place = (ctx.ir[op].parent, ctx.ir[op].prev, ctx.ir[op].next);
        let is_convergent = ctx.op(op).has(Traits::CONVERGENT);
        replays.replace(ctx, op, only_inline_ptx).map_err(|error| ctx.op(op).blame(error))?;
        if let (true, (Some(block), before, after)) = (is_convergent, place) {
            mark_convergent(ctx, before.map_or(ctx.ir[block].first, |before| ctx.ir[before].next), after);
        }
    }
    Ok(())
}

/// Passes an op's convergence on to the steps of its form that have effects.
fn mark_convergent(ctx: &mut Context, mut next: Option<Op>, end: Option<Op>) {
    while let Some(step) = next.filter(|_| next != end) {
        if !ctx.op(step).has(Traits::CONVERGENT) && ctx.op(step).own_effects().is_none() {
            ctx.set_attr(step, b"convergent", Some(Attr::UNIT));
        }
        next = ctx.ir[step].next;
    }
}

/// The form of each signature that has been met, and scratch space.
#[derive(Default)]
pub(crate) struct Replays {
    known: HashMap<Vec<u32>, Option<Form>>,
    key: Vec<u32>,
    values: Vec<Value>,
    updates: Updates,
}

impl Replays {
    /// Puts an op's form in its place. After an error, the op is as it was.
    #[inline]
    pub fn replace(&mut self, ctx: &mut Context, op: Op, only_inline_ptx: bool) -> Result {
        signatures::write_key(ctx.op(op), &mut self.key);
        let replay = match self.known.get(&self.key) {
            Some(replay) => replay,
            None => &*self.known.entry(self.key.clone()).or_insert(Form::of(ctx, op, only_inline_ptx)?),
        };
        if let Some(replay) = replay {
            replay.run(&mut ctx.ir, op, &mut self.values, &mut self.updates);
        }
        Ok(())
    }
}
