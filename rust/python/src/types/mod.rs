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
use pyo3::types::{PyDict, PyTuple};

pub use class::TypeClass;
pub use key::{NoTypeID, TypeID, TypeKey, type_id};

use crate::context::{Context, Locked};
use crate::errors::{Explain, Outcome, value_error};
use crate::ops::Bytes;
use crate::scopes::context_or_current;
use crate::uniqued::{self, uniqued};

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

uniqued! {
    /// The type of a value. Two types of one context are equal exactly when their text is.
    Type(intern::Type, "a type") {
        #[new]
        #[pyo3(signature = (cast_from_type, *_args, **_kwargs))]
        fn cast(
            py: Python,
            cast_from_type: &Self,
            _args: &Bound<PyTuple>,
            _kwargs: Option<&Bound<PyDict>>,
        ) -> Self {
            cast_from_type.sibling(py, cast_from_type.id)
        }

        /// `__new__` has made the cast; this is for a subclass's `super().__init__(...)`.
        #[pyo3(signature = (*_args, **_kwargs))]
        fn __init__(&self, _args: &Bound<PyTuple>, _kwargs: Option<&Bound<PyDict>>) {}

        /// Read a type from its text.
        #[staticmethod]
        #[pyo3(signature = (asm, context = None))]
        fn parse<'py>(
            py: Python<'py>,
            asm: Bytes,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, PyAny>> {
            let context = context_or_current(py, context)?;
            let id =
                context.with(py, |state| state.core.parse_type(&asm.0).doing("Unable to parse the type"))?;
            Self::wrap(py, &context, id)
        }

        #[getter]
        fn typeid(&self, py: Python) -> PyResult<TypeID> {
            self.ask(py, |core| Ok(TypeID { key: type_id(core, self.id) }))
        }

        /// The same type as an object of its most specific class.
        fn maybe_downcast<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
            Self::wrap(py, &self.context, self.id)
        }

        fn __repr__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            uniqued::repr(slf, slf.get().__str__(slf.py())?)
        }

        fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
            uniqued::reduce(py, &self.context, self.id.into())
        }

        fn __copy__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            uniqued::copy(slf, &slf.get().context, slf.get().id.into())
        }

        #[pyo3(signature = (_memo, /))]
        fn __deepcopy__<'py>(slf: &Bound<'py, Self>, _memo: &Bound<PyAny>) -> PyResult<Bound<'py, PyAny>> {
            Self::__copy__(slf)
        }
    }
}

impl Type {
    fn write(core: &nvvmcore::Context, id: intern::Type) -> Outcome<Vec<u8>> {
        Ok(core.print_item(id)?)
    }

    #[cold]
    pub fn miscast(&self, py: Python, class: &str) -> PyErr {
        let shown = self.ask(py, |core| Ok(core.show(self.id)));
        shown.map_or_else(
            |error| error,
            |shown| value_error(format!("the type {shown} cannot be cast to {class}")),
        )
    }

    #[inline]
    pub fn classify(core: &nvvmcore::Context, id: intern::Type) -> TypeClass {
        TypeClass::of(core, id)
    }

    /// An object of the most specific class, or what a registered caster makes. It takes the lock.
    #[inline]
    pub fn wrap<'py>(
        py: Python<'py>,
        context: &Py<Context>,
        id: intern::Type,
    ) -> PyResult<Bound<'py, PyAny>> {
        let class = context.with(py, |state| Ok(Self::classify(&state.core, id)))?;
        Self::wrap_as(py, context, id, class)
    }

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
