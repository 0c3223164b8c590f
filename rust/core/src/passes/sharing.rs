//! Running passes on many functions at once.
//!
//! A worker runs them on copies in a fork of the context, and gives the edits back in its turn. It reports no
//! error: the calling thread is left with the function that failed as it was, and with all after it.

use std::sync::mpsc::channel;

use parking_lot::RwLock;

use super::Run;
use crate::intern::{Transfer, Transferred};
use crate::ir::{Loan, Op, Sibling};
use crate::threads::in_order;
use crate::{Context, Result};

/// About how many ops a worker borrows at a time, so that they stay in the processor's cache.
const BATCH: usize = 1 << 11;
/// Fewer batches than this are done before threads would pay for themselves.
const FEWEST_BATCHES: usize = 4;
/// A fork copies all that the context has uniqued. Copying this many bytes costs less than rewriting one op.
const BYTES_PER_OP: usize = 256;

/// A pass that edits only what is in its op, and reads beyond that only the names and attributes of the ops
/// around it.
pub type LocalPass = dyn Fn(&mut Context, Op, &mut Run) -> Result + Send + Sync;

struct Desk {
    fork: Context,
    loan: Loan,
    transferred: Transferred,
}

impl Desk {
    /// Runs the passes on each borrowed op, and gives what each has counted.
    fn work(&mut self, passes: &[&LocalPass], verifies: bool) -> Result<Vec<Run>> {
        let (ctx, mut runs) = (&mut self.fork, Vec::from_iter(passes.iter().map(|_| Run::default())));
        for &op in &self.loan.roots {
            for (position, (pass, run)) in passes.iter().zip(&mut runs).enumerate() {
                let before = ctx.ir.epoch();
                pass(ctx, op, run)?;
                if verifies && position + 1 < passes.len() && ctx.ir.epoch() != before {
                    ctx.verify(op)?;
                }
            }
        }
        Ok(runs)
    }

    fn repay(&mut self, home: &mut Context) -> Result {
        let mut ir = std::mem::take(&mut home.ir);
        let repaid = self.loan.repay(&mut ir, &mut Transfer::new(&self.fork, home, &mut self.transferred));
        home.ir = ir;
        repaid
    }
}

impl Context {
    /// Has threads run passes on some of the ops that stand in one op, as far as that pays and succeeds. What
    /// each pass but the last leaves is verified, if it `verifies`. Gives how many ops are done, from the first
    /// on, and what each pass has counted in those.
    pub fn share_passes(
        &mut self,
        ops: &[Op],
        passes: &[&LocalPass],
        verifies: bool,
    ) -> Result<(usize, Vec<Run>)> {
        let (mut done, mut totals) = (0, Vec::from_iter(passes.iter().map(|_| Run::default())));
        let Some((batches, threads)) = self.batches(ops) else { return Ok((done, totals)) };
        let desk =
            |_| Desk { fork: self.fork(), loan: Loan::default(), transferred: Transferred::after(self) };
        let (desks, registry) = ((0..threads).map(desk).collect(), self.registry.clone());
        let (home, (first, mut turn)) = (RwLock::new(self), channel());
        _ = first.send(());
        let jobs = batches.into_iter().map(|batch| {
            let (pass_on, next_turn) = channel();
            (batch, std::mem::replace(&mut turn, next_turn), pass_on)
        });
        in_order(
            &registry,
            desks,
            jobs,
            |desk: &mut Desk, (batch, turn, pass_on)| {
                desk.loan.start(&home.read().ir, batch, &mut desk.fork.ir).then_some(())?;
                let runs = desk.work(passes, verifies).ok()?;
                let is_edited = desk.loan.close(&mut desk.fork.ir)?;
                turn.recv().ok()?;
                if is_edited {
                    desk.repay(&mut home.write()).ok()?;
                }
                _ = pass_on.send(());
                Some((batch.len(), runs))
            },
            |(count, runs)| {
                done += count;
                for (total, run) in totals.iter_mut().zip(runs) {
                    run.statistics.into_iter().for_each(|(statistic, number)| total.count(statistic, number));
                }
                Ok(())
            },
        )?;
        Ok((done, totals))
    }

    /// The ops in batches, and how many threads to use; unless one thread is as good.
    fn batches<'o>(&self, ops: &'o [Op]) -> Option<(Vec<&'o [Op]>, usize)> {
        // A driver that is running has to hear of each edit.
        if self.ir.op_bound() < BATCH * FEWEST_BATCHES || self.ir.journal_readers > 0 {
            return None;
        }
        let threads = Some(self.thread_count()).filter(|&threads| threads > 1)?;
        let (mut size, mut total) = (0, 0);
        let fills_batch = |op: &Op| {
            let weight = op.weight(&self.ir, usize::MAX);
            (size, total) = (if size < BATCH { size + weight } else { weight }, total + weight);
            size >= BATCH
        };
        let batches: Vec<&[Op]> = ops.split_inclusive(fills_batch).collect();
        let threads = threads.min(batches.len()).min(total * BYTES_PER_OP / self.uniqued_bytes());
        (threads > 1 && total >= BATCH * FEWEST_BATCHES).then_some((batches, threads))
    }
}
