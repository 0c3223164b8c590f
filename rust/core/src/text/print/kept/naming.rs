//! Giving values and blocks the names that they were written with, where those are still free.
//!
//! It meets definitions and uses in the parser's order, and keeps the table that the parser will. Of two values
//! that would clash there, one loses its name, and gets one that nothing in its function has.

use hashbrown::{HashMap, HashSet};

use super::super::numbering::{PACKED, WORDED, sanitized};
use super::super::{Numbering, PrintOptions};
use super::places::{Places, Role};
use crate::Context;
use crate::ir::source::NOWHERE;
use crate::ir::{Block, Definition, Op, Region, Span, Value};
use crate::limits::with_stack;
use crate::schema::Traits;
use crate::text::parse::{Key, Names};

/// What is known of one name.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// The first of the values that it stands for at this point.
    holder: Option<Value>,
    /// How many isolated ops had begun when it was last defined.
    clock: u32,
}

/// The next number to try in each kind of new name.
#[derive(Default)]
struct Counters {
    value: usize,
    argument: usize,
    suffix: usize,
}

struct Namer<'n, 'c> {
    ctx: &'c Context,
    places: &'n mut Places<'c>,
    is_valid: bool,
    names: Numbering,
    table: Names<'c, Entry>,
    /// By word of `names`, the clock when it was last given out.
    word_clocks: Vec<u32>,
    clock: u32,
    is_defined: Vec<bool>,
    /// The names defined in the open regions.
    defined: Vec<(Key, Value)>,
    /// The values in the open isolated ops that have no name or may yet lose it. Each run shares one.
    unsure: Vec<Span<Value>>,
    /// Where the name stands that a value has lost.
    lost: HashMap<Value, u32>,
}

/// Settles the places of everything in `root`, and gives the names.
pub fn name_all<'c>(
    ctx: &'c Context,
    root: Op,
    places: &mut Places<'c>,
    options: &PrintOptions,
) -> Numbering {
    let (text, values) = (places.text, ctx.ir.value_bound());
    let mut names = Numbering::blank(ctx, root, options);
    (names.written_values, names.written_blocks) = (vec![0; values], vec![0; ctx.ir.block_bound()]);
    let (word_clocks, defined, unsure, lost) = Default::default();
    let (table, is_defined, is_valid) = (Names::new(b"", text.0), vec![false; values], !options.generic);
    let mut namer = Namer {
        ctx,
        places,
        is_valid,
        names,
        table,
        word_clocks,
        clock: 0,
        is_defined,
        defined,
        unsure,
        lost,
    };
    namer.places.settle_file(root);
    namer.isolated(|namer| {
        namer.want_results(root);
        namer.op(root);
    });
    namer.names
}

impl Namer<'_, '_> {
    #[inline]
    fn written(&self, value: Value) -> Option<u32> {
        self.names.written_values[value.index()].checked_sub(1)
    }

    #[inline]
    fn want_results(&mut self, op: Op) {
        let (places, results) = (&self.places, self.ctx.ir[op].results);
        let index = places.own_index(op).or_else(|| places.namesakes.get(&op).copied());
        let names = index.map_or(&[][..], |index| places.source.result_names(index));
        for (value, &at) in results.iter().zip(names) {
            self.names.written_values[value.index()] = at.wrapping_add(1);
        }
    }

    fn want_arguments(&mut self, block: Block) {
        let (places, data) = (&self.places, &self.ctx.ir[block]);
        // A new entry block stands for the one whose arguments its op has named.
        let named = || {
            places.region_text(data.parent.filter(|_| data.prev.is_none())?).map(|(_, text)| &text.arguments)
        };
        let Some(old) = places.block_text(block).map(|text| &text.arguments).or_else(named) else { return };
        let (old, new) = (places.source.arguments(old), &data.arguments);
        if old.len() == new.len() {
            let pairs = new.iter().zip(old);
            return pairs.for_each(|(new, old)| self.names.written_values[new.value.index()] = old.name + 1);
        }
        let by_value: HashMap<_, _> = old.iter().map(|old| ((old.value, old.loc), old.name)).collect();
        let by_loc: HashMap<_, _> = old.iter().map(|old| (old.loc, old.name)).collect();
        for new in new {
            let name = by_value.get(&(new.value, new.loc)).or_else(|| by_loc.get(&new.loc));
            self.names.written_values[new.value.index()] = name.unwrap_or(&NOWHERE).wrapping_add(1);
        }
    }

