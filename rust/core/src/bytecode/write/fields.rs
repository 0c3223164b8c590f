//! What is laid out by a definition: the properties of ops, and the binary attributes of dialects.

use std::rc::Rc;

use super::entries::{Encoded, Key};
use super::{BinaryForm, OpAttributes, Writer};
use crate::Result;
use crate::bytecode::fields::{self, Form};
use crate::bytecode::format::since;
use crate::diagnostic::{refuse, require};
use crate::intern::{Attr, AttrData, Defined, Entries, Slots, Type};
use crate::ir::OpRef;
use crate::schema::DataSchema;

impl Writer<'_> {
    #[inline]
    pub(super) fn op_attributes(&mut self, op: OpRef) -> Result<OpAttributes> {
        let key = (op.data().kind, op.data().props, op.data().attrs);
        if (key.1, key.2) == (Slots::EMPTY, Entries::EMPTY) {
            return Ok((None, None));
        } else if let Some(&known) = self.attribute_numbers.get(&key) {
            return Ok(known);
        }
        let numbers = if self.version < since::PROPERTIES {
            (self.merged_dictionary(op)?, None)
        } else {
            let dictionary = (key.2 != Entries::EMPTY).then(|| self.key_number(Key::Dict(key.2)));
            (dictionary.transpose()?, self.add_properties(op)?)
        };
        self.attribute_numbers.insert(key, numbers);
        Ok(numbers)
    }

    /// Old versions have no properties, so those that are attributes join the others.
    fn merged_dictionary(&mut self, op: OpRef) -> Result<Option<u64>> {
        let defaults = &self.ctx[op.info().defaults];
        let is_lost = |(slot, value): (usize, &Option<Attr>)| match op.layout().attributes.get(slot) {
            Some(field) => field.raw && *value != defaults[slot],
            None => value.is_some(),
        };
        require!(
            !op.slots().iter().enumerate().any(is_lost),
            "its properties need version {} of the bytecode, not {}",
            since::PROPERTIES,
            self.version
        );
        let entries: Vec<_> = op.attrs().collect();
        (!entries.is_empty())
            .then(|| self.add_entry(false, |writer| writer.encode_dictionary(&entries)))
            .transpose()
    }

    fn add_properties(&mut self, op: OpRef) -> Result<Option<u64>> {
        match (op.schema(), op.slots()) {
            (_, []) | (None, [None, ..]) => return Ok(None),
            (None, [Some(properties), ..]) => self.attr(*properties)?,
            (Some(schema), slots) => {
                for &(slot, form) in &*self.plans.of(self.ctx, op.data().kind, self.version) {
                    if !self.field(form, slots[slot])? {
                        let field = &schema.layout.attributes[slot];
                        refuse!("to be stored, `{}` must be {}", field.name, field.summary)
                    }
                }
            }
        }
        self.properties.sized(&self.draft.0);
        self.draft.0.clear();
        self.property_count += 1;
        Ok(Some(self.property_count - 1))
    }

    /// The binary form if there is one and it loses nothing, and otherwise the text.
    pub(super) fn encode_defined(&mut self, whole: Attr, defined: Defined) -> Result<Encoded> {
        let Some(form) = self.binary_form(defined.schema) else { return self.text(whole) };
        let ((dialect, code, plan), slots, start) = (&*form, &self.ctx[defined.slots], self.draft.len());
        let is_stored = |slot| plan.iter().any(|field| field.0 == slot);
        let mut fits = plan.len() == slots.len()
            || (0..slots.len()).all(|slot| slots[slot].is_none() || is_stored(slot));
        self.draft.number(*code);
        for &(slot, form) in plan {
            fits = fits && self.field(form, slots[slot])?;
        }
        if fits {
            return Ok(Encoded::Binary(*dialect));
        }
        self.draft.0.truncate(start);
        self.text(whole)
    }

    fn binary_form(&mut self, schema: &'static DataSchema) -> Option<Rc<BinaryForm>> {
        let find = || {
            let code = schema.bytecode?;
            let dialect = self.dialects.number(schema.split_name().0.as_bytes());
            Some(Rc::new((dialect, code, fields::of_attribute(schema))))
        };
        self.binary_forms.entry(schema).or_insert_with(find).clone()
    }

    /// Puts a field in the draft, and says whether its form can hold this value.
    fn field(&mut self, form: Form, value: Option<Attr>) -> Result<bool> {
        let ctx = self.ctx;
        if form == Form::Switch {
            self.draft.byte(value.is_some().into());
            return Ok(value.is_none_or(|value| value == Attr::UNIT));
        }
        let Some(value) = value else {
            self.draft.number(0);
            return Ok(matches!(form, Form::OptionalAttr | Form::NonZero | Form::OptionalNumber));
        };
        let number = if let AttrData::Integer { value, .. } = &ctx[value] { value.to_u64() } else { None };
        match (form, &ctx[value], number) {
            (Form::Attr, ..) => self.attr(value)?,
            (Form::OptionalAttr, ..) => {
                self.attr_number(value).map(|number| self.draft.flagged(number, true))?
            }
            (Form::Bool, _, Some(bit)) => self.draft.byte(bit as u8),
            (Form::Number, _, Some(number)) | (Form::NonZero, _, Some(number @ 1..)) => {
                self.draft.number(number)
            }
            (Form::OptionalNumber, _, Some(number)) if number >> 63 == 0 => self.draft.flagged(number, true),
            (Form::String, AttrData::String { value, ty: Type::NONE }, _) => self.string(&ctx[*value]),
            (Form::Attrs | Form::Numbers, AttrData::Array(items), _) => {
                let (items, each) =
                    (&ctx[*items], if form == Form::Attrs { Form::OptionalAttr } else { Form::Number });
                self.draft.byte((!items.is_empty()).into());
                if !items.is_empty() {
                    self.draft.count(items.len());
                }
                return items.iter().try_fold(true, |fits, &item| Ok(fits && self.field(each, Some(item))?));
            }
            (Form::Sizes(count), AttrData::DenseArray { element: Type::I32, values }, _)
                if values.len() == count && values.i64s().all(|size| size >= 0) =>
            {
                self.draft.flagged(count as u64, false);
                values.i64s().for_each(|size| self.draft.number(size as u64));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
