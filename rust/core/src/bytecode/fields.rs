//! How the fields of a definition are laid out: an op's properties, or an attribute's parameters.

use std::rc::Rc;

use hashbrown::HashMap;

use super::format::since;
use crate::Context;
use crate::ir::OpKind;
use crate::num::Signedness;
use crate::schema::{AttrConstraint, AttrField, DataSchema, Layout, TypeConstraint};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Form {
    Attr,
    OptionalAttr,
    /// One byte.
    Bool,
    /// One byte, which says whether a unit attribute is there.
    Switch,
    Number,
    /// Zero stands for an absent value.
    NonZero,
    /// A flag says whether it is present.
    OptionalNumber,
    String,
    /// A byte that says whether there are any, and if so a list.
    Attrs,
    Numbers,
    /// The lengths of this many operand or result fields.
    Sizes(usize),
}

/// Slots in the order in which they are stored.
pub type Plan = Vec<(usize, Form)>;

fn is_number(constraint: &AttrConstraint) -> bool {
    matches!(
        constraint.leading(),
        AttrConstraint::Enum { .. }
            | AttrConstraint::Integer { ty: TypeConstraint::Integer { width: Some(..=64), .. }, .. }
    )
}

fn is_bool(constraint: &AttrConstraint) -> bool {
    let AttrConstraint::Integer { ty, .. } = constraint else { return false };
    matches!(ty, TypeConstraint::Integer { width: Some(1), signedness: Some(Signedness::Signless) })
}

fn attribute_form(field: &AttrField) -> Form {
    if field.optional || field.default.is_some() { Form::OptionalAttr } else { Form::Attr }
}

/// The slots of lengths, each with the name that older versions know it by, and its number of fields.
pub fn sizes(layout: &Layout) -> [(Option<usize>, &'static str, usize); 2] {
    [
        (layout.operand_sizes, "operand_segment_sizes", layout.operands().len()),
        (layout.result_sizes, "result_segment_sizes", layout.results().len()),
    ]
}

/// The plans of the kinds of ops in one file.
#[derive(Default)]
pub struct Plans(HashMap<OpKind, Rc<Plan>>);

impl Plans {
    pub fn of(&mut self, ctx: &Context, kind: OpKind, version: u64) -> Rc<Plan> {
        Rc::clone(self.0.entry(kind).or_insert_with(|| of_op(ctx[kind].layout, version).into()))
    }
}

/// Attributes by name, then raw properties as they are declared, then the lengths of fields.
fn of_op(layout: &Layout, version: u64) -> Plan {
    let sizes = sizes(layout);
    let mut order = Vec::with_capacity(layout.attributes.len());
    for (slot, field) in layout.attributes.iter().enumerate() {
        order.push(match sizes.iter().find(|sizes| sizes.0 == Some(slot)) {
            Some(&(_, name, _)) if version < since::INLINE_SIZES => (Some(name), slot, Form::Attr),
            Some(&(_, _, count)) => (None, slot, Form::Sizes(count)),
            None if !field.raw => (Some(&field.name[..]), slot, attribute_form(field)),
            None if field.is_switch() => (None, slot, Form::Switch),
            None if is_number(&field.constraint) && !field.optional => (None, slot, Form::Number),
            None => (None, slot, attribute_form(field)),
        });
    }
    order.sort_by_key(|&(name, slot, _)| (name.is_none(), name, slot));
    order.into_iter().map(|(_, slot, form)| (slot, form)).collect()
}

/// Parameters as they are declared, but for those that the binary form has no room for.
pub fn of_attribute(schema: &DataSchema) -> Plan {
    let form = |field: &AttrField| match (field.constraint.leading(), field.optional) {
        (switch, true) if is_bool(switch) => Form::OptionalAttr,
        (switch, false) if is_bool(switch) => Form::Bool,
        (AttrConstraint::Enum { .. }, true) => Form::NonZero,
        (number, true) if is_number(number) => Form::OptionalNumber,
        (number, false) if is_number(number) => Form::Number,
        (AttrConstraint::String, false) => Form::String,
        (AttrConstraint::Array { of, .. }, false) if is_number(of) => Form::Numbers,
        (AttrConstraint::Array { .. }, false) => Form::Attrs,
        _ => attribute_form(field),
    };
    let fields = schema.layout.attributes.iter().enumerate();
    let stored = fields.filter(|(_, field)| !schema.text_only.contains(&field.name));
    stored.map(|(slot, field)| (slot, form(field))).collect()
}
