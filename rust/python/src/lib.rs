//! `nvvmcore._core`: handles to the core's ids, locking, errors, and the way back to Python's definitions.
//! No logic about IR lives here.

mod affine;
mod attributes;
mod builders;
mod context;
mod errors;
mod export;
mod forms;
mod host;
mod import;
mod locations;
mod lowering;
mod ops;
mod passes;
mod pipelines;
mod rewrite;
mod scopes;
mod survey;
mod tracing;
mod trees;
mod types;
mod uniqued;

use pyo3::prelude::*;

#[pymodule]
pub fn _core(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    nvvmcore::natives::offer(nvvmcore_dialects::tables());
    context::export(module)?;
    export::export(module)?;
    host::export(module)?;
    import::export(module)?;
    forms::export(module)?;
    locations::export(module)?;
    types::export(module)?;
    attributes::export(module)?;
    affine::export(module)?;
    uniqued::export(module)?;
    ops::export(module)?;
    rewrite::export(module)?;
    passes::export(module)?;
    pipelines::export(module)?;
    lowering::export(module)?;
    tracing::export(module)?;
    survey::export(module)?;
    builders::export(module)
}