    #[inline]
    fn op(&mut self, op: Op) {
        let (ctx, data) = (self.ctx, &self.ctx.ir[op]);
        if !data.regions.is_empty() {
            let regions = |namer: &mut Self| data.regions.iter().for_each(|region| namer.region(region));
            let is_isolated = ctx.op(op).has(Traits::ISOLATED_FROM_ABOVE);
            with_stack(|| if is_isolated { self.isolated(regions) } else { regions(self) });
        }
        // A use before the definition holds the name from there on.
        for value in ctx.ir.used(data.operands()) {
            if !self.is_defined[value.index()] {
                self.claim(value);
            }
        }
        let mut rest = data.results;
        while !rest.is_empty() {
            let run = self.run_from(rest);
            self.define(run);
            rest = rest.slice(run.len()..usize::MAX);
        }
    }

    fn region(&mut self, region: Region) {
        let (ir, outer) = (&self.ctx.ir, self.defined.len());
        self.places.settle_region(region);
        self.name_blocks(region);
        for block in ir.blocks(region) {
            self.want_arguments(block);
            ir.ops(block).for_each(|op| self.want_results(op));
        }
        for block in ir.blocks(region) {
            ir.arguments(block).for_each(|value| self.define(Span::of(value)));
            ir.ops(block).for_each(|op| self.op(op));
        }
        for (key, value) in self.defined.drain(outer..) {
            self.table[key].holder.take_if(|holder| *holder == value);
        }
    }

    fn name_blocks(&mut self, region: Region) {
        let (ir, mut taken) = (&self.ctx.ir, HashSet::new());
        for role in [Role::InPlace, Role::Moved, Role::Echo] {
            for block in
                ir.blocks(region).filter(|block| self.places.blocks.places[block.index()].role == role)
            {
                let at = self.places.label(block).map(|label| label.extent.start);
                if let Some(at) = at.filter(|&at| taken.insert(self.places.text.name(at))) {
                    self.names.written_blocks[block.index()] = at + 1;
                }
            }
        }
        let is_free = |number: &u32| taken.is_empty() || !taken.contains(format!("bb{number}").as_bytes());
        let mut least = 0;
        for (position, block) in (0..).zip(ir.blocks(region)) {
            let mut number = position;
            if self.names.written_blocks[block.index()] == 0 {
                number = (position.max(least)..).find(is_free).unwrap_or(position);
                least = number + 1;
            }
            self.names.blocks[block.index()] = number + 1;
        }
    }

    /// The first of some values, and those after it that share its name or, like it, have none.
    #[inline]
    fn run_from(&self, values: Span<Value>) -> Span<Value> {
        let name = values.first().map(|first| self.written(first));
        values.slice(0..values.iter().take_while(|&value| Some(self.written(value)) == name).count())
    }

    /// The values that share the name of one.
    fn run_of(&self, value: Value) -> Span<Value> {
        let Definition::Result(op, _) = self.ctx.ir.definition(value) else { return Span::of(value) };
        let results = self.ctx.ir[op].results;
        let before = results.iter().take_while(|&other| self.written(other) != self.written(value)).count();
        self.run_from(results.slice(before..usize::MAX))
    }

