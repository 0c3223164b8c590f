//! Reading `custom<...>`.

use super::{Draft, Parser};
use crate::Result;
use crate::diagnostic::{count, require};
use crate::limits::MAX_DIRECTIVE_BYTES;
use crate::schema::syntax::{Custom, Part};
use crate::schema::{AttrConstraint, Literal, Snapshot};
use crate::text::Directive;

impl Parser<'_> {
    #[inline]
    pub(super) fn directive(&mut self, directive: Custom, draft: &mut Draft, parts: &[Part]) -> Result {
        match directive {
            Custom::Native(native) => (native.code::<Directive>().0)(self, draft, parts),
            Custom::Host { read, .. } => self.host_directive(read, draft, parts),
        }
    }

    /// The host is shown the rest of the line. It answers with the number of bytes that it takes, where the
    /// operands stand in them, and a value for each other part; or else with what it expected.
    fn host_directive(&mut self, hook: usize, draft: &mut Draft, parts: &[Part]) -> Result {
        let (start, ahead) = (self.at, &self.src[self.at.min(self.src.len())..]);
        let ahead = &ahead[..ahead.len().min(2 * MAX_DIRECTIVE_BYTES)];
        let line = &ahead[..memchr::memchr(b'\n', ahead).unwrap_or(ahead.len())];
        let answer = self.ctx.registry.answer(hook, vec![Snapshot::text(line)])?.granted()?;
        let [Literal::Int(length), Literal::List(places), values @ ..] = &answer[..] else {
            let expected = answer.first().and_then(Literal::bytes).unwrap_or_default();
            return Err(self.unexpected(String::from_utf8_lossy(expected)));
        };
        require!(
            *length as usize <= MAX_DIRECTIVE_BYTES,
            "a directive takes at most {MAX_DIRECTIVE_BYTES} bytes"
        );
        let (operands, others): (Vec<Part>, Vec<Part>) =
            parts.iter().partition(|part| matches!(part, Part::Operand(_)));
        require!(
            values.len() == others.len(),
            "the directive gives {} for {}",
            count(values.len(), "value"),
            count(others.len(), "field")
        );
        for (part, place) in operands.iter().cycle().zip(places) {
            let (here, &Literal::Int(place)) = (self.checkpoint(), place) else { continue };
            self.at = start + place as usize;
            draft.operands(part.field()).push(self.operand()?);
            self.rewind(here);
        }
        others.into_iter().zip(values).try_for_each(|(part, value)| self.give(draft, part, value))?;
        if *length > 0 {
            self.advance_to(start + *length as usize);
        }
        Ok(())
    }

    fn give(&mut self, draft: &mut Draft, part: Part, value: &Literal) -> Result {
        match (part, value) {
            (_, Literal::None) => {}
            (Part::Attribute(slot), _) => {
                let field = &draft.layout.attributes[slot];
                let is_type = matches!(field.constraint.leading(), AttrConstraint::Type { .. });
                let ty = is_type.then(|| value.to_type(self.ctx).map(Literal::Type)).transpose()?;
                if let Some(attr) = field.build(self.ctx, ty.as_ref().unwrap_or(value))? {
                    draft.set(self.ctx, slot, attr);
                }
            }
            (_, Literal::List(types)) => return types.iter().try_for_each(|ty| self.give(draft, part, ty)),
            _ => draft.types(part.field()).push(value.to_type(self.ctx)?),
        }
        Ok(())
    }
}
