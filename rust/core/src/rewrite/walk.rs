//! The driver that tries each op once, the innermost first, and neither folds nor cleans up.

use std::sync::Arc;

use super::patterns::{Attempt, Matcher};
use super::{Driver, PatternSet, Progress};
use crate::ir::Op;
use crate::schema::Pulse;
use crate::{Context, Result};

pub struct WalkOnce {
    matcher: Matcher,
    /// The ops that were there at the start, with their generations.
    ops: std::vec::IntoIter<(Op, u32)>,
    pulse: Pulse,
}

impl WalkOnce {
    pub fn new(ctx: &Context, root: Op, patterns: Arc<PatternSet>) -> Self {
        let ops: Vec<_> = ctx
            .ir
            .postorder(root)
            .filter(|&op| op != root)
            .map(|op| (op, ctx.ir.op_generation(op)))
            .collect();
        Self { matcher: Matcher::default().with(patterns), ops: ops.into_iter(), pulse: Pulse::default() }
    }
}

impl Driver for WalkOnce {
    fn resume(&mut self, ctx: &mut Context, rewritten: bool) -> Result<Progress> {
        let mut attempt = self.matcher.resume(ctx, rewritten)?;
        loop {
            if let Attempt::Ask(question) = attempt {
                return Ok(question);
            }
            self.pulse.beat(&ctx.registry)?;
            match self.ops.find(|&(op, generation)| {
                ctx.ir.op_generation(op) == generation && ctx.ir[op].parent.is_some()
            }) {
                Some((op, _)) => attempt = self.matcher.attempt(ctx, op, 0)?,
                None => return Ok(Progress::Done { converged: true }),
            }
        }
    }
}
