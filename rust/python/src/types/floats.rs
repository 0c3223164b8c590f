//! The float types: a class for each format, bar `f80` and `f128`.

use nvvmcore::intern::{self, TypeData};
use nvvmcore::num::FloatFormat;
use pyo3::prelude::*;

use super::{Type, TypeClass, type_class};
use crate::context::Context;
use crate::scopes::context_or_current;
use crate::uniqued::{read, subclass};

subclass! {
    /// A float of any format.
    FloatType(Type) of Type(cast_from_type) if TypeClass::Float(_), {
        #[classattr]
        fn static_typeid() -> super::NoTypeID {
            super::NoTypeID
        }

        #[getter]
        fn width(slf: &Bound<Self>) -> PyResult<u32> {
            read!(slf, |core| TypeData::Float(format) => format.width())
        }
    }
}

macro_rules! floats {
    ($($name:ident $format:ident,)*) => {
        $(type_class! {
            /// A float of one format.
            $name(FloatType) = Float(FloatFormat::$format), FloatFormat::$format.name(), {
                #[staticmethod]
                #[pyo3(signature = (context = None))]
                fn get(py: Python<'_>, context: Option<Py<Context>>) -> PyResult<Bound<'_, Self>> {
                    let id = intern::Type::float(FloatFormat::$format);
                    Self::object(py, Type { context: context_or_current(py, context)?, id })
                }
            }
        })*

        pub fn object(py: Python<'_>, ty: Type, format: FloatFormat) -> PyResult<Bound<'_, PyAny>> {
            Ok(match format {
                $(FloatFormat::$format => $name::object(py, ty)?.into_any(),)*
                FloatFormat::F80 | FloatFormat::F128 => FloatType::object(py, ty)?.into_any(),
            })
        }

        pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
            $(module.add_class::<$name>()?;)*
            module.add_class::<FloatType>()
        }
    };
}

floats! {
    F16Type F16,
    BF16Type BF16,
    FloatTF32Type TF32,
    F32Type F32,
    F64Type F64,
    Float8E5M2Type F8E5M2,
    Float8E4M3Type F8E4M3,
    Float8E4M3FNType F8E4M3FN,
    Float8E5M2FNUZType F8E5M2FNUZ,
    Float8E4M3FNUZType F8E4M3FNUZ,
    Float8E4M3B11FNUZType F8E4M3B11FNUZ,
    Float8E3M4Type F8E3M4,
    Float8E8M0FNUType F8E8M0FNU,
    Float6E2M3FNType F6E2M3FN,
    Float6E3M2FNType F6E3M2FN,
    Float4E2M1FNType F4E2M1FN,
}
