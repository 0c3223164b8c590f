//! `Attribute` and its classes.

mod class;
mod literal;
pub use class::AttrClass;
pub use literal::literal;
use pyo3::prelude::*;
use crate::context::Locked;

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

impl Attribute {
    pub fn classify(core: &nvvmcore::Context, id: nvvmcore::intern::Attr) -> AttrClass { AttrClass::of(core, id) }
    pub fn wrap_as<'py>(py: Python<'py>, context: &Py<Context>, id: nvvmcore::intern::Attr, _class: AttrClass) -> PyResult<Bound<'py, PyAny>> {
        Ok(Bound::new(py, Self { context: context.clone_ref(py), id })?.into_any())
    }
    pub fn wrap<'py>(py: Python<'py>, context: &Py<Context>, id: nvvmcore::intern::Attr) -> PyResult<Bound<'py, PyAny>> {
        let class = context.with(py, |state| Ok(Self::classify(&state.core, id)))?;
        Self::wrap_as(py, context, id, class)
    }
}
