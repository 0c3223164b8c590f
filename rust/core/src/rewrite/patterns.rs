//! Sets of patterns, and what is common to the drivers that apply them.

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::{Rewrite, Rewriter};
use crate::ir::{Op, OpKind};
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

    pub fn named(name: &[u8]) -> Self {
        Self(1 << (FixedState::default().hash_one(name) % 63))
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
#[derive(Clone)]
struct Known {
    patterns: Option<Arc<Ranked>>,
    as_definer: Definers,
}

/// Tries the patterns of a set on one op after another, and remembers where the host interrupted it.
pub(super) struct Matcher {
    set: Arc<PatternSet>,
    by_kind: Vec<Option<Known>>,
    /// An op, its generation, and the pattern to go on from.
    interrupted: Option<(Op, u32, usize)>,
}

impl Matcher {
    pub fn new(set: Arc<PatternSet>) -> Self {
        Self { set, by_kind: Vec::new(), interrupted: None }
    }

    #[inline]
    fn known(&mut self, ctx: &Context, kind: OpKind) -> &Known {
        if self.by_kind.len() <= kind.index() {
            self.by_kind.resize(kind.index() + 1, None);
        }
        self.by_kind[kind.index()].get_or_insert_with(|| {
            let name = &ctx[ctx[kind].name];
            let constant = ctx[kind].traits.contains(Traits::CONSTANT_LIKE).then_some(Definers::CONSTANT);
            let as_definer = constant.into_iter().chain([Definers::named(name)]).collect();
            Known { patterns: self.set.by_name.get(name).cloned(), as_definer }
        })
    }

    #[inline]
    pub fn attempt(&mut self, ctx: &mut Context, op: Op, first: usize) -> Result<Attempt> {
        let (ir, kind) = (&ctx.ir, ctx.ir[op].kind);
        if self.known(ctx, kind).patterns.is_none() {
            return Ok(Attempt::NoMatch);
        }
        let definers = ir.used(ir[op].operands()).filter_map(|operand| ir.defining_op(operand));
        let definers: Definers =
            definers.map(|definer| self.known(ctx, ir[definer].kind).as_definer).collect();
        let patterns = self.known(ctx, kind).patterns.as_deref().map_or(&[][..], Vec::as_slice);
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
