//! The ops of the memref dialect, on the descriptors of [`super::memrefs`].

mod access;
mod allocation;
mod atomics;
mod casts;
mod copies;
mod globals;
mod metadata;
mod queries;
mod views;

use nvvmcore::intern::{Attr, Type, TypeData};
use nvvmcore::ir::Value;
use nvvmcore::rewrite::Values;
use nvvmcore::{Context, Result};

use super::extents::{Extent, shape_of};
use super::memrefs::{Part, is_unranked, pointer_type};
use super::{Lowering, present};
use crate::lowering::Lowerings;

pub(crate) const TABLES: &[Lowerings] = &[
    access::NATIVES,
    allocation::NATIVES,
    atomics::NATIVES,
    casts::NATIVES,
    copies::NATIVES,
    globals::NATIVES,
    metadata::NATIVES,
    queries::NATIVES,
    views::NATIVES,
];

/// Where the elements of a ranked memref lie.
struct Layout {
    offset: Extent,
    sizes: Vec<Extent>,
    strides: Vec<Extent>,
}

/// Whether a memref's type says that its elements lie in row-major order from its pointer on.
fn has_plain_layout(ctx: &Context, memref: Type) -> bool {
    matches!(ctx[memref], TypeData::MemRef { shape: Some(_), layout: None, .. })
}

/// The offset, the sizes and the strides that a type states, in the order of a descriptor.
fn stated_parts(ctx: &mut Context, memref: Type) -> Result<Vec<i64>> {
    let (strides, offset) = present(ctx.strides_and_offset(memref)?)?;
    Ok([vec![offset], shape_of(ctx, memref)?, strides].concat())
}

impl Layout {
    fn parts(&self) -> impl Iterator<Item = Extent> {
        [&[self.offset][..], &self.sizes, &self.strides].concat().into_iter()
    }
}

impl Lowering<'_> {
    /// The LLVM type of the elements of a memref or a vector.
    pub fn element_type(&mut self, shaped: Type) -> Result<Type> {
        present(self.convert_type(self.ctx.element_or_self(shaped))?)
    }

    fn describe(&mut self, memref: Type, pointers: [Value; 2], layout: &Layout) -> Result<Value> {
        let numbers = layout.parts().map(|part| self.index_value(part));
        let values: Values = pointers.into_iter().map(Ok).chain(numbers).collect::<Result<_>>()?;
        self.pack_descriptor(memref, &values)
    }

    /// The allocated pointer, the aligned one, or both, of a memref that may be unranked.
    fn pointers<const N: usize>(
        &mut self,
        memref: Type,
        descriptor: Value,
        parts: [Part; N],
    ) -> Result<[Value; N]> {
        let ty = present(pointer_type(self.ctx, memref)?)?;
        let ranked = is_unranked(self.ctx, memref).then(|| self.descriptor_part(descriptor, Part::Ranked));
        let (ranked, mut found) = (ranked.transpose()?, [descriptor; N]);
        for (part, value) in parts.into_iter().zip(&mut found) {
            *value = match ranked {
                None => self.descriptor_part(descriptor, part)?,
                Some(ranked) if part == Part::Allocated => self.load(ranked, ty)?,
                Some(ranked) => {
                    let place = self.element_address(ranked, ty, &[Err(1)])?;
                    self.load(place, ty)?
                }
            };
        }
        Ok(found)
    }

    fn load(&mut self, address: Value, ty: Type) -> Result<Value> {
        self.value("llvm.load", &[address], &[], Some(ty))
    }

    fn store(&mut self, value: Value, address: Value) -> Result {
        self.op("llvm.store", &[value, address], &[], None).map(drop)
    }

    fn copy_bytes(&mut self, target: Value, source: Value, bytes: Value) -> Result {
        self.op("llvm.intr.memcpy", &[target, source, bytes], &[("isVolatile", Attr::FALSE)], None).map(drop)
    }

    /// The address of a copy of a value on the stack.
    fn spill(&mut self, value: Value) -> Result<Value> {
        let count = self.index_constant(1)?;
        let room = self.allocate(self.type_of(value), count)?;
        self.store(value, room).map(|()| room)
    }

    /// A pointer in the address space of the pointer type `ty`.
    fn in_space(&mut self, address: Value, ty: Type) -> Result<Value> {
        if self.type_of(address) == ty {
            Ok(address)
        } else {
            self.value("llvm.addrspacecast", &[address], &[], Some(ty))
        }
    }

    /// How many bytes `count` values of a type take, or one. LLVM works it out from its data layout.
    fn size_in_bytes(&mut self, ty: Type, count: Option<Value>) -> Result<Value> {
        let (generic, index) = (super::types::pointer(self.ctx, 0)?, self.index_type());
        let null = self.value("llvm.mlir.zero", &[], &[], Some(generic))?;
        let end = self.element_address(null, ty, &[count.ok_or(1)])?;
        self.value("llvm.ptrtoint", &[end], &[], Some(index))
    }
}
