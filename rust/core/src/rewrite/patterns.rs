//! Sets of patterns, and what is common to the drivers that apply them.

use std::cmp::Reverse;
use std::sync::Arc;

use hashbrown::HashMap;

use super::Rewriter;
use crate::ir::{Op, OpKind};
use crate::natives::{Native, Rewrite};
use crate::{Context, Result};

pub trait Pattern: Send + Sync {
    /// Rewrites the op, before which the rewriter stands, and says so; or changes nothing and gives `false`.
    fn apply(&self, rewriter: &mut Rewriter, op: Op) -> Result<bool>;
}

impl Pattern for Native<Rewrite> {
    fn apply(&self, rewriter: &mut Rewriter, op: Op) -> Result<bool> {
        self(rewriter, op)
    }
}

#[derive(Clone)]
pub enum Action {
    Native(Arc<dyn Pattern>),
    /// A pattern that the host runs, by the number that it gave it.
    Host(usize),
}

type Ranked = Vec<(Reverse<u32>, Action)>;

/// Patterns by the name of the op that they start from. It belongs to no context.
#[derive(Clone, Default)]
pub struct PatternSet {
    /// The highest benefit first, and among equals the first added.
    by_name: HashMap<Vec<u8>, Arc<Ranked>>,
}

impl PatternSet {
    pub fn add(&mut self, root: &str, benefit: u32, action: Action) {
        let ranked = Arc::make_mut(self.by_name.entry_ref(root.as_bytes()).or_default());
        ranked.insert(ranked.partition_point(|known| known.0 <= Reverse(benefit)), (Reverse(benefit), action));
    }

    pub fn extend(&mut self, other: &Self) {
        for (name, ranked) in &other.by_name {
            ranked.iter().for_each(|(benefit, action)| self.add(&String::from_utf8_lossy(name), benefit.0, action.clone()));
        }
    }
}

pub enum Progress {
    Done { converged: bool },
    /// The host is to run its pattern on the op, and resume the driver with whether that rewrote it.
    Ask { pattern: usize, op: Op },
}

pub trait Driver: Send {
    /// Works until it is done or needs the host. `rewritten` answers the last [`Progress::Ask`].
    fn resume(&mut self, ctx: &mut Context, rewritten: bool) -> Result<Progress>;

    /// Ends the run, however far it has come.
    fn finish(&mut self, _ctx: &mut Context) {}

    /// Runs to the end, and says whether it converged. Patterns of the host count as not matching.
    fn run(&mut self, ctx: &mut Context) -> Result<bool> {
        let outcome = loop {
            match self.resume(ctx, false) {
                Ok(Progress::Ask { .. }) => {}
                Ok(Progress::Done { converged }) => break Ok(converged),
                Err(error) => break Err(error),
            }
        };
        self.finish(ctx);
        outcome
    }
}

pub(super) enum Attempt {
    Rewritten,
    NoMatch,
    Ask(Progress),
}

/// Tries the patterns of a set on one op after another, and remembers where the host interrupted it.
pub(super) struct Matcher {
    set: Arc<PatternSet>,
    /// The patterns of each kind of op, once they have been looked up.
    by_kind: Vec<Option<Option<Arc<Ranked>>>>,
    /// An op, its generation, and the pattern to go on from.
    interrupted: Option<(Op, u32, usize)>,
}

impl Matcher {
    pub fn new(set: Arc<PatternSet>) -> Self {
        Self { set, by_kind: Vec::new(), interrupted: None }
    }

    #[inline]
    fn patterns(&mut self, ctx: &Context, kind: OpKind) -> &[(Reverse<u32>, Action)] {
        if self.by_kind.len() <= kind.index() {
            self.by_kind.resize(kind.index() + 1, None);
        }
        let ranked = self.by_kind[kind.index()].get_or_insert_with(|| self.set.by_name.get(&ctx[ctx[kind].name]).cloned());
        ranked.as_deref().map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub fn attempt(&mut self, ctx: &mut Context, op: Op, first: usize) -> Result<Attempt> {
        for (index, (_, action)) in self.patterns(ctx, ctx.ir[op].kind).iter().enumerate().skip(first) {
            match *action {
                Action::Native(ref pattern) => {
                    let loc = ctx.ir[op].loc;
                    let placed = |error: crate::Error| if error.names_op { error } else { error.at(loc) };
                    if pattern.apply(&mut Rewriter::before(ctx, op)?, op).map_err(placed)? {
                        return Ok(Attempt::Rewritten);
                    }
                }
                Action::Host(pattern) => {
                    self.interrupted = Some((op, ctx.ir.op_generation(op), index + 1));
                    return Ok(Attempt::Ask(Progress::Ask { pattern, op }));
                }
            }
        }
        Ok(Attempt::NoMatch)
    }

    /// Goes on with the op that the host was asked about, if there is one.
    pub fn resume(&mut self, ctx: &mut Context, rewritten: bool) -> Result<Attempt> {
        match self.interrupted.take() {
            None => Ok(Attempt::NoMatch),
            Some((op, generation, _)) if rewritten || ctx.ir.op_generation(op) != generation || ctx.ir[op].parent.is_none() => {
                Ok(Attempt::Rewritten)
            }
            Some((op, _, next)) => self.attempt(ctx, op, next),
        }
    }
}
