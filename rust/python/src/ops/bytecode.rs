//! Bytecode out. It comes in the way that text does.

use nvvmcore::bytecode::VERSION;
use nvvmcore::ir::Op;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::Handle;
use crate::context::Locked;
use crate::errors::{Explain, value_error};

/// The file is given all the bytes at once, or none.
pub fn write(op: &Handle<Op>, file: &Bound<PyAny>, version: Option<i64>) -> PyResult<()> {
    let (py, asked) = (file.py(), version.unwrap_or(VERSION as i64));
    let Ok(version @ ..=VERSION) = u64::try_from(asked) else {
        return Err(value_error(format!("bytecode has the versions 0 to {VERSION}, and no version {asked}")));
    };
    let bytes = op.context().at_length(py, true, |state| {
        state.core.write_bytecode(op.id(state)?, version).doing("Unable to write bytecode")
    })?;
    super::files::write_whole(file, &PyBytes::new(py, &bytes))
}
