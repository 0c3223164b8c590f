//! The value of one field in custom syntax. Its constraint says how it is written, and what is left out.

use smallvec::SmallVec;

use super::Parser;
use crate::Result;
use crate::intern::dense::Packed;
use crate::intern::{Attr, AttrData, Type, TypeData};
use crate::schema::syntax::Kind;
use crate::schema::{AttrConstraint, DataKind, EnumSchema, Reference, TypeConstraint};

impl Parser<'_> {
    /// A dialect's attribute or a dense array may have its short spelling or its full one.
    pub fn field_value(&mut self, constraint: &AttrConstraint) -> Result<Attr> {
        let ty = constraint.value_type(self.ctx)?;
        match constraint.leading() {
            AttrConstraint::Enum { schema, .. } => {
                let value = self.enum_value(schema)?;
                Ok(self.ctx.int_attr(ty.unwrap_or(Type::I64), value as i64))
            }
            AttrConstraint::AffineMap if self.peek() == b'(' => self.bare_affine_map(),
            AttrConstraint::SymbolName => self.symbol_name().map(|name| self.ctx.string_attr(name)),
            AttrConstraint::Type { dialect, .. } if self.peek() != b'#' => {
                self.short_type(dialect.as_deref()).map(|ty| self.ctx.type_attr(ty))
            }
            AttrConstraint::Types { dialect, .. } => {
                let mut types = SmallVec::<[Type; 8]>::new();
                if self.at_field_value(constraint) {
                    self.separated(|parser| parser.short_type(dialect.as_deref()).map(|ty| types.push(ty)))?;
                }
                Ok(self.ctx.types_attr(&types))
            }
            AttrConstraint::Array { of, bare: true, .. } => self.nested(|parser| {
                let mut items = SmallVec::<[Attr; 8]>::new();
                let mut more = parser.at_field_value(of);
                while more {
                    items.push(parser.field_value(of)?);
                    more = !parser.at_next_key() && parser.eat(b',');
                }
                parser.ctx.array_attr(&items)
            }),
            AttrConstraint::DenseArray(_) if self.peek() == b'[' => {
                let element = ty.unwrap_or(Type::I64);
                let values = self.within(b"[]", |parser| parser.packed_or_empty(element))?;
                Ok(self.ctx.leaf(AttrData::DenseArray { element, values }))
            }
            AttrConstraint::Defined(reference) if self.peek() != b'#' => self.nested(|parser| {
                let defined = parser.parameters(reference.schema(parser.ctx, DataKind::Attribute)?)?;
                parser.ctx.attr(AttrData::Defined(defined))
            }),
            // A colon after such an attribute belongs to the syntax around it.
            defined @ AttrConstraint::Defined(_) => {
                self.attribute_of(Some(Type::NONE)).and_then(|attr| defined.unwrapped(self.ctx, attr))
            }
            _ => self.attribute_of(ty),
        }
    }

    fn packed_or_empty(&mut self, element: Type) -> Result<Packed> {
        if self.peek() == b']' { self.ctx.pack(element, &[]) } else { self.packed_list(element) }
    }

    /// Whether a value of the field comes next.
    pub fn at_field_value(&self, constraint: &AttrConstraint) -> bool {
        match constraint.leading() {
            AttrConstraint::Enum { schema, .. } => {
                schema.value(self.peek_keyword()).is_some()
                    || self.peek() == b'"'
                    || schema.open && self.at_number()
            }
            AttrConstraint::Unit => self.at_keyword(b"unit"),
            AttrConstraint::String => self.peek() == b'"',
            AttrConstraint::SymbolName | AttrConstraint::SymbolRef { .. } => self.peek() == b'@',
            AttrConstraint::Type { dialect, .. } | AttrConstraint::Types { dialect, .. } => {
                self.at_type() || dialect.is_some() && !self.peek_keyword().is_empty()
            }
            AttrConstraint::Array { of, bare: true, .. } => self.at_field_value(of),
            AttrConstraint::Array { .. } | AttrConstraint::DenseArray(_) => {
                matches!(self.peek(), b'[' | b'#')
            }
            AttrConstraint::Defined(reference) => {
                self.peek() == b'#' || self.at_parameters(reference, DataKind::Attribute)
            }
            AttrConstraint::Dict => matches!(self.peek(), b'{' | b'#'),
            AttrConstraint::Location { .. } => self.at_keyword(b"loc") || self.peek() == b'#',
            _ => self.at_attribute() && self.peek() != b'{',
        }
    }

    /// Whether a type or attribute comes next without its name.
    fn at_parameters(&self, reference: &Reference, kind: DataKind) -> bool {
        reference.schema(self.ctx, kind).is_ok_and(|schema| {
            let mut elements =
                schema.syntax.elements.iter().filter(|element| !matches!(element.kind, Kind::Gap));
            elements.next().is_some_and(|first| self.at_element(&schema.layout, &first.kind))
        })
    }

    /// A case of an enum, or flags with their separator between them.
    pub fn enum_value(&mut self, schema: &EnumSchema) -> Result<u64> {
        let separator = schema.separator.as_ref().and_then(|text| text.trim().bytes().next());
        let mut all = 0;
        loop {
            let at = self.at;
            all |= match self.peek() {
                b'0'..=b'9' if schema.open => self.integer()?,
                first => {
                    let is_word = first == b'"' || !self.peek_keyword().is_empty();
                    let word = if is_word { self.keyword_or_string("")? } else { Default::default() };
                    let Some(value) = schema.value_of_text(&word).filter(|_| is_word) else {
                        self.at = at;
                        return Err(self.unexpected(format_args!(
                            "a case of {} ({})",
                            schema.name,
                            schema.choices()
                        )));
                    };
                    value
                }
            };
            if !separator.is_some_and(|separator| self.eat(separator)) {
                return Ok(all);
            }
        }
    }

    /// A type. One of `dialect` may lack its prefix.
    pub fn short_type(&mut self, dialect: Option<&str>) -> Result<Type> {
        match dialect {
            Some(dialect) if !self.peek_keyword().is_empty() && !self.at_type() => self.nested(|parser| {
                let defined = parser.unprefixed(DataKind::Type, dialect)?;
                parser.ctx.ty(TypeData::Defined(defined))
            }),
            _ => self.ty(),
        }
    }

    /// The type of an operand or result. If it must be one dialect's type, it may lack that type's name.
    #[inline]
    pub(super) fn field_type(&mut self, constraint: &TypeConstraint) -> Result<Type> {
        match constraint.class() {
            Some(reference) if self.peek() == b'<' => self.nested(|parser| {
                let defined = parser.parameters(reference.schema(parser.ctx, DataKind::Type)?)?;
                parser.ctx.ty(TypeData::Defined(defined))
            }),
            _ => self.ty(),
        }
    }
}
