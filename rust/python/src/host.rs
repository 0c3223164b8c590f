//! The core's way to the definitions, which `nvvmcore.catalog` finds and `nvvmcore.define.host` runs.

use std::sync::{Arc, LazyLock};

use nvvmcore::schema::terms::Form;
use nvvmcore::schema::{DataKind, DataSpec, DialectSchema, Host, Literal, OpSpec, Registry, Snapshot};
use nvvmcore::{Diagnostic, Result};
use pyo3::IntoPyObjectExt;
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};
use serde::de::DeserializeOwned;

use crate::errors::value_error;

struct PythonHost;

pub fn registry() -> &'static Arc<Registry> {
    static REGISTRY: LazyLock<Arc<Registry>> = LazyLock::new(|| Registry::new(PythonHost));
    &REGISTRY
}

pub fn call<'py>(
    py: Python<'py>,
    function: &str,
    arguments: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module = MODULE.get_or_try_init(py, || py.import("nvvmcore.define.host").map(Bound::unbind))?;
    module.bind(py).call_method1(function, arguments)
}

fn spec<T: DeserializeOwned>(function: &str, name: &str) -> Result<Option<T>> {
    Python::attach(|py| {
        let data = py.import("nvvmcore.catalog").and_then(|module| module.call_method1(function, (name,)));
        let data = data.map_err(Diagnostic::caused_by)?;
        from_data(&data)
    })
}

/// Reads Python's plain data, or the same as JSON, which is how a catalog has it.
pub fn from_data<T: DeserializeOwned>(data: &Bound<PyAny>) -> Result<T> {
    match data.extract::<&str>() {
        Ok(json) => serde_json::from_str(json).map_err(|error| error.to_string()),
        Err(_) => pythonize::depythonize(data).map_err(|error| error.to_string()),
    }
    .map_err(Diagnostic::unplaced)
}

/// Bytes as text. Those that are not UTF-8 are kept as lone surrogates, as in file names.
pub fn decode<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyString>> {
    PyString::from_bytes(py, bytes).or_else(|_| {
        PyString::from_encoded_object(
            copy_bytes(py, bytes)?.as_any(),
            Some(c"utf-8"),
            Some(c"surrogateescape"),
        )
    })
}

/// Raises `MemoryError` where `PyBytes::new` would panic.
pub fn copy_bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, pyo3::types::PyBytes>> {
    pyo3::types::PyBytes::new_with(py, bytes.len(), |copy| {
        copy.copy_from_slice(bytes);
        Ok(())
    })
}

pub fn plain<'py>(py: Python<'py>, snapshot: &Snapshot) -> PyResult<Bound<'py, PyAny>> {
    let all = |items: &[Snapshot]| items.iter().map(|item| plain(py, item)).collect::<PyResult<Vec<_>>>();
    match snapshot {
        Snapshot::None => Ok(py.None().into_bound(py)),
        Snapshot::Bool(value) => value.into_bound_py_any(py),
        Snapshot::Int(value) => value.into_bound_py_any(py),
        Snapshot::Float(bits) => f64::from_bits(*bits).into_bound_py_any(py),
        Snapshot::Bytes(bytes) => decode(py, bytes).map(Bound::into_any),
        Snapshot::List(items) => PyList::new(py, all(items)?).map(Bound::into_any),
        Snapshot::Node(kind, parts) => (kind, PyTuple::new(py, all(parts)?)?).into_bound_py_any(py),
    }
}

/// A hook's answer. Its integers may be of any size.
fn literal(answer: &Bound<PyAny>) -> PyResult<Literal> {
    if answer.is_instance_of::<PyList>() || answer.is_instance_of::<PyTuple>() {
        answer.try_iter()?.map(|item| literal(&item?)).collect::<PyResult<_>>().map(Literal::List)
    } else if answer.is_instance_of::<PyInt>() && answer.extract::<i64>().is_err() {
        answer.extract().map(Literal::BigInt)
    } else {
        Ok(pythonize::depythonize(answer)?)
    }
}

fn call_hook<'py>(
    py: Python<'py>,
    entry: &str,
    hook: usize,
    arguments: &[Snapshot],
) -> PyResult<Bound<'py, PyAny>> {
    let arguments = arguments.iter().map(|argument| plain(py, argument)).collect::<PyResult<Vec<_>>>()?;
    call(py, entry, (hook, arguments))
}

impl Host for PythonHost {
    fn dialect(&self, name: &str) -> Result<Option<DialectSchema>> {
        spec("dialect_spec", name)
    }

    fn op(&self, name: &str) -> Result<Option<OpSpec>> {
        spec("definition_spec", name)
    }

    fn data(&self, kind: DataKind, name: &str) -> Result<Option<DataSpec>> {
        spec("definition_spec", &format!("{}{name}", kind.sigil()))
    }

    fn run_hook(&self, hook: usize, arguments: &[Snapshot]) -> Result<Option<String>> {
        Python::attach(|py| call_hook(py, "run_hook", hook, arguments)?.extract())
            .map_err(Diagnostic::caused_by)
    }

    fn answer(&self, hook: usize, arguments: &[Snapshot]) -> Result<Literal> {
        Python::attach(|py| literal(&call_hook(py, "answer", hook, arguments)?))
            .map_err(Diagnostic::caused_by)
    }

    fn form(&self, signature: &Snapshot) -> Result<Form> {
        Python::attach(|py| {
            let data = plain(py, signature).and_then(|signature| call(py, "form_spec", (signature,)));
            let data = data.map_err(Diagnostic::caused_by)?;
            pythonize::depythonize(&data).map_err(|error| Diagnostic::unplaced(error.to_string()))
        })
    }

    fn hint(&self, name: &str) -> Option<String> {
        Python::attach(|py| match call(py, "hint", (name,)) {
            Ok(hint) => hint.extract().ok(),
            Err(error) => {
                // A suggestion may be lost, but a Ctrl-C may not, so that is signalled again.
                if error.is_instance_of::<pyo3::exceptions::PyKeyboardInterrupt>(py) {
                    _ = py.import("_thread").and_then(|thread| thread.call_method0("interrupt_main"));
                }
                None
            }
        })
    }

    fn poll(&self) -> Result {
        Python::attach(|py| py.check_signals()).map_err(Diagnostic::caused_by)
    }
}

/// Compiles the definition of an op, a `!type` or an `#attribute` now, and raises if it has a mistake.
#[pyfunction]
fn compile_definition(name: &str) -> PyResult<()> {
    let layout = match name.split_at_checked(1) {
        Some(("!", name)) => registry().data(DataKind::Type, name).map(|found| found.map(|it| &it.layout)),
        Some(("#", name)) => {
            registry().data(DataKind::Attribute, name).map(|found| found.map(|it| &it.layout))
        }
        _ => registry().op(name).map(|found| found.map(|it| &it.layout)),
    };
    let compiled = layout.and_then(|layout| {
        let mut scratch = nvvmcore::Context::new(registry().clone());
        layout
            .iter()
            .flat_map(|layout| &layout.attributes)
            .try_for_each(|field| field.default(&mut scratch).map(drop))
    });
    compiled.map_err(|mut error| match error.cause.take().map(|cause| cause.downcast::<PyErr>()) {
        Some(Ok(cause)) => *cause,
        _ => value_error(error.message),
    })
}

/// Tells the core that a dialect has been defined, whose name it may have found unknown before.
#[pyfunction]
fn announce_dialect() {
    registry().announce_dialect();
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(announce_dialect, module)?)?;
    module.add_function(wrap_pyfunction!(compile_definition, module)?)
}
