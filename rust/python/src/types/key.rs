//! `TypeID`, and the casters that users register under one.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hashbrown::HashMap;
use nvvmcore::intern;
use parking_lot::Mutex;
use pyo3::prelude::*;

use super::TypeClass;
use crate::attributes::AttrClass;
use crate::errors::{runtime_error, type_error};

/// A kind of type or attribute. It is the same in every context.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum TypeKey {
    Type(TypeClass),
    Attribute(AttrClass),
}

impl From<TypeClass> for TypeKey {
    #[inline]
    fn from(class: TypeClass) -> Self {
        Self::Type(class)
    }
}

impl From<AttrClass> for TypeKey {
    #[inline]
    fn from(class: AttrClass) -> Self {
        Self::Attribute(class.widest())
    }
}

#[inline]
pub fn type_id(core: &nvvmcore::Context, ty: intern::Type) -> TypeKey {
    TypeClass::of(core, ty).into()
}

/// What all types, or all attributes, of one kind have in common.
#[pyclass(frozen, eq, hash, module = "nvvmcore.ir")]
#[derive(PartialEq, Hash)]
pub struct TypeID {
    pub key: TypeKey,
}

/// No Python code runs while this is locked.
static CASTERS: LazyLock<Mutex<HashMap<TypeKey, Py<PyAny>>>> = LazyLock::new(Mutex::default);
static ANY_CASTER: AtomicBool = AtomicBool::new(false);

impl TypeKey {
    #[inline]
    pub fn caster(self, py: Python<'_>) -> Option<Bound<'_, PyAny>> {
        ANY_CASTER.load(Relaxed).then(|| CASTERS.lock().get(&self).map(|caster| caster.bind(py).clone()))?
    }

    fn is_builtin(self) -> bool {
        !matches!(self, Self::Type(TypeClass::Defined(_)) | Self::Attribute(AttrClass::Defined(_)))
    }
}

/// The decorator that `register_type_caster` returns.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct CasterRegistration {
    key: TypeKey,
    replace: bool,
}

#[pymethods]
impl CasterRegistration {
    fn __call__<'py>(&self, caster: Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        if !caster.is_callable() {
            return Err(type_error(format!("a caster must be callable, and {} is not", caster.get_type())));
        }
        if !self.replace && (self.key.is_builtin() || self.key.caster(caster.py()).is_some()) {
            return Err(runtime_error("this TypeID has a class already; pass `replace=True` to change it"));
        }
        let replaced = CASTERS.lock().insert(self.key, caster.clone().unbind());
        ANY_CASTER.store(true, Relaxed);
        drop(replaced);
        Ok(caster)
    }
}

/// Decorate a function or class that every type or attribute with this `TypeID` is handed out through.
#[pyfunction]
#[pyo3(signature = (typeid, *, replace = false))]
pub fn register_type_caster(typeid: &TypeID, replace: bool) -> CasterRegistration {
    CasterRegistration { key: typeid.key, replace }
}

/// The `static_typeid` of a class that stands for several kinds of type.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct NoTypeID;

#[pymethods]
impl NoTypeID {
    fn __get__(&self, _instance: &Bound<PyAny>, owner: &Bound<PyAny>) -> PyResult<()> {
        let message = format!("{owner} stands for several kinds of type; ask one of its values for `typeid`");
        Err(pyo3::exceptions::PyAttributeError::new_err(message))
    }
}
