//! `Type` and its classes.

mod class;
mod key;
pub use class::TypeClass;
pub use key::{TypeID, TypeKey, type_id};
use pyo3::prelude::*;
use crate::context::Locked;

use crate::context::Context;

#[pyclass(frozen, subclass, module = "nvvmcore.ir")]
pub struct Type {
    #[pyo3(get)]
    pub context: Py<Context>,
    pub id: nvvmcore::intern::Type,
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Type>()
}

impl Type {
    pub fn classify(core: &nvvmcore::Context, id: nvvmcore::intern::Type) -> TypeClass { TypeClass::of(core, id) }
    pub fn wrap_as<'py>(py: Python<'py>, context: &Py<Context>, id: nvvmcore::intern::Type, _class: TypeClass) -> PyResult<Bound<'py, PyAny>> {
        Ok(Bound::new(py, Self { context: context.clone_ref(py), id })?.into_any())
    }
    pub fn wrap<'py>(py: Python<'py>, context: &Py<Context>, id: nvvmcore::intern::Type) -> PyResult<Bound<'py, PyAny>> {
        let class = context.with(py, |state| Ok(Self::classify(&state.core, id)))?;
        Self::wrap_as(py, context, id, class)
    }
}
