//! Printing on several threads. Names and aliases are settled beforehand, so any line can be written by itself.

use super::{Outlet, Printer};
use crate::Result;
use crate::ir::{Op, Resume};

impl<'c> Printer<'c> {
    /// A printer that stands where this one does.
    fn fork(&self) -> Self {
        Self {
            distinct: self.distinct.clone(),
            outlet: Outlet::Caller,
            names: self.names,
            aliases: self.aliases,
            deferrable: self.deferrable,
            indent: self.indent,
            regions: self.regions,
            default_dialect: self.default_dialect,
            ..Self::new(self.ctx, self.options)
        }
    }

    /// Whether a fork could do what `write` says. It cannot number a `distinct`, as those go by order.
    fn manages(&mut self, write: impl FnOnce(&mut Self)) -> bool {
        let numbered = self.distinct.len();
        self.out.clear();
        self.limit_line();
        write(self);
        self.failure.is_none() && self.distinct.len() == numbered
    }

    fn take_lines(&mut self, fork: &mut Self) -> Result {
        self.resources.append(&mut fork.resources);
        self.flush();
        match &mut self.outlet {
            Outlet::Sink(sink) if self.failure.is_none() => sink(&fork.out)?,
            _ => self.out.extend_from_slice(&fork.out),
        }
        self.limit_line();
        self.failure.take().map_or_else(|| self.ctx.registry.poll(), Err)
    }

    /// Has threads write the ops from `first` on, as far as that pays.
    #[inline(never)]
    pub(super) fn share_ops(&mut self, first: Op) -> Resume {
        let (ctx, sharing, model) = (self.ctx, self.sharing, self.fork());
        let shared = sharing.ops(
            ctx,
            first,
            || model.fork(),
            |fork, run| fork.manages(|fork| run.ops(&ctx.ir).for_each(|op| fork.op_line(op))),
            |fork| self.take_lines(fork),
        );
        shared.unwrap_or_else(|error| {
            self.failure = Some(error);
            Resume { at: first, retry: None }
        })
    }

    /// Has threads write some runs of lines, and says how many of them are dealt with.
    pub(super) fn share_lines<R: Send>(
        &mut self,
        runs: impl Iterator<Item = R>,
        write: impl Fn(&mut Self, R) + Sync,
    ) -> usize {
        let (ctx, sharing, model) = (self.ctx, self.sharing, self.fork());
        let work = |fork: &mut Self, run| fork.manages(|fork| write(fork, run));
        sharing.runs(ctx, runs, || model.fork(), work, |fork| self.take_lines(fork)).unwrap_or_else(|error| {
            self.failure = Some(error);
            usize::MAX
        })
    }
}
