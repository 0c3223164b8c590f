//! Ops as other releases of MLIR spell them.
//!
//! A spelling is a definition of its own, with a form that gives the ops that it means. The host numbers the
//! spellings of each name, and is asked for them only when the op's own definition cannot explain the text.

use super::Parser;
use super::ops::Heading;
use crate::intern::{Entries, Slots};
use crate::ir::{Block, Op, OpKind, Value};
use crate::recipes::Forms;
use crate::schema::Traits;
use crate::{Context, Result};

#[derive(Default)]
pub(super) struct Spellings {
    forms: Forms,
    /// Set while the op that has just been read is in another release's spelling.
    pub last: Option<Box<Respelled>>,
}

pub(super) struct Respelled {
    /// How many results the text gave the op, which may be more than it has.
    pub results: usize,
    /// The ops before it that make its operands.
    pub helpers: Vec<Op>,
    /// The values that the text names, and where.
    pub operands: Vec<(Value, u32)>,
}

/// Gives nothing for an error in the text, and keeps one from outside, such as an interrupt.
fn if_fits<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.cause.is_some() => Err(error),
        result => Ok(result.ok()),
    }
}

impl Context {
    #[inline]
    pub(super) fn may_be_respelled(&self, kind: OpKind) -> bool {
        let info = &self[kind];
        info.traits.contains(Traits::RESPELLED) || info.schema.is_none() && info.dialect.is_some()
    }

    /// The zero byte keeps text from naming a spelling directly.
    fn spelling(&mut self, kind: OpKind, number: usize) -> Result<Option<OpKind>> {
        let name = format!("{}\0{number}", self.text(self[kind].name));
        self.kind(name.as_bytes()).map(|spelling| self[spelling].schema.map(|_| spelling))
    }

    /// Gives `op` the attributes of its spelling, but for those that the spelling's form has set.
    fn carry_attrs(&mut self, spelling: OpKind, props: Slots, attrs: Entries, op: Op) {
        let defaults = self[self.ir[op].kind].defaults;
        for old in 0..self[props].len() {
            let slot = self.op(op).slot_named(&self[self[spelling].slot_names[old]]);
            if let Some(slot) = slot.filter(|&slot| self.op(op).slots()[slot] == self[defaults][slot]) {
                self.set_slot(op, slot, self[props][old]);
            }
        }
        self.ir.set_attrs(op, attrs);
    }
}

impl Parser<'_> {
    /// Reads the rest of an op by its own definition, or else by the first spelling that fits.
    #[inline(never)]
    pub(super) fn respelled_op(&mut self, heading: Heading, block: Block) -> Result<Op> {
        let (start, open_regions) = (self.checkpoint(), self.loose_regions.len());
        let mut reached = 0;
        if self.ctx[heading.kind].schema.is_some() {
            // No spelling has regions, and their text cannot be read twice.
            match self.rest_of_op(heading) {
                Ok(op) if self.is_explained(op)? => return Ok(op),
                Ok(op) => self.ctx.ir.erase_op(op),
                Err(error) if error.cause.is_some() || self.loose_regions.len() != open_regions => {
                    return Err(error);
                }
                Err(_) => {}
            }
            reached = self.token_end;
        }
        for number in 0.. {
            let Some(kind) = self.ctx.spelling(heading.kind, number)? else { break };
            self.rewind(start);
            let Some(op) = if_fits(self.rest_of_op(Heading { kind, ..heading }))? else { continue };
            let is_declared = |&(name, _): &(_, _)| self.ctx[heading.kind].slot_names.contains(&name);
            let is_whole =
                self.token_end >= reached && !self.ctx[self.ctx.ir[op].attrs].iter().any(is_declared);
            if is_whole && if_fits(self.ctx.verify(op))?.is_some() {
                return self.replace_by_meaning(op, block);
            }
            self.ctx.ir.erase_op(op);
        }
        self.rewind(start);
        self.rest_of_op(heading)
    }

    /// Whether an op is valid and leaves nothing over: no attribute without a prefix, and no text on its line.
    fn is_explained(&mut self, op: Op) -> Result<bool> {
        let data = &self.ctx.ir[op];
        if !data.regions.is_empty() {
            return Ok(true);
        }
        let is_last = self.at_keyword(b"loc") || self.src[self.token_end..self.at].contains(&b'\n');
        let has_prefixes = self.ctx[data.attrs].iter().all(|&(name, _)| self.ctx[name].contains(&b'.'));
        Ok(is_last && has_prefixes && if_fits(self.ctx.verify(op))?.is_some())
    }

    /// Gives the last of the ops that a spelling means, and leaves the others at the end of `block`.
    fn replace_by_meaning(&mut self, spelled: Op, block: Block) -> Result<Op> {
        let (data, before) = (&self.ctx.ir[spelled], self.ctx.ir[block].last);
        let (kind, props, attrs, loc, results) =
            (data.kind, data.props, data.attrs, data.loc, data.results.len());
        let operands = self.ctx.ir.used(data.operands()).zip(self.shapes.found.iter().copied()).collect();
        self.ctx.ir.insert_op(spelled, block, None);
        self.spellings.forms.replace(self.ctx, spelled, false).map_err(|error| error.at(loc))?;

        let first = before.map_or(self.ctx.ir[block].first, |before| self.ctx.ir[before].next);
        let mut helpers: Vec<Op> = std::iter::successors(first, |&op| self.ctx.ir[op].next).collect();
        let Some(op) = helpers.pop() else {
            return Err(crate::Diagnostic::new(loc, "its spelling means no op"));
        };
        let declared = &self.ctx[self.ctx.ir[op].kind].slot_names;
        if let Some(&(name, _)) = self.ctx[attrs].iter().find(|(name, _)| declared.contains(name)) {
            let message = format!("`{}` is not part of this older name's spelling", self.ctx.text(name));
            return Err(self.ctx.op(op).error(message));
        }
        self.ctx.carry_attrs(kind, props, attrs, op);
        self.ctx.ir.detach_op(op);
        self.shapes.forget_operands();
        self.spellings.last = Some(Box::new(Respelled { results, helpers, operands }));
        Ok(op)
    }
}
