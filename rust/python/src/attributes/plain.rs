//! Attributes as plain values: the way back from [`super::literal`]. One is read under the lock, and becomes
//! a Python object outside it.

use nvvmcore::intern::dense::{Packed, Scalar};
use nvvmcore::intern::{self, Attr, AttrData, Loc};
use nvvmcore::num::Int;
use nvvmcore::schema::{AttrConstraint, AttrField};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::Attribute;
use crate::affine::{AffineMap, IntegerSet};
use crate::context::Context;
use crate::host::decode;
use crate::locations::Location;
use crate::types::Type;

pub enum Plain {
    None,
    Bool(bool),
    Int { value: Int, signed: bool },
    Float(f64),
    Text(Vec<u8>),
    List(Vec<Self>),
    Type(intern::Type),
    Attr(Attr),
    Loc(Loc),
    Map(Attr),
    Set(Attr),
}

impl Plain {
    /// An integer as its type reads it. A signless one is signed, but `i1` is a boolean.
    pub fn integer(core: &nvvmcore::Context, ty: intern::Type, value: Int) -> Self {
        match ty {
            intern::Type::I1 => Self::Bool(!value.is_zero()),
            _ => Self::Int { value, signed: !core.is_unsigned(ty) },
        }
    }

    /// One number from a run of the type `element`.
    pub fn number(core: &nvvmcore::Context, element: intern::Type, values: &Packed, index: usize) -> Self {
        match values.scalar() {
            Scalar::Int(_) => Self::integer(core, element, values.int(index)),
            Scalar::Float(_) => Self::Float(values.float(index).to_f64()),
        }
    }

    pub fn numbers(core: &nvvmcore::Context, element: intern::Type, values: &Packed) -> Vec<Self> {
        (0..values.len()).map(|index| Self::number(core, element, values, index)).collect()
    }

    /// What a field holds, or else its default. An enum's case is its number.
    pub fn of_field(
        core: &mut nvvmcore::Context,
        field: &AttrField,
        value: Option<Attr>,
    ) -> nvvmcore::Result<Self> {
        if let AttrConstraint::Unit = field.constraint {
            return Ok(Self::Bool(value.is_some()));
        }
        let value = if value.is_some() { value } else { field.default(core)? };
        Ok(value.map_or(Self::None, |attr| Self::of(core, &field.constraint, attr)))
    }

    /// An attribute stays one unless its constraint fixes its kind.
    fn of(core: &nvvmcore::Context, constraint: &AttrConstraint, attr: Attr) -> Self {
        use AttrConstraint as C;
        match (constraint.leading(), &core[attr]) {
            (C::Enum { .. }, AttrData::Integer { value, .. }) => {
                Self::Int { value: value.clone(), signed: false }
            }
            (C::Integer { .. }, AttrData::Integer { ty, value }) => Self::integer(core, *ty, value.clone()),
            (C::Float(_), AttrData::Float(value)) => Self::Float(value.to_f64()),
            (C::String | C::SymbolName, AttrData::String { value, .. }) => Self::Text(core[*value].to_vec()),
            (C::Type { .. }, AttrData::Type(ty)) => Self::Type(*ty),
            (_, AttrData::Types(types)) => Self::List(core[*types].iter().copied().map(Self::Type).collect()),
            (C::Array { of, .. }, AttrData::Array(items)) => {
                Self::List(core[*items].iter().map(|&item| Self::of(core, of, item)).collect())
            }
            (C::DenseArray(_), AttrData::DenseArray { element, values }) => {
                Self::List(Self::numbers(core, *element, values))
            }
            (C::Location { .. }, AttrData::Location(loc)) => Self::Loc(*loc),
            (C::AffineMap, AttrData::AffineMap(_)) => Self::Map(attr),
            (C::IntegerSet, AttrData::IntegerSet(_)) => Self::Set(attr),
            _ => Self::Attr(attr),
        }
    }

    pub fn objects<'py>(
        all: Vec<Self>,
        py: Python<'py>,
        context: &Py<Context>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        all.into_iter().map(|item| item.into_object(py, context)).collect()
    }

    pub fn into_object<'py>(self, py: Python<'py>, context: &Py<Context>) -> PyResult<Bound<'py, PyAny>> {
        match self {
            Self::None => Ok(py.None().into_bound(py)),
            Self::Bool(value) => value.into_bound_py_any(py),
            Self::Int { value, signed } => match value.to_i64().filter(|&word| signed || word >= 0) {
                Some(word) => word.into_bound_py_any(py),
                None => value.to_bigint(signed).into_bound_py_any(py),
            },
            Self::Float(value) => value.into_bound_py_any(py),
            Self::Text(bytes) => decode(py, &bytes).map(Bound::into_any),
            Self::List(items) => Self::objects(items, py, context)?.into_bound_py_any(py),
            Self::Type(id) => Type::wrap(py, context, id),
            Self::Attr(id) => Attribute::wrap(py, context, id),
            Self::Loc(id) => Location { context: context.clone_ref(py), id }.into_bound_py_any(py),
            Self::Map(id) => AffineMap { context: context.clone_ref(py), id }.into_bound_py_any(py),
            Self::Set(id) => IntegerSet { context: context.clone_ref(py), id }.into_bound_py_any(py),
        }
    }
}
