//! Printing on several threads. Names and aliases are settled beforehand, so any line can be written by itself.

use std::cell::RefCell;
use std::mem::{replace, take};

use super::{Bulk, Outlet, Printer, make_room};
use crate::Result;
use crate::intern::Resource;
use crate::ir::{Resume, Sibling};

struct Lines {
    text: Vec<u8>,
    /// Those that the text names.
    resources: Vec<Resource>,
}

impl Printer<'_> {
    /// A printer that stands where this one does.
    fn fork(&self) -> Self {
        Self {
            distinct: self.distinct.clone(),
            outlet: Outlet::Caller,
            bulk: Bulk::none(),
            names: self.names,
            aliases: self.aliases,
            deferrable: self.deferrable,
            indent: self.indent,
            blank: self.blank,
            line_end: self.line_end,
            kept: self.kept,
            horizon: self.horizon,
            regions: self.regions,
            default_dialect: self.default_dialect,
            ..Self::new(self.ctx, self.options)
        }
    }

    /// What a fork writes. It cannot number a `distinct`, as those go by order, nor stop within a line.
    fn lines_of(&mut self, write: impl FnOnce(&mut Self)) -> Option<Lines> {
        let numbered = self.distinct.len();
        write(self);
        let is_whole = self.is_at_line_start();
        let room = Vec::with_capacity(self.out.len() + self.out.len() / 4);
        let lines = Lines { text: replace(&mut self.out, room), resources: take(&mut self.resources) };
        (self.failure.is_none() && is_whole && self.distinct.len() == numbered).then_some(lines)
    }

    fn take_lines(&mut self, Lines { text, resources }: Lines) -> Result {
        self.resources.extend(resources);
        self.flush();
        match &mut self.outlet {
            Outlet::Sink(sink) if self.failure.is_none() => sink(&text)?,
            _ => make_room(&mut self.out, text.len()).map(|()| self.out.extend_from_slice(&text))?,
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Writes ops or blocks from `first` on with `write`, on threads as far as that pays.
    #[inline]
    pub(super) fn siblings<S: Sibling>(&mut self, first: Option<S>, write: impl Fn(&mut Self, S) + Sync) {
        let (mut next, mut share_at) = (first, first.filter(|_| self.sharing.applies_at(self.regions)));
        while let Some(mut one) = next.filter(|_| self.failure.is_none()) {
            if share_at == next && self.is_at_line_start() {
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
            |fork, run| fork.lines_of(|fork| run.iter(&ctx.ir).for_each(|one| write(fork, one))),
            |lines| this.borrow_mut().take_lines(lines),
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
        let work = |fork: &mut Self, run| fork.lines_of(|fork| write(fork, run));
        sharing
            .runs(ctx, runs, || this.borrow().fork(), work, |lines| this.borrow_mut().take_lines(lines))
            .unwrap_or_else(|error| {
                self.failure = Some(error);
                usize::MAX
            })
    }
}
