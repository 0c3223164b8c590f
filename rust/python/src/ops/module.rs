//! `Module`.

use std::path::PathBuf;

use nvvmcore::ir::Op;
use nvvmcore::text::ParseOptions;
use pyo3::prelude::*;

use super::text::{self, Input, Printing};
use super::{Block, Handle, Operation, OperationBase, editing};
use crate::builders::Place;
use crate::context::{Context, Locked};
use crate::errors::value_error;
use crate::scopes::context_or_current;

/// A top-level `builtin.module`.
#[pyclass(frozen, weakref, module = "nvvmcore.ir")]
pub struct Module(pub Handle<Op>);

#[pymethods]
impl Module {
    /// The module that a `builtin.module` op is.
    #[new]
    fn new(py: Python, operation: &OperationBase) -> PyResult<Self> {
        match operation.handle()?.with(py, |state, op| Ok(state.core.op(op).is("builtin.module")))? {
            true => Ok(Self(operation.handle()?.clone())),
            false => Err(value_error("a Module is made from a builtin.module op")),
        }
    }

    /// An empty module.
    #[staticmethod]
    #[pyo3(signature = (loc=None))]
    fn create(py: Python, loc: Option<Bound<PyAny>>) -> PyResult<Self> {
        let Place { context, loc, .. } = Place::detached(py, loc)?;
        context.with(py, |state| {
            let (module, _) = state.core.create_module(loc)?;
            Ok(Self(Handle::root(state, module, context.clone_ref(py))))
        })
    }

    /// Reads and verifies a module. With `keep_source`, it prints as it was written wherever it is unchanged.
    #[staticmethod]
    #[pyo3(signature = (asm, context=None, *, keep_source=false))]
    fn parse(py: Python, asm: Input, context: Option<Py<Context>>, keep_source: bool) -> PyResult<Self> {
        text::parse(py, context_or_current(py, context)?, asm, ParseOptions::default(), keep_source).map(Self)
    }

    /// Reads and verifies the module in a file.
    #[staticmethod]
    #[pyo3(name = "parseFile", signature = (path, context=None, *, keep_source=false))]
    fn parse_file(
        py: Python,
        path: PathBuf,
        context: Option<Py<Context>>,
        keep_source: bool,
    ) -> PyResult<Self> {
        let context = context_or_current(py, context)?;
        let source = py.detach(|| std::fs::read(&path)).map_err(|error| {
            let refusal = nvvmcore::Diagnostic::unplaced(format!("cannot read {}: {error}", path.display()));
            crate::errors::Failure::Core("Unable to parse the IR", refusal).raise(py, &context)
        })?;
        let options =
            ParseOptions { source_name: path.as_os_str().as_encoded_bytes(), ..ParseOptions::default() };
        text::parse(py, context, Input(Box::new(source)), options, keep_source).map(Self)
    }

    #[getter]
    fn operation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Operation>> {
        Operation::wrap(py, self.0.clone())
    }

    #[getter]
    fn body(&self, py: Python) -> PyResult<Block> {
        self.0.with(py, |state, op| {
            let body = state.core.op(op).entry(0).ok_or_else(|| value_error("this module has no block"))?;
            Ok(Block(self.0.to(state, body)))
        })
    }

    #[getter]
    fn context(&self) -> &Py<Context> {
        self.0.context()
    }

    fn dump(&self, py: Python) -> PyResult<()> {
        text::dump(self.__str__(py)?)
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Printing::default().text(py, &self.0)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        self.0.hash()
    }

    fn __copy__(&self, py: Python) -> PyResult<Self> {
        Ok(Self(editing::clone(py, &self.0, None)?.handle))
    }

    fn __deepcopy__(&self, memo: &Bound<PyAny>) -> PyResult<Self> {
        self.__copy__(memo.py())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        (py.get_type::<Self>(), (self.operation(py)?,)).into_pyobject(py).map(Bound::into_any)
    }
}
