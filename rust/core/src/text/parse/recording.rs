//! Noting where everything stands while a text is parsed, so that it can be kept as a [`Source`].

use std::sync::Arc;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::spellings::Respelled;
use super::{BlockArgument, ParseOptions, Parser, TYPICAL_OP};
use crate::intern::{Item, Loc};
use crate::ir::source::{ArgumentText, BlockText, Extent, Form, NOWHERE, OpText, RegionText, Source};
use crate::ir::{Block, Op, Origin, Region, SharedText, Shift, Store, Value};
use crate::{Context, Result};

/// A source in the making. What it says of types, attributes and locations is filled in last, when the ops
/// of all threads are in one context and every alias is defined.
#[derive(Default)]
pub(super) struct Record {
    source: Source,
    /// What the source's ops and blocks have become.
    ops: Vec<Option<Op>>,
    blocks: Vec<Block>,
    /// The ops that have begun and not ended.
    open: Vec<u32>,
    /// The regions of those ops so far.
    regions: Vec<(Region, RegionText)>,
}

/// What the parser has found of an op when it ends.
pub(super) struct Ending<'e> {
    pub op: Op,
    /// Where the op's own name stands.
    pub name: usize,
    pub has_location: bool,
    pub respelled: Option<&'e Respelled>,
}

impl Context {
    /// As [`Self::parse`]. With default options, the op is then printed as it was written, as far as it is unchanged.
    pub fn parse_keeping(&mut self, file: SharedText, options: &ParseOptions) -> Result<Op> {
        let text = (*file).as_ref();
        self.expect_ops(text.len() / TYPICAL_OP);
        let mut parser = Parser { record: Some(Box::default()), ..Parser::new(self, text, options)? };
        let top = parser.file(options)?;
        let mut record = parser.record.take().unwrap_or_default();
        record.source.distinct = parser.distinct.drain().map(|(number, attr)| (attr, number)).collect();
        record.source.resources = std::mem::take(&mut parser.resources);
        drop(parser);

        let mark = self.ir.origins.new_mark();
        record.link(&mut self.ir, mark);
        let source = Source {
            name: Some(self.str(options.source_name)),
            text: Some(file),
            ..record.finish(self, top)
        };
        self.ir.origins.files.entry(top).or_default().source = Some((Arc::new(source), mark));
        Ok(top)
    }
}

impl Record {
    fn parent(&self) -> u32 {
        self.open.last().copied().unwrap_or(NOWHERE)
    }

    /// The op ahead names an operand more than once. Like a respelled one, it cannot have its names patched.
    pub fn repeat_name(&mut self) {
        if let Some(&index) = self.open.last() {
            self.source.ops[index as usize].helpers = Some(0);
        }
    }

    pub fn begin_op(&mut self, after: usize, start: usize) {
        let (extent, parent) = (Extent { after: after as u32, start: start as u32, end: 0 }, self.parent());
        let (gist, names, has_location, form, helpers) = Default::default();
        self.open.push(self.ops.len() as u32);
        self.ops.push(None);
        let (regions, loc) = (NOWHERE, Loc::UNKNOWN);
        self.source.ops.push(OpText {
            extent,
            parent,
            gist,
            names,
            regions,
            loc,
            has_location,
            form,
            helpers,
        });
    }

    /// Notes the order in which the open op has the regions that were read for it.
    pub fn number_regions(&mut self, parsed: impl Iterator<Item = Region>) {
        let (parent, mut numbers): (_, SmallVec<[(Region, u32); 2]>) =
            (self.parent(), parsed.zip(0..).collect());
        numbers.sort_unstable();
        for (region, text) in self.regions.iter_mut().rev().take_while(|(_, text)| text.parent == parent) {
            text.number =
                numbers.binary_search_by_key(region, |pair| pair.0).map_or(NOWHERE, |at| numbers[at].1);
        }
    }

    /// Notes a block. Its arguments follow.
    pub fn block(&mut self, block: Block, after: usize, start: usize) {
        let extent = Extent { after: after as u32, start: start as u32, end: start as u32 };
        let first = self.source.arguments.len() as u32;
        self.source.blocks.push(BlockText { extent, parent: self.parent(), arguments: first..first });
        self.blocks.push(block);
    }

