//! Sets of patterns, and what is common to the drivers that apply them.

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::{Rewrite, Rewriter};
use crate::ir::Op;
use crate::schema::Traits;
use crate::schema::natives::Native;
use crate::{Context, Result};

pub trait Pattern: Send + Sync {
    /// Rewrites the op, before which the rewriter stands, and says so; or changes nothing and gives `false`.
    fn apply(&self, rewriter: &mut Rewriter, op: Op) -> Result<bool>;

    /// What must define some of the op's operands, if it is to match.
    fn needs(&self) -> Definers {
        Definers::NONE
    }
}

/// A set of op names that may hold more than was put in it. Most ops match no pattern, and comparing two of
/// these says so for most.
#[derive(Clone, Copy)]
pub struct Definers(u64);

impl Definers {
    pub const NONE: Self = Self(0);
    /// Stands for every constant op.
    pub const CONSTANT: Self = Self(1 << 63);
    /// Stands for a value that is two of the operands.
    pub const REPEATED: Self = Self(1 << 62);

    pub fn named(name: &[u8]) -> Self {
        Self(1 << (FixedState::default().hash_one(name) % 62))
    }

    #[inline]
    fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }
}

impl FromIterator<Self> for Definers {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        Self(sets.into_iter().fold(0, |all, one| all | one.0))
    }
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

type Ranked = Vec<(Reverse<u32>, Definers, Action)>;

/// Patterns by the name of the op that they start from. It belongs to no context.
#[derive(Clone, Default)]
pub struct PatternSet {
    /// The highest benefit first, and among equals the first added.
    by_name: HashMap<Vec<u8>, Arc<Ranked>>,
}

impl PatternSet {
    pub fn add(&mut self, root: &str, benefit: u32, action: Action) {
        let ranked = Arc::make_mut(self.by_name.entry_ref(root.as_bytes()).or_default());
        let needs = if let Action::Native(pattern) = &action { pattern.needs() } else { Definers::NONE };
        ranked.insert(
            ranked.partition_point(|known| known.0 <= Reverse(benefit)),
            (Reverse(benefit), needs, action),
        );
    }
}

pub enum Progress {
    Done {
        converged: bool,
    },
    /// The host is to run its pattern on the op, and resume the driver with whether that rewrote it.
    Ask {
        pattern: usize,
        op: Op,
    },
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

/// What a matcher has looked up about a kind of op.
struct Known {
    patterns: Option<Arc<Ranked>>,
    as_definer: Definers,
}

/// Tries the patterns of a set on one op after another, and remembers where the host interrupted it.
#[derive(Default)]
pub(super) struct Matcher {
    set: Arc<PatternSet>,
    by_kind: Vec<Known>,
    /// An op, its generation, and the pattern to go on from.
    interrupted: Option<(Op, u32, usize)>,
}

impl Matcher {
    /// A matcher of `set` in the same context.
    pub fn with(self, set: Arc<PatternSet>) -> Self {
        let by_kind = if Arc::ptr_eq(&set, &self.set) { self.by_kind } else { Vec::new() };
        Self { set, by_kind, interrupted: None }
    }

    /// Looks up the kinds that the context has met since the last time.
    #[cold]
    fn catch_up(&mut self, ctx: &Context) {
        for kind in ctx.kinds().skip(self.by_kind.len()) {
            let (name, traits) = (&ctx[ctx[kind].name], ctx[kind].traits);
            let constant = traits.contains(Traits::CONSTANT_LIKE).then_some(Definers::CONSTANT);
            let as_definer = constant.into_iter().chain([Definers::named(name)]).collect();
            self.by_kind.push(Known { patterns: self.set.by_name.get(name).cloned(), as_definer });
        }
    }

    #[inline]
    pub fn attempt(&mut self, ctx: &mut Context, op: Op, first: usize) -> Result<Attempt> {
        if self.by_kind.len() < ctx.kinds().len() {
            self.catch_up(ctx);
        }
        let (ir, by_kind) = (&ctx.ir, &self.by_kind);
        let Some(patterns) = &by_kind[ir[op].kind.index()].patterns else { return Ok(Attempt::NoMatch) };
        let (mut definers, mut seen) = (Definers::NONE, 0_u64);
        for operand in ir.used(ir[op].operands()) {
            let bit = 1 << (operand.index() % 64);
            definers.0 |= if seen & bit == 0 { 0 } else { Definers::REPEATED.0 };
            definers.0 |= ir.defining_op(operand).map_or(0, |op| by_kind[ir[op].kind.index()].as_definer.0);
            seen |= bit;
        }
        for (index, (_, needs, action)) in patterns.iter().enumerate().skip(first) {
            match *action {
                _ if !definers.covers(*needs) => {}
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
            Some((op, generation, _))
                if rewritten || ctx.ir.op_generation(op) != generation || ctx.ir[op].parent.is_none() =>
            {
                Ok(Attempt::Rewritten)
            }
            Some((op, _, next)) => self.attempt(ctx, op, next),
        }
    }
}
