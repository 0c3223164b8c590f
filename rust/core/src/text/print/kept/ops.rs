//! Writing an op or a label: from its text where that still says what it is, and else afresh.

use smallvec::SmallVec;

use super::super::numbering::PACKED;
use super::super::{Printer, RegionStyle};
use super::Kept;
use super::places::Role;
use crate::ir::source::{ArgumentText, Extent, Form, NOWHERE, RegionText};
use crate::ir::{Block, Op, Region, Value};
use crate::schema::Traits;
use crate::text::lexical::result_number;

/// What takes the place of a part of a text.
#[derive(Clone, Copy)]
enum Patch<'c> {
    Definition(Value),
    Use(Value),
    /// Names for results that were written with none.
    Results(Op),
    Region(Region, &'c RegionText),
}

/// Each with the start and the end of the part.
type Patches<'c> = SmallVec<[(u32, u32, Patch<'c>); 4]>;

impl<'c> Printer<'c> {
    /// An op with its comments. `implied` is the terminator of its block, if that is left out.
    #[inline]
    pub(super) fn kept_op(&mut self, kept: &'c Kept<'c>, op: Op, implied: Option<Op>, is_aligned: bool) {
        let (places, outer) = (&kept.places, (self.indent, self.options.generic, self.is_patching));
        let (place, found) = (places.ops.places[op.index()], places.op_text(op));
        let extent = found.map_or_else(Extent::default, |(_, text)| text.extent);
        if self.regions == 0 {
            self.move_horizon(kept, if place.role == Role::InPlace { extent.start } else { place.reached });
        }
        if found.is_none() && self.is_spelled_by_another(kept, op) {
            return;
        }
        let mut patches = Patches::new();
        let is_kept = self.patch_op(kept, op, implied, &mut patches).is_some();
        self.lines_above(kept, extent, place, is_aligned);
        if let Some((index, _)) = found.filter(|_| !is_kept && place.role != Role::Echo) {
            self.inner_comments(kept, op, index);
        }
        self.margin(kept, extent, place, is_aligned);

        let own = found.map(|(_, text)| text).filter(|_| places.own_index(op).is_some());
        let is_generic = own.map_or(places.source.is_generic, |text| text.form == Form::Generic);
        self.options.generic = is_generic || !is_kept && !kept.is_valid;
        self.is_patching = is_kept;
        if is_kept {
            self.patched(kept, extent, &mut patches);
        } else {
            let op = self.ctx.op(op);
            self.result_names(op.data().results);
            self.op_text(op);
            if own.is_some_and(|text| text.has_location) || kept.shows(self.ctx, op.data().loc) {
                self.location_after(op.data().loc, true);
            }
        }
        self.rest_of_line(kept, extent, place.role);
        (self.indent, self.options.generic, self.is_patching) = outer;
    }

    /// Whether an op is one of those that the text of a later one means too.
    fn is_spelled_by_another(&mut self, kept: &'c Kept<'c>, op: Op) -> bool {
        let (ir, places) = (&self.ctx.ir, &kept.places);
        let later =
            (1..=places.source.most_helpers).zip(std::iter::successors(ir[op].next, |&op| ir[op].next));
        let mut with_text =
            later.filter_map(|(distance, later)| Some((distance, later, places.op_text(later)?.1)));
        with_text.next().is_some_and(|(distance, later, text)| {
            text.helpers >= Some(distance) && self.patch_op(kept, later, None, &mut Patches::new()).is_some()
        })
    }

    /// The comments inside the text of an op that is written afresh, but for those in regions that it still has.
    fn inner_comments(&mut self, kept: &'c Kept<'c>, op: Op, index: u32) {
        let (ir, source) = (&self.ctx.ir, kept.places.source);
        let Extent { mut start, end, .. } = source.ops[index as usize].extent;
        for (_, region) in source.regions_from(index, 0) {
            self.comments(kept, start as usize..region.open as usize);
            if ir[op].regions.get(region.number as usize).is_none_or(|own| ir[own].first.is_none()) {
                self.remains(kept, region.open as usize..region.close.start as usize);
            }
            start = region.close.end;
        }
        self.comments(kept, start as usize..end as usize);
    }

