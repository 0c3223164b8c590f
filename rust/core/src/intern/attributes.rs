//! Attributes. Two are equal only if their bits are, so NaNs with different payloads stay apart.

use std::ops::Index;
use std::sync::Arc;

use super::affine::{AffineMap, IntegerSet};
use super::dense::{Dense, Packed};
use super::{Attr, AttrList, Defined, Dims, Entries, Loc, Opaque, Resource, Str, StrList, Type, TypeList};
use crate::num::{Float, Int, Signedness};
use crate::{Context, Result};

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum AttrData {
    Unit,
    /// `value` has the width of `ty`. Booleans are `i1`.
    Integer {
        ty: Type,
        value: Int,
    },
    Float(Float),
    /// `ty` is [`Type::NONE`] unless one was written.
    String {
        value: Str,
        ty: Type,
    },
    Type(Type),
    Array(AttrList),
    Dict(Entries),
    /// A root symbol and the symbols nested under it; never empty.
    SymbolRef(StrList),
    DenseArray {
        element: Type,
        values: Packed,
    },
    Dense {
        ty: Type,
        values: Arc<Dense>,
    },
    /// `indices` and `values` are both dense attributes.
    Sparse {
        ty: Type,
        indices: Attr,
        values: Attr,
    },
    Resource {
        ty: Type,
        resource: Resource,
    },
    AffineMap(AffineMap),
    IntegerSet(IntegerSet),
    Strided {
        offset: i64,
        strides: Dims,
    },
    Distinct {
        id: u32,
        referenced: Attr,
    },
    Location(Loc),
    Opaque {
        text: Opaque,
        ty: Type,
    },
    Defined(Defined),
    /// A parameter that is a list of types. It occurs only inside a defined type or attribute.
    Types(TypeList),
}

impl Attr {
    pub const UNIT: Self = Self::at(0);
    pub const FALSE: Self = Self::at(1);
    pub const TRUE: Self = Self::at(2);
    pub const EMPTY_DICT: Self = Self::at(3);

    pub fn boolean(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }
}

impl Index<Attr> for Context {
    type Output = AttrData;

    #[inline]
    fn index(&self, attr: Attr) -> &AttrData {
        &self.tables.attributes[attr]
    }
}

/// Making attributes.
impl Context {
    pub(crate) fn intern_common_attributes(&mut self) {
        self.leaf(AttrData::Unit);
        self.int_attr(Type::I1, 0);
        self.int_attr(Type::I1, 1);
        self.leaf(AttrData::Dict(Entries::EMPTY));
    }

    /// Interns an attribute, which is checked the first time that it is seen.
    pub fn attr(&mut self, data: AttrData) -> Result<Attr> {
        if let Ok(attr) = self.tables.attributes.find(&data) {
            return Ok(attr);
        }
        self.summarize_attr(&data).check()?;
        if let AttrData::Defined(defined) = data {
            self.check_defined(defined)?;
        }
        Ok(self.leaf(data))
    }

    /// Interns an attribute that holds no other attribute, and so has nothing to check.
    #[inline]
    pub fn leaf(&mut self, data: AttrData) -> Attr {
        self.tables.attributes.find(&data).unwrap_or_else(|vacancy| {
            self.tables.attr_summaries.push(self.summarize_attr(&data));
            self.tables.attributes.insert(vacancy, data)
        })
    }

    /// `value`, wrapped to the width of the integer type `ty`.
    pub fn int_attr(&mut self, ty: Type, value: i64) -> Attr {
        let width = self.int_layout(ty).map_or(64, |(width, _)| width);
        self.leaf(AttrData::Integer { ty, value: Int::from_i64(width, value) })
    }

    pub fn string_attr(&mut self, value: Str) -> Attr {
        self.leaf(AttrData::String { value, ty: Type::NONE })
    }

    pub fn type_attr(&mut self, ty: Type) -> Attr {
        self.leaf(AttrData::Type(ty))
    }

    pub fn types_attr(&mut self, types: &[Type]) -> Attr {
        let list = self.type_list(types);
        self.leaf(AttrData::Types(list))
    }

    pub fn symbol_ref_attr(&mut self, path: &[Str]) -> Attr {
        let path = self.str_list(path);
        self.leaf(AttrData::SymbolRef(path))
    }

    pub fn array_attr(&mut self, items: &[Attr]) -> Result<Attr> {
        let list = self.attr_list(items);
        self.attr(AttrData::Array(list))
    }

