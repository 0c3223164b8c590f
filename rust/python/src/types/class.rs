//! Which Python class a type has.

use nvvmcore::intern::{self, TypeData};
use nvvmcore::num::FloatFormat;
use nvvmcore::schema::DataSchema;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum TypeClass {
    Integer,
    Index,
    Float(FloatFormat),
    None,
    Complex,
    Tuple,
    Function,
    Vector,
    RankedTensor,
    UnrankedTensor,
    MemRef,
    UnrankedMemRef,
    Opaque,
    Defined(&'static DataSchema),
}

impl TypeClass {
    #[inline]
    pub fn of(core: &nvvmcore::Context, id: intern::Type) -> Self {
        match core[id] {
            TypeData::Integer { .. } => Self::Integer,
            TypeData::Index => Self::Index,
            TypeData::Float(format) => Self::Float(format),
            TypeData::None => Self::None,
            TypeData::Complex(_) => Self::Complex,
            TypeData::Tuple(_) => Self::Tuple,
            TypeData::Function { .. } => Self::Function,
            TypeData::Vector { .. } => Self::Vector,
            TypeData::Tensor { shape: Some(_), .. } => Self::RankedTensor,
            TypeData::Tensor { .. } => Self::UnrankedTensor,
            TypeData::MemRef { shape: Some(_), .. } => Self::MemRef,
            TypeData::MemRef { .. } => Self::UnrankedMemRef,
            TypeData::Opaque(_) => Self::Opaque,
            TypeData::Defined(defined) => Self::Defined(defined.schema),
        }
    }
}
