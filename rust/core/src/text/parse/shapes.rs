//! Skips ops that have been read before with other operands.
//!
//! An op's line with the names of its operands left out, its *shape*, decides everything else about it, and
//! real IR has few shapes. So what the parser made of each shape is kept, and a line with a known shape only
//! has its operands looked up. Lines are cut into shapes by a crude scan. That is safe, because a shape is
//! kept only if the parser found the op to end, and its operands to stand, just where the scan did.

use std::cell::Cell;

use smallvec::SmallVec;

use super::Parser;
use crate::Result;
use crate::intern::table::Slices;
use crate::intern::{Entries, Slots, Str, Type};
use crate::ir::{NewOp, Op, OpKind, Value};
use crate::text::lexical::{KEYWORD, KEYWORD_START, SPACE, append, is, places_of, run_end};

/// Longer lines are mostly one long type, which is skipped faster by itself.
const LONGEST: usize = 400;
/// Past this many shapes, all are forgotten.
const MOST: usize = 1 << 13;

#[derive(Clone, Copy)]
struct Known {
    kind: OpKind,
    props: Slots,
    attrs: Entries,
    /// Where in [`Shapes::types`] the operands' types start. The results' follow them.
    types: u32,
    results: u32,
    merges_names: bool,
}

#[derive(Default)]
pub(super) struct Shapes {
    texts: Slices<Str, u8>,
    /// By the id of the text. Ids are handed out before the parser has had its say.
    known: Vec<Option<Known>>,
    types: Vec<Type>,
    /// Beside each operand's type, which of the line's names is that operand.
    order: Vec<u32>,
    /// The line that was last scanned: its shape, and where each `%` is with the length of its name.
    text: Vec<u8>,
    names: Vec<(u32, u32)>,
    /// Where the parser found the operands of the op that it last made, in the op's order.
    pub found: Vec<u32>,
    /// Whether it took more than the next token to tell where that op ends.
    pub looked_ahead: Cell<bool>,
    /// Whether that op would have had fewer operands, had two of its names been the same.
    pub merges_names: bool,
}

impl Shapes {
    /// Keeps the op that was last made from standing for its line.
    pub fn forget_operands(&mut self) {
        self.found.push(u32::MAX);
    }
}

