//! Unit, booleans, integers and floats.

use nvvmcore::intern::{self, Attr, AttrData};
use nvvmcore::schema::Literal;
use pyo3::prelude::*;

use super::literal::integer;
use super::{Attribute, Plain, attr_class};
use crate::context::Context;
use crate::errors::Explain;
use crate::locations::{Location, Place};
use crate::scopes::context_or_current;
use crate::types::Type;
use crate::uniqued::read;

attr_class! {
    /// An attribute that means something by being there.
    UnitAttr(Attribute) = Unit, "unit", {
        #[staticmethod]
        #[pyo3(signature = (context = None))]
        fn get(py: Python<'_>, context: Option<Py<Context>>) -> PyResult<Bound<'_, Self>> {
            Self::object(py, Attribute { context: context_or_current(py, context)?, id: Attr::UNIT })
        }
    }
}

attr_class! {
    /// An integer of the type `i1`.
    BoolAttr(Attribute) = Bool, "integer", {
        #[staticmethod]
        #[pyo3(signature = (value, context = None))]
        fn get(py: Python<'_>, value: bool, context: Option<Py<Context>>) -> PyResult<Bound<'_, Self>> {
            Self::object(
                py,
                Attribute { context: context_or_current(py, context)?, id: Attr::boolean(value) },
            )
        }

        #[getter]
        fn value(slf: &Bound<Self>) -> bool {
            Self::base(slf).id == Attr::TRUE
        }

        fn __bool__(slf: &Bound<Self>) -> bool {
            Self::value(slf)
        }
    }
}

attr_class! {
    /// An integer of any width, or an index.
    IntegerAttr(Attribute) = Integer | Bool, "integer", {
        /// The value must fit the type. A signless type holds both the signed and the unsigned range.
        #[staticmethod]
        fn get<'py>(r#type: &Type, value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, Self>> {
            let (py, ty, value) = (value.py(), r#type.id, integer(value)?);
            Self::make(py, r#type.context.clone_ref(py), |core| {
                let value = value.to_int(core, ty).or_value_error()?;
                Ok(core.leaf(AttrData::Integer { ty, value }))
            })
        }

        /// The number. It is read as signed unless the type is unsigned, so that `true` is -1.
        #[getter]
        fn value<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            let number = read!(slf, |core| AttrData::Integer { ty, ref value } => {
                Plain::Int { value: value.clone(), signed: ty == intern::Type::I1 || !core.is_unsigned(ty) }
            })?;
            number.into_object(slf.py(), &Self::base(slf).context)
        }

        fn __int__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            Self::value(slf)
        }
    }
}

impl FloatAttr {
    fn of<'py>(
        py: Python<'py>,
        ty: &Type,
        value: &Bound<PyAny>,
        loc: Option<&Location>,
    ) -> PyResult<Bound<'py, Self>> {
        // An integer is rounded once, straight to the format.
        let is_whole = value.is_instance_of::<pyo3::types::PyInt>();
        let value = if is_whole { integer(value)? } else { Literal::Float(value.extract()?) };
        let place = Place::new(&ty.context, loc)?;
        Self::make(py, ty.context.clone_ref(py), |core| {
            let value =
                value.to_float(core, ty.id).map_err(|error| place.failure(py, "Invalid attribute", error))?;
            Ok(core.leaf(AttrData::Float(value)))
        })
    }
}

attr_class! {
    /// A float of any format. A value is rounded to the nearest that the format has.
    FloatAttr(Attribute) = Float, "float", {
        #[staticmethod]
        #[pyo3(signature = (r#type, value, loc = None))]
        fn get<'py>(
            r#type: &Type,
            value: &Bound<'py, PyAny>,
            loc: Option<&Location>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::of(value.py(), r#type, value, loc)
        }

        #[staticmethod]
        #[pyo3(signature = (r#type, value, context = None))]
        fn get_unchecked<'py>(
            r#type: &Type,
            value: &Bound<'py, PyAny>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::of(value.py(), r#type.within(context)?, value, None)
        }

        #[staticmethod]
        #[pyo3(signature = (value, context = None))]
        fn get_f32<'py>(
            value: &Bound<'py, PyAny>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let ty = Type { context: context_or_current(value.py(), context)?, id: intern::Type::F32 };
            Self::of(value.py(), &ty, value, None)
        }

        #[staticmethod]
        #[pyo3(signature = (value, context = None))]
        fn get_f64<'py>(
            value: &Bound<'py, PyAny>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let ty = Type { context: context_or_current(value.py(), context)?, id: intern::Type::F64 };
            Self::of(value.py(), &ty, value, None)
        }

        #[getter]
        fn value(slf: &Bound<Self>) -> PyResult<f64> {
            read!(slf, |core| AttrData::Float(value) => value.to_f64())
        }

        fn __float__(slf: &Bound<Self>) -> PyResult<f64> {
            Self::value(slf)
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<UnitAttr>()?;
    module.add_class::<BoolAttr>()?;
    module.add_class::<IntegerAttr>()?;
    module.add_class::<FloatAttr>()
}
