//! Writing the names of values and blocks.

use super::numbering::{ARGUMENT, NUMBERED, Name, PACKED, WORDED};
use super::{Numbering, Printer};
use crate::intern::Str;
use crate::intern::table::Slices;
use crate::ir::{Block, Definition, Span, Store, Use, Value};
use crate::text::lexical::{name_after, write_decimal};

/// A view of a [`Numbering`]. In the default one, nothing has a name.
#[derive(Clone, Copy, Default)]
pub(super) struct Names<'c> {
    values: &'c [u32],
    blocks: &'c [u32],
    words: Option<&'c Slices<Str, u8>>,
    /// The kept text, and where it has names.
    text: &'c [u8],
    written_values: &'c [u32],
    written_blocks: &'c [u32],
}

impl Numbering {
    pub(super) fn view<'c>(&'c self, text: &'c [u8]) -> Names<'c> {
        let Self { values, blocks, words, written_values, written_blocks, .. } = self;
        Names { values, blocks, words: Some(words), text, written_values, written_blocks }
    }
}

impl Name {
    #[inline]
    pub fn written(self) -> Option<u32> {
        self.1.checked_sub(1)
    }
}

impl<'c> Names<'c> {
    #[inline]
    pub fn of(&self, value: Value) -> Name {
        let entry = |all: &[u32]| all.get(value.index()).copied().unwrap_or(0);
        Name(entry(self.values), entry(self.written_values))
    }

    pub fn written_block(&self, block: Block) -> Option<&'c [u8]> {
        Some(name_after(self.text, self.written_blocks.get(block.index())?.checked_sub(1)? as usize))
    }

    /// Which of the results that share its name a value is.
    pub fn position(&self, ir: &Store, value: Value) -> usize {
        let Definition::Result(op, position) = ir.definition(value) else { return 0 };
        position - ir[op].results.iter().take_while(|&earlier| self.of(earlier) != self.of(value)).count()
    }

    #[inline]
    pub fn write(&self, Name(name, written): Name, out: &mut Vec<u8>) {
        let number = name & (PACKED - 1);
        match (name & WORDED, self.words) {
            (style @ (NUMBERED | ARGUMENT), _) => {
                out.extend_from_slice(b"%arg");
                out.truncate(out.len() - if style == NUMBERED { 3 } else { 0 });
                write_decimal(number, out);
            }
            (WORDED, Some(words)) => {
                out.push(b'%');
                out.extend_from_slice(&words[Str::at(number as usize)]);
            }
            _ if written > 0 => {
                out.push(b'%');
                out.extend_from_slice(name_after(self.text, written as usize - 1));
            }
            _ => out.extend_from_slice(b"<<UNKNOWN SSA VALUE>>"),
        }
    }

    #[inline]
    pub fn write_value(&self, ir: &Store, value: Value, out: &mut Vec<u8>) {
        let name = self.of(value);
        self.write(name, out);
        if name.0 & PACKED != 0 {
            out.push(b'#');
            write_decimal(self.position(ir, value) as u32, out);
        }
    }
}

impl Printer<'_> {
    pub fn value(&mut self, value: Value) {
        let start = self.out.len();
        self.names.write_value(&self.ctx.ir, value, &mut self.out);
        if let Some(names) = &mut self.templates.names {
            names.push((value, start, self.out.len()));
        }
    }

    /// The values of some operands, with commas between.
    #[inline]
    pub fn operands(&mut self, operands: Span<Use>) {
        self.separated(self.ctx.ir.used(operands), Self::value);
    }

    /// `%name = ` before an op that has results.
    #[inline]
    pub(super) fn result_names(&mut self, results: Span<Value>) {
        let mut rest = results;
        while let Some(name) = rest.first().map(|first| self.names.of(first)) {
            self.names.write(name, &mut self.out);
            let mut sharing = 1;
            if name.0 & PACKED != 0 {
                sharing = rest.iter().take_while(|&value| self.names.of(value) == name).count();
                self.put(":");
                self.int(sharing);
            }
            rest = rest.slice(sharing..usize::MAX);
            if rest.is_empty() { self.put(" = ") } else { self.put(", ") }
        }
    }

    pub(super) fn block_number(&self, block: Block) -> Option<u32> {
        self.names.blocks.get(block.index())?.checked_sub(1)
    }

    pub fn block_name(&mut self, block: Block) {
        match (self.names.written_block(block), self.block_number(block)) {
            (Some(name), _) => {
                self.put("^");
                self.put(name);
            }
            (_, Some(number)) => {
                self.put("^bb");
                self.int(number);
            }
            _ => self.put("INVALIDBLOCK"),
        }
    }

    pub fn successor(&mut self, successor: Use) {
        self.block_name(self.ctx.ir.target(successor));
    }
}
