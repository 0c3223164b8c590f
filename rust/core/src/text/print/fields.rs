//! The value of one field in custom syntax. Its constraint says how it is written, and what is left out.

use super::Printer;
use crate::Context;
use crate::intern::{Attr, AttrData, Defined, Item, Type, TypeData};
use crate::ir::{FieldKey, OpRef, Region, Span, Use};
use crate::schema::syntax::Part;
use crate::schema::{AttrConstraint, AttrField, EnumSchema, Layout, Literal};

/// The fields of what is being printed: an op, or a dialect's type or attribute.
#[derive(Clone, Copy)]
pub struct Fields<'c> {
    pub ctx: &'c Context,
    pub layout: &'static Layout,
    pub slots: &'c [Option<Attr>],
    pub op: Option<OpRef<'c>>,
    pub defined: Option<Defined>,
}

impl<'c> Fields<'c> {
    #[inline]
    pub fn of_op(op: OpRef<'c>) -> Self {
        Self { ctx: op.ctx, layout: op.layout(), slots: op.slots(), op: Some(op), defined: None }
    }

    pub fn of_data(ctx: &'c Context, defined: Defined) -> Self {
        Self {
            ctx,
            layout: &defined.schema.layout,
            slots: &ctx[defined.slots],
            op: None,
            defined: Some(defined),
        }
    }

    #[inline]
    pub fn attr(self, key: impl FieldKey) -> Option<Attr> {
        *self.slots.get(key.find(&self.layout.attributes)?)?
    }

    #[inline]
    pub fn operands(self, part: Part) -> Span<Use> {
        match (self.op, part) {
            (Some(op), Part::AllOperands | Part::AllOperandTypes) => op.data().operands(),
            (Some(op), Part::Operand(field) | Part::Type(field)) => op.operands(field),
            _ => Span::EMPTY,
        }
    }

    /// The types that a `type(...)` part stands for.
    #[inline]
    pub fn types(self, part: Part) -> impl ExactSizeIterator<Item = Type> + Clone {
        let results = match (self.op, part) {
            (Some(op), Part::AllResultTypes) => op.data().results,
            (Some(op), Part::Type(field)) => op.results(field.wrapping_sub(self.layout.operand_fields)),
            _ => Span::EMPTY,
        };
        let (operands, ir) = (self.operands(part), &self.ctx.ir);
        (0..operands.len() + results.len()).map(move |index| {
            let value = operands.get(index).map(|operand| ir[operand].value).or(results.get(index));
            value.map_or(Type::NONE, |value| ir.type_of(value))
        })
    }

    pub fn regions(self, part: Part) -> Span<Region> {
        self.op.map_or(Span::EMPTY, |op| op.regions(part.field()))
    }

    pub fn successors(self, part: Part) -> Span<Use> {
        self.op.map_or(Span::EMPTY, |op| op.successors(part.field()))
    }

    /// Whether a slot holds something other than its default.
    #[inline]
    pub fn is_set(self, key: impl FieldKey) -> bool {
        let Some(slot) = key.find(&self.layout.attributes) else { return false };
        self.attr(slot).is_some_and(|value| !self.layout.attributes[slot].is_default(self.ctx, value))
    }
}

impl AttrField {
    #[inline]
    pub fn is_default(&self, ctx: &Context, value: Attr) -> bool {
        self.default.as_ref().is_some_and(|default| default.describes(ctx, value))
    }
}

impl Literal {
    /// Whether a default builds this attribute, found without building it.
    fn describes(&self, ctx: &Context, attr: Attr) -> bool {
        let all = |literals: &[Self], attrs: &[Attr]| {
            literals.len() == attrs.len()
                && literals.iter().zip(attrs).all(|(literal, &attr)| literal.describes(ctx, attr))
        };
        match (self, &ctx[attr]) {
            (Self::Int(wanted), AttrData::Integer { .. }) => ctx.as_i64(attr) == Some(*wanted),
            (Self::Bool(wanted), AttrData::Integer { .. }) => attr == Attr::boolean(*wanted),
            (Self::Float(wanted), AttrData::Float(value)) => {
                *value == crate::num::Float::from_f64(value.format(), *wanted)
            }
            (Self::Text(wanted), AttrData::String { value, ty: Type::NONE }) => {
                ctx[*value] == *wanted.as_bytes()
            }
            (Self::List(wanted), AttrData::Array(items)) => all(wanted, &ctx[*items]),
            (Self::List(wanted), AttrData::Types(types)) => wanted.is_empty() && ctx[*types].is_empty(),
            (Self::List(wanted), AttrData::DenseArray { values, .. }) => {
                wanted.len() == values.len()
                    && wanted.iter().zip(values.i64s()).all(|(a, b)| matches!(*a, Self::Int(a) if a == b))
            }
            (_, AttrData::Defined(defined)) => match (self, &ctx[defined.slots]) {
                (_, [Some(only)]) => self.describes(ctx, *only),
                (Self::List(wanted), slots) => {
                    slots.iter().copied().collect::<Option<Vec<_>>>().is_some_and(|slots| all(wanted, &slots))
                }
                _ => false,
            },
            _ => false,
        }
    }
}

