//! Types. The typed pointers of older producers, such as `float addrspace(3)*`, become opaque ones.

use hashbrown::HashMap;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Type, TypeData};
use nvvmcore::num::{FloatFormat, Signedness};
use nvvmcore::schema::Literal;
use nvvmcore::{Context, Result};
use smallvec::SmallVec;

use super::Importer;
use super::cursor::{Name, decimal};
use super::making::text;
use crate::llvm::types::{self, LlvmType};

#[derive(Clone, Copy)]
enum Named {
    /// Its definition goes on at this place, after the `=`.
    Unread(usize),
    Reading,
    /// The type, and where its definition ends.
    Read(Type, usize),
}

pub struct Types<'a> {
    pub void: Type,
    pub pointer: Type,
    /// The address space of an `alloca` that names none.
    pub stack_space: u32,
    pointers: HashMap<u32, Type>,
    named: HashMap<Name<'a>, Named>,
}

impl<'a> Types<'a> {
    pub fn new(ctx: &mut Context) -> Result<Self> {
        let (void, pointer) = (ctx.defined_type("llvm.void", &[])?, ctx.defined_type("llvm.ptr", &[])?);
        Ok(Self { void, pointer, stack_space: 0, pointers: HashMap::new(), named: HashMap::new() })
    }

    /// Says whether the name is new.
    pub fn declare(&mut self, name: Name<'a>, at: usize) -> bool {
        self.named.insert(name, Named::Unread(at)).is_none()
    }
}

fn float_format(word: &[u8]) -> Option<FloatFormat> {
    Some(match word {
        b"float" => FloatFormat::F32,
        b"double" => FloatFormat::F64,
        b"half" => FloatFormat::F16,
        b"bfloat" => FloatFormat::BF16,
        b"x86_fp80" => FloatFormat::F80,
        b"fp128" => FloatFormat::F128,
        _ => return None,
    })
}

fn list(types: &[Type]) -> Literal {
    Literal::List(types.iter().copied().map(Literal::Type).collect())
}

impl<'a> Importer<'a> {
    /// Whether the type of a value comes next.
    pub(super) fn at_type(&self) -> bool {
        match self.peek_word() {
            [] => matches!(self.peek(), b'%' | b'[' | b'<' | b'{'),
            [b'i', b'0'..=b'9', ..] | b"ptr" | b"void" | b"ppc_fp128" | b"token" | b"target" => true,
            word => float_format(word).is_some(),
        }
    }

    #[inline]
    pub(super) fn ty(&mut self) -> Result<Type> {
        let mut ty = match self.peek() {
            b'[' | b'<' | b'{' | b'%' => self.nested(Self::composite_type)?,
            _ => self.keyword_type()?,
        };
        loop {
            ty = match self.peek() {
                b'(' => self.nested(|this| this.function_type(ty))?,
                _ if self.at_pointer_suffix() => {
                    let space = self.address_space()?;
                    self.expect(b'*')?;
                    self.pointer(space.unwrap_or(0))?
                }
                _ => return Ok(ty),
            }
        }
    }

    #[inline]
    fn at_pointer_suffix(&self) -> bool {
        self.peek() == b'*' || (self.peek() == b'a' && self.peek_word() == b"addrspace")
    }

    /// `addrspace(3)`, if it comes next.
    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Option<u32>> {
        self.eat_word("addrspace").then(|| self.within(b"()", Self::integer)).transpose()
    }

    pub(super) fn pointer(&mut self, space: u32) -> Result<Type> {
        if let Some(&ty) =
            (space == 0).then_some(&self.types.pointer).or_else(|| self.types.pointers.get(&space))
        {
            return Ok(ty);
        }
        let ty = self.ctx.defined_type("llvm.ptr", &[Literal::Int(space.into())])?;
        self.types.pointers.insert(space, ty);
        Ok(ty)
    }

    #[inline]
    fn keyword_type(&mut self) -> Result<Type> {
        let (start, word) = (self.at, self.peek_word());
        self.skip(word);
        match word {
            b"i32" => Ok(Type::I32),
            b"ptr" => self.address_space().and_then(|space| self.pointer(space.unwrap_or(0))),
            b"void" => Ok(self.types.void),
            b"token" | b"label" | b"metadata" | b"ppc_fp128" | b"x86_amx" => {
                self.ctx.defined_type(&format!("llvm.{}", word.escape_ascii()), &[])
            }
            b"target" => self.nested(Self::target_type),
            _ => match (float_format(word), word.strip_prefix(b"i").and_then(decimal)) {
                (Some(format), _) => Ok(Type::float(format)),
                (_, Some(width @ 1..)) => self.ctx.integer_type(width, Signedness::Signless),
                _ => {
                    self.at = start;
                    Err(self.expected("a type"))
                }
            },
        }
    }

    fn target_type(&mut self) -> Result<Type> {
        let (mut name, mut types, mut integers) = (None, Vec::new(), Vec::new());
        self.list(b"()", |this| match this.peek() {
            _ if name.is_none() => this.string().map(|string| name = Some(text(string))),
            b'0'..=b'9' => this.integer::<u32>().map(|number| integers.push(Literal::Int(number.into()))),
            _ => this.ty().map(|ty| types.push(ty)),
        })?;
        self.ctx.defined_type(
            "llvm.target",
            &[name.unwrap_or(Literal::None), list(&types), Literal::List(integers)],
        )
    }

