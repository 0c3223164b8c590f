//! Verifying on several threads. Workers only say which ops pass: faults are found again by the calling thread.

use super::Verifier;
use crate::Result;
use crate::ir::{Block, Op, Sharing, Sibling, Store};

/// Where a walk is to try threads, beside the first op of each block and the second block of each region.
pub(super) struct Shares {
    sharing: Sharing,
    /// The op at which threads last handed back.
    resumed: Op,
    ops: Vec<Op>,
    blocks: Vec<Block>,
}

impl Shares {
    pub fn new(sharing: Sharing, top: Op) -> Self {
        Self { sharing, resumed: top, ops: Vec::new(), blocks: Vec::new() }
    }

    #[inline]
    pub fn may_start_at(&self, ir: &Store, op: Op) -> bool {
        ir[op].prev.is_none() || self.ops.last() == Some(&op)
    }
}

impl Verifier<'_> {
    /// If threads have passed `op` and more, the op to go on with.
    #[inline(never)]
    pub(super) fn share_from(&mut self, op: Op, shares: &mut Shares) -> Result<Option<Op>> {
        let ir = &self.ctx.ir;
        // A fault that is waiting is for the next isolated op to report.
        let Some(block) = ir[op].parent.filter(|_| op != shares.resumed && !self.scopes.has_fault()) else {
            return Ok(None);
        };
        let mut at = op;
        let is_second = ir[block].prev.is_some_and(|prev| ir[prev].prev.is_none());
        if ir[op].prev.is_none() && (is_second || shares.blocks.pop_if(|retry| *retry == block).is_some()) {
            self.scopes.tree(ir, block);
            let pass = |worker: &mut Self, block| ir.ops(block).all(|op| worker.passes(op));
            // The op that owns them has been seen to have no empty block.
            at = ir[self.share(block, shares.sharing, &mut shares.blocks, pass)?].first.unwrap_or(op);
        }
        if ir[at].prev.is_none() || shares.ops.pop_if(|retry| *retry == at).is_some() {
            at = self.share(at, shares.sharing, &mut shares.ops, Self::passes)?;
        }
        shares.resumed = at;
        Ok((at != op).then_some(at))
    }

    /// The first of the ops or blocks from `first` on that threads have not passed.
    fn share<S: Sibling>(
        &mut self,
        first: S,
        sharing: Sharing,
        retries: &mut Vec<S>,
        pass: impl Fn(&mut Self, S) -> bool + Sync,
    ) -> Result<S> {
        let (ctx, users) = (self.ctx, &mut self.symbol_users);
        let resume = sharing.siblings(
            ctx,
            first,
            || Self::new(ctx, self.root, self.scopes.fork(), self.passed.clone()),
            |worker, run| {
                worker.symbol_users = vec![Vec::new()];
                let passed = run.iter(&ctx.ir).all(|one| pass(worker, one)) && !worker.scopes.has_fault();
                worker.symbol_users.pop().filter(|_| passed)
            },
            |more| {
                if let Some(users) = users.last_mut() {
                    users.extend(more);
                }
                Ok(())
            },
        )?;
        retries.extend(resume.retry);
        Ok(resume.at)
    }

    fn passes(&mut self, op: Op) -> bool {
        self.walk(op, Sharing::NONE).is_ok()
    }
}
