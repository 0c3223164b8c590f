//! Writing the names of values and blocks.

use super::numbering::{ARGUMENT, NUMBERED, Name, PACKED, WORDED};
use super::{Numbering, Printer};
use crate::intern::Str;
use crate::intern::table::Slices;
use crate::ir::{Block, Definition, Span, Store, Use, Value};
use crate::text::lexical::write_decimal;

/// A view of a [`Numbering`]. In the default one, nothing has a name.
#[derive(Clone, Copy, Default)]
pub(super) struct Names<'c> {
    values: &'c [u32],
    blocks: &'c [u32],
    words: Option<&'c Slices<Str, u8>>,
}

impl Numbering {
    pub(super) fn view(&self) -> Names<'_> {
        Names { values: &self.values, blocks: &self.blocks, words: Some(&self.words) }
    }
}

impl Names<'_> {
    #[inline]
    fn of(&self, value: Value) -> Name {
        Name(self.values.get(value.index()).copied().unwrap_or(0))
    }

    #[inline]
    fn write(&self, Name(name): Name, out: &mut Vec<u8>) {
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
            _ => out.extend_from_slice(b"<<UNKNOWN SSA VALUE>>"),
        }
    }

    #[inline]
    pub fn write_value(&self, ir: &Store, value: Value, out: &mut Vec<u8>) {
        let name = self.of(value);
        self.write(name, out);
        if name.0 & PACKED != 0
            && let Definition::Result(op, position) = ir.definition(value)
        {
            let first = ir[op].results.iter().take_while(|&earlier| self.of(earlier) != name).count();
            out.push(b'#');
            write_decimal((position - first) as u32, out);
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
        match self.block_number(block) {
            Some(number) => {
                self.put("^bb");
                self.int(number);
            }
            None => self.put("INVALIDBLOCK"),
        }
    }

    pub fn successor(&mut self, successor: Use) {
        self.block_name(self.ctx.ir.target(successor));
    }
}
