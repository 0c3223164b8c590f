//! What is laid out by a definition: the properties of ops, and the binary attributes of dialects.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::entries::unknown_form;
use super::{BinaryForm, Cursor, Reader};
use crate::Result;
use crate::bytecode::fields::{self, Form, Plan};
use crate::diagnostic::{refuse, require};
use crate::intern::{Attr, AttrData, Defined, Entries, Slots, Type};
use crate::ir::OpKind;
use crate::num::Int;
use crate::schema::{AttrConstraint, AttrField, DataKind, Layout, Literal, Snapshot};

type SlotList = SmallVec<[Option<Attr>; 24]>;

impl<'a> Reader<'a> {
    pub(super) fn find_properties(&mut self, mut table: Cursor<'a>) -> Result {
        if table.left() > 0 {
            self.properties = self.list(&mut table, |_, table| table.sized())?;
            self.attributes.reserve(self.properties.len());
        }
        table.finish("the properties")
    }

    /// An op's properties and other attributes, from their places in the tables.
    #[inline]
    pub(super) fn op_attributes(
        &mut self,
        op_name: usize,
        dictionary: Option<usize>,
        properties: Option<usize>,
    ) -> Result<(Slots, Entries)> {
        if let Some(&known) = self.attributes.get(&(op_name, dictionary, properties)) {
            return Ok(known);
        }
        let kind = self.kind(op_name)?;
        let decoded = self
            .decode_attributes(kind, self.op_names[op_name].was_defined, dictionary, properties)
            .map_err(|error| error.about(self.ctx.text(self.ctx[kind].name)))?;
        self.attributes.insert((op_name, dictionary, properties), decoded);
        Ok(decoded)
    }

    fn decode_attributes(
        &mut self,
        kind: OpKind,
        was_defined: bool,
        dictionary: Option<usize>,
        properties: Option<usize>,
    ) -> Result<(Slots, Entries)> {
        let (layout, is_defined) = (self.ctx[kind].layout, self.ctx[kind].schema.is_some());
        let mut slots = SlotList::from_slice(&self.ctx[self.ctx[kind].defaults]);
        if let Some(mut cursor) = properties.map(|index| self.properties[index]) {
            match (was_defined, is_defined) {
                (true, true) => {
                    let plan = self.plans.of(self.ctx, kind, self.version);
                    self.fields(&mut cursor, layout, &plan, &mut slots)?
                }
                (false, false) => slots = smallvec![Some(self.attr(&mut cursor)?)],
                (false, true) => {
                    let given = self.attr(&mut cursor)?;
                    let others = self.take_declared(kind, given, true, &mut slots)?;
                    if let Some(&(name, _)) = self.ctx[others].first() {
                        refuse!("it has no property `{}`", self.ctx.text(name))
                    }
                }
                (true, false) => refuse!(
                    "its properties are stored as its definition lays them out, and that is not loaded; load \
                     it (--load), or have the producer print the generic form (--mlir-print-op-generic)"
                ),
            }
            cursor.finish("its properties; another release may have written them")?;
        }
        let attrs = match dictionary {
            Some(index) => {
                self.attr_at(index).and_then(|given| self.take_declared(kind, given, false, &mut slots))?
            }
            None => Entries::EMPTY,
        };
        Ok((self.ctx.slots(&slots), attrs))
    }

    /// Moves the entries of a dictionary that the op declares into `slots`, and gives the others.
    fn take_declared(
        &mut self,
        kind: OpKind,
        dictionary: Attr,
        raw_too: bool,
        slots: &mut [Option<Attr>],
    ) -> Result<Entries> {
        let Some(entries) = self.ctx.as_dict(dictionary) else {
            refuse!("its attributes are a dictionary, not {}", self.ctx.show(dictionary))
        };
        let (layout, mut others) = (self.ctx[kind].layout, Vec::new());
        for index in 0..self.ctx[entries].len() {
            let (name, value) = self.ctx[entries][index];
            let slot = self.ctx[kind].slot_names.iter().position(|&declared| declared == name);
            match slot
                .filter(|&slot| raw_too || !layout.attributes[slot].raw)
                .or_else(|| fields::sizes(layout).iter().find(|old| *old.1.as_bytes() == self.ctx[name])?.0)
            {
                Some(slot) if value == Attr::FALSE && layout.attributes[slot].is_switch() => {}
                Some(slot) => {
                    slots[slot] = Some(layout.attributes[slot].constraint.unwrapped(self.ctx, value)?)
                }
                None => others.push((name, value)),
            }
        }
        Ok(self.ctx.sorted_entries(&others))
    }

