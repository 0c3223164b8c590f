//! Lowering ops to their LLVM forms, and the signatures that those depend on.

use nvvmcore::recipes;
use pyo3::prelude::*;

use crate::context::Locked;
use crate::errors::Explain;
use crate::host::plain;
use crate::locations::Location;
use crate::ops::OperationBase;

/// Replaces each op in `root` that has an LLVM form by that, or only those whose form is inline PTX.
#[pyfunction]
fn lower_forms(py: Python, root: &OperationBase, only_inline_ptx: bool) -> PyResult<()> {
    let root = root.handle()?;
    root.context().at_length(py, true, |state| {
        let root = root.id(state)?;
        state.core.verify(root).doing("Verification failed")?;
        recipes::lower_forms(&mut state.core, root, only_inline_ptx).doing("Unable to lower")
    })
}

/// Lists the distinct signatures of the ops with LLVM forms in `root`, and where each is first found.
#[pyfunction]
fn form_signatures<'py>(
    py: Python<'py>,
    root: &OperationBase,
) -> PyResult<Vec<(Location, Bound<'py, PyAny>)>> {
    let root = root.handle()?;
    let found: Vec<_> = root.context().at_length(py, true, |state| {
        let root = root.id(state)?;
        state.core.verify(root).doing("Verification failed")?;
        let signatures = recipes::distinct_signatures(&state.core, root).into_iter();
        Ok(signatures.map(|(op, signature)| (state.core.ir[op].loc, signature)).collect())
    })?;
    let place = |id| Location { context: root.context().clone_ref(py), id };
    found.iter().map(|(loc, signature)| Ok((place(*loc), plain(py, signature)?))).collect()
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(lower_forms, module)?)?;
    module.add_function(wrap_pyfunction!(form_signatures, module)?)
}
