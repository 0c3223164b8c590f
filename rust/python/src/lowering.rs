//! Tables of lowerings, and what is left for them to do.

use hashbrown::HashSet;
use nvvmcore::ir::Op;
use nvvmcore_dialects::lowering::{LoweringTable, Options};
use pyo3::prelude::*;

use crate::context::Locked;
use crate::errors::{Explain, value_error};
use crate::ops::{Handle, Operation, OperationBase};
use crate::tracing::PythonTracer;

#[pyclass(frozen, module = "nvvmcore._core")]
struct CompiledLowerings(LoweringTable);

#[pymethods]
impl CompiledLowerings {
    #[new]
    fn new(spec: &Bound<PyAny>) -> PyResult<Self> {
        let spec = pythonize::depythonize(spec).map_err(|error| value_error(error.to_string()))?;
        Ok(Self(LoweringTable::new(spec)))
    }

    fn apply(
        &self,
        py: Python,
        op: &OperationBase,
        tracer: &Bound<PyAny>,
        index_width: Option<u32>,
        bare_pointers: bool,
    ) -> PyResult<()> {
        let (op, mut tracer) = (op.handle()?, PythonTracer::new(tracer)?);
        let outcome = op.context().at_length(py, true, |state| {
            let (root, options) = (op.id(state)?, Options { index_width, bare_pointers });
            self.0.apply(&mut state.core, &mut tracer, root, options).doing("Lowering failed")
        });
        outcome.and(tracer.finish(py))
    }
}

/// The first op of each name inside `op`, in order.
#[pyfunction]
fn first_of_each_name<'py>(py: Python<'py>, op: &OperationBase) -> PyResult<Vec<Bound<'py, Operation>>> {
    let root = op.handle()?;
    let found: Vec<Handle<Op>> = root.with(py, |state, op| {
        let (ir, mut seen) = (&state.core.ir, HashSet::new());
        Ok(ir
            .preorder(op)
            .skip(1)
            .filter(|&op| seen.insert(ir[op].kind))
            .map(|op| root.to(state, op))
            .collect())
    })?;
    found.into_iter().map(|handle| Operation::wrap(py, handle)).collect()
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<CompiledLowerings>()?;
    module.add("MAX_UNROLLED", nvvmcore::limits::MAX_UNROLLED_ROWS)?;
    module.add_function(wrap_pyfunction!(first_of_each_name, module)?)
}
