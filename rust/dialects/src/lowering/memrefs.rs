//! Descriptors, as functions take and give them. `nvvmcore.transforms.lowering.descriptors` has their layout.

use nvvmcore::intern::{DYNAMIC, Dims, Type, TypeData};
use nvvmcore::ir::Value;
use nvvmcore::rewrite::Values;
use nvvmcore::{Context, Result};

use super::emit::member_type;
use super::types::{array, pointer};
use super::{Lowering, present};
use crate::llvm::types::literal_struct;

/// A number or a pointer in a descriptor.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Part {
    Allocated,
    Aligned,
    Offset,
    Size(usize),
    Stride(usize),
    Rank,
    Ranked,
}

impl Part {
    /// The parts of a memref's descriptor, in the order in which a function takes them.
    pub fn all(ctx: &Context, memref: Type) -> Vec<Self> {
        let Some(rank) = rank(ctx, memref) else { return vec![Self::Rank, Self::Ranked] };
        let head = [Self::Allocated, Self::Aligned, Self::Offset].into_iter();
        head.chain((0..rank).map(Self::Size)).chain((0..rank).map(Self::Stride)).collect()
    }

    pub fn position(self) -> Vec<i64> {
        match self {
            Self::Allocated | Self::Rank => vec![0],
            Self::Aligned | Self::Ranked => vec![1],
            Self::Offset => vec![2],
            Self::Size(dimension) => vec![3, dimension as i64],
            Self::Stride(dimension) => vec![4, dimension as i64],
        }
    }
}

pub fn is_memref(ctx: &Context, ty: Type) -> bool {
    matches!(ctx[ty], TypeData::MemRef { .. })
}

pub fn is_unranked(ctx: &Context, ty: Type) -> bool {
    matches!(ctx[ty], TypeData::MemRef { shape: None, .. })
}

fn rank(ctx: &Context, memref: Type) -> Option<usize> {
    Some(ctx.shaped(memref)?.shape?.len())
}

/// The offset, the sizes and the strides of a memref, if its type states them all.
pub fn static_parts(ctx: &mut Context, memref: Type) -> Result<Option<Vec<i64>>> {
    let Some(sizes) = ctx.shaped(memref).and_then(|shaped| shaped.shape).map(<[i64]>::to_vec) else {
        return Ok(None);
    };
    let parts =
        ctx.strides_and_offset(memref)?.map(|(strides, offset)| [vec![offset], sizes, strides].concat());
    Ok(parts.filter(|parts| !parts.contains(&DYNAMIC)))
}

impl Lowering<'_> {
    /// The type of the pointers to a memref's elements, as the descriptor of one with no dimensions has it.
    pub fn pointer_type(&mut self, memref: Type) -> Result<Type> {
        let TypeData::MemRef { element, space, .. } = self.ctx[memref] else { return present(None) };
        let scalar =
            self.ctx.ty(TypeData::MemRef { shape: Some(Dims::EMPTY), element, layout: None, space })?;
        let descriptor = present(self.convert_type(scalar)?)?;
        member_type(self.ctx, descriptor, &[0])
    }

    pub fn descriptor_part(&mut self, descriptor: Value, part: Part) -> Result<Value> {
        self.extract(descriptor, &part.position())
    }

    pub fn with_descriptor_part(&mut self, descriptor: Value, part: Part, value: Value) -> Result<Value> {
        self.insert_value(descriptor, value, &part.position())
    }

    /// Every part of a descriptor, in the order of [`Part::all`].
    pub fn unpack_descriptor(&mut self, memref: Type, descriptor: Value) -> Result<Values> {
        Part::all(self.ctx, memref).into_iter().map(|part| self.descriptor_part(descriptor, part)).collect()
    }

    /// A descriptor from its parts, in that order.
    pub fn pack_descriptor(&mut self, memref: Type, values: &[Value]) -> Result<Value> {
        let ty = present(self.convert_type(memref)?)?;
        let (blank, parts) = (self.poison(ty)?, Part::all(self.ctx, memref));
        parts
            .into_iter()
            .zip(values)
            .try_fold(blank, |whole, (part, &value)| self.with_descriptor_part(whole, part, value))
    }

    /// The descriptor of a memref whose type states all but where it is.
    pub fn descriptor_at(&mut self, memref: Type, address: Value) -> Result<Value> {
        let mut values = vec![address, address];
        for number in present(static_parts(self.ctx, memref)?)? {
            values.push(self.index_constant(number)?);
        }
        self.pack_descriptor(memref, &values)
    }

    /// How many bytes the ranked descriptor behind an unranked one takes.
    pub fn ranked_descriptor_bytes(&mut self, memref: Type, descriptor: Value) -> Result<Value> {
        let (index, elements) = (self.index_type(), self.pointer_type(memref)?);
        let tail = array(self.ctx, index, 0)?;
        let layout = literal_struct(self.ctx, &[elements, elements, index, tail])?;
        let rank = self.descriptor_part(descriptor, Part::Rank)?;
        let numbers = self.value("llvm.add", &[rank, rank], &[], Some(index))?;
        let generic = pointer(self.ctx, 0)?;
        let null = self.value("llvm.mlir.zero", &[], &[], Some(generic))?;
        let end = self.element_address(null, layout, &[Err(0), Err(3), Ok(numbers)])?;
        self.value("llvm.ptrtoint", &[end], &[], Some(index))
    }
}
