//! Builtin types.

use smallvec::SmallVec;

use super::Parser;
use super::repeats::Reading;
use crate::intern::{Attr, AttrData, DYNAMIC, Dims, Type, TypeData};
use crate::limits::MAX_INTEGER_WIDTH;
use crate::num::{FloatFormat, Signedness};
use crate::{Diagnostic, Result};

/// The digits of `i32`, `si32` or `ui32`.
#[inline]
fn integer_keyword(word: &[u8]) -> Option<(&[u8], Signedness)> {
    let (digits, signedness) = match word {
        [b'i', digits @ ..] => (digits, Signedness::Signless),
        [b's', b'i', digits @ ..] => (digits, Signedness::Signed),
        [b'u', b'i', digits @ ..] => (digits, Signedness::Unsigned),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((digits, signedness))
}

#[inline]
fn simple_type(word: &[u8]) -> Option<Type> {
    match word {
        b"i32" => Some(Type::I32),
        b"i64" => Some(Type::I64),
        b"f32" => Some(Type::F32),
        b"i1" => Some(Type::I1),
        b"index" => Some(Type::INDEX),
        b"none" => Some(Type::NONE),
        [b'f' | b'b' | b't', b'f' | b'0'..=b'9', ..] => FloatFormat::from_name(word).map(Type::float),
        _ => None,
    }
}

fn is_container(word: &[u8]) -> bool {
    matches!(word, b"vector" | b"tensor" | b"memref" | b"tuple" | b"complex")
}

impl Parser<'_> {
    /// Whether a type comes next.
    pub fn at_type(&self) -> bool {
        let word = self.peek_keyword();
        matches!(self.peek(), b'(' | b'!')
            || simple_type(word).is_some()
            || is_container(word)
            || integer_keyword(word).is_some()
    }

    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        let word = self.peek_keyword();
        match simple_type(word) {
            Some(ty) => {
                self.advance_to(self.at + word.len());
                Ok(ty)
            }
            None => self.other_type(word),
        }
    }

    fn other_type(&mut self, word: &[u8]) -> Result<Type> {
        match self.peek() {
            b'!' => self.repeated(Reading::Type, |parser| parser.nested(Self::dialect_type)),
            b'(' => self.nested(|parser| {
                let (mut inputs, mut results) = (Vec::new(), Vec::new());
                parser.signature(&mut inputs, &mut results)?;
                parser.ctx.function_type(&inputs, &results)
            }),
            _ if is_container(word) => {
                self.repeated(Reading::Type, |parser| parser.nested(Self::container_type))
            }
            _ => self.integer_type(word),
        }
    }

    fn integer_type(&mut self, word: &[u8]) -> Result<Type> {
        let Some((digits, signedness)) = integer_keyword(word) else { return Err(self.expected("a type")) };
        let width = digits
            .iter()
            .fold(0, |width: u32, digit| (width * 10 + u32::from(digit - b'0')).min(MAX_INTEGER_WIDTH + 1));
        let ty = self.placing(|parser| parser.ctx.integer_type(width, signedness))?;
        self.advance_to(self.at + word.len());
        Ok(ty)
    }

    /// `: type`
    #[inline]
    pub fn colon_type(&mut self) -> Result<Type> {
        self.expect(b':')?;
        self.ty()
    }

    /// One or more types with commas between.
    #[inline]
    pub fn types(&mut self, types: &mut Vec<Type>) -> Result {
        self.separated(|parser| parser.ty().map(|ty| types.push(ty)))
    }

    /// `(types)`
    #[inline]
    pub fn parenthesized_types(&mut self, types: &mut Vec<Type>) -> Result {
        self.list(b"()", |parser| parser.ty().map(|ty| types.push(ty)))
    }

    /// What follows `->`: one type, or any number in parentheses.
    #[inline]
    pub fn result_types(&mut self, types: &mut Vec<Type>) -> Result {
        if self.peek() == b'(' { self.parenthesized_types(types) } else { self.ty().map(|ty| types.push(ty)) }
    }

    /// A function type, taken apart and not interned.
    #[inline]
    pub fn signature(&mut self, inputs: &mut Vec<Type>, results: &mut Vec<Type>) -> Result {
        if self.peek() != b'(' {
            let (at, ty) = (self.at, self.ty()?);
            let Some((given, returned)) = self.ctx.function_parts(ty) else {
                return Err(
                    self.error_at(at, format!("expected a function type, but found {}", self.ctx.show(ty)))
                );
            };
            inputs.extend(given);
            results.extend(returned);
            return Ok(());
        }
        self.parenthesized_types(inputs)?;
        self.expect_symbol(b"->")?;
        self.result_types(results)
    }

    fn container_type(&mut self) -> Result<Type> {
        let data = match self.keyword().unwrap_or_default() {
            b"vector" => self.within(b"<>", Self::vector_type)?,
            b"tensor" => self.within(b"<>", Self::tensor_type)?,
            b"memref" => self.within(b"<>", Self::memref_type)?,
            b"complex" => TypeData::Complex(self.within(b"<>", Self::ty)?),
            _ => {
                let mut members = Vec::new();
                self.list(b"<>", |parser| parser.ty().map(|ty| members.push(ty)))?;
                TypeData::Tuple(self.ctx.type_list(&members))
            }
        };
        self.ctx.ty(data)
    }

    /// A size in a shape. It is always decimal, so `0x4xf32` is 0 by 4.
    fn size(&mut self) -> Result<i64> {
        let digits = &self.src[self.at..];
        let digits = &digits[..digits.iter().take_while(|byte| byte.is_ascii_digit()).count()];
        let size = digits
            .iter()
            .try_fold(0_i64, |size, digit| size.checked_mul(10)?.checked_add((digit - b'0').into()));
        match size {
            _ if digits.is_empty() => Err(self.expected("a size")),
            None => Err(self.error("this size does not fit in 63 bits")),
            Some(size) => {
                self.advance_to(self.at + digits.len());
                Ok(size)
            }
        }
    }

    fn vector_type(&mut self) -> Result<TypeData> {
        let (mut shape, mut scalable) = (SmallVec::<[i64; 4]>::new(), Vec::new());
        while matches!(self.peek(), b'0'..=b'9' | b'[') {
            if self.peek() == b'[' {
                scalable.push(shape.len() as i64);
                shape.push(self.within(b"[]", Self::size)?);
            } else {
                shape.push(self.size()?);
            }
            self.expect(b'x')?;
        }
        Ok(TypeData::Vector {
            shape: self.ctx.dims(&shape),
            scalable: self.ctx.dims(&scalable),
            element: self.ty()?,
        })
    }

    /// `4x?x`, or `*x` for no shape at all.
    pub fn shape(&mut self) -> Result<Option<Dims>> {
        if self.eat(b'*') {
            return self.expect(b'x').map(|()| None);
        }
        let mut shape = SmallVec::<[i64; 4]>::new();
        while matches!(self.peek(), b'0'..=b'9' | b'?') {
            shape.push(if self.eat(b'?') { DYNAMIC } else { self.size()? });
            self.expect(b'x')?;
        }
        Ok(Some(self.ctx.dims(&shape)))
    }

    fn tensor_type(&mut self) -> Result<TypeData> {
        let (shape, element) = (self.shape()?, self.ty()?);
        let encoding = if self.eat(b',') { Some(self.attribute()?) } else { None };
        if shape.is_none() && encoding.is_some() {
            return Err(Diagnostic::unplaced("an unranked tensor cannot have an encoding"));
        }
        Ok(TypeData::Tensor { shape, element, encoding })
    }

    fn memref_type(&mut self) -> Result<TypeData> {
        let (shape, element) = (self.shape()?, self.ty()?);
        let (mut layout, mut space): (Option<Attr>, _) = (None, None);
        while self.eat(b',') {
            let (at, attr) = (self.at, self.attribute()?);
            let is_layout = matches!(self.ctx[attr], AttrData::AffineMap(_) | AttrData::Strided { .. });
            let complaint = match is_layout {
                true if shape.is_none() => "an unranked memref cannot have a layout",
                true if space.is_some() => "a memref's layout comes before its memory space",
                true if layout.replace(attr).is_some() => "a memref has only one layout",
                false if space.replace(attr).is_some() => "a memref has only one memory space",
                _ => continue,
            };
            return Err(self.error_at(at, complaint));
        }
        Ok(TypeData::MemRef { shape, element, layout, space })
    }
}
