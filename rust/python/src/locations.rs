//! `Location`.

use nvvmcore::intern::Loc;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::context::{Context, Locked};
use crate::host::decode;
use crate::scopes::{self, Scope};

/// Where an op came from.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct Location {
    #[pyo3(get)]
    pub context: Py<Context>,
    pub id: Loc,
}

#[pymethods]
impl Location {
    /// The file name, line and column of the first file position inside the location, if there is one.
    #[getter]
    fn position<'py>(&self, py: Python<'py>) -> PyResult<Option<(Bound<'py, PyString>, u32, u32)>> {
        let found = self.context.with(py, |state| {
            Ok(state
                .core
                .first_position(self.id)
                .map(|span| (state.core[span.file].to_vec(), span.line, span.column)))
        })?;
        found.map(|(file, line, column)| Ok((decode(py, &file)?, line, column))).transpose()
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        decode(py, &self.context.with(py, |state| Ok(state.core.print_item(self.id)?))?)
    }

    fn __enter__<'py>(slf: Bound<'py, Self>) -> Bound<'py, Self> {
        scopes::enter(slf.py(), Scope::Location(slf.clone().unbind()));
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(slf: &Bound<Self>, _exception: &Bound<PyTuple>) -> PyResult<()> {
        scopes::exit(slf.as_any())
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Location>()
}
