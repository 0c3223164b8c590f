//! The way from a table of lowerings to its functions, which `nvvmcore.transforms.lowering.tracing` runs in a
//! scratch context.

use nvvmcore::intern::{self, Attr};
use nvvmcore::ir::{FieldKey, Op};
use nvvmcore::recipes::{self, Bridge, Head};
use nvvmcore::{Diagnostic, Result};
use nvvmcore_dialects::lowering::{Traced, Tracer, is_llvm_type};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::attributes::{Attribute, Plain};
use crate::context::{Context, Locked};
use crate::errors::{Explain, value_error};
use crate::ops::{Handle, Operation, OperationBase};
use crate::types::Type;
use crate::uniqued::Uniqued;

/// What has been built on a stage, in the terms of the stage's context.
#[pyclass(frozen, module = "nvvmcore._core")]
struct Recipe(recipes::Recipe);

#[pymethods]
impl Recipe {
    #[new]
    fn new(py: Python, stage: &OperationBase) -> PyResult<Self> {
        stage
            .handle()?
            .with(py, |state, op| recipes::Recipe::record(&mut state.core, op).map(Self).or_value_error())
    }
}

pub struct PythonTracer {
    tracer: Py<PyAny>,
    scratch: Py<Context>,
    bridge: Bridge,
}

impl PythonTracer {
    pub fn new(tracer: &Bound<PyAny>) -> PyResult<Self> {
        let scratch: Py<Context> = tracer.getattr("context")?.extract()?;
        let bridge = scratch.with(tracer.py(), |state| Ok(Bridge::new(&state.core)))?;
        Ok(Self { tracer: tracer.clone().unbind(), scratch, bridge })
    }

    pub fn finish(self, py: Python) -> PyResult<()> {
        if self.scratch.with(py, |state| Ok(Bridge::is_reusable(&state.core)))? {
            self.tracer.call_method0(py, "keep")?;
        }
        Ok(())
    }
}

fn in_python<T>(work: impl FnOnce(Python) -> PyResult<Result<T>>) -> Result<T> {
    Python::attach(work).map_err(Diagnostic::caused_by)?
}

impl Tracer for PythonTracer {
    fn start(&mut self, index_width: u32) -> Result {
        in_python(|py| self.tracer.call_method1(py, "start", (index_width,)).map(|_| Ok(())))
    }

    fn llvm_type(&mut self, ctx: &mut nvvmcore::Context, ty: intern::Type) -> Result<Option<intern::Type>> {
        let Self { tracer, scratch, bridge } = self;
        in_python(|py| {
            let ty = scratch.with(py, |state| Ok(bridge.send_type(ctx, &mut state.core, ty)))?;
            let found = tracer.bind(py).call_method1("convert", (Type::wrap(py, scratch, ty)?,))?;
            let Some(found) = found.extract::<Option<Bound<Type>>>()? else { return Ok(Ok(None)) };
            let found = found.get().id_in(scratch)?;
            scratch.with(py, |state| Ok(Ok(Some(bridge.fetch_type(&state.core, ctx, found)))))
        })
    }

    fn trace(
        &mut self,
        ctx: &mut nvvmcore::Context,
        function: Option<usize>,
        op: Op,
        head: Head,
        facts: &[Option<Attr>],
    ) -> Result<Traced> {
        let (Self { tracer, scratch, bridge }, mut facts) = (self, facts.to_vec());
        in_python(|py| {
            let (stage, key) = scratch.with(py, |state| {
                let (stage, key) = bridge.send(ctx.op(op), &mut state.core, head, &mut facts)?;
                Ok((Handle::root(state, stage, scratch.clone_ref(py)), key))
            })?;
            let facts =
                facts.iter().map(|fact| fact.map(|fact| Attribute::wrap(py, scratch, fact)).transpose());
            let facts = facts.collect::<PyResult<Vec<_>>>()?;
            let arguments = (function, PyBytes::new(py, &key), Operation::wrap(py, stage)?, facts);
            let outcome = tracer.bind(py).call_method1("run", arguments)?;
            Ok(if outcome.is_none() {
                Ok(Traced::PassedOver)
            } else if outcome.is_instance_of::<PyString>() {
                Err(Diagnostic::unplaced(outcome.to_string()))
            } else if let Ok(recipe) = outcome.cast::<Recipe>() {
                let recipe = scratch.with(py, |state| Ok(bridge.fetch(&state.core, ctx, &recipe.get().0)))?;
                recipe.map(|recipe| Traced::Made(recipe.into()))
            } else {
                Ok(Traced::Asks(pythonize::depythonize(&outcome)?))
            })
        })
    }
}

/// A declared attribute as a plain value, or its default.
#[pyfunction]
fn plain_attribute<'py>(py: Python<'py>, op: &OperationBase, name: &str) -> PyResult<Bound<'py, PyAny>> {
    let op = op.handle()?;
    let plain = op.with(py, |state, op| {
        let (op, fields) = (state.core.op(op), &state.core.op(op).layout().attributes);
        let slot = FieldKey::find(name, fields)
            .ok_or_else(|| value_error(format!("the op has no attribute `{name}`")))?;
        let value = op.attr(slot);
        Ok(Plain::of_field(&mut state.core, &fields[slot], value)?)
    })?;
    plain.into_object(py, op.context())
}

/// Whether LLVM has a type as it is.
#[pyfunction(name = "is_llvm_type")]
fn is_native(py: Python, ty: &Type) -> PyResult<bool> {
    let (context, id) = ty.parts();
    context.with(py, |state| Ok(is_llvm_type(&state.core, id)))
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Recipe>()?;
    module.add_function(wrap_pyfunction!(plain_attribute, module)?)?;
    module.add_function(wrap_pyfunction!(is_native, module)?)
}
