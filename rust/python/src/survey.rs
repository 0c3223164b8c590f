//! What `batch`, `stats` and `diff` ask of the core.

use nvvmcore::recipes;
use nvvmcore::survey;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::context::{Context, Locked};
use crate::host::plain;
use crate::ops::OperationBase;

/// Lists each op name in `root`, the value of its attribute that `details` names, and how many ops have both.
#[pyfunction]
fn op_counts(
    py: Python,
    root: &OperationBase,
    details: Vec<(String, String)>,
) -> PyResult<Vec<(String, Option<String>, usize)>> {
    root.handle()?.with(py, |state, root| {
        let text = |name| state.core.text(name).to_string();
        let counts = survey::count_ops(&state.core, root, &details).into_iter();
        Ok(counts.map(|(name, detail, count)| (text(name), detail.map(text), count)).collect())
    })
}

/// A symbol's name and size, the positions of those it refers to, some attributes, and the positions of its
/// signatures.
type Symbol = (String, usize, Vec<usize>, Vec<Option<String>>, Vec<usize>);

/// Lists the symbols in valid IR with the text of the attributes `asked`, and what `form_signatures` gives.
#[pyfunction]
fn symbol_graph<'py>(
    py: Python<'py>,
    root: &OperationBase,
    asked: Vec<String>,
) -> PyResult<(Vec<Symbol>, Vec<Bound<'py, PyAny>>)> {
    let mut signatures = recipes::Signatures::default();
    let symbols = root.handle()?.with(py, |state, root| {
        let ctx = &state.core;
        let describe = |survey::Symbol { op, name, size, refers_to }| {
            let attributes = asked.iter().map(|name| Some(ctx.show(ctx.op(op).any_attr(name.as_bytes())?)));
            (ctx.text(name).to_string(), size, refers_to, attributes.collect(), signatures.add(ctx, op))
        };
        Ok(survey::symbol_graph(ctx, root).into_iter().map(describe).collect())
    })?;
    let signatures = signatures.found.iter().map(|(_, signature)| plain(py, signature));
    Ok((symbols, signatures.collect::<PyResult<_>>()?))
}

/// Gives the hunks in which two printed modules differ, however their values and blocks are numbered.
#[pyfunction]
fn diff_prints<'py>(
    py: Python<'py>,
    old: &[u8],
    new: &[u8],
    context: usize,
    threads: usize,
) -> Bound<'py, PyBytes> {
    PyBytes::new(py, &py.detach(|| survey::diff_prints(old, new, context, threads)))
}

/// Gives the hunks in which two texts differ.
#[pyfunction]
fn diff_lines<'py>(py: Python<'py>, old: &[u8], new: &[u8], context: usize) -> Bound<'py, PyBytes> {
    PyBytes::new(py, &py.detach(|| survey::diff_lines(old, new, context)))
}

/// Whether a file would read in this context as in a new one.
#[pyfunction]
fn is_like_new(py: Python, context: Py<Context>) -> PyResult<bool> {
    context.with(py, |state| Ok(state.core.is_like_new()))
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(is_like_new, module)?)?;
    module.add_function(wrap_pyfunction!(diff_lines, module)?)?;
    module.add_function(wrap_pyfunction!(op_counts, module)?)?;
    module.add_function(wrap_pyfunction!(symbol_graph, module)?)?;
    module.add_function(wrap_pyfunction!(diff_prints, module)?)
}
