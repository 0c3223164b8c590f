//! Builtin attributes, apart from constants with elements and affine maps.

use smallvec::SmallVec;

use super::Parser;
use super::cursor::Number;
use super::repeats::Reading;
use crate::Result;
use crate::diagnostic::require;
use crate::intern::{Attr, AttrData, DYNAMIC, Entries, Resource, Str, Type, TypeData};
use crate::num::{Float, FloatFormat, Int, Signedness};

impl Parser<'_> {
    #[inline]
    pub fn attribute(&mut self) -> Result<Attr> {
        self.attribute_of(None)
    }

    /// An attribute. If its type is given, it is not read from a `: type` after it.
    pub fn attribute_of(&mut self, ty: Option<Type>) -> Result<Attr> {
        match self.peek() {
            b'0'..=b'9' | b'-' => self.number_attribute(ty),
            b'"' => {
                let text = self.string()?;
                let (value, ty) = (self.ctx.str(&text), self.suffix_type(ty, Type::NONE)?);
                Ok(self.ctx.leaf(AttrData::String { value, ty }))
            }
            b'@' => self.symbol_reference(),
            b'#' => self.nested(|parser| parser.dialect_attribute(ty)),
            b'[' => self.nested(|parser| {
                let mut items = SmallVec::<[Attr; 8]>::new();
                parser.list(b"[]", |parser| parser.attribute().map(|item| items.push(item)))?;
                parser.ctx.array_attr(&items)
            }),
            b'{' => self.placing(|parser| {
                parser.dictionary().and_then(|entries| parser.ctx.attr(AttrData::Dict(entries)))
            }),
            _ if self.at_type() => self.ty().map(|ty| self.ctx.type_attr(ty)),
            _ if is_attribute_keyword(self.peek_keyword()) => {
                self.nested(|parser| parser.keyword_attribute(ty))
            }
            _ => Err(self.expected("an attribute")),
        }
    }

    /// Whether an attribute comes next. A location does not count: it belongs to the op.
    pub fn at_attribute(&self) -> bool {
        matches!(self.peek(), b'"' | b'@' | b'#' | b'[' | b'{')
            || self.at_number()
            || self.at_type()
            || is_attribute_keyword(self.peek_keyword()) && !self.at_keyword(b"loc")
    }

    fn keyword_attribute(&mut self, ty: Option<Type>) -> Result<Attr> {
        match self.keyword().unwrap_or_default() {
            b"true" => Ok(Attr::TRUE),
            b"false" => Ok(Attr::FALSE),
            b"array" => self.dense_array(),
            b"dense" => self.dense_elements(ty),
            b"sparse" => self.sparse_elements(ty),
            b"dense_resource" => self.resource_elements(ty),
            b"affine_map" => self.affine_map(),
            b"affine_set" => self.affine_set(),
            b"strided" => self.within(b"<>", Self::strided_layout),
            b"distinct" => self.distinct(ty),
            b"loc" => self.within(b"()", Self::location).map(|loc| self.ctx.leaf(AttrData::Location(loc))),
            _ => Ok(Attr::UNIT),
        }
    }

    /// The type that was given, or else the one after a colon, or else `default`.
    #[inline]
    fn suffix_type(&mut self, given: Option<Type>, default: Type) -> Result<Type> {
        match given {
            Some(ty) => Ok(ty),
            None if self.eat(b':') => self.ty(),
            None => Ok(default),
        }
    }

    fn number_attribute(&mut self, ty: Option<Type>) -> Result<Attr> {
        let number = self.number()?;
        let ty = self.suffix_type(ty, if number.is_float { Type::F64 } else { Type::I64 })?;
        let data = match self.ctx[ty] {
            TypeData::Float(format) => AttrData::Float(self.float_value(number, format)?),
            _ => AttrData::Integer { ty, value: self.int_value(number, ty)? },
        };
        Ok(self.ctx.leaf(data))
    }

    /// A number as a value of the integer type `ty`.
    #[inline]
    pub fn int_value(&mut self, number: Number, ty: Type) -> Result<Int> {
        let (width, signedness) = match self.ctx[ty] {
            TypeData::Integer { width, signedness } if !number.is_float => (width, signedness),
            TypeData::Index if !number.is_float => (64, Signedness::Signed),
            _ => {
                let kind = if number.is_float { "a float" } else { "an integer" };
                return Err(
                    self.error_at(number.at, format!("{kind} cannot have the type {}", self.ctx.show(ty)))
                );
            }
        };
        match Int::parse_literal(number.digits, number.negative, width, signedness) {
            Some(value) => Ok(value),
            None => Err(self.error_at(number.at, format!("this integer does not fit {}", self.ctx.show(ty)))),
        }
    }

    /// A number as a float. A hex integer gives the bits.
    #[inline]
    pub(crate) fn float_value(&mut self, number: Number, format: FloatFormat) -> Result<Float> {
        let complaint = if number.is_float {
            match Float::parse_decimal(format, number.digits, number.negative) {
                Some(value) => return Ok(value),
                None => "this is not a value of",
            }
        } else if !number.digits.starts_with(b"0x") {
            "write a decimal point, or the bits in hex, for a value of"
        } else if number.negative {
            "hex digits give the sign bit too, so no minus stands before a value of"
        } else {
            match Float::parse_bits(format, number.digits) {
                Some(value) => return Ok(value),
                None => "these are too many bits for",
            }
        };
        Err(self.error_at(number.at, format!("{complaint} {}", format.name())))
    }

    fn symbol_reference(&mut self) -> Result<Attr> {
        let mut path = SmallVec::<[Str; 2]>::new();
        while path.is_empty() || self.eat_symbol(b"::") {
            path.push(self.symbol_name()?);
        }
        Ok(self.ctx.symbol_ref_attr(&path))
    }

    /// `{name = value, flag}`
    #[inline]
    pub fn dictionary(&mut self) -> Result<Entries> {
        self.repeated(Reading::Dictionary, |parser| {
            parser.nested(|parser| {
                let mut entries = SmallVec::<[(Str, Attr); 8]>::new();
                parser.dictionary_entries(|parser, name, value| {
                    entries.push((parser.ctx.str(name), value));
                    Ok(())
                })?;
                parser.ctx.entries(&mut entries).map_err(|name| repeated_name(&parser.ctx[name]))
            })
        })
    }

    /// A dictionary if one comes next, and else an empty one.
    #[inline]
    pub fn optional_dictionary(&mut self) -> Result<Entries> {
        if self.peek() == b'{' { self.dictionary() } else { Ok(Entries::EMPTY) }
    }

    pub(super) fn dictionary_entries(
        &mut self,
        mut entry: impl FnMut(&mut Self, &[u8], Attr) -> Result,
    ) -> Result {
        self.list(b"{}", |parser| {
            parser.placing(|parser| {
                let name = parser.keyword_or_string("the name of an attribute")?;
                require!(!name.is_empty(), "the name of an attribute cannot be empty");
                let value = if parser.eat(b'=') { parser.attribute()? } else { Attr::UNIT };
                entry(parser, &name, value)
            })
        })
    }

    fn stride(&mut self) -> Result<i64> {
        if self.eat(b'?') {
            return Ok(DYNAMIC);
        }
        match self.integer()? {
            DYNAMIC => Err(self.error_at(self.token_end - 1, "this number stands for `?`; write that")),
            stride => Ok(stride),
        }
    }

    fn strided_layout(&mut self) -> Result<Attr> {
        let (mut strides, mut offset) = (Vec::new(), 0);
        self.list(b"[]", |parser| parser.stride().map(|stride| strides.push(stride)))?;
        if self.eat(b',') {
            self.expect_keyword(b"offset")?;
            self.expect(b':')?;
            offset = self.stride()?;
        }
        let strides = self.ctx.dims(&strides);
        Ok(self.ctx.leaf(AttrData::Strided { offset, strides }))
    }

    fn distinct(&mut self, ty: Option<Type>) -> Result<Attr> {
        let number: u64 = self.within(b"[]", Self::integer)?;
        let written = self.within(b"<>", |parser| match parser.peek() {
            b'>' => Ok(Attr::UNIT),
            _ => parser.attribute_of(ty),
        })?;
        let Some(&known) = self.distinct.get(&number) else {
            let attr = self.ctx.distinct_attr(written)?;
            self.distinct.insert(number, attr);
            return Ok(attr);
        };
        require!(
            matches!(self.ctx[known], AttrData::Distinct { referenced, .. } if referenced == written),
            "distinct[{number}] stood for another attribute before"
        );
        Ok(known)
    }

    /// The `distinct` that starts at an offset behind the cursor. One that is known is not read again, or
    /// nested ones would take exponential time.
    pub(super) fn distinct_at(&mut self, start: usize) -> Result<Attr> {
        let here = self.checkpoint();
        self.advance_to(start + "distinct".len());
        let number: u64 = self.within(b"[]", Self::integer)?;
        self.advance_to(start);
        let attr = self.distinct.get(&number).copied().map_or_else(|| self.attribute(), Ok);
        self.rewind(here);
        attr
    }

    /// The resource that a name means in this file.
    pub(super) fn resource(&mut self, name: &[u8]) -> Resource {
        *self.resources.entry_ref(name).or_insert_with(|| self.ctx.resources.declare(name))
    }

    fn resource_elements(&mut self, ty: Option<Type>) -> Result<Attr> {
        let name = self.within(b"<>", |parser| parser.keyword_or_string("the name of a resource"))?;
        let (resource, ty) = (self.resource(&name), ty.map_or_else(|| self.colon_type(), Ok)?);
        require!(
            self.ctx.shaped(ty).is_some(),
            "a resource needs a type with a shape, not {}",
            self.ctx.show(ty)
        );
        Ok(self.ctx.leaf(AttrData::Resource { ty, resource }))
    }
}

fn is_attribute_keyword(word: &[u8]) -> bool {
    matches!(
        word,
        b"true"
            | b"false"
            | b"unit"
            | b"array"
            | b"dense"
            | b"sparse"
            | b"dense_resource"
            | b"affine_map"
            | b"affine_set"
            | b"strided"
            | b"distinct"
            | b"loc"
    )
}

pub(super) fn repeated_name(name: &[u8]) -> crate::Error {
    crate::Diagnostic::unplaced(format!("the attribute `{}` is given twice", String::from_utf8_lossy(name)))
}
