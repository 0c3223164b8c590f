//! Read-only sequences of values that have been handed out already.

use pyo3::prelude::*;
use pyo3::types::PyIterator;

/// The iterator of every kind of array attribute.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct ElementIterator(Py<PyIterator>);

impl ElementIterator {
    pub fn over<'py>(py: Python<'py>, items: Vec<impl IntoPyObject<'py>>) -> PyResult<Self> {
        Ok(Self(pyo3::types::PyList::new(py, items)?.try_iter()?.unbind()))
    }
}

#[pymethods]
impl ElementIterator {
    fn __iter__(slf: Bound<Self>) -> Bound<Self> {
        slf
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.bind(py).clone().next().transpose()
    }
}

/// A class around a list. A slice of one is of the same class, and the sum of two is a list.
macro_rules! sequence {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[pyclass(frozen, sequence, module = "nvvmcore.ir")]
        pub struct $name(Py<pyo3::types::PyList>);

        impl $name {
            pub fn of<'py>(py: Python<'py>, items: Vec<impl IntoPyObject<'py>>) -> PyResult<Self> {
                Ok(Self(pyo3::types::PyList::new(py, items)?.unbind()))
            }
        }

        #[pymethods]
        impl $name {
            fn __len__(&self, py: Python) -> usize {
                self.0.bind(py).len()
            }

            fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
                match self.0.bind(index.py()).as_any().get_item(index)?.cast_into() {
                    Ok(slice) => Ok(Bound::new(index.py(), Self(slice.unbind()))?.into_any()),
                    Err(item) => Ok(item.into_inner()),
                }
            }

            fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyIterator>> {
                self.0.bind(py).try_iter()
            }

            fn __add__<'py>(&self, py: Python<'py>, other: &Self) -> PyResult<Bound<'py, PyAny>> {
                self.0.bind(py).add(&other.0)
            }
        }
    };
}
pub(crate) use sequence;
