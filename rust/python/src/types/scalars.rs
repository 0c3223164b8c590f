//! Types that hold no other: integers, `index`, `none` and opaque types.

use nvvmcore::intern::{self, TypeData};
use nvvmcore::num;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use super::{Type, type_class};
use crate::context::Context;
use crate::errors::{Explain, value_error};
use crate::host::decode;
use crate::ops::Bytes;
use crate::scopes::context_or_current;
use crate::uniqued::read;

/// How an integer type says that its bits are to be read.
#[pyclass(frozen, eq, hash, rename_all = "UPPERCASE", module = "nvvmcore.ir")]
#[derive(Clone, Copy, PartialEq, Hash, Debug)]
enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

#[pymethods]
impl Signedness {
    #[new]
    fn new(value: &Bound<PyAny>) -> PyResult<Self> {
        if let Ok(case) = value.cast::<Self>() {
            return Ok(*case.get());
        }
        let number: i64 = value.extract()?;
        let case =
            [Self::Signless, Self::Signed, Self::Unsigned].into_iter().find(|&case| case as i64 == number);
        case.ok_or_else(|| value_error(format!("{number} is not a case of Signedness")))
    }

    #[getter]
    fn name(&self) -> String {
        format!("{self:?}").to_uppercase()
    }

    #[getter]
    fn value(&self) -> u8 {
        *self as u8
    }
}

impl IntegerType {
    #[inline]
    fn of(
        py: Python<'_>,
        width: u32,
        signedness: num::Signedness,
        context: Option<Py<Context>>,
    ) -> PyResult<Bound<'_, Self>> {
        Self::make(py, context_or_current(py, context)?, |core| {
            core.integer_type(width, signedness).or_value_error()
        })
    }
}

type_class! {
    /// An integer of any width.
    IntegerType(Type) = Integer, "integer", {
        #[classattr]
        const SIGNLESS: Signedness = Signedness::Signless;
        #[classattr]
        const SIGNED: Signedness = Signedness::Signed;
        #[classattr]
        const UNSIGNED: Signedness = Signedness::Unsigned;

        #[classattr]
        #[pyo3(name = "Signedness")]
        fn signedness_class(py: Python<'_>) -> Bound<'_, PyType> {
            py.get_type::<Signedness>()
        }

        #[staticmethod]
        #[pyo3(signature = (width, signedness = None, context = None))]
        fn get<'py>(
            py: Python<'py>,
            width: u32,
            signedness: Option<&Bound<PyAny>>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let signedness = match signedness.map(Signedness::new).transpose()? {
                None | Some(Signedness::Signless) => num::Signedness::Signless,
                Some(Signedness::Signed) => num::Signedness::Signed,
                Some(Signedness::Unsigned) => num::Signedness::Unsigned,
            };
            Self::of(py, width, signedness, context)
        }

        #[staticmethod]
        #[pyo3(signature = (width, context = None))]
        fn get_signless(
            py: Python<'_>,
            width: u32,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'_, Self>> {
            Self::of(py, width, num::Signedness::Signless, context)
        }

        #[staticmethod]
        #[pyo3(signature = (width, context = None))]
        fn get_signed(py: Python<'_>, width: u32, context: Option<Py<Context>>) -> PyResult<Bound<'_, Self>> {
            Self::of(py, width, num::Signedness::Signed, context)
        }

        #[staticmethod]
        #[pyo3(signature = (width, context = None))]
        fn get_unsigned(
            py: Python<'_>,
            width: u32,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'_, Self>> {
            Self::of(py, width, num::Signedness::Unsigned, context)
        }

        #[getter]
        fn width(slf: &Bound<Self>) -> PyResult<u32> {
            read!(slf, |core| TypeData::Integer { width, .. } => width)
        }

        #[getter]
        fn signedness(slf: &Bound<Self>) -> PyResult<Signedness> {
            read!(slf, |core| TypeData::Integer { signedness, .. } => match signedness {
                num::Signedness::Signless => Signedness::Signless,
                num::Signedness::Signed => Signedness::Signed,
                num::Signedness::Unsigned => Signedness::Unsigned,
            })
        }

        #[getter]
        fn is_signless(slf: &Bound<Self>) -> PyResult<bool> {
            Ok(Self::signedness(slf)? == Signedness::Signless)
        }

        #[getter]
        fn is_signed(slf: &Bound<Self>) -> PyResult<bool> {
            Ok(Self::signedness(slf)? == Signedness::Signed)
        }

        #[getter]
        fn is_unsigned(slf: &Bound<Self>) -> PyResult<bool> {
            Ok(Self::signedness(slf)? == Signedness::Unsigned)
        }
    }
}

type_class! {
    /// An integer as wide as an address.
    IndexType(Type) = Index, "index", {
        #[staticmethod]
        #[pyo3(signature = (context = None))]
        fn get(py: Python<'_>, context: Option<Py<Context>>) -> PyResult<Bound<'_, Self>> {
            Self::object(py, Type { context: context_or_current(py, context)?, id: intern::Type::INDEX })
        }
    }
}

type_class! {
    /// The type of what has no type.
    NoneType(Type) = None, "none", {
        #[staticmethod]
        #[pyo3(signature = (context = None))]
        fn get(py: Python<'_>, context: Option<Py<Context>>) -> PyResult<Bound<'_, Self>> {
            Self::object(py, Type { context: context_or_current(py, context)?, id: intern::Type::NONE })
        }
    }
}

type_class! {
    /// A type of a dialect that nobody defined, kept as text.
    OpaqueType(Type) = Opaque, "opaque", {
        #[staticmethod]
        #[pyo3(signature = (dialect_namespace, buffer, context = None))]
        fn get<'py>(
            py: Python<'py>,
            dialect_namespace: Bytes,
            buffer: Bytes,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::make(py, context_or_current(py, context)?, |core| {
                let text = core.opaque(&dialect_namespace.0, &buffer.0).doing("Invalid type")?;
                Ok(core.ty(TypeData::Opaque(text))?)
            })
        }

        #[getter]
        fn dialect_namespace<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyString>> {
            decode(slf.py(), &read!(slf, |core| TypeData::Opaque(text) => core[text.dialect].to_vec())?)
        }

        #[getter]
        fn data<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyString>> {
            decode(slf.py(), &read!(slf, |core| TypeData::Opaque(text) => core.opaque_text(text))?)
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<IntegerType>()?;
    module.add_class::<IndexType>()?;
    module.add_class::<NoneType>()?;
    module.add_class::<OpaqueType>()
}