    /// Whether a value is not where it was written, and so gives way.
    #[inline]
    fn is_stranger(&self, value: Value) -> bool {
        match self.ctx.ir.definition(value) {
            Definition::Result(op, _) => self.places.ops.places[op.index()].role != Role::InPlace,
            Definition::Argument(block, _) => {
                matches!(self.places.blocks.places[block.index()].role, Role::Moved | Role::Echo)
            }
            Definition::Orphan => true,
        }
    }

    /// Takes the name that a value wants, unless another holds it that will not give way.
    #[inline]
    fn claim(&mut self, value: Value) -> Option<Key> {
        let at = self.written(value)?;
        let key = self.table.key(self.places.text.name(at));
        if let Some(holder) = self.table[key].holder {
            let run = self.run_of(value);
            if run.position(holder).is_none() {
                if !self.is_stranger(holder) || self.is_stranger(value) {
                    self.lose(run);
                    return None;
                }
                self.lose(self.run_of(holder));
            }
        }
        self.table[key].holder = Some(value);
        Some(key)
    }

    #[cold]
    fn lose(&mut self, run: Span<Value>) {
        for value in run.iter() {
            self.lost.extend(self.written(value).map(|at| (value, at)));
            self.names.written_values[value.index()] = 0;
        }
    }

    #[inline]
    fn define(&mut self, run: Span<Value>) {
        let Some(first) = run.first() else { return };
        run.iter().for_each(|value| self.is_defined[value.index()] = true);
        if run.len() > 1 {
            run.iter().for_each(|value| self.names.values[value.index()] = PACKED);
        }
        let key = self.claim(first);
        if let Some(key) = key {
            self.table[key].clock = self.clock;
            self.defined.push((key, first));
        }
        if key.is_none() || self.is_stranger(first) {
            self.unsure.push(run);
        }
    }

    /// Runs `walk`, and then names the values that it has left without a name.
    fn isolated(&mut self, walk: impl FnOnce(&mut Self)) {
        self.clock += 1;
        let (since, outer) = (self.clock, self.unsure.len());
        walk(self);
        let mut next = Counters { value: self.defined.len(), ..Counters::default() };
        for run in self.unsure.split_off(outer) {
            if let Some(first) = run.first().filter(|&first| self.written(first).is_none()) {
                let name = WORDED | self.new_word(first, since, &mut next);
                run.iter().for_each(|value| self.names.values[value.index()] |= name);
            }
        }
    }

    /// The number of a word that is not in sight, and has not been defined since the clock read `since`.
    fn new_word(&mut self, value: Value, since: u32, next: &mut Counters) -> u32 {
        let (ctx, mut stem) = (self.ctx, Vec::new());
        let lost = self.lost.get(&value).map(|&at| self.places.text.name(at));
        match (lost, ctx.definer(value)) {
            (Some(name), _) if !name[0].is_ascii_digit() => stem.extend(name),
            (_, Some(op)) if self.is_valid => super::super::numbering::suggest_word(op, &mut stem),
            _ => {}
        }
        let is_entry = |block: Block| ctx.ir[block].prev.is_none();
        let (mut word, prefix, counter) = match ctx.ir.definition(value) {
            _ if !stem.is_empty() => {
                (sanitized(&stem), [&sanitized(&stem), &b"_"[..]].concat(), &mut next.suffix)
            }
            Definition::Argument(block, _) if is_entry(block) => (stem, b"arg".to_vec(), &mut next.argument),
            _ => (stem, Vec::new(), &mut next.value),
        };
        loop {
            let written = self.table.find(&word);
            if !word.is_empty() && written.holder.is_none() && written.clock < since {
                let index = self.names.words.intern(&word).index();
                self.word_clocks.resize(self.word_clocks.len().max(index + 1), 0);
                if self.word_clocks[index] < since {
                    self.word_clocks[index] = self.clock;
                    return index as u32;
                }
            }
            word.clone_from(&prefix);
            word.extend(itoa::Buffer::new().format(*counter).bytes());
            *counter += 1;
        }
    }
}
