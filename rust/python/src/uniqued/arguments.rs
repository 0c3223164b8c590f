//! Arguments that many constructors take.

use nvvmcore::limits::MAX_RANK;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyString, PyTuple};

use super::Uniqued;
use crate::context::Context;
use crate::errors::{index_error, runtime_error, type_error, value_error};
use crate::scopes::{context_or_current, current_context};

/// The items of any iterable but a string. Python gathers them, so that too many are a `MemoryError`.
pub struct Items<T, const MOST: usize = { usize::MAX }>(pub Vec<T>);

/// A number for each dimension.
pub type Sizes = Items<i64, MAX_RANK>;

impl<'py, T: FromPyObjectOwned<'py>, const MOST: usize> FromPyObject<'_, 'py> for Items<T, MOST> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let items = if let Ok(list) = object.cast_exact::<PyList>() {
            list.to_tuple()
        } else if object.is_instance_of::<PyString>() {
            return Err(type_error("expected a sequence of items, not a str"));
        } else {
            let first = || object.try_iter()?.take(MOST.saturating_add(1)).collect::<PyResult<Vec<_>>>();
            match MOST {
                // A list asks for all its memory at once, which since Python 3.14 a tuple does not.
                usize::MAX => {
                    object.py().get_type::<PyList>().call1((object,))?.cast_into::<PyList>()?.to_tuple()
                }
                _ => PyTuple::new(object.py(), first()?)?,
            }
        };
        if items.len() > MOST {
            return Err(value_error(format!("a shape has at most {MOST} dimensions")));
        }
        items
            .iter_borrowed()
            .map(|item| item.extract().map_err(Into::into))
            .collect::<PyResult<_>>()
            .map(Self)
    }
}

impl<T: Uniqued> Items<Bound<'_, T>> {
    pub fn ids_in(&self, context: &Py<Context>) -> PyResult<Vec<T::Id>> {
        self.0.iter().map(|item| item.get().id_in(context)).collect()
    }
}

/// The context that was passed, or else the current one, or else that of the first of `parts`.
pub fn context_of<'a, 'py: 'a, T: Uniqued>(
    py: Python<'py>,
    given: Option<Py<Context>>,
    parts: impl IntoIterator<Item = &'a Bound<'py, T>>,
) -> PyResult<Py<Context>> {
    let first = || parts.into_iter().next().map(|part| part.get().parts().0.clone_ref(py));
    context_or_current(py, given.or_else(|| current_context(py)).or_else(first))
}

/// An index as Python reads it: a negative one counts from the end.
pub fn position(index: i64, length: usize) -> PyResult<usize> {
    let from_start = if index < 0 { index + length as i64 } else { index };
    let found = usize::try_from(from_start).ok().filter(|&position| position < length);
    found.ok_or_else(|| index_error(format!("the index {index} is out of range for a length of {length}")))
}

/// `sequence[key]`, given the item at an index. A slice gives a list.
pub fn subscript<'py>(
    sequence: &Bound<'py, PyAny>,
    key: &Bound<'py, PyAny>,
    item: impl Fn(i64) -> PyResult<Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let Ok(slice) = key.cast::<PySlice>() else { return item(key.extract()?) };
    let (slice, items) = (slice.indices(sequence.len()? as isize)?, PyList::empty(key.py()));
    for nth in 0..slice.slicelength as isize {
        items.append(item((slice.start + nth * slice.step) as i64)?)?;
    }
    Ok(items.into_any())
}

impl<'py> Items<Bound<'py, PyAny>> {
    /// The items as `T`s. Any other is a `RuntimeError`, as it is wherever MLIR takes a plain list.
    pub fn cast<T: Uniqued>(self) -> PyResult<Items<Bound<'py, T>>> {
        let cast = |item: Bound<'py, PyAny>| {
            let refusal =
                |other: Bound<PyAny>| format!("each item must be {}, not {}", T::NOUN, other.get_type());
            item.cast_into().map_err(|error| runtime_error(refusal(error.into_inner())))
        };
        self.0.into_iter().map(cast).collect::<PyResult<_>>().map(Items)
    }
}