    /// An `array<...>` of the integer type `element`.
    pub fn dense_array_attr(&mut self, element: Type, values: impl IntoIterator<Item = i64>) -> Attr {
        let width = self.int_layout(element).map_or(64, |(width, _)| width);
        self.leaf(AttrData::DenseArray { element, values: Packed::from_i64s(width, values) })
    }

    /// An attribute that is equal to no other.
    pub fn distinct_attr(&mut self, referenced: Attr) -> Result<Attr> {
        self.tables.distinct_count += 1;
        self.attr(AttrData::Distinct { id: self.tables.distinct_count, referenced })
    }
}

/// Reading attributes. Each gives `None` for an attribute of another kind.
impl Context {
    /// The type of an attribute that has one.
    pub fn attr_type(&self, attr: Attr) -> Option<Type> {
        match self[attr] {
            AttrData::Float(value) => Some(Type::float(value.format())),
            AttrData::Integer { ty, .. }
            | AttrData::String { ty, .. }
            | AttrData::Dense { ty, .. }
            | AttrData::Sparse { ty, .. }
            | AttrData::Resource { ty, .. }
            | AttrData::Opaque { ty, .. } => Some(ty),
            AttrData::Defined(defined) => {
                let slot =
                    defined.schema.layout.attributes.iter().position(|field| field.name == "self_type")?;
                self.as_type((*self[defined.slots].get(slot)?)?)
            }
            _ => None,
        }
    }

    /// An integer that fits, read as its type says. `true` is 1, and a `ui64` wraps.
    #[inline]
    pub fn as_i64(&self, attr: Attr) -> Option<i64> {
        let AttrData::Integer { ty, value } = &self[attr] else { return None };
        match self.is_unsigned(*ty) {
            true => value.to_u64().map(|value| value as i64),
            false => value.to_i64(),
        }
    }

    /// Whether the values of an integer type have no sign: `uiN`, and `i1`.
    #[inline]
    pub fn is_unsigned(&self, ty: Type) -> bool {
        ty == Type::I1 || matches!(self.int_layout(ty), Some((_, Signedness::Unsigned)))
    }

    #[inline]
    pub fn as_str(&self, attr: Attr) -> Option<Str> {
        if let AttrData::String { value, .. } = self[attr] { Some(value) } else { None }
    }

    #[inline]
    pub fn as_type(&self, attr: Attr) -> Option<Type> {
        if let AttrData::Type(ty) = self[attr] { Some(ty) } else { None }
    }

    #[inline]
    pub fn as_types(&self, attr: Attr) -> Option<&[Type]> {
        if let AttrData::Types(list) = self[attr] { Some(&self[list]) } else { None }
    }

    pub fn as_array(&self, attr: Attr) -> Option<&[Attr]> {
        if let AttrData::Array(list) = self[attr] { Some(&self[list]) } else { None }
    }

    pub fn as_dict(&self, attr: Attr) -> Option<Entries> {
        if let AttrData::Dict(entries) = self[attr] { Some(entries) } else { None }
    }

    pub fn as_symbol_ref(&self, attr: Attr) -> Option<&[Str]> {
        if let AttrData::SymbolRef(path) = self[attr] { Some(&self[path]) } else { None }
    }

    /// The values of an `array<...>` of integers.
    #[inline]
    pub fn as_dense_array(&self, attr: Attr) -> Option<&Packed> {
        match &self[attr] {
            AttrData::DenseArray { element, values } if self.int_layout(*element).is_some() => Some(values),
            _ => None,
        }
    }

    /// The parameters of `attr`, if it is the defined attribute with this full name.
    pub fn attr_params(&self, attr: Attr, name: &str) -> Option<&[Option<Attr>]> {
        match self[attr] {
            AttrData::Defined(defined) if defined.schema.name == name => Some(&self[defined.slots]),
            _ => None,
        }
    }

    /// The value of an enum, whether it is stored as an integer or wrapped in a dialect's attribute.
    pub fn as_enum(&self, attr: Attr) -> Option<u64> {
        match &self[attr] {
            AttrData::Integer { value, .. } => value.to_u64(),
            AttrData::Defined(defined) => match self[defined.slots] {
                [Some(only)] => self.as_enum(only),
                _ => None,
            },
            _ => None,
        }
    }
}
