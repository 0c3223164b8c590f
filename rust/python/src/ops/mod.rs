//! Ops, and the regions, blocks and values in them.

mod handle;
mod operation;
mod text;

use pyo3::prelude::*;

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<operation::OperationBase>()?;
    module.add_class::<operation::Operation>()?;
    module.add_class::<operation::OpView>()?;
    module.add_class::<operation::Module>()
}
