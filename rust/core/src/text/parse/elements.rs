//! Dense elements, sparse elements and dense arrays.
//!
//! The type of `dense<...> : type` comes last. It is read first, by looking ahead, so that each element
//! goes straight to its bytes. Errors still come in the order of the text: syntax, type, shape, values.

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};

use super::Parser;
use crate::diagnostic::{refuse, require};
use crate::intern::dense::{Dense, DenseValues, Packed, Scalar};
use crate::intern::{Attr, AttrData, DYNAMIC, Type, TypeData};
use crate::num::Int;
use crate::text::lexical::string_end;
use crate::{Diagnostic, Error, Result};

type Shape = SmallVec<[i64; 4]>;

/// A literal whose syntax is right, but which has not been held against a shape yet.
struct Literal<'a> {
    /// Empty unless it is a list.
    shape: Shape,
    element: Type,
    /// `None` for elements that are strings.
    packed: Option<Packed>,
    strings: Vec<Box<[u8]>>,
    /// What stands in the quotes of a hex literal, and where.
    hex: Option<(Cow<'a, [u8]>, usize)>,
    /// The first value that does not suit `element`.
    misfit: Option<Error>,
}

impl<'a> Parser<'a> {
    /// `<literal> : type`, without the last part if `ty` is given.
    pub(super) fn dense_elements(&mut self, ty: Option<Type>) -> Result<Attr> {
        let (literal, ty) = self.before_type(ty, |parser, element| parser.literal(element, true))?;
        self.dense_attr(literal, ty)
    }

    /// `<indices, values> : type`, without the last part if `ty` is given.
    pub(super) fn sparse_elements(&mut self, ty: Option<Type>) -> Result<Attr> {
        let ((indices, values), ty) = self.before_type(ty, |parser, element| {
            let is_empty = parser.peek() == b'>';
            let indices = parser.literal(Type::I64, false)?;
            if !is_empty {
                parser.expect(b',')?;
                if parser.peek() == b'>' {
                    return Err(parser.unexpected("the values for these indices"));
                }
            }
            Ok((indices, parser.literal(element, true)?))
        })?;
        let rank = self.ctx.shaped(ty).and_then(|shaped| shaped.shape).map_or(0, <[i64]>::len);
        let index_shape = match &indices.packed {
            Some(packed) if indices.shape.is_empty() => smallvec![packed.len() as i64, rank as i64],
            _ => indices.shape.clone(),
        };
        let value_shape =
            if values.shape.is_empty() { smallvec![index_shape[0]] } else { values.shape.clone() };
        let [indices, values] = [(indices, index_shape), (values, value_shape)].map(|(literal, shape)| {
            let shape = Some(self.ctx.dims(&shape));
            let ty = self.ctx.ty(TypeData::Tensor { shape, element: literal.element, encoding: None })?;
            self.dense_attr(literal, ty)
        });
        self.ctx.sparse_attr(ty, indices?, values?)
    }

    /// `<type: values>` or `<type>`
    pub(super) fn dense_array(&mut self) -> Result<Attr> {
        self.expect(b'<')?;
        let (at, element) = (self.at, self.ty()?);
        let scalar = self.ctx.array_scalar(element).map_err(|error| self.error_at(at, error.message))?;
        let mut values = Packed::new(scalar);
        if self.peek() != b'>' {
            self.expect(b':')?;
            self.separated(|parser| {
                if scalar.width() == 1 && parser.at_number() {
                    return Err(parser.unexpected("`true` or `false`"));
                }
                parser.pack_value(element, &mut values)?
            })?;
        }
        self.expect(b'>')?;
        Ok(self.ctx.leaf(AttrData::DenseArray { element, values }))
    }

    /// One or more scalars of the type `element`, with commas between.
    pub(super) fn packed_list(&mut self, element: Type) -> Result<Packed> {
        let mut values = self.ctx.pack(element, &[])?;
        self.separated(|parser| parser.pack_value(element, &mut values)?)?;
        Ok(values)
    }

