//! `Attribute` and its classes.

use pyo3::prelude::*;

use crate::context::Context;

#[pyclass(frozen, subclass, module = "nvvmcore.ir")]
pub struct Attribute {
    #[pyo3(get)]
    pub context: Py<Context>,
    pub id: nvvmcore::intern::Attr,
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Attribute>()
}
