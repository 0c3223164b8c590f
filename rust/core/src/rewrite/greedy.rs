//! The driver that folds, drops dead ops and applies patterns until nothing changes.

use std::sync::Arc;

use hashbrown::HashSet;

use super::patterns::{Attempt, Matcher};
use super::worklist::{Stamped, Worklist};
use super::{Constants, Driver, PatternSet, Progress, RegionLevel, Rewriter, simplify_regions};
use crate::ir::Op;
use crate::schema::{Pulse, Traits};
use crate::{Context, Result};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Strictness {
    AnyOp,
    /// Only the ops that were there at the start are rewritten.
    ExistingOps,
}

#[derive(Clone, Copy, Debug)]
pub struct GreedyConfig {
    pub top_down: bool,
    pub fold: bool,
    /// Whether equal constants are merged, and moved to the top of their function.
    pub merge_constants: bool,
    pub regions: RegionLevel,
    pub strictness: Strictness,
    /// How often the whole op is gone through, and how many patterns are applied in each such round.
    pub max_iterations: Option<u64>,
    pub max_rewrites: Option<u64>,
}

impl Default for GreedyConfig {
    fn default() -> Self {
        let (regions, strictness) = (RegionLevel::Aggressive, Strictness::AnyOp);
        Self {
            top_down: false,
            fold: true,
            merge_constants: true,
            regions,
            strictness,
            max_iterations: Some(10),
            max_rewrites: None,
        }
    }
}

/// What one driver leaves in its context for the next. The worklist is as large as the context, and making it
/// anew would cost each small function the size of its module.
#[derive(Default)]
pub(crate) struct Spare {
    worklist: Worklist,
    matcher: Matcher,
}

pub struct Greedy {
    root: Stamped,
    config: GreedyConfig,
    matcher: Matcher,
    constants: Constants,
    worklist: Worklist,
    existing: Option<HashSet<Stamped>>,
    iterations: u64,
    rewrites: u64,
    /// How many ops there were when this round began.
    size: u64,
    /// Whether this round has changed anything.
    changed: bool,
    pulse: Pulse,
}

impl Greedy {
    /// A driver of the ops in the regions of `root`. It must be ended with [`Driver::finish`].
    pub fn new(ctx: &mut Context, root: Op, patterns: Arc<PatternSet>, config: GreedyConfig) -> Self {
        ctx.ir.journal_readers += 1;
        let (Spare { worklist, matcher }, ir) = (std::mem::take(&mut ctx.spare), &ctx.ir);
        let existing = (config.strictness == Strictness::ExistingOps)
            .then(|| ir.preorder(root).map(|op| (op, ir.op_generation(op))).collect());
        Self {
            root: (root, ir.op_generation(root)),
            config,
            matcher: matcher.with(patterns),
            constants: Constants::new(root),
            worklist,
            existing,
            iterations: 0,
            rewrites: 0,
            size: 0,
            changed: false,
            pulse: Pulse::default(),
        }
    }

    fn start_round(&mut self, ctx: &mut Context) {
        let root = self.root.0;
        // Ops that control cannot reach may use their own results, which no pattern expects. A round leaves none.
        self.changed = self.iterations == 0
            && simplify_regions(ctx, root, self.config.regions.min(RegionLevel::Unreachable));
        (self.iterations, self.rewrites) = (self.iterations + 1, 0);
        self.worklist.clear();
        let (mut constants, merges) = (Vec::new(), self.config.merge_constants);
        let mut seed = |op: Op| {
            self.worklist.push((op, ctx.ir.op_generation(op)));
            constants.extend((merges && ctx.op(op).has(Traits::CONSTANT_LIKE)).then_some(op));
        };
        if self.config.top_down {
            ctx.ir.preorder(root).skip(1).for_each(&mut seed);
            self.worklist.reverse();
        } else {
            ctx.ir.postorder(root).filter(|&op| op != root).for_each(&mut seed);
        }
        self.size = self.worklist.len() as u64;
        constants.into_iter().for_each(|constant| _ = self.constants.adopt(ctx, constant));
        ctx.ir.journal.get_or_insert_default().clear();
    }

