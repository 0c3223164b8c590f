//! Writing `custom<...>`.

use super::{Fields, Printer};
use crate::Result;
use crate::diagnostic::require;
use crate::limits::MAX_DIRECTIVE_BYTES;
use crate::schema::syntax::{Custom, Part};
use crate::schema::{Input, Snapshot, hook_argument};
use crate::text::Directive;

/// What the host is given for each operand, and puts where that belongs.
const GAP: u8 = 0;

impl Printer<'_> {
    #[inline]
    pub(super) fn directive(&mut self, directive: Custom, fields: Fields, parts: &[Part]) {
        match directive {
            Custom::Native(native) => (native.code::<Directive>().1)(self, fields, parts),
            Custom::Host { write, .. } => {
                if let Err(error) = self.host_directive(write, fields, parts) {
                    self.failure.get_or_insert(error);
                }
            }
        }
    }

    /// The host is given each part after the name of its field.
    fn host_directive(&mut self, hook: usize, fields: Fields, parts: &[Part]) -> Result {
        let (ctx, mut operands, mut arguments) = (self.ctx, Vec::new(), Vec::new());
        for &part in parts {
            arguments.extend(match (part, fields.op) {
                (Part::Operand(_), _) => {
                    operands.extend(ctx.ir.used(fields.operands(part)));
                    [Snapshot::None, Snapshot::List(vec![Snapshot::text([GAP]); operands.len()])]
                }
                (Part::Type(field), Some(op)) => [Snapshot::None, hook_argument(op, Input::Types(field))],
                _ => {
                    let name = &fields.layout.attributes[part.field()].name;
                    [Snapshot::text(name), Snapshot::of_field(ctx, fields.attr(part.field()))]
                }
            });
        }
        let answer = ctx.registry.answer(hook, arguments)?;
        let text = answer.bytes().unwrap_or_default();
        let pieces = text.split(|&byte| byte == GAP);
        require!(
            text.len() <= MAX_DIRECTIVE_BYTES
                && !text.contains(&b'\n')
                && pieces.clone().count() == operands.len() + 1,
            "a directive must write each of its operands once, on one line of at most {MAX_DIRECTIVE_BYTES} bytes"
        );
        for (position, piece) in pieces.enumerate() {
            self.put(piece);
            operands.get(position).into_iter().for_each(|&operand| self.value(operand));
        }
        Ok(())
    }
}
