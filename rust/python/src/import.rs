//! Reading LLVM IR text.

use nvvmcore::Diagnostic;
use nvvmcore_dialects::llvmir::import::{self, ImportOptions};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::context::{Context, Locked};
use crate::errors::Explain;
use crate::host::from_data;
use crate::locations::Location;
use crate::ops::{Bytes, Handle, Operation};
use crate::scopes::context_or_current;

type Warnings = Vec<(Location, String)>;

/// Gives the module, and the hints that it lacks. `find_op` describes the op for the name of an intrinsic.
#[pyfunction]
fn import_llvm_ir<'py>(
    py: Python<'py>,
    source: Bytes,
    source_name: Bytes,
    context: Option<Py<Context>>,
    find_op: Py<PyAny>,
) -> PyResult<(Bound<'py, Operation>, Warnings)> {
    let intrinsic_op = |name: &str| {
        Python::attach(|py| from_data(&find_op.bind(py).call1((name,)).map_err(Diagnostic::caused_by)?))
    };
    let context = context_or_current(py, context)?;
    let owner = context.clone_ref(py);
    let (module, warnings) = context.at_length(py, true, |state| {
        let options = ImportOptions { source_name: &source_name.0, intrinsic_op: &intrinsic_op };
        let imported = import::import_llvm_ir(&mut state.core, &source.0, &options)
            .doing("Unable to import the LLVM IR")?;
        Ok((Handle::root(state, imported.module, owner), imported.warnings))
    })?;
    let place = |(id, message)| (Location { context: context.clone_ref(py), id }, message);
    Ok((Operation::wrap(py, module)?, warnings.into_iter().map(place).collect()))
}

/// Says why LLVM would refuse a data layout, if it would.
#[pyfunction]
fn layout_complaint(layout: &Bound<PyString>) -> Option<String> {
    nvvmcore_dialects::llvmir::layouts::parse(&layout.to_string_lossy()).err().map(|error| error.message)
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(layout_complaint, module)?)?;
    module.add_function(wrap_pyfunction!(import_llvm_ir, module)?)
}