    fn function_type(&mut self, result: Type) -> Result<Type> {
        let (mut inputs, mut variadic) = (SmallVec::<[Type; 8]>::new(), false);
        self.list(b"()", |this| {
            require!(!variadic, "`...` must be the last parameter");
            variadic = this.eat_word("...");
            if variadic { Ok(()) } else { this.ty().map(|ty| inputs.push(ty)) }
        })?;
        types::function(self.ctx, Some(result), &inputs, variadic)
    }

    /// Whether `<{` comes next.
    pub(super) fn at_packed(&self) -> bool {
        self.peek() == b'<' && self.byte(self.token_from(self.at + 1)) == b'{'
    }

    fn composite_type(&mut self) -> Result<Type> {
        match self.peek() {
            b'%' => {
                let name = self.name(b'%')?;
                // What a pointer leads to is not kept, and may be the struct that is being read.
                if self.at_pointer_suffix() { Ok(Type::I8) } else { self.named_type(name).map(|read| read.0) }
            }
            b'[' => self.within(b"[]", |this| {
                let length = Literal::BigInt(this.integer::<u64>()?.into());
                this.expect_word("x")?;
                let element = Literal::Type(this.ty()?);
                this.ctx.defined_type("llvm.array", &[element, length])
            }),
            b'<' if !self.at_packed() => self.within(b"<>", Self::vector_type),
            _ => {
                let (members, packed) = self.members()?;
                self.ctx.defined_type("llvm.struct", &[Literal::None, list(&members), Literal::Bool(packed)])
            }
        }
    }

    fn vector_type(&mut self) -> Result<Type> {
        let is_scalable = self.eat_word("vscale");
        if is_scalable {
            self.expect_word("x")?;
        }
        let lanes = self.integer::<u32>()?;
        self.expect_word("x")?;
        let element = self.ty()?;
        let (shape, scalable) = (self.ctx.dims(&[lanes.into()]), self.ctx.dims(&[0][..is_scalable.into()]));
        self.ctx.ty(TypeData::Vector { shape, scalable, element })
    }

    /// The members of a struct, and whether it is packed.
    fn members(&mut self) -> Result<(Vec<Type>, bool)> {
        let (packed, mut members) = (self.eat(b'<'), Vec::new());
        self.list(b"{}", |this| this.ty().map(|ty| members.push(ty)))?;
        if packed {
            self.expect(b'>')?;
        }
        Ok((members, packed))
    }

    /// `%name = type ...`, which a use may have had read already.
    pub(super) fn type_definition(&mut self) -> Result {
        let name = self.name(b'%')?;
        self.named_type(name).map(|(_, end)| self.at = end)
    }

    fn named_type(&mut self, name: Name<'a>) -> Result<(Type, usize)> {
        let start = match self.types.named.get(&name) {
            Some(&Named::Read(ty, end)) => return Ok((ty, end)),
            Some(&Named::Unread(start)) => start,
            Some(Named::Reading) => refuse!("the type `%{name}` contains itself"),
            None => refuse!("the type `%{name}` is not defined"),
        };
        self.types.named.insert(name.clone(), Named::Reading);
        let resume = std::mem::replace(&mut self.at, start);
        self.expect_word("type")?;
        let ty = match self.peek() {
            _ if self.eat_word("opaque") => self.named_struct(&name, None)?,
            first if first == b'{' || self.at_packed() => {
                self.members().and_then(|body| self.named_struct(&name, Some(body)))?
            }
            _ => self.ty()?,
        };
        let end = std::mem::replace(&mut self.at, resume);
        self.types.named.insert(name, Named::Read(ty, end));
        Ok((ty, end))
    }

    /// The context may know the name from another file. If it has another body there, this one is numbered.
    fn named_struct(&mut self, name: &Name, body: Option<(Vec<Type>, bool)>) -> Result<Type> {
        let stem = match name {
            Name::Text(text) => text.to_vec(),
            Name::Number(number) => format!("anon.{number}").into(),
        };
        let members = body.as_ref().map(|(members, _)| self.ctx.types_attr(members));
        let packed = body.is_some_and(|(_, packed)| packed).then_some(Attr::UNIT);
        let (mut spelling, mut attempt) = (stem.clone(), 0);
        loop {
            let name = self.string_attr(&spelling);
            let ty = self.ctx.defined_type("llvm.struct", &[Literal::Attr(name)])?;
            let body = self.ctx.slots(&[Some(name), members, packed]);
            if self.ctx.body(ty).is_none_or(|known| known == body) {
                return self.ctx.set_body(ty, body).map(|()| ty);
            }
            attempt += 1;
            spelling = [&stem, format!(".{attempt}").as_bytes()].concat();
        }
    }

    /// How many parts a struct, array or vector has, and the type of one.
    pub(super) fn part(&self, whole: Type, index: usize) -> (u64, Option<Type>) {
        match (self.ctx[whole], LlvmType::of(self.ctx, whole)) {
            (TypeData::Vector { shape, element, .. }, _) => (self.ctx[shape][0] as u64, Some(element)),
            (_, LlvmType::Array { length, element }) => (length, Some(element)),
            (_, LlvmType::Struct(parts)) => {
                let members = parts.members.unwrap_or_default();
                (members.len() as u64, members.get(index).copied())
            }
            _ => (0, None),
        }
    }
}
