//! Choosing what each value and block is called.

use std::io::Write;

use super::PrintOptions;
use crate::Context;
use crate::intern::table::Slices;
use crate::intern::{Loc, LocData, Str};
use crate::ir::{Block, Op, OpRef, Region};
use crate::text::lexical::{NAME, is};

/// The name of one value: a style in the top two bits, then [`PACKED`], then a number. Zero is no name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Name(
    pub u32,
    /// One more than where a kept text has the name, or zero.
    pub u32,
);

pub(super) const NUMBERED: u32 = 1 << 30;
pub(super) const ARGUMENT: u32 = 2 << 30;
/// The number is that of a word in [`Numbering::words`].
pub(super) const WORDED: u32 = 3 << 30;
/// The value shares its name with other results of its op, and is written `%name#position`.
pub(super) const PACKED: u32 = 1 << 29;

/// The options that names depend on.
#[derive(Clone, Copy, PartialEq)]
struct Style {
    generic: bool,
    unique: bool,
    from_locations: bool,
}

impl Style {
    fn of(options: &PrintOptions) -> Self {
        Self {
            generic: options.generic,
            unique: options.unique_ids || options.generic,
            from_locations: options.name_loc_as_prefix,
        }
    }
}

/// The names of everything inside one op.
pub struct Numbering {
    made_for: (Op, u64, Style),
    pub(super) values: Vec<u32>,
    /// One more than each block's number.
    pub(super) blocks: Vec<u32>,
    pub(super) words: Slices<Str, u8>,
    /// For a kept text, one more than where it has the name of each value and each block, or zero.
    pub(super) written_values: Vec<u32>,
    pub(super) written_blocks: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

struct Numberer<'c> {
    ctx: &'c Context,
    style: Style,
    names: Numbering,
    next: Counters,
    /// Whether each word is taken in the open regions, and those that are, in order.
    taken: Vec<bool>,
    taken_order: Vec<Str>,
    word: Vec<u8>,
}

impl Numbering {
    pub(super) fn blank(ctx: &Context, root: Op, options: &PrintOptions) -> Self {
        Self {
            made_for: (root, ctx.ir.epoch(), Style::of(options)),
            values: vec![0; ctx.ir.value_bound()],
            blocks: vec![0; ctx.ir.block_bound()],
            words: Slices::default(),
            written_values: Vec::new(),
            written_blocks: Vec::new(),
        }
    }

    pub fn new(ctx: &Context, root: Op, options: &PrintOptions) -> Self {
        let (style, names) = (Style::of(options), Self::blank(ctx, root, options));
        let (next, taken, taken_order, word) = Default::default();
        let mut numberer = Numberer { ctx, style, names, next, taken, taken_order, word };
        numberer.run(root);
        numberer.names
    }

    /// Whether these are the names that [`Self::new`] would give now.
    pub fn is_current(&self, ctx: &Context, root: Op, options: &PrintOptions) -> bool {
        self.made_for == (root, ctx.ir.epoch(), Style::of(options))
    }
}

