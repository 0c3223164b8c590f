//! Copies ops that have been written before with other operands.
//!
//! The text of an op with no regions or successors follows from its signature, bar the names of its operands.
//! So what the printer wrote for a signature is kept, with gaps where it wrote those.

use smallvec::SmallVec;

use super::Printer;
use crate::ir::{BySignature, OpRef, Value};
use crate::schema::Traits;
use crate::text::lexical::append;

/// Longer texts are mostly one long type, which is copied by itself.
const LONGEST: usize = 1 << 10;
/// Past this much text, all templates are forgotten.
const MOST: usize = 1 << 20;
/// The text is followed by this many bytes, so that any part of it can be copied as a whole chunk.
const SLACK: usize = 32;

#[derive(Clone)]
struct Template {
    /// The name of the op depends on this.
    default_dialect: &'static str,
    start: u32,
    /// The length of the text before each gap, and the operand that goes there.
    gaps: SmallVec<[(u16, u16); 4]>,
    last_length: u16,
}

#[derive(Default)]
pub(super) struct Templates {
    by_signature: BySignature<Template>,
    text: Vec<u8>,
    /// While an op is being written for the first time, the values in it, and where they start and end.
    pub names: Option<Vec<(Value, usize, usize)>>,
    spare_names: Vec<(Value, usize, usize)>,
}

impl Printer<'_> {
    /// Writes an op with `write`, unless it has a template.
    #[inline(always)]
    pub(super) fn templated(&mut self, op: OpRef, write: impl FnOnce(&mut Self)) {
        let is_flat = op.data().regions.is_empty() && op.data().successors().is_empty();
        // Constants are mostly unlike each other.
        let repeats = is_flat && !op.has(Traits::CONSTANT_LIKE);
        let Some(signature) = repeats.then(|| self.templates.by_signature.signature(op)).flatten() else {
            return write(self);
        };
        let Templates { by_signature, text, .. } = &self.templates;
        if let Some(template) = by_signature.get(signature)
            && std::ptr::eq(template.default_dialect, self.default_dialect)
        {
            let (mut text, ir, operands) =
                (&text[template.start as usize..], &op.ctx.ir, op.data().operands());
            for &(length, operand) in &template.gaps {
                append(&mut self.out, text, length.into());
                text = &text[length.into()..];
                if let Some(operand) = operands.get(operand.into()) {
                    self.names.write_value(ir, ir[operand].value, &mut self.out);
                }
            }
            return append(&mut self.out, text, template.last_length.into());
        }
        let start = self.out.len();
        self.templates.names = Some(std::mem::take(&mut self.templates.spare_names));
        write(self);
        let mut names = self.templates.names.take().unwrap_or_default();
        if let Some(template) = self.template_of(op, start, &names) {
            self.templates.by_signature.insert(signature, template);
        } else if self.templates.text.len() > MOST {
            self.templates = Templates::default();
        }
        names.clear();
        self.templates.spare_names = names;
    }

    /// The template of the op that has just been written from `start` on.
    #[inline(never)]
    fn template_of(&mut self, op: OpRef, start: usize, names: &[(Value, usize, usize)]) -> Option<Template> {
        let (written, text) = (&self.out[start..], &mut self.templates.text);
        // A line break would be followed by this op's indentation.
        if written.len() > LONGEST || text.len() > MOST || written.contains(&b'\n') {
            return None;
        }
        let operands = op.ctx.ir.used(op.data().operands());
        let (mut gaps, mut from) = (SmallVec::new(), start);
        for &(value, name_start, name_end) in names {
            // A value that is used twice does not tell which operand stood where.
            let mut places = operands.clone().enumerate().filter(|&(_, operand)| operand == value);
            let (place, _) = places.next().filter(|_| places.next().is_none())?;
            gaps.push((name_start.checked_sub(from)? as u16, place as u16));
            from = name_end;
        }
        let last_length = self.out.len().checked_sub(from)? as u16;

        text.truncate(text.len().saturating_sub(SLACK));
        let template =
            Template { default_dialect: self.default_dialect, start: text.len() as u32, gaps, last_length };
        let ends = names.iter().map(|name| name.1).chain([self.out.len()]);
        let starts = [start].into_iter().chain(names.iter().map(|name| name.2));
        starts.zip(ends).for_each(|(from, to)| text.extend_from_slice(&self.out[from..to]));
        text.resize(text.len() + SLACK, 0);
        Some(template)
    }
}