    pub fn argument(&mut self, value: Value, name: usize, argument: &BlockArgument) {
        self.source.arguments.push(ArgumentText {
            name: name as u32,
            value,
            ty: argument.ty,
            loc: Loc::UNKNOWN,
        });
        self.source.has_locations |= argument.has_location();
        self.source.blocks.last_mut().into_iter().for_each(|block| block.arguments.end += 1);
    }

    pub fn end_label(&mut self, end: usize) {
        self.source.blocks.last_mut().into_iter().for_each(|block| block.extent.end = end as u32);
    }

    /// Where a region's ops and blocks will start, for [`Self::region`].
    pub fn counts(&self) -> (usize, usize) {
        (self.ops.len(), self.blocks.len())
    }

    pub fn region(
        &mut self,
        region: Region,
        (ops, blocks): (usize, usize),
        open: usize,
        after: usize,
        close: usize,
    ) {
        let entry = self.source.blocks.get(blocks);
        let is_labelled = entry.is_some_and(|entry| entry.extent.end > entry.extent.start);
        let text = RegionText {
            parent: self.parent(),
            open: open as u32,
            first: self.source.ops.get(ops).map(|first| first.extent.start),
            close: Extent { after: after as u32, start: close as u32, end: close as u32 + 1 },
            arguments: entry.filter(|_| !is_labelled).map_or(0..0, |entry| entry.arguments.clone()),
            is_labelled,
            ..RegionText::default()
        };
        self.regions.push((region, text));
    }

    pub fn alias(&mut self, item: Item, start: usize) {
        self.source.aliases.push((item, start as u32));
    }

    /// Notes the definition of an alias, or a section of resources.
    pub fn definition(&mut self, after: usize, start: usize, end: usize) {
        let extent = Extent { after: after as u32, start: start as u32, end: end as u32 };
        match self.source.definitions.last_mut() {
            Some(run) if run.end == extent.after => run.end = extent.end,
            _ => self.source.definitions.push(extent),
        }
    }

    /// Appends the record of a chunk, whose first op follows the token that ends at `after`.
    pub fn adopt(&mut self, chunk: Self, after: usize, shift: Shift) {
        let (around, own, new) = (self.parent(), &mut self.source, chunk.source);
        let [ops, names, regions, arguments] =
            [own.ops.len(), own.names.len(), own.regions.len(), own.arguments.len()]
                .map(|count| count as u32);
        let parent = |parent| if parent == NOWHERE { around } else { parent + ops };
        let moved = |range: std::ops::Range<u32>| range.start + arguments..range.end + arguments;
        own.ops.extend(new.ops.into_iter().map(|text| OpText {
            parent: parent(text.parent),
            names: text.names + names,
            regions: text.regions.saturating_add(regions),
            ..text
        }));
        own.ops.get_mut(ops as usize).into_iter().for_each(|first| first.extent.after = after as u32);
        own.blocks.extend((new.blocks.into_iter()).map(|text| BlockText {
            parent: parent(text.parent),
            arguments: moved(text.arguments),
            ..text
        }));
        own.regions.extend((new.regions.into_iter()).map(|text| RegionText {
            parent: parent(text.parent),
            arguments: moved(text.arguments),
            ..text
        }));
        own.arguments.extend(
            new.arguments.into_iter().map(|text| ArgumentText { value: shift.value(text.value), ..text }),
        );
        own.names.extend(new.names);
        own.has_locations |= new.has_locations;
        self.ops.extend(chunk.ops.into_iter().map(|op| op.map(|op| shift.op(op))));
        self.blocks.extend(chunk.blocks.into_iter().map(|block| shift.block(block)));
    }

    fn link(&self, ir: &mut Store, mark: u32) {
        for (index, op) in (0..).zip(&self.ops).filter_map(|(index, &op)| Some((index, op?))) {
            ir.origins.ops.set(op.index(), Origin { mark, index });
        }
        for (index, block) in (0..).zip(&self.blocks) {
            ir.origins.blocks.set(block.index(), Origin { mark, index });
        }
    }

