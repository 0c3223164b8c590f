//! Whether each operand may use its value: the definition dominates it, and no isolated op lies between.

use std::sync::Arc;

use hashbrown::HashMap;

use crate::ir::{Block, Definition, Dominance, Op, OpRef, Region, Store, Value};
use crate::schema::Traits;
use crate::{Context, Error, Result};

/// An op whose regions the walk is inside.
#[derive(Clone)]
struct Frame {
    owner: Op,
    isolated: bool,
    /// Whether order does not matter in a region of one block.
    graph: bool,
}

#[derive(Default)]
pub(super) struct Scopes {
    frames: Vec<Frame>,
    /// The block of the op that was last checked, and whether control can reach it.
    current: Option<(Block, bool)>,
    trees: HashMap<Region, Arc<Dominance>>,
    /// The first fault, which waits until the isolated op around it has passed its other checks.
    fault: Option<Error>,
}

impl Scopes {
    /// Starts inside the ops that surround `root`.
    pub fn around(ctx: &Context, root: Op) -> Self {
        let mut scopes = Self::default();
        ctx.ir.ancestors(root).skip(1).for_each(|op| scopes.enter(ctx.op(op)));
        scopes.frames.reverse();
        scopes
    }

    /// Starts inside the same ops.
    pub fn fork(&self) -> Self {
        Self { frames: self.frames.clone(), trees: self.trees.clone(), ..Self::default() }
    }

    pub fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    pub fn enter(&mut self, op: OpRef) {
        let (isolated, graph) = (op.has(Traits::ISOLATED_FROM_ABOVE), op.might_have(Traits::GRAPH_REGIONS));
        self.frames.push(Frame { owner: op.id, isolated, graph });
    }

    /// How many ops with regions the walk is inside.
    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    pub fn leave(&mut self, op: OpRef) -> Result {
        self.frames.pop();
        if !self.trees.is_empty() {
            op.data().regions.iter().for_each(|region| drop(self.trees.remove(&region)));
        }
        if op.has(Traits::ISOLATED_FROM_ABOVE) { self.finish() } else { Ok(()) }
    }

    pub fn finish(&mut self) -> Result {
        self.fault.take().map_or(Ok(()), Err)
    }

    #[inline]
    pub fn check_uses(&mut self, ctx: &Context, op: Op) {
        let Some(block) = ctx.ir[op].parent else { return };
        if self.current.is_none_or(|current| current.0 != block) {
            let reachable = ctx.ir[block].prev.is_none()
                || self.tree(&ctx.ir, block).is_some_and(|tree| tree.is_reachable(block));
            self.current = Some((block, reachable));
        }
        let ir = &ctx.ir;
        for (position, value) in ir.used(ir[op].operands()).enumerate() {
            let defined_above = match ir.definition(value) {
                Definition::Result(definer, _) => {
                    ir[definer].parent == Some(block) && ir.is_before(definer, op)
                }
                Definition::Argument(owner, _) => owner == block,
                Definition::Orphan => false,
            };
            if !defined_above
                && let Err(complaint) = self.check_distant_use(ir, op, value)
                && self.fault.is_none()
            {
                let error = ctx.op(op).error(format!("operand {position} {complaint}"));
                let defined = ir.definition(value) != Definition::Orphan;
                self.fault =
                    Some(if defined { error.note(ir.value_loc(value), "the definition") } else { error });
            }
        }
    }

    /// The dominance in the region of a block. Once it has been worked out, forks share it.
    pub fn tree(&mut self, ir: &Store, block: Block) -> Option<&Dominance> {
        let region = ir[block].parent?;
        Some(self.trees.entry(region).or_insert_with(|| Dominance::new(ir, region).into()))
    }

    fn check_distant_use(
        &mut self,
        ir: &Store,
        op: Op,
        value: Value,
    ) -> std::result::Result<(), &'static str> {
        const NOT_DOMINATED: &str = "is used where its definition does not dominate it";
        let Some(home) = ir.defining_block(value) else {
            return Err("is a value whose definition is in no block");
        };
        // Climb to the op that stands in the same region as the definition.
        let (mut user, mut frames) = (op, self.frames.iter().rev());
        let (block, frame) = loop {
            let (Some(block), Some(frame)) = (ir[user].parent, frames.next()) else {
                return Err(NOT_DOMINATED);
            };
            if ir[block].parent == ir[home].parent {
                break (block, frame);
            } else if frame.isolated {
                return Err("is defined outside a region that is isolated from what is around it");
            }
            user = frame.owner;
        };
        let dominates = if self.current.is_some_and(|(_, reachable)| !reachable) {
            true
        } else if block != home {
            ir[home].prev.is_none() || self.tree(ir, home).is_some_and(|tree| tree.dominates(home, block))
        } else {
            frame.graph && ir[home].prev.or(ir[home].next).is_none()
                || ir.defining_op(value).is_none_or(|definer| ir.is_before(definer, user))
        };
        if dominates { Ok(()) } else { Err(NOT_DOMINATED) }
    }
}
