//! `OpView`: an op seen through the class of its definition.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock};

use hashbrown::HashMap;
use nvvmcore::ir::Op;
use nvvmcore::schema::OpSchema;
use nvvmcore::text::ParseOptions;
use parking_lot::RwLock;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use super::Handle;
use super::operation::{Operation, OperationBase};
use super::text::{self, Bytes};
use crate::builders::{Declared, DefinedOp, Generic};
use crate::context::{Context, State};
use crate::errors::{Explain, type_error};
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
        let class = match self.schema {
            Some(schema) => class_of(py, schema)?,
            None if ANY_REGISTERED.load(Relaxed) => {
                let name = OperationBase { handle: self.handle.clone().into() }.name(py)?;
                ViewClass::named(py, name)?
            }
            None => return Bound::new(py, OpView::holding(self.handle.into())).map(Bound::into_any),
        };
        class.view(py, self.handle)
    }
}

/// A subclass of `OpView`, and the `__new__` of its native base.
struct ViewClass {
    class: Py<PyType>,
    new: Py<PyAny>,
}

impl ViewClass {
    fn of(class: Bound<PyType>) -> PyResult<Self> {
        let py = class.py();
        let is_defined = class.is_subclass_of::<DefinedOp>()?;
        let base = if is_defined { py.get_type::<DefinedOp>() } else { py.get_type::<OpView>() };
        Ok(Self { class: class.unbind(), new: base.getattr(intern!(py, "__new__"))?.unbind() })
    }

    fn named<'py>(py: Python<'py>, name: impl IntoPyObject<'py>) -> PyResult<Self> {
        Self::of(host::call(py, "view_class", (name,))?.cast_into()?)
    }

    #[inline]
    fn view(self, py: Python, handle: Handle<Op>) -> PyResult<Bound<PyAny>> {
        let view = self.new.into_bound(py).call1((self.class,))?;
        view.cast::<OperationBase>()?.get().set_handle(handle)?;
        Ok(view)
    }
}

/// By the address of each definition's schema. No Python code runs while this is locked.
static CLASSES: LazyLock<RwLock<HashMap<usize, ViewClass>>> = LazyLock::new(RwLock::default);
/// Whether an op with no definition may have a class.
static ANY_REGISTERED: AtomicBool = AtomicBool::new(false);

#[inline]
fn class_of(py: Python, schema: &'static OpSchema) -> PyResult<ViewClass> {
    let copy =
        |known: &ViewClass| ViewClass { class: known.class.clone_ref(py), new: known.new.clone_ref(py) };
    let key = std::ptr::from_ref(schema).addr();
    if let Some(known) = CLASSES.read().get(&key) {
        return Ok(copy(known));
    }
    let class = ViewClass::named(py, &schema.name)?;
    let _same = CLASSES.write().insert(key, copy(&class));
    Ok(class)
}

/// Has the class of each op asked for again, since a program has registered one of its own.
#[pyfunction]
pub fn forget_view_classes() {
    ANY_REGISTERED.store(true, Relaxed);
    let _forgotten = std::mem::take(&mut *CLASSES.write());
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

    /// Views an op. Given a name, as by a class from `mlir-tblgen`, it first builds one from its parts.
    #[pyo3(signature = (
        operation=None, opRegionSpec=None, operandSegmentSpecObj=None, resultSegmentSpecObj=None, results=None,
        operands=None, attributes=None, successors=None, regions=None, loc=None, ip=None, *, name=None,
    ))]
    #[expect(clippy::too_many_arguments, non_snake_case, reason = "these are MLIR's keyword arguments")]
    fn __init__<'py>(
        slf: &Bound<'py, Self>,
        operation: Option<Bound<'py, PyAny>>,
        opRegionSpec: Option<(usize, bool)>,
        operandSegmentSpecObj: Option<Vec<i32>>,
        resultSegmentSpecObj: Option<Vec<i32>>,
        results: Option<Bound<'py, PyAny>>,
        operands: Option<Bound<'py, PyAny>>,
        attributes: Option<Bound<'py, PyDict>>,
        successors: Option<Bound<'py, PyAny>>,
        regions: Option<i64>,
        loc: Option<Bound<'py, PyAny>>,
        ip: Option<Bound<'py, PyAny>>,
        name: Option<Bound<'py, PyAny>>,
    ) -> PyResult<()> {
        let base = slf.as_super().get();
        base.expect_no_handle()?;
        let has_parts = [&results, &operands, &successors, &loc, &ip].iter().any(|part| part.is_some());
        let handle = match (operation.xor(name), opRegionSpec) {
            (Some(name), Some(_)) => {
                let segments = [operandSegmentSpecObj, resultSegmentSpecObj];
                let declared = Declared { regions: opRegionSpec, segments };
                let generic =
                    Generic { results, operands, attributes, successors, regions, declared, infer: true };
                generic.create(slf.py(), &name.extract::<Bytes>()?.0, loc, ip)?
            }
            (Some(op), None) if !has_parts && attributes.is_none() && regions.is_none() => {
                op.cast::<OperationBase>()?.get().handle()?.clone()
            }
            _ => {
                return Err(type_error(
                    "an OpView takes an operation alone, or a name, `opRegionSpec` and parts",
                ));
            }
        };
        base.set_handle(handle)
    }

    #[classattr]
    const _ODS_REGIONS: (usize, bool) = (0, true);

    #[classattr]
    const _ODS_OPERAND_SEGMENTS: Option<bool> = None;

    #[classattr]
    const _ODS_RESULT_SEGMENTS: Option<bool> = None;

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
        regions: Option<i64>,
        loc: Option<Bound<'py, PyAny>>,
        ip: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, Operation>> {
        let (name, declared) = (class.getattr("OPERATION_NAME")?, Declared::of(class)?);
        let generic = Generic { results, operands, attributes, successors, regions, declared, infer: true };
        Operation::wrap(class.py(), generic.create(class.py(), &name.extract::<Bytes>()?.0, loc, ip)?)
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
        let handle = text::parse(py, context_or_current(py, context)?, source, options, keep_source)?;
        if let Some(wanted) = class.getattr_opt("OPERATION_NAME")? {
            let wanted: String = wanted.extract()?;
            handle.with(py, |state, op| match state.core.op(op) {
                op if op.is(&wanted) => Ok(()),
                op => Err(op.error(format!("the text must hold a {wanted}"))).doing("Unable to parse the IR"),
            })?;
        }
        ViewClass::of(class.clone())?.view(py, handle)
    }
}
