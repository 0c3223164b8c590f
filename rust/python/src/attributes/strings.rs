//! Strings, references to symbols, and opaque attributes.

use nvvmcore::intern::{self, AttrData};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::buffers::Buffer;
use super::{Attribute, attr_class};
use crate::context::Context;
use crate::errors::{Explain, runtime_error};
use crate::host::decode;
use crate::ops::Bytes;
use crate::scopes::context_or_current;
use crate::types::Type;
use crate::uniqued::{Items, read};

impl StringAttr {
    fn of<'py>(
        py: Python<'py>,
        context: Py<Context>,
        value: &[u8],
        ty: intern::Type,
    ) -> PyResult<Bound<'py, Self>> {
        Self::make(py, context, |core| {
            let value = core.str(value);
            core.attr(AttrData::String { value, ty }).or_value_error()
        })
    }
}

attr_class! {
    /// A string of bytes.
    StringAttr(Attribute) = String, "string", {
        #[staticmethod]
        #[pyo3(signature = (value, context = None))]
        fn get<'py>(
            py: Python<'py>,
            value: Bytes,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::of(py, context_or_current(py, context)?, &value.0, intern::Type::NONE)
        }

        #[staticmethod]
        fn get_typed<'py>(py: Python<'py>, r#type: &Type, value: Bytes) -> PyResult<Bound<'py, Self>> {
            Self::of(py, r#type.context.clone_ref(py), &value.0, r#type.id)
        }

        /// The text. Bytes that are not UTF-8 are lone surrogates in it, as in file names.
        #[getter]
        fn value<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyString>> {
            decode(slf.py(), &Self::value_bytes(slf)?)
        }

        #[getter]
        fn value_bytes(slf: &Bound<Self>) -> PyResult<Vec<u8>> {
            read!(slf, |core| AttrData::String { value, .. } => core[value].to_vec())
        }
    }
}

attr_class! {
    /// A reference to a symbol, and to symbols nested under it.
    SymbolRefAttr(Attribute) = SymbolRef | FlatSymbolRef, "symbol_ref", {
        #[staticmethod]
        #[pyo3(signature = (symbols, context = None))]
        fn get<'py>(
            py: Python<'py>,
            symbols: Items<Bound<'py, PyAny>>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let names = symbols.0.iter().map(|name| name.extract()).collect::<PyResult<Vec<Bytes>>>()?;
            if names.is_empty() {
                return Err(runtime_error("a reference needs the name of at least one symbol"));
            }
            Self::make(py, context_or_current(py, context)?, |core| {
                let path: Vec<_> = names.iter().map(|name| core.str(&name.0)).collect();
                Ok(core.symbol_ref_attr(&path))
            })
        }

        #[getter]
        fn value<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Bound<'py, PyString>>> {
            let names: Vec<_> = read!(slf, |core| AttrData::SymbolRef(path) => {
                core[path].iter().map(|&name| core[name].to_vec()).collect()
            })?;
            names.iter().map(|name| decode(slf.py(), name)).collect()
        }
    }
}

attr_class! {
    /// A reference to a symbol in the nearest symbol table.
    FlatSymbolRefAttr(Attribute) = FlatSymbolRef, "symbol_ref", {
        #[staticmethod]
        #[pyo3(signature = (value, context = None))]
        fn get<'py>(
            py: Python<'py>,
            value: Bytes,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::make(py, context_or_current(py, context)?, |core| {
                let name = core.str(&value.0);
                Ok(core.symbol_ref_attr(&[name]))
            })
        }

        #[getter]
        fn value<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyString>> {
            decode(slf.py(), &read!(slf, |core| AttrData::SymbolRef(path) => core[core[path][0]].to_vec())?)
        }
    }
}

attr_class! {
    /// An attribute of a dialect that nobody defined, kept as text.
    OpaqueAttr(Attribute) = Opaque, "opaque", {
        #[staticmethod]
        #[pyo3(signature = (dialect_namespace, buffer, r#type, context = None))]
        fn get<'py>(
            dialect_namespace: Bytes,
            buffer: &Bound<'py, PyAny>,
            r#type: &Type,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let (py, ty, body) = (buffer.py(), r#type.within(context)?, Buffer::of(buffer)?.bytes);
            Self::make(py, ty.context.clone_ref(py), |core| {
                let text = core.opaque(&dialect_namespace.0, &body).doing("Invalid attribute")?;
                core.attr(AttrData::Opaque { text, ty: ty.id }).or_value_error()
            })
        }

        #[getter]
        fn dialect_namespace<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyString>> {
            decode(
                slf.py(),
                &read!(slf, |core| AttrData::Opaque { text, .. } => core[text.dialect].to_vec())?,
            )
        }

        #[getter]
        fn data(slf: &Bound<Self>) -> PyResult<Vec<u8>> {
            read!(slf, |core| AttrData::Opaque { text, .. } => core.opaque_text(text))
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<StringAttr>()?;
    module.add_class::<SymbolRefAttr>()?;
    module.add_class::<FlatSymbolRefAttr>()?;
    module.add_class::<OpaqueAttr>()
}
