//! The habits of releases after 22.1, which hold for every built-in op alike.
//!
//! Those releases keep properties out of the dictionary. Custom syntax has them just before it, each as
//! `key = value`, `key(value)`, `key value` or a lone `key`, perhaps after a comma or all within `<...>`.
//! They also add properties, and write the case of an enum with brackets where 22.1 has none, or the reverse.

use super::attributes::repeated_name;
use super::{Draft, Parser};
use crate::Result;
use crate::intern::{Attr, AttrData, Defined, Slots, Str};
use crate::schema::syntax::Kind;
use crate::schema::{AttrConstraint, DataKind, DataSchema, Keyed, Layout};

impl Parser<'_> {
    /// Reads the properties that stand before the dictionary, on the op's own line.
    #[inline]
    pub(super) fn loose_properties(&mut self, draft: &mut Draft) -> Result {
        match self.peek() {
            b'<' | b',' | b'a'..=b'z' if draft.layout.later.is_some() => self.loose_run(draft),
            _ => Ok(()),
        }
    }

    #[inline(never)]
    fn loose_run(&mut self, draft: &mut Draft) -> Result {
        while !self.src[self.token_end..self.at].contains(&b'\n') {
            let (start, is_bracketed) = (self.checkpoint(), self.eat(b'<'));
            if !is_bracketed {
                self.eat(b',');
            }
            if draft.layout.loose_key(self.peek_keyword()).is_none() {
                self.rewind(start);
                break;
            } else if is_bracketed {
                self.separated(|parser| parser.loose_property(draft))?;
                self.expect(b'>')?;
            } else {
                self.loose_property(draft)?;
            }
        }
        Ok(())
    }

    fn loose_property(&mut self, draft: &mut Draft) -> Result {
        let (at, key, layout) = (self.at, self.peek_keyword(), draft.layout);
        let field = match layout.loose_key(key) {
            Some(Keyed::Slot(slot)) => &layout.attributes[slot],
            Some(Keyed::Added(added)) => self.placing(|_| added.check_possible()).map(|()| &added.field)?,
            None => return Err(self.expected("the name of one of the op's properties")),
        };
        self.keyword();
        let value = match &field.constraint {
            AttrConstraint::Unit => Attr::UNIT,
            constraint if self.peek() == b'(' => {
                self.within(b"()", |parser| parser.field_value(constraint))?
            }
            constraint => {
                self.eat(b'=');
                self.field_value(constraint)?
            }
        };
        let placed = match layout.loose_key(key) {
            Some(Keyed::Added(added)) => added.meaning(self.ctx, layout, value),
            _ => Ok(Some((field.name.as_str(), value))),
        };
        let added = placed.and_then(|placed| {
            let Some((name, value)) = placed else { return Ok(()) };
            let entry = (self.ctx.str(name.as_bytes()), value);
            let entries = self.ctx.sorted_entries(&[entry]);
            draft.add_attrs(self.ctx, entries)
        });
        added.map_err(|error| self.error_at(at, error.message))
    }

    /// Reads a property of the generic form that 22.1 lacks or has otherwise, and says whether it was one.
    /// What it means goes to `moved`, as an entry of the dictionary.
    pub(super) fn later_property(
        &mut self,
        layout: &'static Layout,
        name: &[u8],
        value: Attr,
        moved: &mut Vec<(Str, Attr)>,
    ) -> Result<bool> {
        let Some(later) = &layout.later else { return Ok(false) };
        let meaning = if name == b"operandSegmentSizes" {
            let Some(sizes) = layout.earlier_sizes(self.ctx, value)? else { return Ok(false) };
            layout.operand_sizes.map(|_| ("operandSegmentSizes", sizes))
        } else if layout.attributes.iter().any(|field| field.name.as_bytes() == name) {
            return Ok(false);
        } else {
            let Some(added) = later.added_field(name) else { return Ok(false) };
            added.meaning(self.ctx, layout, value)?
        };
        moved.extend(meaning.map(|(name, value)| (self.ctx.str(name.as_bytes()), value)));
        Ok(true)
    }

    /// The slot after an op's own that carries moved properties, since only slots are remembered.
    pub(super) fn carrier(&mut self, moved: &mut [(Str, Attr)]) -> Result<Attr> {
        let entries = self.ctx.entries(moved).map_err(|name| repeated_name(&self.ctx[name]))?;
        self.ctx.attr(AttrData::Dict(entries))
    }

    /// Gives a draft the properties of the generic form, and what their [`Self::carrier`] holds.
    #[inline]
    pub(super) fn take_properties(&mut self, draft: &mut Draft, props: Slots) -> Result {
        let own = draft.layout.attributes.len();
        let carried = self.ctx[props].get(own).filter(|_| draft.layout.later.is_some());
        let Some(moved) = carried.and_then(|&carrier| self.ctx.as_dict(carrier?)) else {
            draft.set_props(props);
            return Ok(());
        };
        let slots = self.ctx[props][..own].to_vec();
        draft.set_props(self.ctx.slots(&slots));
        draft.add_attrs(self.ctx, moved)
    }

    /// Reads an enum's attribute that is not written as in 22.1: with other brackets, or with a case that
    /// another attribute has there.
    pub(super) fn later_case(&mut self, schema: &'static DataSchema) -> Result<Option<Defined>> {
        let (Some(later), [field]) = (&schema.layout.later, &schema.layout.attributes[..]) else {
            return Ok(None);
        };
        let AttrConstraint::Enum { schema: cases, .. } = field.constraint.leading() else { return Ok(None) };
        let (start, is_bracketed) = (self.checkpoint(), self.eat(b'<'));
        let is_known = cases.value(self.peek_keyword()).is_some();
        self.rewind(start);
        if let Some(other) = later.absorbs.as_ref().filter(|_| !is_known)
            && let Some(other) = self.ctx.registry.data(DataKind::Attribute, other)?
        {
            let read = self.parameters(other).ok();
            if read.is_none() {
                self.rewind(start);
            }
            return Ok(read);
        }
        let has_brackets =
            schema.syntax.elements.iter().any(|element| matches!(element.kind, Kind::Mark(b'<')));
        if !is_known || has_brackets == is_bracketed {
            return Ok(None);
        }
        let case = |parser: &mut Self| parser.field_value(&field.constraint);
        let value = if is_bracketed { self.within(b"<>", case)? } else { case(self)? };
        Ok(Some(Defined { schema, slots: self.ctx.slots(&[Some(value)]) }))
    }

    /// Fills in the parameters that 22.1 needs, and that are left out since where they have their default.
    pub(super) fn assume_defaults(&mut self, draft: &mut Draft) -> Result {
        let layout = draft.layout;
        for added in layout.later.iter().flat_map(|later| &later.added) {
            if let Some(slot) = layout.attributes.iter().position(|own| own.name == added.field.name) {
                let default = added.field.default(self.ctx)?;
                let given = &mut draft.slots(self.ctx)[slot];
                *given = given.or(default);
            }
        }
        Ok(())
    }
}
