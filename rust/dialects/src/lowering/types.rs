//! Which LLVM type stands for each type.

use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Dims, Type, TypeData};
use nvvmcore::ir::Op;
use nvvmcore::limits::with_stack;
use nvvmcore::num::Signedness;
use nvvmcore::schema::Literal;
use nvvmcore::{Context, Result};

use super::memrefs;
use crate::dlti;
use crate::llvm::types::{self as llvm, LlvmType, StructType};

pub(super) struct TypeConverter {
    pub index: Type,
    /// What a table says of the types that dialects define, by their names.
    stated: Vec<(String, Type)>,
    /// By the index of each type that has been met.
    known: Vec<Option<Option<Type>>>,
}

pub fn pointer(ctx: &mut Context, address_space: u32) -> Result<Type> {
    llvm::make(ctx, "llvm.ptr", &[Literal::Int(address_space.into())])
}

pub fn array(ctx: &mut Context, element: Type, length: i64) -> Result<Type> {
    llvm::make(ctx, "llvm.array", &[Literal::Type(element), Literal::Int(length)])
}

impl TypeConverter {
    pub fn new(
        ctx: &mut Context,
        root: Op,
        index_width: Option<u32>,
        stated: &[(String, String)],
    ) -> Result<Self> {
        let width = index_width.or_else(|| dlti::index_width(ctx.op(root))).unwrap_or(64);
        require!(width > 0, "an index cannot have 0 bits");
        let index = ctx
            .integer_type(width, Signedness::Signless)
            .map_err(|error| error.about("the width of an index"))?;
        let stated = stated.iter().map(|(name, text)| Ok((name.clone(), ctx.parse_type(text.as_bytes())?)));
        Ok(Self { index, stated: stated.collect::<Result<_>>()?, known: Vec::new() })
    }

    #[inline]
    pub fn convert(&mut self, ctx: &mut Context, ty: Type) -> Result<Option<Type>> {
        if let Some(&Some(known)) = self.known.get(ty.index()) {
            return Ok(known);
        }
        let converted = with_stack(|| self.work_out(ctx, ty))?;
        self.known.resize(self.known.len().max(ty.index() + 1), None);
        Ok(*self.known[ty.index()].insert(converted))
    }

    #[cold]
    fn work_out(&mut self, ctx: &mut Context, ty: Type) -> Result<Option<Type>> {
        if let Some(stated) = self.stated.iter().find(|stated| ctx.type_params(ty, &stated.0).is_some()) {
            return Ok(Some(stated.1));
        } else if llvm::is_compatible(ctx, ty) {
            return Ok(Some(ty));
        }
        match ctx[ty] {
            TypeData::Index => Ok(Some(self.index)),
            TypeData::Integer { width, .. } => ctx.integer_type(width, Signedness::Signless).map(Some),
            TypeData::Float(format) if format.width() <= 8 => {
                ctx.integer_type(format.width(), Signedness::Signless).map(Some)
            }
            TypeData::Complex(part) => self.structure(ctx, &[part, part]),
            TypeData::Function { .. } => pointer(ctx, 0).map(Some),
            TypeData::Vector { shape, scalable, element } => self.vector(ctx, shape, scalable, element),
            TypeData::MemRef { element, .. } => match self.convert(ctx, element)? {
                Some(_) => memrefs::descriptor_type(ctx, ty, self.index),
                None => Ok(None),
            },
            _ => match LlvmType::of(ctx, ty) {
                LlvmType::Array { length, element } => {
                    self.convert(ctx, element)?.map(|element| array(ctx, element, length as i64)).transpose()
                }
                LlvmType::Struct(StructType { name: None, members: Some(members), packed: false }) => {
                    let members = members.to_vec();
                    self.structure(ctx, &members)
                }
                _ => Ok(None),
            },
        }
    }

    fn structure(&mut self, ctx: &mut Context, members: &[Type]) -> Result<Option<Type>> {
        let members: Option<Vec<Type>> =
            members.iter().map(|&member| self.convert(ctx, member)).collect::<Result<_>>()?;
        members.map(|members| llvm::literal_struct(ctx, &members)).transpose()
    }

    /// The last dimension stays a vector, and each other becomes an array, which cannot be scalable.
    fn vector(
        &mut self,
        ctx: &mut Context,
        shape: Dims,
        scalable: Dims,
        element: Type,
    ) -> Result<Option<Type>> {
        let mut outer = ctx[shape].to_vec();
        let lanes = outer.pop().unwrap_or(1);
        let scalable = match ctx[scalable] {
            [] => Dims::EMPTY,
            [position] if position as usize == outer.len() => ctx.dims(&[0]),
            _ => return Ok(None),
        };
        let Some(element) = self.convert(ctx, element)? else { return Ok(None) };
        let shape = ctx.dims(&[lanes]);
        let row = ctx.ty(TypeData::Vector { shape, scalable, element })?;
        outer.into_iter().try_rfold(row, |inner, length| array(ctx, inner, length)).map(Some)
    }
}
