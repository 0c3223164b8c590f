//! Writing what stands between ops: comments, blank lines, definitions and indentation.

use std::ops::Range;

use super::super::Printer;
use super::Kept;
use super::lines::{is_blank, is_comment, is_line_end};
use super::places::{Place, Role};
use crate::ir::source::Extent;
use crate::text::lexical::BYTE_ORDER_MARK;

/// About how much of the source is copied before the sink is offered it.
const PORTION: usize = 1 << 18;

/// What a stretch of the source is, where its ops are not written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stretch {
    /// It is written in another place.
    Moved,
    Erased,
    Definitions,
}

impl Printer<'_> {
    #[inline]
    pub(in crate::text::print) fn is_at_line_start(&self) -> bool {
        self.out.last().is_none_or(is_line_end) || self.out == BYTE_ORDER_MARK
    }

    pub(super) fn start_line(&mut self) {
        if !self.is_at_line_start() {
            self.end_line();
        }
    }

    /// Readies the output for the source from `at` on, so that no two tokens run together.
    fn go_on_at(&mut self, kept: &Kept, at: usize) {
        let text = kept.places.text;
        if text.starts_line(at) {
            self.start_line();
        } else if text[at].is_ascii_graphic()
            && self.out.last() != Some(&text[at - 1])
            && !self.is_at_line_start()
        {
            self.put(" ");
        }
    }

    /// Copies a part of the source that starts between two tokens.
    pub(super) fn copy(&mut self, kept: &Kept, Range { mut start, end }: Range<usize>) {
        let text = kept.places.text;
        if start < end {
            self.go_on_at(kept, start);
        }
        while end.saturating_sub(start) > PORTION
            && let stop = text.next_line(start + PORTION)
            && stop < end
        {
            self.put(&text[std::mem::replace(&mut start, stop)..stop]);
            self.hand_on();
        }
        self.put(&text[start.min(end)..end]);
    }

    /// Writes the comments in a range on lines of their own, indented as the op is.
    pub(super) fn comments(&mut self, kept: &Kept, range: Range<usize>) {
        for comment in kept.places.text.comments(range) {
            self.start_line();
            self.pad_margin();
            self.put(comment);
            self.end_line();
        }
    }

    /// Writes what stays of a range in which no op or label is in place.
    #[cold]
    pub(super) fn remains(&mut self, kept: &Kept, range: Range<usize>) {
        let (places, source, text) = (&kept.places, kept.places.source, kept.places.text);
        let mut stretches = Vec::new();
        let owned = |extent: Extent| (text.owned_start(extent), text.owned_end(extent.end));
        for index in within(&source.ops, &range, |op| op.extent) {
            let extent = source.ops[index].extent;
            stretches.push(match places.ops.is_taken[index] {
                true => (owned(extent), Stretch::Moved),
                false => ((extent.start as usize, extent.end as usize), Stretch::Erased),
            });
        }
        let labels = within(&source.blocks, &range, |block| block.extent)
            .filter(|&index| places.blocks.is_taken[index]);
        stretches.extend(labels.map(|index| (owned(source.blocks[index].extent), Stretch::Moved)));
        for run in &source.definitions[within(&source.definitions, &range, |&run| run)] {
            stretches.push(((text.owned_end(run.after), text.owned_end(run.end)), Stretch::Definitions));
        }
        stretches.push(((range.end, range.end), Stretch::Moved));
        stretches.sort_unstable();

        let (mut at, mut erased_until) = (range.start, 0);
        for ((start, end), stretch) in stretches {
            for line in text.lines(at..start.max(at)).filter(|line| text.starts_line(line.start)) {
                if is_comment(&text[line.clone()])
                    || line.start >= erased_until && is_blank(&text[line.clone()])
                {
                    self.copy(kept, line);
                    self.start_line();
                }
            }
            match stretch {
                Stretch::Erased => erased_until = erased_until.max(end),
                Stretch::Definitions if self.regions == 0 => self.copy(kept, start.max(at)..end),
                _ => {}
            }
            at = at.max(if stretch == Stretch::Erased { start } else { end });
        }
    }

    /// Writes the lines above some tokens.
    #[inline]
    pub(super) fn lines_above(&mut self, kept: &Kept, extent: Extent, place: Place, is_aligned: bool) {
        let (text, reached) = (kept.places.text, place.reached as usize);
        match place.role {
            Role::New | Role::Echo => {}
            Role::Moved => self.comments(kept, text.owned_start(extent)..extent.start as usize),
            Role::InPlace => {
                let (gap, margin) = (text.owned_end(extent.after), text.margin(extent));
                if reached < gap {
                    self.remains(kept, reached..gap);
                }
                let own = if is_aligned { margin } else { text.owned_start(extent).max(reached) };
                if gap.max(reached) < margin {
                    self.copy(kept, gap.max(reached)..own);
                    self.comments(kept, own..margin);
                }
            }
        }
    }

    /// Writes the white space before some tokens on their line. With `is_aligned` that is as it was written,
    /// and sets the printer's indentation.
    #[inline]
    pub(super) fn margin(&mut self, kept: &Kept, extent: Extent, place: Place, is_aligned: bool) {
        let (text, start) = (kept.places.text, extent.start as usize);
        if place.role == Role::InPlace {
            let margin = text.margin(extent);
            if text.starts_line(margin) && is_aligned {
                self.start_line();
                self.indent = start - margin;
                return self.put(&text[margin..start]);
            } else if !text.starts_line(margin) && !self.is_at_line_start() {
                self.go_on_at(kept, margin);
                return self.put(&text[margin..start]);
            }
        }
        self.start_line();
        self.pad_margin();
    }

    /// Writes the rest of the line after some tokens.
    #[inline]
    pub(super) fn rest_of_line(&mut self, kept: &Kept, extent: Extent, role: Role) {
        let text = kept.places.text;
        if let Role::Moved | Role::InPlace = role {
            self.put(&text[extent.end as usize..text.owned_end(extent.end)]);
        }
        if self.is_at_line_start() {
            self.hand_on();
        } else if role != Role::InPlace {
            self.end_line();
        }
    }
}

/// The indices of the items that start in a range.
fn within<T>(items: &[T], range: &Range<usize>, extent: impl Fn(&T) -> Extent) -> Range<usize> {
    let before = |limit: usize| items.partition_point(|item| (extent(item).start as usize) < limit);
    before(range.start)..before(range.end)
}
