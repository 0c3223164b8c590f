//! The builtin types.

use super::entries::{Encoded, Key};
use super::{BUILTIN, Writer};
use crate::Result;
use crate::bytecode::format::{FLOATS, ty};
use crate::intern::{Attr, Dims, Type, TypeData};

impl Writer<'_> {
    pub(super) fn encode_type(&mut self, whole: Type) -> Result<Encoded> {
        let ctx = self.ctx;
        match ctx[whole] {
            TypeData::Integer { width, signedness } => {
                self.code(ty::INTEGER).draft.number(u64::from(width) << 2 | signedness as u64)
            }
            TypeData::Index => self.draft.number(ty::INDEX),
            TypeData::None => self.draft.number(ty::NONE),
            TypeData::Float(format) => match FLOATS.iter().position(|&coded| coded == format) {
                Some(position) => self.draft.number(ty::FIRST_FLOAT + position as u64),
                None => return self.text(whole),
            },
            TypeData::Complex(part) => self.code(ty::COMPLEX).ty(part)?,
            TypeData::Tuple(members) => self.code(ty::TUPLE).list(&ctx[members], Self::ty)?,
            TypeData::Function { inputs, results } => {
                self.code(ty::FUNCTION).list(&ctx[inputs], Self::ty)?;
                self.list(&ctx[results], Self::ty)?;
            }
            TypeData::Vector { shape, scalable: Dims::EMPTY, element } => {
                self.code(ty::VECTOR).shaped(None, Some(shape), element)?
            }
            TypeData::Vector { shape, scalable, element } => {
                let is_scalable = |position| ctx[scalable].binary_search(&(position as i64)).is_ok().into();
                let flags: Vec<u8> = (0..ctx[shape].len()).map(is_scalable).collect();
                self.code(ty::SCALABLE_VECTOR).draft.sized(&flags);
                self.shaped(None, Some(shape), element)?;
            }
            TypeData::Tensor { shape: None, element, .. } => self.code(ty::UNRANKED_TENSOR).ty(element)?,
            TypeData::Tensor { shape, element, encoding } => self
                .code(encoding.map_or(ty::TENSOR, |_| ty::ENCODED_TENSOR))
                .shaped(encoding, shape, element)?,
            TypeData::MemRef { shape: None, element, space, .. } => {
                let code = space.map_or(ty::UNRANKED_MEMREF, |_| ty::UNRANKED_MEMREF_IN_SPACE);
                self.code(code).shaped(space, None, element)?;
            }
            TypeData::MemRef { shape: Some(shape), element, layout, space } => {
                self.code(space.map_or(ty::MEMREF, |_| ty::MEMREF_IN_SPACE)).shaped(
                    space,
                    Some(shape),
                    element,
                )?;
                self.key(layout.map_or(Key::Identity(ctx[shape].len()), Key::Attr))?;
            }
            TypeData::Opaque(_) | TypeData::Defined(_) => return self.text(whole),
        }
        Ok(Encoded::Binary(BUILTIN))
    }

    fn shaped(&mut self, attr: Option<Attr>, shape: Option<Dims>, element: Type) -> Result {
        attr.map_or(Ok(()), |attr| self.attr(attr))?;
        if let Some(sizes) = shape.map(|shape| &self.ctx[shape]) {
            self.draft.count(sizes.len());
            sizes.iter().for_each(|&size| self.draft.signed(size));
        }
        self.ty(element)
    }
}