impl Parser<'_> {
    /// The op ahead, which `read` reads unless its shape is known.
    #[inline]
    pub(super) fn shaped(&mut self, read: impl FnOnce(&mut Self) -> Result<Op>) -> Result<Op> {
        let Some(end) = self.scan_shape() else { return read(self) };
        let shape = self.shapes.texts.intern(&self.shapes.text);
        if let Some(&Some(known)) = self.shapes.known.get(shape.index())
            && !(known.merges_names && self.repeats_name())
        {
            return self.repeat_op(known, end);
        }
        self.shapes.merges_names = false;
        let op = read(self)?;
        let data = &self.ctx.ir[op];
        // The ops in a region have scanned their own lines meanwhile.
        let ends_with_line = !self.shapes.looked_ahead.take() && self.token_end == end;
        if ends_with_line && data.regions.is_empty() && data.successors().is_empty() {
            self.remember(shape, op);
        }
        if shape.index() >= MOST {
            self.shapes = Shapes { found: std::mem::take(&mut self.shapes.found), ..Shapes::default() };
        }
        Ok(op)
    }

    fn repeats_name(&self) -> bool {
        let names =
            self.shapes.names.iter().map(|&(at, length)| &self.src[at as usize..][..=length as usize]);
        names.clone().enumerate().any(|(index, name)| names.clone().take(index).any(|other| other == name))
    }

    /// Finds the shape and the names of the line ahead, and gives the end of the op if that ends with it.
    #[inline]
    fn scan_shape(&mut self) -> Option<usize> {
        let (src, start) = (self.src, self.at);
        self.shapes.text.clear();
        self.shapes.names.clear();
        let (mut from, mut stops) =
            (start, places_of(src, start, &[(b'%', b'%'), (b'\n', b'\n')], start + LONGEST));
        let line_end = loop {
            let stop = stops.next()?;
            if src[stop] == b'\n' {
                break stop;
            }
            append(&mut self.shapes.text, &src[from..], stop + 1 - from);
            let length = self.name_after(stop).len();
            self.shapes.names.push((stop as u32, length as u32));
            from = stop + 1 + length;
            if self.byte(from) == b'#' {
                from += 1 + self.name_after(from).len();
            }
        };

        // Syntax may go on past a line's end, so whether it stops there depends on the token that follows.
        let mut tail = src[from..line_end].trim_ascii_end();
        let is_location = |&open: &usize| tail[open] == b'(' && tail[..open].ends_with(b" loc");
        let location = tail
            .ends_with(b")")
            .then(|| (4..tail.len()).rev().find(is_location))
            .flatten()
            .map(|open| open - 4);
        let next = match location {
            Some(position) => {
                tail = tail[..position].trim_ascii_end();
                &b"loc"[..]
            }
            None if tail.ends_with(b"{") => return None,
            None => {
                let at = run_end(src, line_end + 1, SPACE);
                let first =
                    *src.get(at).filter(|&&first| is(first, KEYWORD_START) || b"%\"}^".contains(&first))?;
                &src[at..if is(first, KEYWORD_START) { run_end(src, at, KEYWORD) } else { at + 1 }]
            }
        };
        let text = &mut self.shapes.text;
        append(text, &src[from..], tail.len());
        text.push(b'\n');
        if let [only] = next {
            text.push(*only)
        } else {
            text.extend_from_slice(next)
        }
        Some(from + tail.len())
    }

    #[inline]
    fn repeat_op(&mut self, known: Known, end: usize) -> Result<Op> {
        let (loc, first) = (self.loc(), known.types as usize);
        let last = first + self.shapes.names.len();
        let mut operands = SmallVec::<[Value; 8]>::new();
        for index in first..last {
            let (at, length) = self.shapes.names[self.shapes.order[index] as usize];
            let (operand, _) =
                self.operand_at(at as usize, &self.src[at as usize + 1..][..length as usize])?;
            operands.push(self.resolve(operand, self.shapes.types[index])?);
        }
        if self.record.is_some() {
            let Shapes { found, names, order, .. } = &mut self.shapes;
            found.clear();
            found.extend(order[first..last].iter().map(|&name| names[name as usize].0));
        }
        self.advance_to(end);
        let Known { kind, props, attrs, .. } = known;
        let results = &self.shapes.types[last..last + known.results as usize];
        Ok(self.ctx.ir.create_op(NewOp {
            kind,
            loc,
            props,
            attrs,
            operands: &operands,
            successors: &[],
            results,
            regions: 0,
        }))
    }

    fn remember(&mut self, shape: Str, op: Op) {
        let (shapes, op) = (&mut self.shapes, self.ctx.op(op));
        let order = shapes
            .found
            .iter()
            .map(|at| shapes.names.binary_search_by_key(at, |name| name.0).map(|index| index as u32));
        let Ok(order) = order.collect::<std::result::Result<SmallVec<[u32; 8]>, _>>() else { return };
        // A name without its dialect means another op in another place.
        let is_named_in_full = shapes.text[0] == b'"' || shapes.text.starts_with(op.name());
        if order.len() != shapes.names.len() || !is_named_in_full {
            return;
        }
        let (data, types) = (op.data(), shapes.types.len() as u32);
        shapes.types.extend(op.all_types());
        shapes.order.extend(order);
        shapes.order.resize(shapes.types.len(), 0);
        shapes.known.resize(shapes.known.len().max(shape.index() + 1), None);
        let (results, merges_names) = (data.results.len() as u32, shapes.merges_names);
        shapes.known[shape.index()] = Some(Known {
            kind: data.kind,
            props: data.props,
            attrs: data.attrs,
            types,
            results,
            merges_names,
        });
    }
}
