//! LLVM IR out.

use nvvmcore::Diagnostic;
use nvvmcore::text::{Sink, make_room};
use nvvmcore_dialects::llvmir::export::export_llvm_ir;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::context::Locked;
use crate::errors::Explain;
use crate::host::decode;
use crate::ops::OperationBase;

fn write(
    py: Python,
    root: &OperationBase,
    for_gpu: bool,
    sink: &mut (dyn FnMut(&[u8]) -> nvvmcore::Result + Send),
) -> PyResult<()> {
    let root = root.handle()?;
    root.context().at_length(py, true, |state| {
        let root = root.id(state)?;
        export_llvm_ir(&mut state.core, root, for_gpu, sink as Sink).doing("Unable to export to LLVM IR")
    })
}

/// The LLVM IR of a module.
#[pyfunction]
#[pyo3(signature = (root, for_gpu = false))]
fn llvm_ir_text<'py>(py: Python<'py>, root: &OperationBase, for_gpu: bool) -> PyResult<Bound<'py, PyString>> {
    let mut text = Vec::new();
    write(py, root, for_gpu, &mut |piece| {
        make_room(&mut text, piece.len()).map(|()| text.extend_from_slice(piece))
    })?;
    decode(py, &text)
}

/// Hands the LLVM IR of a module to `consume`, piece by piece, as bytes.
#[pyfunction]
fn stream_llvm_ir(py: Python, root: &OperationBase, consume: Py<PyAny>) -> PyResult<()> {
    write(py, root, false, &mut |piece| {
        Python::attach(|py| consume.call1(py, (PyBytes::new(py, piece),)).map(drop))
            .map_err(Diagnostic::caused_by)
    })
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(llvm_ir_text, module)?)?;
    module.add_function(wrap_pyfunction!(stream_llvm_ir, module)?)
}
