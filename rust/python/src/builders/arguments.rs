//! Reading operands, types and blocks out of a builder's arguments.
//!
//! This is done under the context's lock, where no Python code may run. So any iterable is first made a
//! tuple, by [`settle`].

use nvvmcore::intern;
use nvvmcore::ir::Blueprint;
use nvvmcore::schema::Types;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::Place;
use crate::context::{Context, Locked, State};
use crate::errors::type_error;
use crate::ops::{Block, OperationBase, Value, editing};
use crate::types::Type;

#[inline]
fn is_single(object: &Bound<PyAny>) -> bool {
    object.is_instance_of::<Value>()
        || object.is_instance_of::<OperationBase>()
        || object.is_instance_of::<Type>()
        || object.is_instance_of::<Block>()
        || object.is_none()
}

/// The argument as one thing, or as tuples of things nested at most `depth` deep. What is neither is left
/// for the reader to refuse.
#[inline]
pub fn settle<'py>(object: Bound<'py, PyAny>, depth: u32) -> PyResult<Bound<'py, PyAny>> {
    if depth == 0 || is_single(&object) || object.is_instance_of::<pyo3::types::PyString>() {
        return Ok(object);
    }
    let py = object.py();
    let items = match object.cast::<PyList>() {
        Ok(list) => list.to_tuple(),
        Err(_) => match object.try_iter() {
            Ok(items) => PyTuple::new(py, items.collect::<PyResult<Vec<_>>>()?)?,
            Err(_) => return Ok(object),
        },
    };
    if items.iter_borrowed().all(|item| is_single(&item)) {
        return Ok(items.into_any());
    }
    Ok(PyTuple::new(py, items.iter().map(|item| settle(item, depth - 1)).collect::<PyResult<Vec<_>>>()?)?
        .into_any())
}

/// The context of the first thing in a settled argument.
pub fn context_of(object: &Bound<PyAny>) -> Option<Py<Context>> {
    let context = if let Ok(value) = object.cast::<Value>() {
        value.get().handle().ok()?.context()
    } else if let Ok(op) = object.cast::<OperationBase>() {
        op.get().handle().ok()?.context()
    } else if let Ok(ty) = object.cast::<Type>() {
        &ty.get().context
    } else {
        return object.cast::<PyTuple>().ok()?.iter().find_map(|item| context_of(&item));
    };
    Some(context.clone_ref(object.py()))
}

/// Says which argument is of the wrong kind. Its text is made once the exception is looked at.
fn wrong(name: &str, wanted: &str, object: &Bound<PyAny>) -> PyErr {
    let class = object.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    type_error(format!("`{name}` takes {wanted}, not {class}"))
}

pub struct Reader<'a> {
    pub place: &'a Place,
    /// Whether anything that was read is in another tree than the insertion point.
    pub foreign: bool,
}

impl Reader<'_> {
    /// Adds the values in an argument to the operands. An op stands for its one result, or with `spread`
    /// for all of them.
    #[inline]
    pub fn values(
        &mut self,
        state: &State,
        name: &str,
        object: &Bound<PyAny>,
        spread: bool,
        into: &mut Blueprint,
    ) -> PyResult<()> {
        let context = &self.place.context;
        if let Ok(value) = object.cast::<Value>() {
            let handle = value.get().handle()?;
            self.foreign |= !self.place.keeps(handle);
            into.operands.push(handle.id_in(context, state)?);
        } else if let Ok(op) = object.cast::<OperationBase>() {
            let handle = op.get().handle()?;
            self.foreign |= !self.place.keeps(handle);
            match handle.id_in(context, state)? {
                op if spread => into.operands.extend(state.core.ir[op].results.iter()),
                op => into.operands.push(editing::only_result(state, op)?),
            }
        } else if let Ok(items) = object.cast::<PyTuple>() {
            for item in items.iter_borrowed() {
                if item.is_none() {
                    return Err(wrong(name, "values", &item));
                }
                self.values(state, name, &item, false, into)?;
            }
        } else if !object.is_none() {
            return Err(wrong(name, "a Value, or an op with one result", object));
        }
        Ok(())
    }

    #[inline]
    pub fn types(&self, name: &str, object: &Bound<PyAny>, into: &mut Types) -> PyResult<()> {
        if let Ok(items) = object.cast::<PyTuple>() {
            return items.iter_borrowed().try_for_each(|item| self.types(name, &item, into));
        } else if !object.is_none() {
            into.push(self.ty(name, object)?);
        }
        Ok(())
    }

    #[inline]
    fn ty(&self, name: &str, object: &Bound<PyAny>) -> PyResult<intern::Type> {
        let ty = object.cast::<Type>().map_err(|_| wrong(name, "a Type", object))?.get();
        self.place.context.owns(&ty.context, "the type").map(|()| ty.id)
    }

    pub fn blocks(
        &mut self,
        state: &State,
        name: &str,
        object: &Bound<PyAny>,
        into: &mut Blueprint,
    ) -> PyResult<()> {
        if let Ok(items) = object.cast::<PyTuple>() {
            return items.iter_borrowed().try_for_each(|item| self.blocks(state, name, &item, into));
        }
        let Block(handle) = object.cast::<Block>().map_err(|_| wrong(name, "a Block", object))?.get();
        self.foreign |= !self.place.keeps(handle);
        into.successors.push(handle.id_in(&self.place.context, state)?);
        Ok(())
    }
}
