//! Native passes, and what a pass manager asks about an op.

use nvvmcore::ir::{Op, OpRef};
use nvvmcore::natives::{Native, Pass};
use nvvmcore::passes::{Inliner, Run};
use nvvmcore::schema::Traits;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::context::Locked;
use crate::errors::{Explain, value_error};
use crate::ops::{Handle, Operation, OperationBase};

const FAILED: &str = "A pass failed";

/// Runs the native pass of this name on an op, and gives its statistics.
#[pyfunction]
fn run_native_pass(
    py: Python,
    op: &OperationBase,
    name: &str,
    options: Option<&Bound<PyDict>>,
) -> PyResult<Statistics> {
    let (op, pass) = (op.handle()?, native_pass(name)?);
    let options =
        options.into_iter().flatten().map(|(name, value)| Ok((name.extract()?, value.str()?.extract()?)));
    let mut run = Run { options: options.collect::<PyResult<_>>()?, ..Run::default() };
    op.context().at_length(py, true, |state| {
        let root = op.id(state)?;
        pass(&mut state.core, root, &mut run).doing(FAILED)
    })?;
    Ok(run.statistics)
}

fn native_pass(name: &str) -> PyResult<Native<Pass>> {
    Native::named(name).map_err(|error| value_error(error.message))
}

/// A pass as other threads run it.
#[pyclass(frozen, module = "nvvmcore._core")]
pub struct LocalPass(pub Box<nvvmcore::passes::LocalPass>);

#[pymethods]
impl LocalPass {
    /// The native pass of this name, which takes no options.
    #[new]
    fn new(name: &str) -> PyResult<Self> {
        native_pass(name).map(|pass| Self(Box::new(pass.0)))
    }
}

type Statistics = Vec<(&'static str, usize)>;

/// Has threads run passes on the [`anchors_in`] an op. Gives how many they did, and each pass's statistics.
#[pyfunction]
fn share_passes(
    py: Python,
    op: &OperationBase,
    name: Option<&str>,
    passes: Vec<Py<LocalPass>>,
    verifies: bool,
) -> PyResult<(usize, Vec<Statistics>)> {
    let (op, passes) = (op.handle()?, Vec::from_iter(passes.iter().map(|pass| &*pass.get().0)));
    op.context().at_length(py, true, |state| {
        let parent = op.id(state)?;
        let ops: Vec<Op> = anchors(state.core.op(parent), name).collect();
        let (done, runs) = state.core.share_passes(&ops, &passes, verifies).doing(FAILED)?;
        Ok((done, runs.into_iter().map(|run| run.statistics).collect()))
    })
}

/// A number that changes with every edit in an op's context, or `None` if the op has been erased.
#[pyfunction]
fn edit_count(py: Python, op: &OperationBase) -> PyResult<Option<u64>> {
    let op = op.handle()?;
    op.context().with(py, |state| Ok(op.live(state).map(|_| state.core.ir.epoch())))
}

/// Verifies an op, unless that has been done since the last edit.
#[pyfunction]
fn verify_if_edited(py: Python, op: &OperationBase) -> PyResult<()> {
    let op = op.handle()?;
    op.context().at_length(py, true, |state| {
        let root = op.id(state)?;
        let verdict =
            state.core.is_valid(root).and_then(|valid| if valid { Ok(()) } else { state.core.verify(root) });
        verdict.doing("Verification failed")
    })
}

/// The name of an op's symbol, for messages; nothing if it has none.
#[pyfunction]
fn symbol_of(py: Python, op: &OperationBase) -> PyResult<String> {
    op.handle()?.with(py, |state, op| {
        Ok(state.core.op(op).symbol_name().map(|name| state.core.text(name).to_string()).unwrap_or_default())
    })
}

/// Whether an op has a definition, which says that nothing in it uses a value from outside.
#[pyfunction]
fn is_isolated(py: Python, op: &OperationBase) -> PyResult<bool> {
    op.handle()?.with(py, |state, op| Ok(state.core.op(op).has(Traits::ISOLATED_FROM_ABOVE)))
}

fn anchors(op: OpRef, name: Option<&str>) -> impl Iterator<Item = Op> {
    let suits =
        move |child: &OpRef| name.map_or(child.has(Traits::ISOLATED_FROM_ABOVE), |name| child.is(name));
    op.children().filter(suits).map(|child| child.id)
}

/// The ops directly in `op` that have this name, or with no name those that are isolated from above.
#[pyfunction]
fn anchors_in<'py>(
    py: Python<'py>,
    op: &OperationBase,
    name: Option<&str>,
) -> PyResult<Vec<Bound<'py, Operation>>> {
    let parent = op.handle()?;
    let found: Vec<Handle<Op>> = parent.with(py, |state, op| {
        Ok(anchors(state.core.op(op), name).map(|child| parent.to(state, child)).collect())
    })?;
    wrap_all(py, found)
}

/// One run of the inliner.
#[pyclass(name = "Inliner", module = "nvvmcore._core")]
struct Inlining {
    root: Handle<Op>,
    inliner: Inliner,
}

#[pymethods]
impl Inlining {
    #[new]
    fn new(py: Python, op: &OperationBase, rounds: u64, threshold: Option<u64>) -> PyResult<Self> {
        let root = op.handle()?.clone();
        let inliner =
            root.with(py, |state, op| Inliner::new(&state.core, op, rounds, threshold).doing(FAILED))?;
        Ok(Self { root, inliner })
    }

    /// Goes on, and gives the functions to simplify before the next call, or `None` at the end.
    fn resume<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Vec<Bound<'py, Operation>>>> {
        let Self { root, inliner } = self;
        let functions = root.context().at_length(py, true, |state| {
            root.id(state)?;
            let functions = inliner.resume(&mut state.core).doing(FAILED)?;
            Ok(functions.map(|functions| functions.into_iter().map(|op| root.to(state, op)).collect()))
        })?;
        functions.map(|functions| wrap_all(py, functions)).transpose()
    }

    fn statistics(&self) -> [(&'static str, usize); 2] {
        [("num-inlined", self.inliner.inlined), ("num-dce'd", self.inliner.erased)]
    }
}

fn wrap_all(py: Python<'_>, ops: Vec<Handle<Op>>) -> PyResult<Vec<Bound<'_, Operation>>> {
    ops.into_iter().map(|handle| Operation::wrap(py, handle)).collect()
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Inlining>()?;
    module.add_class::<LocalPass>()?;
    module.add_function(wrap_pyfunction!(share_passes, module)?)?;
    module.add_function(wrap_pyfunction!(verify_if_edited, module)?)?;
    module.add_function(wrap_pyfunction!(run_native_pass, module)?)?;
    module.add_function(wrap_pyfunction!(edit_count, module)?)?;
    module.add_function(wrap_pyfunction!(symbol_of, module)?)?;
    module.add_function(wrap_pyfunction!(is_isolated, module)?)?;
    module.add_function(wrap_pyfunction!(anchors_in, module)?)
}