    /// Finds what must change in an op's text. It gives nothing if that is more than names.
    #[inline]
    fn patch_op(
        &mut self,
        kept: &'c Kept<'c>,
        op: Op,
        implied: Option<Op>,
        patches: &mut Patches<'c>,
    ) -> Option<()> {
        let (ir, places, source) = (&self.ctx.ir, &kept.places, kept.places.source);
        let index = places.own_index(op)?;
        let (text, data) = (&source.ops[index as usize], &ir[op]);
        ir.gist(op, text.helpers, &mut self.gist);
        let is_same = self.gist == source.gists[text.gist?]
            && (data.loc == text.loc || !text.has_location && !kept.shows(self.ctx, data.loc))
            && (text.form != Form::Short || self.is_in_default_dialect(op))
            && self.has_aliases_of(kept, text.extent)
            && !self.would_run_on(kept, op, text.form);
        is_same.then_some(())?;

        let (results, rest) = source.names[text.names as usize..].split_at(data.results.len());
        if results.first() != Some(&NOWHERE) {
            data.results
                .iter()
                .zip(results)
                .for_each(|(value, &at)| self.patch_definition(kept, value, at, patches));
        } else if data.results.iter().flat_map(|value| ir.users(value)).any(|user| Some(user) != implied) {
            patches.push((text.extent.start, text.extent.start, Patch::Results(op)));
        }
        let mut rest = rest.iter().copied();
        for member in ir.with_helpers(op, text.helpers) {
            (member == op || places.op_text(member).is_none()).then_some(())?;
            for (value, at) in ir.used(ir[member].operands()).zip(&mut rest) {
                if at != NOWHERE {
                    self.patch_use(kept, value, at, patches);
                }
            }
        }
        for (block, at) in ir.successors(op).zip(rest) {
            (self.names.written_block(block) == Some(places.text.name(at))).then_some(())?;
        }
        if !patches.is_empty() {
            // One name may stand for several operands, which need not be the same any more.
            let mut operands =
                source.names[text.names as usize + results.len()..][..data.operands().len()].to_vec();
            operands.sort_unstable();
            (text.helpers.is_none() && operands.is_sorted_by(|a, b| a < b)).then_some(())?;
        }
        if data.regions.is_empty() { Some(()) } else { self.patch_regions(kept, op, index, patches) }
    }

    fn patch_regions(&self, kept: &'c Kept<'c>, op: Op, index: u32, patches: &mut Patches<'c>) -> Option<()> {
        let (ir, source) = (&self.ctx.ir, kept.places.source);
        let mut unwritten = ir[op].regions.iter().filter(|&region| ir[region].first.is_some()).count();
        for (_, text) in source.regions_from(index, 0) {
            let region = ir[op].regions.get(text.number as usize)?;
            unwritten -= usize::from(ir[region].first.is_some());
            if !text.arguments.is_empty() {
                self.patch_arguments(kept, ir[region].first?, source.arguments(&text.arguments), patches)?;
            }
            patches.push((text.open, text.close.end, Patch::Region(region, text)));
        }
        (unwritten == 0).then_some(())
    }

    fn patch_arguments(
        &self,
        kept: &Kept,
        block: Block,
        old: &[ArgumentText],
        patches: &mut Patches<'c>,
    ) -> Option<()> {
        let (ir, has_locations) = (&self.ctx.ir, kept.places.source.has_locations);
        (ir[block].arguments.len() == old.len()).then_some(())?;
        ir[block].arguments.iter().zip(old).try_for_each(|(new, old)| {
            self.patch_definition(kept, new.value, old.name, patches);
            (ir.type_of(new.value) == old.ty && (new.loc == old.loc || !has_locations)).then_some(())
        })
    }

    /// Whether the parser would read more than the op: custom syntax expects a terminator last, and only there.
    #[inline]
    fn would_run_on(&self, kept: &Kept, op: Op, form: Form) -> bool {
        if kept.is_valid || form == Form::Generic {
            return false;
        }
        let (ctx, op) = (self.ctx, self.ctx.op(op));
        let mut ends = op.data().regions.iter().filter_map(|region| Some(ctx.ir[ctx.ir[region].last?].last));
        let takes_next = op.data().operands().is_empty()
            && op.data().next.is_some_and(|next| !ctx.ir[next].results.is_empty());
        op.has(Traits::TERMINATOR) && takes_next
            || op.schema().is_some_and(|schema| schema.implicit_terminator.is_some())
                && ends.any(|end| !end.is_some_and(|end| ctx.op(end).has(Traits::TERMINATOR)))
    }

    fn is_in_default_dialect(&self, op: Op) -> bool {
        let name = self.ctx.op(op).name().strip_prefix(self.default_dialect.as_bytes());
        name.and_then(|rest| rest.strip_prefix(b".")).is_some_and(|rest| !rest.contains(&b'.'))
    }

