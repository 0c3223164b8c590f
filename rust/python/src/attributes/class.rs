//! Which Python class an attribute has.

use nvvmcore::intern::{Attr, AttrData, Type, TypeData};
use nvvmcore::schema::DataSchema;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AttrClass {
    Unit,
    Bool,
    Integer,
    Float,
    String,
    Type,
    Array,
    Dict,
    FlatSymbolRef,
    SymbolRef,
    /// With its element type, if it is one that may have a class.
    DenseArray(Option<Type>),
    DenseInts,
    DenseFloats,
    /// Dense elements that are complex numbers.
    Dense,
    DenseStrings,
    Sparse,
    Resource,
    AffineMap,
    IntegerSet,
    Strided,
    Distinct,
    Location,
    Opaque,
    Defined(&'static DataSchema),
}

impl AttrClass {
    #[inline]
    pub fn of(core: &nvvmcore::Context, id: Attr) -> Self {
        match core[id] {
            AttrData::Unit => Self::Unit,
            AttrData::Integer { ty: Type::I1, .. } => Self::Bool,
            AttrData::Integer { .. } => Self::Integer,
            AttrData::Float(_) => Self::Float,
            AttrData::String { .. } => Self::String,
            AttrData::Type(_) => Self::Type,
            AttrData::Array(_) | AttrData::Types(_) => Self::Array,
            AttrData::Dict(_) => Self::Dict,
            AttrData::SymbolRef(path) if core[path].len() == 1 => Self::FlatSymbolRef,
            AttrData::SymbolRef(_) => Self::SymbolRef,
            AttrData::DenseArray { element, .. } => Self::DenseArray(Some(element)),
            AttrData::Dense { ty, .. } => match core[core.element_or_self(ty)] {
                TypeData::Integer { .. } | TypeData::Index => Self::DenseInts,
                TypeData::Float(_) => Self::DenseFloats,
                TypeData::Complex(_) => Self::Dense,
                _ => Self::DenseStrings,
            },
            AttrData::Sparse { .. } => Self::Sparse,
            AttrData::Resource { .. } => Self::Resource,
            AttrData::AffineMap(_) => Self::AffineMap,
            AttrData::IntegerSet(_) => Self::IntegerSet,
            AttrData::Strided { .. } => Self::Strided,
            AttrData::Distinct { .. } => Self::Distinct,
            AttrData::Location(_) => Self::Location,
            AttrData::Opaque { .. } => Self::Opaque,
            AttrData::Defined(defined) => Self::Defined(defined.schema),
        }
    }

    /// The class that stands for all those with the same `TypeID`.
    pub fn widest(self) -> Self {
        match self {
            Self::Bool => Self::Integer,
            Self::FlatSymbolRef => Self::SymbolRef,
            Self::DenseArray(_) => Self::DenseArray(None),
            Self::DenseInts | Self::DenseFloats => Self::Dense,
            _ => self,
        }
    }
}
