//! The one way from Python's values to the core's plain ones.

use nvvmcore::intern::AttrData;
use nvvmcore::limits::{MAX_LITERAL_NESTING, MAX_PARTS};
use nvvmcore::schema::Literal;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};

use super::Attribute;
use crate::affine::{AffineMap, IntegerSet};
use crate::context::{Context, Locked};
use crate::errors::{type_error, value_error};
use crate::locations::Location;
use crate::ops::Bytes;
use crate::types::Type;
use crate::uniqued::{Items, Uniqued};

/// A Python value, for a constraint to make an attribute of. It may run Python code: hold no lock.
#[inline]
pub fn literal(object: &Bound<PyAny>, context: &Py<Context>) -> PyResult<Literal> {
    Conversion { context, parts: 0 }.value(object, 0)
}

/// An `int`, or anything with `__index__`.
#[inline]
pub fn integer(object: &Bound<PyAny>) -> PyResult<Literal> {
    object.extract().map(Literal::Int).or_else(|_| object.extract().map(Literal::BigInt))
}

struct Conversion<'a> {
    context: &'a Py<Context>,
    /// The items of nested lists so far. Lists that share their items can stand for any number.
    parts: usize,
}

impl Conversion<'_> {
    fn value(&mut self, object: &Bound<PyAny>, depth: u32) -> PyResult<Literal> {
        let py = object.py();
        Ok(if object.is_none() {
            Literal::None
        } else if let Ok(value) = object.cast::<PyBool>() {
            Literal::Bool(value.is_true())
        } else if object.is_exact_instance_of::<PyInt>() {
            integer(object)?
        } else if object.is_instance_of::<PyInt>() {
            match integer(object)? {
                Literal::Int(value) if object.get_type().hasattr(intern!(py, "_spellings"))? => {
                    Literal::Case(value, object.get_type().name()?.to_str()?.into())
                }
                number => number,
            }
        } else if let Ok(attr) = object.cast::<Attribute>() {
            Literal::Attr(attr.get().id_in(self.context)?)
        } else if let Ok(ty) = object.cast::<Type>() {
            Literal::Type(ty.get().id_in(self.context)?)
        } else if let Ok(text) = object.cast::<PyString>() {
            match text.to_str() {
                Ok(text) => Literal::Text(text.into()),
                Err(_) => Literal::Bytes(object.extract::<Bytes>()?.0.into()),
            }
        } else if let Ok(value) = object.cast::<PyFloat>() {
            Literal::Float(value.value())
        } else if depth == MAX_LITERAL_NESTING {
            return Err(value_error(format!(
                "lists and dictionaries may nest at most {MAX_LITERAL_NESTING} deep"
            )));
        } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
            self.list(object, depth)?
        } else if object.is_instance_of::<PyBytes>() || object.is_instance_of::<PyByteArray>() {
            Literal::Bytes(object.extract::<Bytes>()?.0.into())
        } else if let Ok(loc) = object.cast::<Location>() {
            let data = AttrData::Location(loc.get().id_in(self.context)?);
            Literal::Attr(self.context.with(py, |state| Ok(state.core.leaf(data)))?)
        } else if let Ok(map) = object.cast::<AffineMap>() {
            Literal::Attr(map.get().id_in(self.context)?)
        } else if let Ok(set) = object.cast::<IntegerSet>() {
            Literal::Attr(set.get().id_in(self.context)?)
        } else if let Some(tolist) = object.getattr_opt(intern!(py, "tolist"))? {
            self.value(&tolist.call0()?, depth + 1)?
        } else if object.hasattr(intern!(py, "__index__"))? {
            integer(object)?
        } else if let Ok(mapping) = object.cast::<PyMapping>() {
            self.dict(mapping, depth)?
        } else if object.hasattr(intern!(py, "__getitem__"))? && object.len().is_ok() {
            self.list(object, depth)?
        } else {
            return Err(type_error(format!("no attribute can be made of {}", object.get_type())));
        })
    }

    fn count(&mut self, items: usize, depth: u32) -> PyResult<()> {
        self.parts += if depth == 0 { 0 } else { items };
        if self.parts > MAX_PARTS as usize {
            return Err(value_error(format!("nested lists may have at most {MAX_PARTS} items in all")));
        }
        Ok(())
    }

    fn list(&mut self, sequence: &Bound<PyAny>, depth: u32) -> PyResult<Literal> {
        let Items::<Bound<PyAny>>(items) = sequence.extract()?;
        self.count(items.len(), depth)?;
        items.iter().map(|item| self.value(item, depth + 1)).collect::<PyResult<_>>().map(Literal::List)
    }

    fn dict(&mut self, mapping: &Bound<PyMapping>, depth: u32) -> PyResult<Literal> {
        let items = mapping.items()?;
        self.count(items.len(), depth)?;
        let entries = items.iter().map(|item| {
            let (name, value): (Bound<PyAny>, Bound<PyAny>) = item.extract()?;
            Ok((name.extract::<Bytes>()?.0.into(), self.value(&value, depth + 1)?))
        });
        entries.collect::<PyResult<_>>().map(Literal::Dict)
    }
}