    /// Reads `<`, `body` and `>`, and the type after them unless it is given. `body` gets the element type.
    fn before_type<T>(
        &mut self,
        given: Option<Type>,
        body: impl FnOnce(&mut Self, Type) -> Result<T>,
    ) -> Result<(T, Type)> {
        self.expect(b'<')?;
        let start = self.checkpoint();
        self.skip_literals();
        let ty = self.expect(b'>').and_then(|()| given.map_or_else(|| self.colon_type(), Ok));
        let end = self.checkpoint();
        self.rewind(start);
        let element = ty.as_ref().map_or(Type::I64, |&ty| self.ctx.element_or_self(ty));
        let value = body(self, element)?;
        self.expect(b'>')?;
        self.rewind(end);
        let ty = ty?;
        let shape = self.ctx.shaped(ty).and_then(|shaped| shaped.shape);
        require!(
            shape.is_some_and(|shape| !shape.contains(&DYNAMIC)),
            "elements need a vector, tensor or memref type with a static shape, not {}",
            self.ctx.show(ty)
        );
        Ok((value, ty))
    }

    /// Moves to the first `>` that is in no string or comment, or to the end.
    fn skip_literals(&mut self) {
        let (src, mut at) = (self.src, self.at);
        while let Some(length) = memchr::memchr3(b'>', b'"', b'/', &src[at..]) {
            at += length;
            let end = match src[at] {
                b'"' => string_end(src, at),
                b'/' => memchr::memchr2(b'\n', b'\r', &src[at..]).map(|length| at + length),
                _ => break,
            };
            at = end.unwrap_or(src.len());
        }
        let start = self.at;
        memchr::memchr_iter(b'\n', &src[start..at]).for_each(|length| self.start_line(start + length));
        (self.at, self.token_end) = (at, at);
    }

