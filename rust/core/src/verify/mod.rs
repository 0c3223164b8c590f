//! The verifier: one walk that checks each op against its definition, and the IR's structure around it.
//!
//! It stops at the first error. A fault in an op is reported before a use that is not dominated, since the
//! one often causes the other.

mod rules;
mod scopes;
mod sharing;
mod signature;
mod structure;

use crate::ir::{BySignature, Op, Sharing, Step, SymbolTables, Walk};
use crate::limits::check_region_depth;
use crate::schema::{Phase, Pulse, Traits};
use crate::{Context, Result};
use rules::Scratch;
use scopes::Scopes;
use sharing::Shares;
pub use signature::check_argument_attrs;

/// About how many ops a thread checks at a time.
const RUN: usize = 1 << 13;

/// What a context keeps from one verification to the next.
#[derive(Default)]
pub(crate) struct Memo {
    passed: BySignature<()>,
    /// The op that was last verified, the epoch and `allow_unregistered` then, and whether it passed.
    verdict: Option<(Op, u64, bool, bool)>,
}

struct Verifier<'c> {
    ctx: &'c Context,
    root: Op,
    scopes: Scopes,
    passed: BySignature<()>,
    scratch: Option<Box<Scratch>>,
    symbols: SymbolTables,
    /// For each open symbol table, the ops in it that have checks of their symbols.
    symbol_users: Vec<Vec<Op>>,
    pulse: Pulse,
}

impl Context {
    /// Checks an op and all that is in it.
    pub fn verify(&mut self, root: Op) -> Result {
        self.ir.ensure_orders(root);
        let passed = std::mem::take(&mut self.memo.passed);
        let mut verifier = Verifier::new(self, root, Scopes::around(self, root), passed);
        let verdict =
            verifier.walk(root, Sharing::of(self, root, RUN)).and_then(|()| verifier.scopes.finish());
        self.memo.passed = verifier.passed;
        verdict.map(|()| self.note_verified(root))
    }

    /// Checks only an op's own types and attributes.
    pub fn verify_signature(&self, op: Op) -> Result {
        Verifier::new(self, op, Scopes::around(self, op), BySignature::default()).check_signature(self.op(op))
    }

    pub(crate) fn note_verified(&mut self, root: Op) {
        self.memo.verdict = Some((root, self.ir.epoch(), self.allow_unregistered, true));
    }

    /// Whether an op verifies. The answer is kept until the next edit. Only an interruption is an error.
    pub fn is_valid(&mut self, root: Op) -> Result<bool> {
        let asked = (root, self.ir.epoch(), self.allow_unregistered);
        if let Some((op, epoch, allowed, valid)) = self.memo.verdict
            && (op, epoch, allowed) == asked
        {
            return Ok(valid);
        }
        let valid = match self.verify(root) {
            Err(error) if error.cause.is_some() => return Err(error),
            verdict => verdict.is_ok(),
        };
        self.memo.verdict = Some((asked.0, asked.1, asked.2, valid));
        Ok(valid)
    }
}

impl<'c> Verifier<'c> {
    fn new(ctx: &'c Context, root: Op, scopes: Scopes, passed: BySignature<()>) -> Self {
        let (scratch, symbols, symbol_users, pulse) = Default::default();
        Self { ctx, root, scopes, passed, scratch, symbols, symbol_users, pulse }
    }

    fn walk(&mut self, top: Op, sharing: Sharing) -> Result {
        let (ctx, mut walk) = (self.ctx, Walk::new(top));
        let mut shares = Shares::new(sharing, top);
        while let Some(step) = walk.next(&ctx.ir) {
            if sharing.applies_at(self.scopes.depth())
                && let Step::Enter(op) = step
                && shares.may_start_at(&ctx.ir, op)
                && let Some(later) = self.share_from(op, &mut shares)?
            {
                walk.jump_to(later);
                continue;
            }
            let (op, checked) = match step {
                Step::Enter(op) => (op, self.enter(op)),
                Step::Leave(op) => (op, self.leave(op)),
            };
            if step == Step::Enter(op) && ctx.ir[op].regions.is_empty() {
                walk.next(&ctx.ir);
            }
            checked.map_err(|error| ctx.op(op).blame(error))?;
            self.pulse.beat(&ctx.registry)?;
        }
        Ok(())
    }

    #[inline]
    fn enter(&mut self, id: Op) -> Result {
        let op = self.ctx.op(id);
        if op.schema().is_none() {
            self.ctx.check_allowed(op.data().kind)?;
        }
        self.check_signature(op)?;
        if id != self.root {
            self.scopes.check_uses(self.ctx, id);
        }
        if op.info().is_plain && op.data().regions.is_empty() && op.data().successors().is_empty() {
            return Ok(());
        }
        self.check_surroundings(id)
    }

    /// All that is left to check of an op once its signature and its uses have been.
    #[inline(never)]
    fn check_surroundings(&mut self, id: Op) -> Result {
        let op = self.ctx.op(id);
        structure::check_place(op)?;
        if !op.data().regions.is_empty() {
            structure::check_regions(op)?;
            self.scopes.enter(op);
            check_region_depth(self.scopes.depth())?;
        }
        if let Some(schema) = op.schema() {
            if !schema.checks(Phase::Symbols).is_empty()
                && let Some(users) = self.symbol_users.last_mut()
            {
                users.push(id);
            }
            if op.has(Traits::SYMBOL_TABLE) {
                self.symbol_users.push(Vec::new());
            }
        }
        self.run_checks(id, Phase::Op)?;
        if self.ctx.ir[id].regions.is_empty() { self.run_checks(id, Phase::Regions) } else { Ok(()) }
    }

    /// Checks an op that has regions, after the ops in them.
    #[inline(never)]
    fn leave(&mut self, id: Op) -> Result {
        structure::check_terminators(self.ctx.op(id))?;
        self.run_checks(id, Phase::Regions)?;
        let op = self.ctx.op(id);
        if op.has(Traits::SYMBOL_TABLE) {
            structure::check_symbol_table(op, &mut self.symbols)?;
            for user in self.symbol_users.pop().unwrap_or_default() {
                // Inside an op that nobody defined, a name may mean a symbol of that op.
                if self.ctx.op(user).nearest_symbol_table().is_some() {
                    self.run_checks(user, Phase::Symbols).map_err(|error| self.ctx.op(user).blame(error))?;
                }
            }
        }
        self.scopes.leave(self.ctx.op(id))
    }
}
