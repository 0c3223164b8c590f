//! Writing the blocks of a region among the lines that its text has.

use super::super::{Printer, RegionStyle};
use super::Kept;
use super::places::{Place, Role};
use crate::ir::source::{Extent, NOWHERE, RegionText};
use crate::ir::{Block, Region};
use crate::limits::with_stack;
use crate::schema::Traits;

/// How the lines of one region are indented.
#[derive(Clone, Copy)]
pub struct Frame {
    /// The op of the source whose children keep their own indentation, since it has kept its own.
    pub aligned: Option<u32>,
    /// How much deeper any other op is than the region's.
    pub step: usize,
}

impl<'c> Printer<'c> {
    /// The blocks of a region, and all else from after its `{` up to its `}`.
    pub(in crate::text::print) fn kept_region(
        &mut self,
        kept: &'c Kept<'c>,
        region: Region,
        style: RegionStyle,
    ) {
        let (ir, places, blank) = (&self.ctx.ir, &kept.places, self.blank);
        let is_file = ir[region].parent == Some(kept.root) && places.source.is_implicit;
        // The comments of a region with no blocks stand above its op, unless that is written from its text.
        let found = places.region_text(region).filter(|_| ir[region].first.is_some() || self.is_patching);
        let Some((index, text)) = found else {
            let frame = if is_file { self.file_frame(kept) } else { Frame { aligned: None, step: 2 } };
            self.end_line();
            self.kept_blocks(kept, region, style, frame);
            if is_file {
                self.end_of_ops(kept);
            }
            self.start_line();
            return self.pad_margin();
        };
        let frame = self.frame(kept, text);
        self.rest_of_line(kept, Extent { end: text.open + 1, ..Extent::default() }, Role::InPlace);
        self.kept_blocks(kept, region, style, frame);
        let (place, indent) = (Place { role: Role::InPlace, reached: places.ends[index] }, self.indent);
        self.indent += frame.step;
        self.lines_above(kept, text.close, place, frame.aligned.is_some());
        self.indent = indent;
        self.margin(kept, text.close, place, frame.aligned.is_some());
        (self.indent, self.blank) = (indent, blank);
    }

    fn frame(&mut self, kept: &Kept, region: &RegionText) -> Frame {
        let (text, owner) = (kept.places.text, &kept.places.source.ops[region.parent as usize]);
        let outer = text.indentation(owner.extent.start).map_or(self.indent, <[u8]>::len);
        let inner = region.first.and_then(|first| text.indentation(first));
        self.blank = inner.and_then(<[u8]>::first).copied().unwrap_or(self.blank);
        let step =
            inner.map_or(if self.blank == b'\t' { 1 } else { 2 }, |inner| inner.len().saturating_sub(outer));
        Frame { aligned: (outer == self.indent).then_some(region.parent), step }
    }

    pub(super) fn file_frame(&self, kept: &Kept) -> Frame {
        let first =
            kept.places.source.ops.first().and_then(|op| kept.places.text.indentation(op.extent.start));
        Frame { aligned: Some(NOWHERE), step: first.map_or(0, <[u8]>::len) }
    }

    /// Writes what stays of the file's ops after the last that is in place.
    pub(super) fn end_of_ops(&mut self, kept: &Kept) {
        let reached = kept.places.ends[kept.places.source.regions.len()] as usize;
        if reached < kept.body.end {
            self.remains(kept, reached..kept.body.end);
        }
    }

    pub(super) fn kept_blocks(
        &mut self,
        kept: &'c Kept<'c>,
        region: Region,
        style: RegionStyle,
        frame: Frame,
    ) {
        let ir = &self.ctx.ir;
        let Some(entry) = ir[region].first else { return };
        let last = ir[region].last.and_then(|block| ir[block].last);
        let implied = last.filter(|&last| {
            !style.terminators
                && self.ctx.op(last).has(Traits::TERMINATOR)
                && kept.places.op_text(last).is_none()
        });
        let is_shown = match ir[entry].arguments.is_empty() {
            true => kept.places.label(entry).is_some() || style.empty_block && ir[entry].first.is_none(),
            false => style.arguments,
        };
        let is_aligned = |parent: Option<u32>| parent == frame.aligned;
        let write = |printer: &mut Self, block: Block, is_shown: bool| {
            let label = kept.places.label(block);
            printer.kept_label(
                kept,
                block,
                is_shown,
                is_aligned(label.map(|label| label.parent)) && label.is_some(),
            );
            printer.indent += frame.step;
            printer.siblings(ir[block].first, |printer, op| {
                if Some(op) != implied {
                    let parent = kept.places.op_text(op).map(|(_, text)| text.parent);
                    printer.kept_op(kept, op, implied, is_aligned(parent) && parent.is_some());
                }
            });
            printer.indent -= frame.step;
        };
        with_stack(|| {
            write(self, entry, is_shown && self.regions > 0);
            self.siblings(ir[entry].next, |printer, block| write(printer, block, true));
        });
    }
}
