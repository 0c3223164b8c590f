//! Keeps one op for each constant, at the top of the closest isolated region.

use hashbrown::HashMap;

use super::Rewriter;
use crate::intern::{Attr, Entries, Loc, Slots, Type};
use crate::ir::{Block, Op, OpKind, Value};
use crate::schema::{DialectSchema, Traits};
use crate::{Context, Result};

type Key = (Block, OpKind, Slots, Entries, Type);

pub struct Constants {
    /// No constant is moved out of this op.
    root: Op,
    /// Each op with its generation.
    known: HashMap<Key, (Op, u32)>,
}

impl Constants {
    pub fn new(root: Op) -> Self {
        Self { root, known: HashMap::new() }
    }

    /// The entry block where the constants for an op belong.
    fn home(&self, ctx: &Context, op: Op) -> Option<Block> {
        let ir = &ctx.ir;
        let keeps_own =
            |owner: Op| owner == self.root || ctx.op(owner).might_have(Traits::ISOLATED_FROM_ABOVE);
        let outermost = ir.ancestors(op).find(|&inner| ir.parent_op(inner).is_none_or(keeps_own))?;
        ir[ir.parent_region(outermost)?].first
    }

    /// Takes in a constant op, and gives its value: its own, or that of an equal one for which it is erased.
    pub fn adopt(&mut self, ctx: &mut Context, op: Op) -> Option<Value> {
        let (home, result) = (self.home(ctx, op)?, ctx.ir[op].results.first()?);
        let key_of = |ctx: &Context, op: Op| {
            let data = &ctx.ir[op];
            Some((home, data.kind, data.props, data.attrs, ctx.ir.type_of(data.results.first()?)))
        };
        let key = key_of(ctx, op)?;
        let is_intact = |&(known, generation): &(Op, u32)| {
            ctx.ir.op_generation(known) == generation
                && ctx.ir[known].parent == Some(home)
                && key_of(ctx, known) == Some(key)
        };
        let kept = self.known.get(&key).copied().filter(is_intact).map_or(op, |(known, _)| known);
        if kept != op {
            // It now stands for several places, and a debugger should stop at none of them.
            if ctx.ir[kept].loc != ctx.ir[op].loc {
                ctx.ir.set_loc(kept, Loc::UNKNOWN);
            }
            ctx.ir.replace_uses(result, ctx.ir[kept].results.first()?);
            ctx.ir.erase_op(op);
        } else {
            self.known.insert(key, (op, ctx.ir.op_generation(op)));
        }
        let is_settled = |before: Op| {
            key_of(ctx, before).and_then(|key| self.known.get(&key)).is_some_and(|known| known.0 == before)
        };
        let is_home = ctx.ir[kept].parent == Some(home);
        if !is_home || !ctx.ir[kept].prev.is_none_or(is_settled) {
            ctx.ir.move_op(kept, home, ctx.ir[home].first);
            if !is_home {
                ctx.ir.set_loc(kept, Loc::UNKNOWN);
            }
        }
        ctx.ir[kept].results.first()
    }

    /// The value of a constant for use where the rewriter stands, or `None` if the dialect cannot make it.
    pub fn get(
        &mut self,
        rewriter: &mut Rewriter,
        dialect: &DialectSchema,
        value: Attr,
        ty: Type,
    ) -> Result<Option<Value>> {
        let made = rewriter.constant(dialect, value, ty)?;
        Ok(made
            .and_then(|made| rewriter.ctx.ir.defining_op(made))
            .and_then(|op| self.adopt(rewriter.ctx, op))
            .or(made))
    }
}