    /// Puts the ops that edits have touched on the worklist.
    fn read_journal(&mut self, ctx: &mut Context) {
        let mut journal = ctx.ir.journal.take().unwrap_or_default();
        let ir = &ctx.ir;
        for (op, generation) in journal.drain(..).rev() {
            if ir[op].next.is_some() && self.worklist.holds((op, generation)) {
                continue;
            }
            let is_inside = || ir.ancestors(op).skip(1).any(|outer| outer == self.root.0);
            if ir.op_generation(op) == generation && is_inside() {
                // What a region yields is a part of the op around it.
                let owner = ir[op].next.is_none().then(|| ir.parent_op(op)).flatten();
                let owner = owner.filter(|&owner| {
                    owner != self.root.0 && ctx.op(owner).has(Traits::RECURSIVE_MEMORY_EFFECTS)
                });
                owner.into_iter().chain([op]).for_each(|op| self.worklist.push((op, ir.op_generation(op))));
            }
        }
        ctx.ir.journal = Some(journal);
    }

    fn next_op(&mut self, ctx: &Context) -> Option<Op> {
        if self.config.max_rewrites.is_some_and(|most| self.rewrites >= most) {
            self.worklist.clear();
        }
        loop {
            let stamped @ (op, generation) = self.worklist.pop()?;
            let is_allowed = self.existing.as_ref().is_none_or(|existing| existing.contains(&stamped));
            if ctx.ir.op_generation(op) == generation && ctx.ir[op].parent.is_some() && is_allowed {
                return Some(op);
            }
        }
    }

    /// Drops or folds an op, and says whether it did.
    #[inline]
    fn simplify(&mut self, ctx: &mut Context, op: Op) -> Result<bool> {
        if ctx.op(op).is_dead() {
            ctx.ir.erase_op(op);
            return Ok(true);
        }
        let folded = if self.config.fold { ctx.fold(op)? } else { None };
        let Some(folded) = folded else { return Ok(false) };
        if folded.is_empty() {
            return Ok(!ctx.ir[op].results.is_empty());
        }
        let (mut rewriter, merges) = (Rewriter::before(ctx, op)?, self.config.merge_constants);
        let values = rewriter.materialize(op, &folded, |rewriter, dialect, value, ty| match merges {
            true => self.constants.get(rewriter, dialect, value, ty),
            false => rewriter.constant(dialect, value, ty),
        })?;
        Ok(values.map(|values| rewriter.replace(op, &values)).is_some())
    }
}

impl Driver for Greedy {
    fn resume(&mut self, ctx: &mut Context, rewritten: bool) -> Result<Progress> {
        if ctx.ir.op_generation(self.root.0) != self.root.1 {
            return Err(crate::Diagnostic::unplaced("a pattern erased the op that is being rewritten"));
        } else if self.iterations == 0 {
            self.start_round(ctx);
        }
        let mut attempt = self.matcher.resume(ctx, rewritten)?;
        loop {
            match attempt {
                Attempt::Ask(question) => return Ok(question),
                Attempt::Rewritten => {
                    (self.changed, self.rewrites) = (true, self.rewrites + 1);
                    // Patterns cut blocks off too, and could go round for ever in those.
                    if self.rewrites.is_multiple_of(self.size + 1) {
                        simplify_regions(ctx, self.root.0, self.config.regions.min(RegionLevel::Unreachable));
                    }
                    self.read_journal(ctx);
                }
                Attempt::NoMatch => {}
            }
            self.pulse.beat(&ctx.registry)?;
            attempt = Attempt::NoMatch;
            if let Some(op) = self.next_op(ctx) {
                if self.simplify(ctx, op)? {
                    self.changed = true;
                    self.read_journal(ctx);
                } else {
                    attempt = self.matcher.attempt(ctx, op, 0)?;
                }
                continue;
            }
            self.changed |= simplify_regions(ctx, self.root.0, self.config.regions);
            if !self.changed || self.config.max_iterations.is_some_and(|most| self.iterations >= most) {
                return Ok(Progress::Done { converged: !self.changed });
            }
            self.start_round(ctx);
        }
    }

    fn finish(&mut self, ctx: &mut Context) {
        self.worklist.clear();
        ctx.spare = Spare {
            worklist: std::mem::take(&mut self.worklist),
            matcher: std::mem::take(&mut self.matcher),
        };
        ctx.ir.journal_readers -= 1;
        if ctx.ir.journal_readers == 0 {
            ctx.ir.journal = None;
        }
    }
}