impl Printer<'_> {
    /// With `qualified`, a dialect's attribute or a dense array has its full spelling.
    pub fn field_value(&mut self, constraint: &AttrConstraint, attr: Attr, qualified: bool) {
        let ctx = self.ctx;
        match (constraint.leading(), &ctx[attr]) {
            (AttrConstraint::Enum { schema, .. }, AttrData::Integer { value, .. }) => {
                self.enum_value(schema, value.to_u64().unwrap_or(u64::MAX));
            }
            (AttrConstraint::SymbolName, AttrData::String { value, .. }) => self.symbol_name(*value),
            (AttrConstraint::Type { dialect, .. }, AttrData::Type(ty)) => {
                self.short_type(dialect.as_deref(), *ty)
            }
            (AttrConstraint::Types { dialect, .. }, AttrData::Types(types)) => {
                self.separated(&ctx[*types], |printer, &ty| printer.short_type(dialect.as_deref(), ty));
            }
            (AttrConstraint::Array { of, bare: true, .. }, AttrData::Array(items)) => {
                self.separated(&ctx[*items], |printer, &item| printer.field_value(of, item, qualified));
            }
            (AttrConstraint::DenseArray(_), AttrData::DenseArray { element, values }) if !qualified => {
                self.list(b"[]", [values], |printer, values| printer.packed_list(*element, values));
            }
            (AttrConstraint::Defined(_), AttrData::Defined(defined)) if !qualified => {
                self.stripped(attr.into(), *defined)
            }
            (AttrConstraint::Integer { ty, .. } | AttrConstraint::Float(ty), _) if ty.is_exact() => {
                self.attr_without_type(attr)
            }
            (AttrConstraint::String, _) => self.attr_without_type(attr),
            _ => self.attr(attr),
        }
    }

    /// The value of an attribute field, if it has one.
    pub fn attr_field(&mut self, fields: Fields, key: impl FieldKey) {
        if let Some((slot, value)) = key.find(&fields.layout.attributes).zip(fields.attr(key)) {
            match (&fields.layout.attributes[slot].constraint, &fields.ctx[value]) {
                (AttrConstraint::AffineMap, AttrData::AffineMap(map)) if fields.op.is_none() => {
                    self.affine_map(map)
                }
                (constraint, _) => self.field_value(constraint, value, false),
            }
        }
    }

    pub fn enum_value(&mut self, schema: &EnumSchema, value: u64) {
        if schema.quoted && schema.words(value).nth(1).is_some() {
            let words: Vec<&str> = schema.words(value).collect();
            return self.quoted(words.join(schema.separator.as_deref().unwrap_or_default()).as_bytes());
        }
        let start = self.out.len();
        for word in schema.words(value) {
            if self.out.len() > start {
                self.put(schema.separator.as_deref().unwrap_or_default());
            }
            self.keyword_or_string(word.as_bytes());
        }
        if self.out.len() == start {
            self.int(value);
        }
    }

    /// A type, without its prefix if it is one of `dialect`.
    pub fn short_type(&mut self, dialect: Option<&str>, ty: Type) {
        match self.ctx[ty] {
            TypeData::Defined(defined) if Some(defined.schema.split_name().0) == dialect => {
                self.nested(|printer| printer.unprefixed(defined));
            }
            _ => self.ty(ty),
        }
    }

    /// A dialect's type or attribute without its name, unless nothing would be left.
    pub(super) fn stripped(&mut self, item: Item, defined: Defined) {
        let start = self.out.len();
        if !self.alias(item) {
            self.nested(|printer| printer.parameters(defined));
            if self.out.len() == start {
                self.item(item);
            }
        }
    }
}
