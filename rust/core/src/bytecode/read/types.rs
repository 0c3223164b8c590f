//! The builtin types.

use super::{Cursor, Reader};
use crate::Result;
use crate::bytecode::format::{FLOATS, SIGNEDNESS, ty};
use crate::intern::{Dims, Type, TypeData, TypeList};

impl<'a> Reader<'a> {
    pub(super) fn builtin_type(&mut self, cursor: &mut Cursor<'a>) -> Result<Type> {
        let code = cursor.number()?;
        let has_attr =
            matches!(code, ty::MEMREF_IN_SPACE | ty::UNRANKED_MEMREF_IN_SPACE | ty::ENCODED_TENSOR);
        let attr = has_attr.then(|| self.attr(cursor)).transpose()?;
        let data = match code {
            ty::INTEGER => {
                let number = cursor.number_u32()?;
                let signedness = cursor.within((number & 3).into(), SIGNEDNESS.len(), "signedness")?;
                TypeData::Integer { width: number >> 2, signedness: SIGNEDNESS[signedness] }
            }
            ty::INDEX => TypeData::Index,
            ty::NONE => TypeData::None,
            ty::FIRST_FLOAT..ty::COMPLEX => TypeData::Float(FLOATS[(code - ty::FIRST_FLOAT) as usize]),
            ty::COMPLEX => TypeData::Complex(self.ty(cursor)?),
            ty::FUNCTION => TypeData::Function { inputs: self.types(cursor)?, results: self.types(cursor)? },
            ty::TUPLE => TypeData::Tuple(self.types(cursor)?),
            ty::MEMREF | ty::MEMREF_IN_SPACE => {
                let (shape, element) = (Some(self.shape(cursor)?), self.ty(cursor)?);
                TypeData::MemRef { shape, element, layout: Some(self.attr(cursor)?), space: attr }
            }
            ty::UNRANKED_MEMREF | ty::UNRANKED_MEMREF_IN_SPACE => {
                TypeData::MemRef { shape: None, element: self.ty(cursor)?, layout: None, space: attr }
            }
            ty::TENSOR | ty::ENCODED_TENSOR | ty::UNRANKED_TENSOR => {
                let shape = (code != ty::UNRANKED_TENSOR).then(|| self.shape(cursor)).transpose()?;
                TypeData::Tensor { shape, element: self.ty(cursor)?, encoding: attr }
            }
            ty::VECTOR | ty::SCALABLE_VECTOR => {
                let flags = if code == ty::VECTOR { &[] } else { cursor.sized()?.rest() };
                let shape = self.shape(cursor)?;
                if flags.len() > self.ctx[shape].len() {
                    return Err(cursor.damaged("a vector has more scalable dimensions than dimensions"));
                }
                let scalable: Vec<i64> =
                    (0..).zip(flags).filter(|flag| *flag.1 != 0).map(|flag| flag.0).collect();
                TypeData::Vector { shape, scalable: self.ctx.dims(&scalable), element: self.ty(cursor)? }
            }
            _ => return Err(cursor.damaged(format_args!("no builtin type has the code {code}"))),
        };
        self.ctx.ty(data)
    }

    fn types(&mut self, cursor: &mut Cursor<'a>) -> Result<TypeList> {
        self.list(cursor, Self::ty).map(|types| self.ctx.type_list(&types))
    }

    fn shape(&mut self, cursor: &mut Cursor<'a>) -> Result<Dims> {
        self.list(cursor, |_, cursor| cursor.signed()).map(|sizes| self.ctx.dims(&sizes))
    }
}
