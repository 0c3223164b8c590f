//! Attributes that hold a type or other attributes.

use nvvmcore::intern::{Attr, AttrData};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMapping, PyString};

use super::{Attribute, attr_class};
use crate::context::Context;
use crate::errors::{Explain, value_error};
use crate::host::decode;
use crate::ops::Bytes;
use crate::types::Type;
use crate::uniqued::{ElementIterator, Items, context_of, position, read, subscript};

/// An attribute and its name.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct NamedAttribute {
    pub name: Vec<u8>,
    pub attr: Attribute,
}

#[pymethods]
impl NamedAttribute {
    #[getter]
    fn name<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        decode(py, &self.name)
    }

    #[getter]
    fn attr<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Attribute::wrap(py, &self.attr.context, self.attr.id)
    }

    fn __repr__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let (py, named) = (slf.py(), slf.get());
        crate::uniqued::repr(slf, named.name(py)?.add("=")?.add(named.attr.__str__(py)?)?.cast_into()?)
    }
}

attr_class! {
    /// A type as an attribute.
    TypeAttr(Attribute) = Type, "type", {
        #[staticmethod]
        #[pyo3(signature = (value, context = None))]
        fn get<'py>(
            py: Python<'py>,
            value: &Type,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            Self::make(py, value.within(context)?.context.clone_ref(py), |core| Ok(core.type_attr(value.id)))
        }

        #[getter]
        fn value<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
            Type::wrap(slf.py(), &Self::base(slf).context, read!(slf, |core| AttrData::Type(ty) => ty)?)
        }
    }
}

impl ArrayAttr {
    fn items(slf: &Bound<Self>) -> PyResult<Vec<Attr>> {
        read!(slf, |core| AttrData::Array(items) => core[items].to_vec())
    }
}

attr_class! {
    /// A list of attributes.
    ArrayAttr(Attribute) = Array, "array", {
        #[staticmethod]
        #[pyo3(signature = (attributes, context = None))]
        fn get<'py>(
            py: Python<'py>,
            attributes: Items<Bound<'py, PyAny>>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let attributes = attributes.cast::<Attribute>()?;
            let context = context_of(py, context, &attributes.0)?;
            let items = attributes.ids_in(&context)?;
            Self::make(py, context, |core| core.array_attr(&items).or_value_error())
        }

        fn __len__(slf: &Bound<Self>) -> PyResult<usize> {
            read!(slf, |core| AttrData::Array(items) => core[items].len())
        }

        fn __getitem__<'py>(slf: &Bound<'py, Self>, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
            subscript(slf, key, |index| {
                let item =
                    read!(slf, |core| AttrData::Array(all) => core[all][position(index, core[all].len())?])?;
                Attribute::wrap(slf.py(), &Self::base(slf).context, item)
            })
        }

        fn __iter__(slf: &Bound<Self>) -> PyResult<ElementIterator> {
            let wrap = |item| Attribute::wrap(slf.py(), &Self::base(slf).context, item);
            ElementIterator::over(slf.py(), Self::items(slf)?.into_iter().map(wrap).collect::<PyResult<_>>()?)
        }

        fn __add__<'py>(
            slf: &Bound<'py, Self>,
            other: Items<Bound<'py, PyAny>>,
        ) -> PyResult<Bound<'py, Self>> {
            let context = &Self::base(slf).context;
            let items = [Self::items(slf)?, other.cast::<Attribute>()?.ids_in(context)?].concat();
            Self::make(slf.py(), context.clone_ref(slf.py()), |core| core.array_attr(&items).or_value_error())
        }
    }
}

impl DictAttr {
    fn find(slf: &Bound<Self>, name: &[u8]) -> PyResult<Option<Attr>> {
        read!(slf, |core| AttrData::Dict(entries) => core.lookup(entries, name))
    }
}

attr_class! {
    /// Attributes by name, sorted by name.
    DictAttr(Attribute) = Dict, "dictionary", {
        #[staticmethod]
        #[pyo3(signature = (value = None, context = None))]
        fn get<'py>(
            py: Python<'py>,
            value: Option<&Bound<'py, PyMapping>>,
            context: Option<Py<Context>>,
        ) -> PyResult<Bound<'py, Self>> {
            let pairs: Vec<(Bound<PyAny>, Bound<PyAny>)> =
                value.map_or(Ok(Vec::new()), |value| value.items()?.extract())?;
            let (keys, values): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
            let names = keys.iter().map(|key| key.extract()).collect::<PyResult<Vec<Bytes>>>()?;
            if names.iter().any(|name| name.0.is_empty()) {
                return Err(value_error("the name of an attribute cannot be empty"));
            }
            let values = Items(values).cast::<Attribute>()?;
            let context = context_of(py, context, &values.0)?;
            let values = values.ids_in(&context)?;
            Self::make(py, context, |core| {
                let mut entries: Vec<_> = names.iter().map(|name| core.str(&name.0)).zip(values).collect();
                let entries = (core.entries(&mut entries)).map_err(|name| {
                    value_error(format!("`{}` stands twice in one dictionary", core.text(name)))
                })?;
                core.attr(AttrData::Dict(entries)).or_value_error()
            })
        }

        fn __len__(slf: &Bound<Self>) -> PyResult<usize> {
            read!(slf, |core| AttrData::Dict(entries) => core[entries].len())
        }

        fn __contains__(slf: &Bound<Self>, name: Bytes) -> PyResult<bool> {
            Ok(Self::find(slf, &name.0)?.is_some())
        }

        /// The attribute with a name, or the `NamedAttribute` at a position.
        fn __getitem__<'py>(slf: &Bound<'py, Self>, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
            let (py, dict) = (slf.py(), Self::base(slf));
            if key.is_instance_of::<PyString>() || key.is_instance_of::<PyBytes>() {
                let found = Self::find(slf, &key.extract::<Bytes>()?.0)?;
                return Attribute::wrap(
                    py,
                    &dict.context,
                    found.ok_or_else(|| PyKeyError::new_err(key.clone().unbind()))?,
                );
            }
            let index = key.extract()?;
            let named = read!(slf, |core| AttrData::Dict(entries) => {
                let (name, attr) = core[entries][position(index, core[entries].len())?];
                NamedAttribute { name: core[name].to_vec(), attr: dict.sibling(py, attr) }
            })?;
            Ok(Bound::new(py, named)?.into_any())
        }
    }
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<NamedAttribute>()?;
    module.add_class::<TypeAttr>()?;
    module.add_class::<ArrayAttr>()?;
    module.add_class::<DictAttr>()
}
