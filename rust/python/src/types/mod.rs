//! `Type` and its classes.

mod class;
mod composites;
mod floats;
mod key;
mod memrefs;
mod scalars;
mod shaped;

use nvvmcore::intern;
use pyo3::prelude::*;

pub use class::TypeClass;
pub use key::{NoTypeID, TypeID, TypeKey, type_id};

use crate::context::Context;
use crate::uniqued::{self, castable};

/// A class for the types of one [`TypeClass`], with its `static_typeid` and `type_name`.
macro_rules! type_class {
    ($(#[$doc:meta])* $name:ident($parent:ident) = $class:ident $(($part:path))?, $type_name:expr,
     { $($methods:tt)* }) => {
        $crate::uniqued::subclass! {
            $(#[$doc])* $name($parent) of Type(cast_from_type)
            if $crate::types::TypeClass::$class $(($part))?, {
                #[classattr]
                fn static_typeid() -> $crate::types::TypeID {
                    $crate::types::TypeID { key: $crate::types::TypeClass::$class $(($part))?.into() }
                }

                #[classattr]
                fn type_name() -> String {
                    format!("builtin.{}", $type_name)
                }

                $($methods)*
            }
        }
    };
}
use type_class;

castable! {
    /// The type of a value. Two types of one context are equal exactly when their text is.
    Type(intern::Type, "a" "type"), cast cast_from_type, sorted by TypeClass, read by parse_type {
        #[getter]
        fn typeid(&self, py: Python) -> PyResult<TypeID> {
            self.ask(py, |core| Ok(TypeID { key: type_id(core, self.id) }))
        }
    }
}

impl Type {
    pub fn wrap_all<'py>(
        py: Python<'py>,
        context: &Py<Context>,
        ids: &[intern::Type],
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        ids.iter().map(|&id| Self::wrap(py, context, id)).collect()
    }

    /// [`Self::wrap`] for a type that was classified under the lock, which must now be free.
    pub fn wrap_as<'py>(
        py: Python<'py>,
        context: &Py<Context>,
        id: intern::Type,
        class: TypeClass,
    ) -> PyResult<Bound<'py, PyAny>> {
        let ty = Self { context: context.clone_ref(py), id };
        if let Some(caster) = TypeKey::from(class).caster(py) {
            return caster.call1((ty,));
        }
        Ok(match class {
            TypeClass::Integer => scalars::IntegerType::object(py, ty)?.into_any(),
            TypeClass::Index => scalars::IndexType::object(py, ty)?.into_any(),
            TypeClass::None => scalars::NoneType::object(py, ty)?.into_any(),
            TypeClass::Opaque => scalars::OpaqueType::object(py, ty)?.into_any(),
            TypeClass::Float(format) => floats::object(py, ty, format)?,
            TypeClass::Complex => composites::ComplexType::object(py, ty)?.into_any(),
            TypeClass::Tuple => composites::TupleType::object(py, ty)?.into_any(),
            TypeClass::Function => composites::FunctionType::object(py, ty)?.into_any(),
            TypeClass::Vector => shaped::VectorType::object(py, ty)?.into_any(),
            TypeClass::RankedTensor => shaped::RankedTensorType::object(py, ty)?.into_any(),
            TypeClass::UnrankedTensor => shaped::UnrankedTensorType::object(py, ty)?.into_any(),
            TypeClass::MemRef => memrefs::MemRefType::object(py, ty)?.into_any(),
            TypeClass::UnrankedMemRef => memrefs::UnrankedMemRefType::object(py, ty)?.into_any(),
            TypeClass::Defined(schema) => {
                uniqued::instantiate_defined(Bound::new(py, ty)?.into_any(), schema)?
            }
        })
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Type>()?;
    module.add_class::<TypeID>()?;
    module.add_function(wrap_pyfunction!(key::register_type_caster, module)?)?;
    scalars::export(module)?;
    floats::export(module)?;
    composites::export(module)?;
    shaped::export(module)?;
    memrefs::export(module)
}