    pub(super) fn dialect_attr(&mut self, cursor: &mut Cursor<'a>, dialect: usize) -> Result<Attr> {
        let code = cursor.number()?;
        if !self.binary_forms.contains_key(&(dialect, code)) {
            let form = self.binary_form(self.dialects[dialect], code)?;
            self.binary_forms.insert((dialect, code), Rc::new(form));
        }
        let (schema, plan, defaults) = &*Rc::clone(&self.binary_forms[&(dialect, code)]);
        let mut slots = SlotList::from_slice(&self.ctx[*defaults]);
        self.fields(cursor, &schema.layout, plan, &mut slots)?;
        let slots = self.ctx.slots(&slots);
        self.ctx.attr(AttrData::Defined(Defined { schema, slots }))
    }

    fn binary_form(&mut self, dialect: &[u8], code: u64) -> Result<BinaryForm> {
        let registry = self.ctx.registry();
        if let Ok(name) = str::from_utf8(dialect)
            && let Some(hook) = registry.dialect(name)?.map(|dialect| dialect.attribute_of_code)
            && let Literal::Text(name) = registry.answer(hook, vec![Snapshot::Int(code.into())])?
            && let Some(schema) = registry.data(DataKind::Attribute, &name)?
        {
            let plan = fields::of_attribute(schema);
            return Ok((schema, plan, self.ctx.default_slots(&schema.layout)?));
        }
        Err(unknown_form(dialect, "attributes"))
    }

    /// Fills in `slots`. A field that is absent keeps its default.
    fn fields(
        &mut self,
        cursor: &mut Cursor<'a>,
        layout: &Layout,
        plan: &Plan,
        slots: &mut [Option<Attr>],
    ) -> Result {
        for &(slot, form) in plan {
            slots[slot] = self.field(cursor, &layout.attributes[slot], form)?.or(slots[slot]);
        }
        Ok(())
    }

    fn field(&mut self, cursor: &mut Cursor<'a>, field: &AttrField, form: Form) -> Result<Option<Attr>> {
        Ok(Some(match form {
            Form::Attr => self.attr(cursor)?,
            Form::OptionalAttr => return self.optional_attr(cursor),
            Form::Bool => Attr::boolean(cursor.byte()? != 0),
            Form::Switch => return Ok((cursor.byte()? != 0).then_some(Attr::UNIT)),
            Form::String => self.string(cursor).map(|string| self.ctx.string_attr(string))?,
            Form::Number => self.unsigned(&field.constraint, cursor.number()?)?,
            Form::NonZero => match cursor.number()? {
                0 => return Ok(None),
                number => self.unsigned(&field.constraint, number)?,
            },
            Form::OptionalNumber => match cursor.flagged()? {
                (_, false) => return Ok(None),
                (number, true) => self.unsigned(&field.constraint, number)?,
            },
            Form::Attrs | Form::Numbers => {
                let item = |reader: &mut Self, cursor: &mut Cursor<'a>| match field.constraint.leading() {
                    AttrConstraint::Array { of, .. } if form == Form::Numbers => {
                        reader.unsigned(of, cursor.number()?)
                    }
                    _ => reader.optional_attr(cursor)?.ok_or_else(|| cursor.damaged("a list has a gap")),
                };
                let items = if cursor.byte()? == 0 { Vec::new() } else { self.list(cursor, item)? };
                self.ctx.array_attr(&items)?
            }
            Form::Sizes(count) => self.ctx.dense_array_attr(Type::I32, sizes(cursor, count)?),
        }))
    }

    fn unsigned(&mut self, constraint: &AttrConstraint, number: u64) -> Result<Attr> {
        let ty = constraint.value_type(self.ctx)?.unwrap_or(Type::I64);
        let value = Int::from_u64(self.ctx.bit_width(ty).unwrap_or(64), number);
        require!(value.to_u64() == Some(number), "{number} does not fit {}", self.ctx.show(ty));
        Ok(self.ctx.leaf(AttrData::Integer { ty, value }))
    }
}

/// Either the leading lengths, or those that are not zero, each with its position in its low bits.
fn sizes(cursor: &mut Cursor, count: usize) -> Result<Vec<i64>> {
    let (mut sizes, (stored, is_sparse)) = (vec![0; count], cursor.flagged()?);
    let position_bits = if is_sparse && stored > 0 { cursor.index(9, "the width of position")? } else { 0 };
    for next in 0..stored {
        let number = cursor.number()?;
        let position = if is_sparse { number % (1 << position_bits) } else { next };
        let size =
            i32::try_from(number >> position_bits).map_err(|_| cursor.damaged("a field is too long"))?;
        sizes[cursor.within(position, count, "field")?] = size.into();
    }
    Ok(sizes)
}
