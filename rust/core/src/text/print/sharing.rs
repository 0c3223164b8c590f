//! Printing on several threads. Names and aliases are settled beforehand, so any line can be written by itself.

use std::cell::RefCell;

use super::{Outlet, Printer};
use crate::Result;
use crate::ir::{Resume, Sibling};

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

    /// Writes ops or blocks from `first` on with `write`, on threads as far as that pays.
    #[inline]
    pub(super) fn siblings<S: Sibling>(&mut self, first: Option<S>, write: impl Fn(&mut Self, S) + Sync) {
        let (mut next, mut share_at) = (first, first.filter(|_| self.sharing.applies_at(self.regions)));
        while let Some(mut one) = next.filter(|_| self.failure.is_none()) {
            if share_at == next {
                Resume { at: one, retry: share_at } = self.share(one, &write);
            }
            write(self, one);
            next = one.next(&self.ctx.ir);
        }
    }

    #[inline(never)]
    fn share<S: Sibling>(&mut self, first: S, write: &(impl Fn(&mut Self, S) + Sync)) -> Resume<S> {
        let (ctx, sharing, this) = (self.ctx, self.sharing, RefCell::new(&mut *self));
        let shared = sharing.siblings(
            ctx,
            first,
            || this.borrow().fork(),
            |fork, run| fork.manages(|fork| run.iter(&ctx.ir).for_each(|one| write(fork, one))),
            |fork| this.borrow_mut().take_lines(fork),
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
        let (ctx, sharing, this) = (self.ctx, self.sharing, RefCell::new(&mut *self));
        let work = |fork: &mut Self, run| fork.manages(|fork| write(fork, run));
        sharing
            .runs(ctx, runs, || this.borrow().fork(), work, |fork| this.borrow_mut().take_lines(fork))
            .unwrap_or_else(|error| {
                self.failure = Some(error);
                usize::MAX
            })
    }
}