impl Numberer<'_> {
    /// A region's own values are named before any in the regions inside it, and those are taken last first.
    fn run(&mut self, root: Op) {
        let ir = &self.ctx.ir;
        self.name_results(self.ctx.op(root));
        let start = if self.style.unique { self.next } else { Counters::default() };
        let mut pending: Vec<(Region, Counters, usize)> =
            ir[root].regions.iter().map(|region| (region, start, self.taken_order.len())).collect();
        let mut inner = Vec::new();
        while let Some((region, counters, taken)) = pending.pop() {
            if !self.style.unique {
                self.next = counters;
            }
            self.taken_order.drain(taken..).for_each(|word| self.taken[word.index()] = false);
            for (number, block) in (1..).zip(ir.blocks(region)) {
                self.names.blocks[block.index()] = number;
                self.name_arguments(block, number == 1);
                for op in ir.ops(block) {
                    self.name_results(self.ctx.op(op));
                    inner.extend(ir[op].regions.iter());
                }
            }
            pending.extend(inner.drain(..).map(|region| (region, self.next, self.taken_order.len())));
        }
    }

    fn name_arguments(&mut self, block: Block, is_entry: bool) {
        for argument in &self.ctx.ir[block].arguments {
            self.word_from_location(argument.loc);
            let number = self.next.argument;
            self.next.argument += u32::from(is_entry);
            let name = if is_entry && self.word.is_empty() { ARGUMENT | number } else { self.next_name() };
            self.names.values[argument.value.index()] = name;
        }
    }

    #[inline]
    fn name_results(&mut self, op: OpRef) {
        let results = op.data().results;
        if results.is_empty() {
            return;
        }
        if let Some(schema) = op.schema().filter(|_| !self.style.generic) {
            if let Some(namer) = schema.result_namer {
                namer(op, &mut self.word);
            } else if schema.layout.results().first().is_some_and(|field| field.label.is_some()) {
                return self.name_by_labels(op);
            }
        }
        self.word_from_location(op.data().loc);
        let name = self.next_name() | if results.len() > 1 { PACKED } else { 0 };
        results.iter().for_each(|value| self.names.values[value.index()] = name);
    }

    fn name_by_labels(&mut self, op: OpRef) {
        for (index, field) in op.layout().results().iter().enumerate() {
            let values = op.results(index);
            if values.is_empty() {
                continue;
            }
            self.word.extend(field.label.as_ref().unwrap_or(&field.name).bytes());
            self.word_from_location(op.data().loc);
            let name = self.next_name() | if values.len() > 1 { PACKED } else { 0 };
            values.iter().for_each(|value| self.names.values[value.index()] = name);
        }
    }

    #[inline]
    fn word_from_location(&mut self, loc: Loc) {
        if self.style.from_locations
            && let LocData::Name { name, .. } = self.ctx.loc_data(loc)
        {
            self.word.clear();
            self.word.extend(&self.ctx[name]);
        }
    }

    /// A name made from `self.word`, which it clears, or the next number if that is empty.
    #[inline]
    fn next_name(&mut self) -> u32 {
        if self.word.is_empty() {
            self.next.value += 1;
            return NUMBERED | (self.next.value - 1);
        }
        WORDED | self.unique_word().index() as u32
    }

    fn unique_word(&mut self) -> Str {
        if self.word[0].is_ascii_digit() || !self.word.iter().all(|&byte| is(byte, NAME)) {
            self.word = sanitized(&self.word);
        }
        let stem = self.word.len();
        // Entry arguments are not entered as words, so a word that looks like one is never used as it is.
        let mut usable = !self
            .word
            .strip_prefix(b"arg")
            .is_some_and(|rest| !rest.is_empty() && rest.iter().all(u8::is_ascii_digit));
        loop {
            let word = self.names.words.intern(&self.word);
            if self.taken.len() <= word.index() {
                self.taken.resize(word.index() + 1, false);
            }
            if usable && !std::mem::replace(&mut self.taken[word.index()], true) {
                self.taken_order.push(word);
                self.word.clear();
                return word;
            }
            self.word.truncate(stem);
            self.word.push(b'_');
            self.word.extend(itoa::Buffer::new().format(self.next.conflict).bytes());
            self.next.conflict += 1;
            usable = true;
        }
    }
}

/// What an op's definition would call its first result, if anything.
pub(super) fn suggest_word(op: OpRef, word: &mut Vec<u8>) {
    match op.schema().and_then(|schema| schema.result_namer) {
        Some(namer) => namer(op, word),
        None => word.extend(
            op.layout()
                .results()
                .iter()
                .take(1)
                .flat_map(|field| &field.label)
                .flat_map(|label| label.bytes()),
        ),
    }
}

pub(super) fn sanitized(word: &[u8]) -> Vec<u8> {
    let mut clean = Vec::from_iter(word[0].is_ascii_digit().then_some(b'_'));
    for &byte in word {
        match byte {
            _ if is(byte, NAME) => clean.push(byte),
            b' ' => clean.push(b'_'),
            _ => drop(write!(clean, "{byte:X}")),
        }
    }
    clean
}