    #[inline]
    fn patch_definition(&self, kept: &Kept, value: Value, at: u32, patches: &mut Patches<'c>) {
        if self.names.of(value).written() != Some(at) && patches.last().is_none_or(|last| last.0 != at) {
            patches.push((at, at + 1 + kept.places.text.name(at).len() as u32, Patch::Definition(value)));
        }
    }

    #[inline]
    fn patch_use(&self, kept: &Kept, value: Value, at: u32, patches: &mut Patches<'c>) {
        let (text, name) = (kept.places.text, self.names.of(value));
        let old = text.name(at);
        let (number, end) = result_number(&text, at as usize + 1 + old.len()).unwrap_or_default();
        let position = if name.0 & PACKED == 0 { 0 } else { self.names.position(&self.ctx.ir, value) };
        if name.written().is_none_or(|written| text.name(written) != old) || position != number {
            patches.push((at, end as u32, Patch::Use(value)));
        }
    }

    #[inline]
    fn patched(&mut self, kept: &'c Kept<'c>, extent: Extent, patches: &mut Patches<'c>) {
        let (text, mut at) = (kept.places.text, extent.start as usize);
        patches.sort_unstable_by_key(|patch| patch.0);
        for &(start, end, patch) in patches.iter() {
            self.put(&text[std::mem::replace(&mut at, end as usize)..start as usize]);
            match patch {
                Patch::Definition(value) => self.names.write(self.names.of(value), &mut self.out),
                Patch::Use(value) => self.value(value),
                Patch::Results(op) => self.result_names(self.ctx.ir[op].results),
                Patch::Region(region, old) => self.region(region, self.written_style(kept, region, old)),
            }
            // A number may have had a word straight after it.
            if matches!(patch, Patch::Definition(_) | Patch::Use(_)) && !text.name(end - 1).is_empty() {
                self.put(" ");
            }
        }
        self.put(&text[at..extent.end as usize]);
    }

    /// What the text of a region's op expects to find in it.
    fn written_style(&self, kept: &Kept, region: Region, old: &RegionText) -> RegionStyle {
        let terminators =
            !old.implied.is_some_and(|gist| self.implies(region, &kept.places.source.gists[gist]));
        RegionStyle { arguments: old.arguments.is_empty(), terminators, empty_block: old.is_labelled }
    }

    /// Whether the parser would put back a region's last op, where the text left out one with this gist.
    fn implies(&self, region: Region, gist: &[u32]) -> bool {
        let (ir, mut own) = (&self.ctx.ir, Vec::new());
        let (Some(owner), Some(last)) = (ir[region].parent, ir[region].last.and_then(|block| ir[block].last))
        else {
            return false;
        };
        ir.gist(last, None, &mut own);
        let (before, operands) = (ir[last].prev.map(|prev| self.ctx.op(prev)), ir.used(ir[last].operands()));
        own == gist
            && match before {
                Some(before) if before.has(Traits::TERMINATOR) => false,
                Some(before) if operands.len() > 0 => operands.eq(before.data().results.iter()),
                Some(_) => self.ctx.op(last).children().next().is_none(),
                None => self.may_omit_terminator(self.ctx.op(owner), region),
            }
    }

    /// The label of a block with its comments, or only those.
    pub(super) fn kept_label(&mut self, kept: &'c Kept<'c>, block: Block, is_shown: bool, is_aligned: bool) {
        let (places, indent, mut patches) = (&kept.places, self.indent, Patches::new());
        let (place, label) = (places.blocks.places[block.index()], places.label(block));
        let extent = label.map_or_else(Extent::default, |label| label.extent);
        let is_kept = label.is_some_and(|label| {
            let arguments = places.source.arguments(&label.arguments);
            self.names.written_block(block).is_some()
                && self.has_aliases_of(kept, extent)
                && self.patch_arguments(kept, block, arguments, &mut patches).is_some()
        });
        self.lines_above(kept, extent, place, is_aligned);
        if !(is_kept && is_shown) && place.role != Role::Echo {
            let end = if is_shown { extent.end as usize } else { places.text.owned_end(extent.end) };
            self.comments(kept, extent.start as usize..end);
        }
        if is_shown {
            self.margin(kept, extent, place, is_aligned);
            if is_kept {
                self.patched(kept, extent, &mut patches)
            } else {
                self.label(block)
            }
            self.rest_of_line(kept, extent, place.role);
        }
        self.indent = indent;
    }
}