    /// Nested lists, one element, a string of hex digits, or nothing before `>`.
    fn literal(&mut self, element: Type, allow_hex: bool) -> Result<Literal<'a>> {
        let (part, is_complex) = self.ctx.complex_parts(element);
        let packed = self.ctx.scalar(part).map(Packed::new);
        let mut literal =
            Literal { shape: Shape::new(), element, packed, strings: Vec::new(), hex: None, misfit: None };
        match (self.peek(), self.at) {
            (b'>', _) => {}
            (b'"', at) if allow_hex && literal.packed.is_some() => literal.hex = Some((self.string()?, at)),
            _ => {
                literal.shape = self.nested_lists(|parser| parser.element(&mut literal, part, is_complex))?
            }
        }
        Ok(literal)
    }

    /// Reads one element, or lists of them nested to any depth, and gives their shape.
    fn nested_lists(&mut self, mut element: impl FnMut(&mut Self) -> Result) -> Result<Shape> {
        const RAGGED: &str = "the lists at one depth must all have the same length and the same nesting";
        // The first innermost list fixes the rank, and the first list to close at a depth fixes its size.
        let mut shape: Option<Shape> = None;
        let mut lengths = Shape::new();
        loop {
            while self.eat(b'[') {
                lengths.push(0);
            }
            let sizes = shape.get_or_insert_with(|| smallvec![DYNAMIC; lengths.len()]);
            if lengths.last() != Some(&0) || self.peek() != b']' {
                element(self)?;
                let Some(length) = lengths.last_mut() else { return Ok(Shape::new()) };
                *length += 1;
            }
            if lengths.len() != sizes.len() {
                return Err(self.error(RAGGED));
            }
            while !self.eat(b',') {
                if !self.eat(b']') {
                    return Err(self.expected("`,` or `]`"));
                }
                let length = lengths.pop().unwrap_or(0);
                if ![DYNAMIC, length].contains(&std::mem::replace(&mut sizes[lengths.len()], length)) {
                    return Err(self.error(RAGGED));
                }
                let Some(outer) = lengths.last_mut() else { return Ok(std::mem::take(sizes)) };
                *outer += 1;
            }
        }
    }

    /// One value or `(real, imaginary)`. `part` is the type of each value.
    #[inline(always)]
    fn element(&mut self, literal: &mut Literal, part: Type, is_complex: bool) -> Result {
        let is_pair = self.eat(b'(');
        if is_pair != is_complex && literal.misfit.is_none() {
            let (form, ty) =
                (if is_complex { "a pair" } else { "one value" }, self.ctx.show(literal.element));
            literal.misfit = Some(Diagnostic::unplaced(format!("write {form} for each element of {ty}")));
        }
        self.element_value(literal, part)?;
        if is_pair {
            self.expect(b',')?;
            self.element_value(literal, part)?;
            self.expect(b')')?;
        }
        Ok(())
    }

    #[inline(always)]
    fn element_value(&mut self, literal: &mut Literal, ty: Type) -> Result {
        match &mut literal.packed {
            _ if literal.misfit.is_some() => self.skip_value()?,
            Some(packed) => literal.misfit = self.pack_value(ty, packed)?.err(),
            None if self.peek() == b'"' => literal.strings.push(self.string()?.into()),
            None => {
                self.skip_value()?;
                let message = format!("write a string for each element of {}", self.ctx.show(ty));
                literal.misfit = Some(Diagnostic::unplaced(message));
            }
        }
        Ok(())
    }

    fn skip_value(&mut self) -> Result {
        match self.peek() {
            b'0'..=b'9' | b'-' => self.number().map(drop),
            b'"' => self.string().map(drop),
            _ if self.eat_keyword(b"true") || self.eat_keyword(b"false") => Ok(()),
            _ => Err(self.unexpected("an element's value")),
        }
    }

    /// Reads a value onto a run of scalars of the type `ty`. The outer error is one of syntax, and the
    /// inner one says that the value does not suit the type.
    #[inline(always)]
    fn pack_value(&mut self, ty: Type, packed: &mut Packed) -> Result<Result> {
        let (at, first) = (self.at, self.peek());
        if !matches!(first, b'0'..=b'9' | b'-') {
            self.skip_value()?;
            if first == b'"' || packed.scalar() != Scalar::Int(1) {
                return Ok(Err(
                    self.error_at(at, format!("write a number for a value of {}", self.ctx.show(ty)))
                ));
            }
            packed.push_int(&Int::from_u64(1, (first == b't').into()));
            return Ok(Ok(()));
        }
        let number = self.number()?;
        Ok(match packed.scalar() {
            Scalar::Float(format) => self.float_value(number, format).map(|value| packed.push_float(value)),
            Scalar::Int(width) => (self.wide.spend(width).map_err(|error| error.at(self.loc_at(at))))
                .and_then(|()| self.int_value(number, ty))
                .map(|value| packed.push_int(&value)),
        })
    }

    /// Makes a literal into an attribute of `ty`, which has a static shape.
    fn dense_attr(&mut self, literal: Literal, ty: Type) -> Result<Attr> {
        let Some((shape, count)) =
            self.ctx.shaped(ty).and_then(|shaped| shaped.shape.zip(shaped.element_count()))
        else {
            refuse!("{} has more elements than the limit of {}", self.ctx.show(ty), i64::MAX)
        };
        require!(
            literal.shape.is_empty() || *literal.shape == *shape,
            "the lists have the shape {:?}, which is not that of {}",
            literal.shape,
            self.ctx.show(ty)
        );
        literal.misfit.map_or(Ok(()), Err)?;
        let is_complex = self.ctx.complex_parts(literal.element).1;
        let dense = match (literal.packed, literal.hex) {
            (Some(packed), Some((text, at))) => {
                let Some(raw) = text.strip_prefix(b"0x").and_then(hex_bytes) else {
                    return Err(
                        self.error_at(at, "numbers in a string are `0x` and then pairs of hex digits")
                    );
                };
                let size = raw.len();
                let Some(dense) = Dense::from_raw(packed.scalar(), is_complex, count as u64, raw) else {
                    refuse!("{size} bytes are neither one element nor all those of {}", self.ctx.show(ty))
                };
                dense
            }
            (Some(parts), None) if is_complex => Dense::new(DenseValues::Complex(parts)),
            (Some(values), None) => Dense::new(DenseValues::Scalars(values)),
            (None, _) => Dense::new(DenseValues::Strings(literal.strings.into())),
        };
        require!(
            dense.stored() > 0 || count == 0,
            "no element is given, but {} has {count}",
            self.ctx.show(ty)
        );
        self.ctx.attr(AttrData::Dense { ty, values: dense.into() })
    }
}

/// The bytes that pairs of hex digits spell. Neither loop branches, so both are vectorised.
pub(super) fn hex_bytes(digits: &[u8]) -> Option<Vec<u8>> {
    let (pairs, odd) = digits.as_chunks();
    let all_hex = digits.iter().fold(odd.is_empty(), |so_far, digit| so_far & digit.is_ascii_hexdigit());
    all_hex.then(|| {
        let decode = |&pair: &[u8; 2]| {
            let both = u16::from_le_bytes(pair);
            let nibbles = (both & 0x0F0F) + (both >> 6 & 0x0101) * 9;
            (nibbles << 4 | nibbles >> 8) as u8
        };
        pairs.iter().map(decode).collect()
    })
}
