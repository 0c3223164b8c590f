//! `OpView`: an op seen through the class of its definition.

use std::sync::{LazyLock, OnceLock};

use hashbrown::HashMap;
use nvvmcore::ir::Op;
use nvvmcore::schema::OpSchema;
use nvvmcore::text::ParseOptions;
use parking_lot::RwLock;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};

use super::Handle;
use super::operation::{Operation, OperationBase};
use super::text::{self, Bytes};
use crate::builders::Generic;
use crate::context::{Context, State};
use crate::errors::value_error;
use crate::host;
use crate::scopes::context_or_current;

/// An op that was found under the lock, with what it takes to make its view outside it.
pub struct FoundOp {
    pub handle: Handle<Op>,
    schema: Option<&'static OpSchema>,
}

impl FoundOp {
    #[inline]
    pub fn new<I: super::handle::Entity>(state: &State, from: &Handle<I>, op: Op) -> Self {
        Self { handle: from.to(state, op), schema: state.core.op(op).schema() }
    }

    #[inline]
    pub fn of(state: &State, handle: Handle<Op>, op: Op) -> Self {
        Self { handle, schema: state.core.op(op).schema() }
    }

    /// An instance of the op's class, whose `__init__` is not run.
    #[inline]
    pub fn view(self, py: Python) -> PyResult<Bound<PyAny>> {
        static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let Some(schema) = self.schema else {
            return Bound::new(py, OpView::holding(self.handle.into())).map(Bound::into_any);
        };
        let new = NEW.get_or_try_init(py, || {
            py.get_type::<crate::builders::DefinedOp>().getattr("__new__").map(Bound::unbind)
        })?;
        let view = new.bind(py).call1((class_of(py, schema)?,))?;
        view.cast::<OperationBase>()?.get().set_handle(self.handle)?;
        Ok(view)
    }
}

fn class_of(py: Python, schema: &'static OpSchema) -> PyResult<Py<PyAny>> {
    static CLASSES: LazyLock<RwLock<HashMap<usize, Py<PyAny>>>> = LazyLock::new(RwLock::default);
    let key = std::ptr::from_ref(schema).addr();
    if let Some(class) = CLASSES.read().get(&key) {
        return Ok(class.clone_ref(py));
    }
    let class = host::call(py, "view_class", (&schema.name,))?.unbind();
    CLASSES.write().insert(key, class.clone_ref(py));
    Ok(class)
}

/// An op seen through a class. Each defined op has its own, and an op with no definition has this one.
#[pyclass(frozen, subclass, extends = OperationBase, module = "nvvmcore.ir")]
pub struct OpView;

impl OpView {
    pub fn holding(handle: OnceLock<Handle<Op>>) -> PyClassInitializer<Self> {
        PyClassInitializer::from(OperationBase { handle }).add_subclass(Self)
    }
}

#[pymethods]
impl OpView {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<PyTuple>, _kwargs: Option<&Bound<PyDict>>) -> PyClassInitializer<Self> {
        Self::holding(OnceLock::new())
    }

    fn __init__(slf: &Bound<Self>, operation: &OperationBase) -> PyResult<()> {
        slf.as_super().get().set_handle(operation.handle()?.clone())
    }

    #[getter(opview)]
    fn itself<'py>(slf: Bound<'py, Self>) -> Bound<'py, Self> {
        slf
    }

    /// Builds an op of this class from its parts. With no `results`, their types are inferred.
    #[classmethod]
    #[pyo3(signature = (results=None, operands=None, attributes=None, successors=None, regions=None, loc=None, ip=None))]
    #[expect(clippy::too_many_arguments, reason = "these are Python's keyword arguments")]
    fn build_generic<'py>(
        class: &Bound<'py, PyType>,
        results: Option<Bound<'py, PyAny>>,
        operands: Option<Bound<'py, PyAny>>,
        attributes: Option<Bound<'py, PyDict>>,
        successors: Option<Bound<'py, PyAny>>,
        regions: Option<usize>,
        loc: Option<Bound<'py, PyAny>>,
        ip: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, Operation>> {
        let name = class.getattr("OPERATION_NAME")?;
        let declared =
            class.getattr_opt("_ODS_REGIONS")?.map(|spec| spec.get_item(0)?.extract()).transpose()?;
        let generic =
            Generic { results, operands, attributes, successors, regions: regions.or(declared), infer: true };
        Operation::wrap(class.py(), generic.create(class.py(), &name.extract::<Bytes>()?.0, loc, ip)?.handle)
    }

    /// Reads one op, which must be of this class.
    #[classmethod]
    #[pyo3(signature = (source, *, source_name=None, context=None, keep_source=false))]
    fn parse<'py>(
        class: &Bound<'py, PyType>,
        source: text::Input,
        source_name: Option<Bytes>,
        context: Option<Py<Context>>,
        keep_source: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, source_name) = (class.py(), source_name.as_ref().map_or(&b"-"[..], |name| &name.0));
        let options = ParseOptions { source_name, implicit_module: false, ..ParseOptions::default() };
        let op = Operation::wrap(
            py,
            text::parse(py, context_or_current(py, context)?, source, options, keep_source)?,
        )?;
        let (found, wanted) = (op.getattr("name")?, class.getattr_opt("OPERATION_NAME")?);
        if let Some(wanted) = wanted.filter(|wanted| found.ne(wanted).unwrap_or(true)) {
            return Err(value_error(format!("the text holds a {found}, not a {wanted}")));
        }
        let view = class.call_method1("__new__", (class,))?;
        view.cast::<OperationBase>()?.get().set_handle(op.as_super().get().handle()?.clone())?;
        Ok(view)
    }
}
