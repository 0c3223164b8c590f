//! Diagnostics that are not exceptions. `nvvmcore.ir.diagnostics` keeps the handlers.

use nvvmcore::intern::Loc;
use pyo3::prelude::*;

use crate::context::Context;
use crate::locations::Location;

/// Gives an error to the context's handlers.
pub fn emit(py: Python, context: &Py<Context>, loc: Loc, message: impl Into<String>) -> PyResult<()> {
    let location = Location { context: context.clone_ref(py), id: loc };
    py.import("nvvmcore.ir.diagnostics")?.call_method1("emit_error", (location, message.into())).map(drop)
}
