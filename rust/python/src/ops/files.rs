//! What `file=` takes: something to write to, or the path of a file to make.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

pub fn is_path(file: &Bound<PyAny>) -> PyResult<bool> {
    Ok(file.is_instance_of::<PyString>() || file.hasattr("__fspath__")?)
}

/// Writes bytes that are all there already, so that a failure to make them leaves an old file as it was.
pub fn write_whole(file: &Bound<PyAny>, bytes: &Bound<PyBytes>) -> PyResult<()> {
    match is_path(file)? {
        true => {
            file.py().import("pathlib")?.call_method1("Path", (file,))?.call_method1("write_bytes", (bytes,))
        }
        false => file.call_method1("write", (bytes,)),
    }
    .map(drop)
}
