//! `Operation`, `OpView` and `Module`.

use std::sync::OnceLock;

use nvvmcore::ir::Op;
use nvvmcore::text::ParseOptions;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::handle::Handle;
use super::text::{self, Bytes, Printing};
use crate::context::{Context, Locked};
use crate::errors::{Explain, runtime_error};
use crate::scopes::context_or_current;

/// What an operation and a view of it have in common.
#[pyclass(frozen, subclass, name = "_OperationBase", module = "nvvmcore.ir")]
pub struct OperationBase {
    /// A view has none until its `__init__` has run.
    handle: OnceLock<Handle<Op>>,
}

impl OperationBase {
    #[inline]
    pub fn handle(&self) -> PyResult<&Handle<Op>> {
        self.handle
            .get()
            .ok_or_else(|| runtime_error("this view has no operation: its `__init__` has not run"))
    }
}

#[pymethods]
impl OperationBase {
    /// Checks the op and all that is in it. Raises `MLIRError` if something is wrong, and else returns True.
    fn verify(&self, py: Python) -> PyResult<bool> {
        let op = self.handle()?;
        op.context()
            .at_length(py, true, |state| state.core.verify(op.id(state)?).doing("Verification failed"))?;
        Ok(true)
    }

    /// The number of ops in this one, at any depth, itself included.
    fn count_ops(&self, py: Python) -> PyResult<usize> {
        self.handle()?.with(py, |state, op| Ok(state.core.ir.preorder(op).count()))
    }

    /// The op as text.
    #[pyo3(signature = (*options, **named))]
    fn get_asm<'py>(
        &self,
        options: &Bound<'py, PyTuple>,
        named: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        Printing::from_arguments(options, named)?.text(options.py(), self.handle()?)
    }

    /// Writes the op to `file`, or to standard output. It takes the options of `get_asm`.
    #[pyo3(signature = (**named))]
    fn print<'py>(&self, py: Python<'py>, named: Option<&Bound<'py, PyDict>>) -> PyResult<()> {
        Printing::from_arguments(&PyTuple::empty(py), named)?.write(py, self.handle()?)
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Printing::default().text(py, self.handle()?)
    }
}

/// An op, whatever its kind.
#[pyclass(frozen, extends = OperationBase, module = "nvvmcore.ir")]
pub struct Operation;

impl Operation {
    pub fn wrap(py: Python, handle: Handle<Op>) -> PyResult<Bound<Self>> {
        Bound::new(py, PyClassInitializer::from(OperationBase { handle: handle.into() }).add_subclass(Self))
    }
}

#[pymethods]
impl Operation {
    /// Reads one op. With `implicit_module`, any number of ops, which are put in a module unless they are one.
    #[staticmethod]
    #[pyo3(signature = (source, *, source_name=None, context=None, implicit_module=false, verify=true, first_line=1, first_column=1))]
    #[expect(clippy::too_many_arguments, reason = "these are Python's keyword arguments")]
    fn parse<'py>(
        py: Python<'py>,
        source: Bytes,
        source_name: Option<Bytes>,
        context: Option<Py<Context>>,
        implicit_module: bool,
        verify: bool,
        first_line: u32,
        first_column: u32,
    ) -> PyResult<Bound<'py, Self>> {
        let source_name = source_name.as_ref().map_or(&b"-"[..], |name| &name.0);
        let options = ParseOptions { source_name, first_line, first_column, implicit_module, verify };
        Self::wrap(py, text::parse(py, context_or_current(py, context)?, &source.0, options)?)
    }
}

/// An op seen through the class of its definition.
#[pyclass(frozen, subclass, extends = OperationBase, module = "nvvmcore.ir")]
pub struct OpView;

/// A top-level `builtin.module`.
#[pyclass(frozen, weakref, module = "nvvmcore.ir")]
pub struct Module(Handle<Op>);

#[pymethods]
impl Module {
    /// Reads and verifies a module.
    #[staticmethod]
    #[pyo3(signature = (asm, context=None))]
    fn parse(py: Python, asm: Bytes, context: Option<Py<Context>>) -> PyResult<Self> {
        text::parse(py, context_or_current(py, context)?, &asm.0, ParseOptions::default()).map(Self)
    }

    #[getter]
    fn operation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Operation>> {
        Operation::wrap(py, self.0.clone())
    }

    #[getter]
    fn context(&self) -> &Py<Context> {
        self.0.context()
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Printing::default().text(py, &self.0)
    }
}