    fn finish(self, ctx: &Context, top: Op) -> Source {
        let (mut source, ir, mut words) = (self.source, &ctx.ir, Vec::new());
        let (mut any_defined, mut any_custom) = (false, false);
        for (index, (text, op)) in (0..).zip(source.ops.iter_mut().zip(self.ops)) {
            let Some(op) = op else { continue };
            let data = &ir[op];
            ir.gist(op, text.helpers, &mut words);
            (text.gist, text.loc) = (Some(source.gists.intern(&words)), data.loc);
            source.most_helpers = source.most_helpers.max(text.helpers.unwrap_or(0));
            any_defined |= ctx[data.kind].schema.is_some();
            any_custom |= text.form != Form::Generic;

            // The label of a block serves for every mention of it.
            let first = text.names as usize + data.results.len() + data.operands().len();
            for (name, block) in source.names[first..].iter_mut().zip(ir.successors(op)) {
                *name = source.blocks[ir.origins.blocks.get(block.index()).index as usize].extent.start;
            }
            let regions = source.regions.get_mut(text.regions as usize..).unwrap_or_default();
            for region in regions.iter_mut().take_while(|region| region.parent == index) {
                let last = data.regions.get(region.number as usize).and_then(|own| ir[ir[own].last?].last);
                if let Some(implied) = last.filter(|last| ir.origins.ops.get(last.index()).mark == 0) {
                    ir.gist(implied, None, &mut words);
                    region.implied = Some(source.gists.intern(&words));
                }
            }
        }
        source.arguments.iter_mut().for_each(|text| text.loc = ir.value_loc(text.value));
        let is_implicit = ir.origins.ops.get(top.index()).mark == 0;
        Source { is_implicit, is_generic: any_defined && !any_custom, ..source }
    }
}

impl Parser<'_> {
    /// Notes the op that has just been read. `results` has where each name stands, and for how many it is.
    pub(super) fn record_op(
        &mut self,
        ending: Ending,
        results: impl Iterator<Item = (usize, usize)> + Clone,
    ) {
        let Ending { op, name, has_location, respelled } = ending;
        let form = match self.byte(name) {
            b'"' => Form::Generic,
            _ if self.keyword_at(name).contains(&b'.') => Form::Custom,
            _ => Form::Short,
        };
        let (Some(record), ir) = (&mut self.record, &self.ctx.ir) else { return };
        let (Some(index), source, data) = (record.open.pop(), &mut record.source, &ir[op]) else { return };
        let text = &mut source.ops[index as usize];
        (text.extent.end, text.names) = (self.token_end as u32, source.names.len() as u32);
        (text.form, text.has_location) = (form, has_location);
        source.has_locations |= has_location;
        record.ops[index as usize] = Some(op);

        if results.clone().map(|(_, count)| count).sum::<usize>() == data.results.len() {
            results.for_each(|(at, count)| source.names.extend(std::iter::repeat_n(at as u32, count)));
        } else {
            source.names.extend(data.results.iter().map(|_| NOWHERE));
        }
        if let Some(respelled) = respelled {
            text.helpers = Some(respelled.helpers.len().try_into().unwrap_or(u8::MAX));
            let mentions: HashMap<Value, u32> = respelled.operands.iter().copied().collect();
            let operands =
                ir.with_helpers(op, text.helpers).flat_map(|member| ir.used(ir[member].operands()));
            source
                .names
                .extend(operands.clone().map(|value| mentions.get(&value).copied().unwrap_or(NOWHERE)));
            // Nothing would keep up a name that the spelling reads and its meaning does not use.
            if !mentions.keys().all(|&value| operands.clone().any(|operand| operand == value)) {
                record.ops[index as usize] = None;
            }
        } else {
            source.names.extend_from_slice(&self.shapes.found);
        }
        source.names.extend(data.successors().iter().map(|_| NOWHERE));

        let own = record.regions.iter().rev().take_while(|(_, region)| region.parent == index).count();
        if own > 0 {
            text.regions = source.regions.len() as u32;
            source.regions.extend(record.regions.drain(record.regions.len() - own..).map(|(_, text)| text));
        }
    }
}
