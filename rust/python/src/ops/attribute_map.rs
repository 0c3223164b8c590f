//! An op's attributes as a mapping.

use nvvmcore::intern::Attr;
use nvvmcore::ir::Op;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyIterator, PyList, PyString};

use super::{Bytes, Handle};
use crate::attributes::{Attribute, literal};
use crate::builders::named_attribute;
use crate::errors::{Explain, index_error};
use crate::host::decode;

/// All attributes of an op, declared or not, in order of name.
#[pyclass(frozen, mapping, module = "nvvmcore.ir")]
pub struct OpAttributeMap(pub Handle<Op>);

impl OpAttributeMap {
    fn find(&self, py: Python, name: &[u8]) -> PyResult<Option<Attr>> {
        self.0.with(py, |state, op| Ok(state.core.op(op).any_attr(name)))
    }

    fn all(&self, py: Python) -> PyResult<Vec<(Vec<u8>, Attr)>> {
        self.0.with(py, |state, op| {
            Ok(state.core.op(op).attrs().map(|(name, value)| (state.core[name].to_vec(), value)).collect())
        })
    }

    fn wrap<'py>(&self, py: Python<'py>, attr: Attr) -> PyResult<Bound<'py, PyAny>> {
        Attribute::wrap(py, self.0.context(), attr)
    }
}

fn missing(name: &[u8]) -> PyErr {
    PyKeyError::new_err(format!("the operation has no attribute `{}`", String::from_utf8_lossy(name)))
}

#[pymethods]
impl OpAttributeMap {
    fn __len__(&self, py: Python) -> PyResult<usize> {
        self.0.with(py, |state, op| Ok(state.core.op(op).attrs().count()))
    }

    fn __contains__(&self, py: Python, name: Bytes) -> PyResult<bool> {
        Ok(self.find(py, &name.0)?.is_some())
    }

    /// The attribute with a name, or the `NamedAttribute` at an index.
    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = key.py();
        if !key.is_instance_of::<PyInt>() {
            let name: Bytes = key.extract()?;
            return self.wrap(py, self.find(py, &name.0)?.ok_or_else(|| missing(&name.0))?);
        }
        let (index, all): (isize, _) = (key.extract()?, self.all(py)?);
        let position = if index < 0 { all.len().checked_add_signed(index) } else { Some(index as usize) };
        let (name, value) = position
            .and_then(|position| all.get(position))
            .ok_or_else(|| index_error(format!("the index {index} is out of range")))?;
        self.wrap(py, *value)?.call_method1("get_named", (decode(py, name)?,))
    }

    /// Sets an attribute. A plain Python value is converted as a builder would convert it.
    fn __setitem__(&self, name: Bytes, value: &Bound<PyAny>) -> PyResult<()> {
        let given = literal(value, self.0.context())?;
        self.0.with(value.py(), |state, op| {
            let layout = state.core.op(op).layout();
            let attr = named_attribute(&mut state.core, layout, &name.0, &given).or_value_error()?;
            match layout.attributes.iter().position(|field| field.name.as_bytes() == &*name.0) {
                Some(slot) => state.core.set_slot(op, slot, attr),
                None => state.core.set_attr(op, &name.0, attr),
            }
            Ok(())
        })
    }

    fn __delitem__(&self, py: Python, name: Bytes) -> PyResult<()> {
        self.0.with(py, |state, op| {
            state.core.op(op).any_attr(&name.0).ok_or_else(|| missing(&name.0))?;
            state.core.set_attr(op, &name.0, None);
            Ok(())
        })
    }

    #[pyo3(signature = (key, default=None))]
    fn get<'py>(
        &self,
        py: Python<'py>,
        key: Bytes,
        default: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.find(py, &key.0)?.map_or(Ok(default), |attr| self.wrap(py, attr).map(Some))
    }

    fn keys<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyString>>> {
        self.all(py)?.iter().map(|(name, _)| decode(py, name)).collect()
    }

    fn values<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.all(py)?.iter().map(|(_, value)| self.wrap(py, *value)).collect()
    }

    fn items<'py>(&self, py: Python<'py>) -> PyResult<Vec<(Bound<'py, PyString>, Bound<'py, PyAny>)>> {
        self.all(py)?.iter().map(|(name, value)| Ok((decode(py, name)?, self.wrap(py, *value)?))).collect()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.keys(py)?)?.try_iter()
    }
}
